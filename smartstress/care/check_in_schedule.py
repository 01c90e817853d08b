"""When a patient is next looked at for the check-ins that need no episode, and which days are dealt with."""

from datetime import timedelta
from uuid import UUID

from smartstress.care.tables import CheckInSchedule, Patient
from smartstress.runtime.service import Transaction

# Those that are taken come due again, in case their job is lost.
_TAKEN_FOR = timedelta(minutes=10)
_MOST_TAKEN = 2500
# This lock keeps out an erasure, and does not wait for a turn.
_TAKE_DUE = f"""
    INSERT INTO check_in_schedules AS kept (patient_id, look_at, timezone)
    SELECT id, %(again)s, patients.timezone FROM patients LEFT JOIN check_in_schedules AS known ON patient_id = id
    WHERE erased_at IS NULL AND (look_at <= %(now)s OR known.timezone IS DISTINCT FROM patients.timezone)
    ORDER BY chosen_time IS NULL, look_at LIMIT {_MOST_TAKEN} FOR KEY SHARE OF patients SKIP LOCKED
    ON CONFLICT (patient_id) DO UPDATE SET look_at = excluded.look_at, timezone = excluded.timezone
    WHERE kept.look_at <= %(now)s OR kept.timezone <> excluded.timezone
    RETURNING patient_id
"""
_ADD = "INSERT INTO check_in_schedules (patient_id, look_at, timezone) VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"


def take_due(tx: Transaction) -> list[UUID]:
    """Also whoever is new, or in a new time zone."""
    now = tx.now
    return [patient_id for (patient_id,) in tx.sql(_TAKE_DUE, {"now": now, "again": now + _TAKEN_FOR})]


def of_patient(tx: Transaction, locked: Patient) -> CheckInSchedule:
    """For changing it. It is made when first needed."""
    tx.sql(_ADD, [locked.id, tx.now, locked.timezone])
    return tx.db.get_one(CheckInSchedule, locked.id, populate_existing=True)

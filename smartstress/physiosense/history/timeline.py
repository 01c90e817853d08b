"""Scores gathered into slots of a few minutes, for charts and for comparing with a calendar."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from smartstress.care import threshold_raise
from smartstress.care.tables import Patient
from smartstress.physiosense.detection.informed import Basis, basis_of
from smartstress.physiosense.history.scores import ONE_FOR_EACH_WINDOW
from smartstress.physiosense.signal.series import to_datetime, to_micros
from smartstress.physiosense.signal.windows import STEP
from smartstress.runtime.service import Transaction

SlotStatus = Literal["ok", "active", "asleep", "unusable"]
_BY_SLOT = f"""
    SELECT (start - %(start)s) / %(width)s::bigint, count(*), count(*) FILTER (WHERE status = 'ok'),
        count(*) FILTER (WHERE status = 'active'), count(*) FILTER (WHERE status = 'asleep'),
        avg(probability ORDER BY start), avg(threshold) FILTER (WHERE status = 'ok'),
        percentile_disc(0.5) WITHIN GROUP (ORDER BY informed) FILTER (WHERE status = 'ok')
    FROM {ONE_FOR_EACH_WINDOW} GROUP BY 1 ORDER BY 1
"""


@dataclass(frozen=True)
class Slot:
    start: datetime
    end: datetime
    status: SlotStatus
    """`ok` if most of its windows are, or else the commoner reason. `unusable` is poor signal or calibrating."""
    stress_probability: float | None
    """The mean, if the status is `ok`."""
    scored_minutes: float
    threshold: float | None = None
    """The patient's at that time, with their present `threshold_raise`."""
    basis: Basis | None = None


def slots(tx: Transaction, patient: Patient, start: datetime, end: datetime, length: timedelta) -> list[Slot]:
    """In order. Time with no data at all has no slot."""
    first = to_micros(start)
    width = length // timedelta(microseconds=1)
    wanted = {"patient": patient.id, "start": first, "end": to_micros(end), "width": width}
    raised_by = threshold_raise.current(patient, tx.now)
    found = []
    for place, total, ok, moving, asleep, mean, threshold, informed in tx.sql(_BY_SLOT, wanted):
        span = (begins := to_datetime(first + place * width)), begins + length
        minutes = timedelta(microseconds=ok * STEP) / timedelta(minutes=1)
        if 2 * ok > total:
            theirs = threshold_raise.applied(threshold, raised_by)
            found.append(Slot(*span, "ok", round(mean, 3), minutes, theirs, basis_of(informed)))
        else:
            reasons: dict[SlotStatus, int] = {"active": moving, "asleep": asleep}
            reasons["unusable"] = total - ok - moving - asleep
            found.append(Slot(*span, max(reasons, key=reasons.__getitem__), None, minutes))
    return found

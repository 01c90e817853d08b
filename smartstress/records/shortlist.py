"""Whom a clinician's queue examines for slipping. Working out thousands of trends would take too long for a request."""

from uuid import UUID

from sqlalchemy import delete, func, select
from sqlalchemy.dialects.postgresql import insert

from smartstress.care.access import Actor
from smartstress.care.tables import Assignment, Patient
from smartstress.db.base import one_of
from smartstress.records import trends
from smartstress.records.tables import LatelySlipping
from smartstress.runtime.service import Service, Transaction

LENGTH = 200
_AT_ONCE = 500


def of_clinician(tx: Transaction, clinician: Actor) -> tuple[list[UUID], int]:
    """Their whole caseload if it fits, or else first those who were slipping lately, and how many of these did not."""
    flagged = LatelySlipping.patient_id
    own = select(Assignment.patient_id, func.count(flagged).over()).filter_by(clinician_id=clinician.id)
    own = own.outerjoin(LatelySlipping, flagged == Assignment.patient_id)
    rows = tx.db.execute(own.order_by(flagged.is_(None), Assignment.patient_id).limit(LENGTH)).all()
    return [patient_id for patient_id, _ in rows], max(0, rows[0][1] - LENGTH) if rows else 0


def search_large_caseloads(service: Service) -> None:
    large = select(Assignment.clinician_id).group_by(Assignment.clinician_id).having(func.count() > LENGTH)
    with service.transaction() as tx:
        ids = tx.db.scalars(select(Assignment.patient_id).where(Assignment.clinician_id.in_(large)).distinct()).all()
    for first in range(0, len(ids), _AT_ONCE):
        with service.transaction() as tx:
            _flag(tx, list(tx.db.scalars(select(Patient).where(one_of(Patient.id, ids[first : first + _AT_ONCE])))))


def _flag(tx: Transaction, patients: list[Patient]) -> None:
    found = trends.of_patients(tx, patients)
    slipping = {patient_id for patient_id, trend in found.items() if trend.slipping}
    # This lock waits for an erasure, and not for a turn.
    kept = select(Patient.id).where(one_of(Patient.id, slipping)).with_for_update(read=True, key_share=True)
    tx.db.execute(insert(LatelySlipping).from_select(["patient_id"], kept).on_conflict_do_nothing())
    tx.db.execute(delete(LatelySlipping).where(one_of(LatelySlipping.patient_id, found.keys() - slipping)))

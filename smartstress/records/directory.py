"""Everyone who is enrolled, and whether they can sign in and be notified. It holds no health data."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import select

from smartstress.care.notifications import coverage
from smartstress.care.tables import Assignment, Clinician, Patient, Token
from smartstress.runtime.service import Transaction


@dataclass(frozen=True)
class Person:
    id: UUID
    name: str
    has_access: bool
    link_requested_at: datetime | None
    gets_alerts: bool
    """For a clinician, that they can be notified; for a patient, that one of their clinicians can."""
    clinician_ids: list[UUID]
    erased_at: datetime | None
    """Set for the handover of an erased patient, which can be given a clinician but no access."""


@dataclass(frozen=True)
class Directory:
    clinicians: list[Person]
    patients: list[Person]
    has_backup_contact: bool


def everyone(tx: Transaction) -> Directory:
    live = select(Token.subject_id, Token.link_requested_at).where(Token.revoked_at.is_(None), Token.role != "device")
    requests = dict(tx.db.execute(live).all())
    notified = coverage.reachable_clinicians(tx)
    teams = defaultdict(list)
    for patient_id, clinician_id in tx.db.execute(select(Assignment.patient_id, Assignment.clinician_id)):
        teams[patient_id].append(clinician_id)
    erased = dict(tx.db.execute(select(Patient.id, Patient.erased_at).where(Patient.erased_at.is_not(None))).all())

    def person(id: UUID, name: str) -> Person:
        gets_alerts = not notified.isdisjoint([id, *teams[id]])
        return Person(id, name, id in requests, requests.get(id), gets_alerts, teams[id], erased.get(id))

    clinicians, patients = (
        [person(*row) for row in tx.db.execute(select(table.id, table.name).order_by(table.name, table.position))]
        for table in (Clinician, Patient)
    )
    return Directory(clinicians, patients, tx.settings.backup_contact is not None)

"""Enrols people and devices, and changes who looks after whom."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import time
from uuid import UUID, uuid4

from sqlalchemy import delete, select

from smartstress.care import audit, escalation, tokens
from smartstress.care.access import Actor, active_clinician_ids, clinician_ids, lock_patient
from smartstress.care.sessions import open_session
from smartstress.care.tables import Assignment, Clinician, Device, Patient
from smartstress.errors import InvalidInputError, NotFoundError
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.proposals import proposals
from smartstress.taskrelief.wording import sentence


@dataclass(frozen=True)
class Credential:
    id: UUID
    token: str


@dataclass(frozen=True)
class Enrolment:
    id: UUID
    session_id: UUID
    token: str
    device_id: UUID
    device_token: str


def enrol_clinician(tx: Transaction, actor: Actor, name: str) -> Credential:
    clinician = Clinician(id=uuid4(), name=name, created_at=tx.now)
    tx.db.add(clinician)
    audit.record(tx, None, actor, "clinician.enrolled", subject_id=clinician.id)
    return Credential(clinician.id, tokens.issue(tx, actor, "clinician", clinician.id))


def enrol_patient(
    tx: Transaction,
    actor: Actor,
    *,
    name: str,
    timezone: str,
    country: str | None,
    clinicians: list[UUID],
    quiet_hours: tuple[time, time] | None,
    contact: Mapping[str, str | None] | None = None,
) -> Enrolment:
    """A clinician who names nobody becomes the patient's clinician."""
    team = set(clinicians) or ({actor.id} if actor.role == "clinician" and actor.id else set())
    if team - set(tx.db.scalars(select(Clinician.id).where(Clinician.id.in_(team)))):
        raise InvalidInputError("names a clinician who does not exist", "clinician_ids")
    patient = Patient(id=uuid4(), name=name, timezone=timezone, country=country, created_at=tx.now, **contact or {})
    patient.quiet_start, patient.quiet_end = quiet_hours or (None, None)
    tx.db.add(patient)
    tx.db.flush()
    tx.db.add_all(Assignment(patient_id=patient.id, clinician_id=clinician_id) for clinician_id in team)
    audit.record(tx, patient.id, actor, "patient.enrolled", clinician_ids=sorted(team))
    # The enroller reaches this record for these few steps, even if it is for a colleague.
    enroller = Actor(actor.role, actor.id, patient.id)
    session = open_session(tx, enroller, patient.id)
    token = tokens.issue(tx, enroller, "patient", patient.id)
    device = add_device(tx, enroller, patient.id, "Wearable")
    return Enrolment(patient.id, session.id, token, device.id, device.token)


def add_device(tx: Transaction, actor: Actor, patient_id: UUID, name: str) -> Credential:
    lock_patient(tx, actor, patient_id)
    device = Device(id=uuid4(), patient_id=patient_id, name=name, created_at=tx.now)
    tx.db.add(device)
    audit.record(tx, patient_id, actor, "device.added", device_id=device.id)
    return Credential(device.id, tokens.issue(tx, actor, "device", device.id))


def set_assignment(tx: Transaction, actor: Actor, patient_id: UUID, clinician_id: UUID, *, assigned: bool) -> None:
    """A change of team supersedes a pending proposal, so that losing its approver cannot release it."""
    lock_patient(tx, actor, patient_id)
    if tx.db.get(Clinician, clinician_id) is None:
        raise NotFoundError("No such clinician")
    if (clinician_id in clinician_ids(tx, patient_id)) == assigned:
        return
    could_read = clinician_id in active_clinician_ids(tx, patient_id)
    if assigned:
        tx.db.add(Assignment(patient_id=patient_id, clinician_id=clinician_id))
    else:
        tx.db.execute(delete(Assignment).filter_by(patient_id=patient_id, clinician_id=clinician_id))
    action = "clinician.assigned" if assigned else "clinician.unassigned"
    audit.record(tx, patient_id, actor, action, clinician_id=clinician_id)
    proposals.supersede(tx, actor, patient_id, sentence("because_team_changed"), ("pending",))
    if assigned:
        escalation.clinician_joined(tx, patient_id, clinician_id)
    elif could_read:
        escalation.clinician_left(tx, patient_id, clinician_id)


def change_contact(tx: Transaction, actor: Actor, patient_id: UUID, changes: Mapping[str, str | None]) -> Patient:
    """`changes` are values for the patient's contact columns."""
    patient = lock_patient(tx, actor, patient_id)
    if changed := sorted(name for name, value in changes.items() if getattr(patient, name) != value):
        for name in changed:
            setattr(patient, name, changes[name])
        audit.record(tx, patient_id, actor, "contact.changed", fields=changed)
    return patient

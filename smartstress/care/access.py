"""Who is acting, and which patients they may reach."""

from dataclasses import dataclass
from typing import Literal, TypeVar
from uuid import UUID

from sqlalchemy import ColumnElement, false, select, true
from sqlalchemy.orm import InstrumentedAttribute

from smartstress.care.tables import Assignment, OfPatient, Patient, Role
from smartstress.errors import NotFoundError
from smartstress.runtime.service import Transaction

Row = TypeVar("Row", bound=OfPatient)


@dataclass(frozen=True)
class Actor:
    role: Role | Literal["system", "operator"]
    id: UUID | None = None
    patient_id: UUID | None = None
    """The one record that the actor is confined to: a patient's own, or that of a device's wearer."""


SYSTEM = Actor("system")
# Someone at the server's command line.
OPERATOR = Actor("operator")


def reachable(
    actor: Actor, patient_id: InstrumentedAttribute[UUID] | InstrumentedAttribute[UUID | None]
) -> ColumnElement[bool]:
    """A filter for the patients within the actor's reach. Routes keep administrators from health data."""
    if actor.patient_id:
        return patient_id == actor.patient_id
    if actor.role == "clinician":
        return patient_id.in_(select(Assignment.patient_id).where(Assignment.clinician_id == actor.id))
    return true() if actor.role in ("admin", "system", "operator") else false()


def get_patient(tx: Transaction, actor: Actor, patient_id: UUID) -> Patient:
    patient = tx.db.scalar(select(Patient).where(Patient.id == patient_id, reachable(actor, Patient.id)))
    if patient is None:
        raise NotFoundError("No such patient")
    return patient


def lock_patient(tx: Transaction, actor: Actor, patient_id: UUID) -> Patient:
    """Take the one lock that orders every change to a patient's record; ingest alone goes without.

    It is on the patient rather than the session, since a closed session may still have work in hand.
    """
    patient = tx.db.scalar(
        select(Patient)
        .where(Patient.id == patient_id, reachable(actor, Patient.id))
        .with_for_update(key_share=True)  # FOR NO KEY UPDATE, which lets uploads refer to the row
        .execution_options(populate_existing=True)
    )
    # A clinician is asked about again, since they may have been unassigned while waiting for the lock.
    return patient if patient and actor.role != "clinician" else get_patient(tx, actor, patient_id)


def get_row(tx: Transaction, actor: Actor, table: type[Row], row_id: UUID) -> Row:
    row = tx.db.scalar(select(table).where(table.id == row_id, reachable(actor, table.patient_id)))
    if row is None:
        raise NotFoundError(f"No such {table.__tablename__.removesuffix('s')}")
    return row


def lock_row(tx: Transaction, actor: Actor, table: type[Row], row_id: UUID) -> tuple[Patient, Row]:
    """The row as it is once its patient's lock is held."""
    row = get_row(tx, actor, table, row_id)
    patient = lock_patient(tx, actor, row.patient_id)
    tx.db.refresh(row)
    return patient, row


def clinician_ids(tx: Transaction, patient_id: UUID) -> list[UUID]:
    assigned = select(Assignment.clinician_id).where(Assignment.patient_id == patient_id)
    return list(tx.db.scalars(assigned.order_by(Assignment.clinician_id)))


def may_read_transcript(actor: Actor, patient: Patient) -> bool:
    return actor.role == "patient" or (actor.role == "clinician" and patient.shares_transcript)

"""A clinician's approval, given ahead, of a kind of action. It never stands in for the patient's."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import Actor
from smartstress.care.tables import Patient
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.actions import Action, ActionKind, EventChange
from smartstress.taskrelief.tables import StandingApproval


def of_patient(tx: Transaction, patient_id: UUID) -> list[StandingApproval]:
    own = select(StandingApproval).filter_by(patient_id=patient_id)
    return list(tx.db.scalars(own.order_by(StandingApproval.created_at, StandingApproval.kind)))


def approver(tx: Transaction, patient_id: UUID, actions: Sequence[Action]) -> UUID | None:
    """A clinician whose standing approval is relied on, if every action is covered. None that involves others is."""
    if any(isinstance(action, EventChange) and action.has_guests for action in actions):
        return None
    by_kind = {given.kind: given.clinician_id for given in reversed(of_patient(tx, patient_id))}
    return by_kind[actions[0].kind] if all(action.kind in by_kind for action in actions) else None


def give(tx: Transaction, clinician: Actor, locked: Patient, kind: ActionKind) -> None:
    """It covers later proposals, not one that is already waiting."""
    key = {"patient_id": locked.id, "kind": kind, "clinician_id": clinician.id}
    if tx.db.get(StandingApproval, key) is None:
        tx.db.add(StandingApproval(**key, created_at=tx.now))
        audit.record(tx, locked.id, clinician, "standing_approval.given", kind=kind)


def withdraw(tx: Transaction, actor: Actor, locked: Patient, kind: ActionKind | None = None) -> None:
    """Of that kind or of all, whoever gave it: any of the patient's clinicians may ask to see such changes again."""
    for given in of_patient(tx, locked.id):
        if kind in (None, given.kind):
            tx.db.delete(given)
            details = {"kind": given.kind, "given_by": given.clinician_id}
            audit.record(tx, locked.id, actor, "standing_approval.withdrawn", **details)

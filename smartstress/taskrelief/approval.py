"""People's decisions on a proposal. Hold the patient's lock."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from smartstress.care.access import Actor
from smartstress.care.tables import Patient
from smartstress.errors import ConflictError, ForbiddenError, InvalidInputError
from smartstress.runtime.service import Transaction
from smartstress.taskrelief import proposals
from smartstress.taskrelief.actions import MoveEvent, load_action
from smartstress.taskrelief.requests import live_obstacle
from smartstress.taskrelief.tables import Decision, Proposal

_FURTHEST_EDIT = timedelta(days=366)
_DECISION_BEHIND = {"approved": "approve", "executing": "approve", "done": "approve", "rejected": "reject"}


@dataclass(frozen=True)
class Verdict:
    decision: Literal["approve", "reject", "edit"]
    version: int
    comment: str | None = None
    start: datetime | None = None
    via: Literal["api", "chat"] = "api"


def decide(tx: Transaction, actor: Actor, patient: Patient, proposal: Proposal, verdict: Verdict) -> None:
    """Repeating a decision that already holds changes nothing; contradicting one is a conflict."""
    if actor.role not in ("patient", "clinician"):
        raise ForbiddenError("Only the patient and their clinicians decide on a proposal")
    if (verdict.decision == "edit") != (verdict.start is not None):
        raise InvalidInputError("is required for an edit, and only for an edit", "start")
    if verdict.version != proposal.version:
        raise ConflictError(f"The proposal is now at version {proposal.version}; read it again")
    if proposal.status != "pending":
        if verdict.decision == _DECISION_BEHIND.get(proposal.status):
            return
        raise ConflictError(f"The proposal is already {proposal.status}")
    if proposal.expires_at <= tx.now:
        raise ConflictError("The proposal has expired")
    given = proposals.approvals(tx, proposal)
    own = next((approval for approval in given if approval.actor_id == actor.id), None)
    if verdict.start is not None:
        _edit(tx, patient, proposal, verdict.start)
        if own:
            _record(tx, actor, proposal, approved=True)
        _note(tx, actor, proposal, verdict, change=proposal.action)
    elif verdict.decision == "reject":
        if own is None and any(approval.role == actor.role for approval in given):
            raise ConflictError("A colleague has already approved this proposal")
        _record(tx, actor, proposal, approved=False)
        _note(tx, actor, proposal, verdict)
        proposals.end(tx, actor, proposal, "rejected", _refusal(actor, verdict.comment))
    elif not any(approval.role == actor.role for approval in given):
        _record(tx, actor, proposal, approved=True)
        if not proposals.missing_approvers(tx, proposal):
            proposal.status = "approved"
        _note(tx, actor, proposal, verdict)


def _edit(tx: Transaction, patient: Patient, proposal: Proposal, start: datetime) -> None:
    if not tx.now < start < tx.now + _FURTHEST_EDIT:
        raise InvalidInputError("should be in the future, within a year", "start")
    action = load_action(proposal.action)
    start = start.astimezone(UTC).replace(microsecond=0)
    if isinstance(action, MoveEvent) and start == action.previous_start:
        raise InvalidInputError("is the time that the event already has", "start")
    edited = action.model_copy(update={"start": start, "end": start + (action.end - action.start)})
    if obstacle := live_obstacle(tx, patient, edited):
        raise InvalidInputError(obstacle, "start")
    proposals.start_version(tx, patient, proposal, edited)


def _record(tx: Transaction, actor: Actor, proposal: Proposal, *, approved: bool) -> None:
    key = {"proposal_id": proposal.id, "version": proposal.version, "actor_id": actor.id}
    tx.db.merge(Decision(**key, role=actor.role, approved=approved, at=tx.now))


def _note(tx: Transaction, actor: Actor, proposal: Proposal, verdict: Verdict, **details: object) -> None:
    what = f"decision.{verdict.decision}"
    wake = verdict.decision != "reject"  # ending the proposal wakes the graph itself
    proposals.note_change(tx, actor, proposal, what, wake=wake, comment=verdict.comment, via=verdict.via, **details)


def _refusal(actor: Actor, comment: str | None) -> str:
    if actor.role == "patient":
        return "you said no"
    return f"your clinician declined it, saying “{comment}”" if comment else "your clinician declined it"

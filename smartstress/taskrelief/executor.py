"""The one path from an approved proposal to a changed calendar."""

from uuid import UUID

from smartstress.care import alerts
from smartstress.care.access import SYSTEM, Actor, lock_row
from smartstress.errors import ConflictError
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction
from smartstress.taskrelief import proposals
from smartstress.taskrelief.actions import load_action
from smartstress.taskrelief.calendar import writer
from smartstress.taskrelief.requests import live_obstacle
from smartstress.taskrelief.tables import Proposal

HOLD_REASON = "calendar changes are paused for now"


def is_released(tx: Transaction, proposal: Proposal) -> bool:
    """Every required person approved this version, and nothing has claimed it yet."""
    return proposal.status == "approved" and not proposals.missing_approvers(tx, proposal)


def claim(tx: Transaction, proposal_id: UUID) -> bool:
    """Claim a released proposal and defer its write. Only one caller ever succeeds."""
    _, proposal = lock_row(tx, SYSTEM, Proposal, proposal_id)
    if not is_released(tx, proposal):
        return False
    proposal.status = "executing"
    proposals.note_change(tx, SYSTEM, proposal, "proposal.executing", wake=False)
    defer(tx, Job.WRITE_CALENDAR, proposal.id)
    return True


def write(tx: Transaction, proposal_id: UUID) -> None:
    """Check once more, then write. The change and `done` commit together, so a retry finds nothing to do."""
    patient, proposal = lock_row(tx, SYSTEM, Proposal, proposal_id)
    if proposal.status != "executing" or proposals.expire_if_due(tx, proposal):
        return
    action = load_action(proposal.action)
    if alerts.on_hold(tx, patient.id):
        proposals.end(tx, SYSTEM, proposal, "superseded", HOLD_REASON)
    elif obstacle := live_obstacle(tx, patient, action):
        proposals.end(tx, SYSTEM, proposal, "stale", obstacle)
    else:
        proposal.written = writer.apply(tx, patient, action, proposal.id)
        proposal.status = "done"
        proposals.note_change(tx, SYSTEM, proposal, "calendar.written", change=proposal.action)


def give_up(tx: Transaction, proposal_id: UUID) -> None:
    _, proposal = lock_row(tx, SYSTEM, Proposal, proposal_id)
    if proposal.status == "executing":
        proposals.end(tx, SYSTEM, proposal, "failed", "something went wrong on my side")


def undo(tx: Transaction, actor: Actor, proposal_id: UUID) -> Proposal:
    patient, proposal = lock_row(tx, actor, Proposal, proposal_id)
    if proposal.status == "undone":
        return proposal
    if proposal.status != "done" or proposal.written is None:
        raise ConflictError(f"The proposal is {proposal.status}, so there is nothing to undo")
    if alerts.on_hold(tx, patient.id):
        raise ConflictError("Calendar changes are paused during a hold")
    writer.revert(tx, proposal.written)
    proposal.status = "undone"
    proposals.note_change(tx, actor, proposal, "calendar.reverted")
    return proposal

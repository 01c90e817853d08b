"""Records how a write, or its undoing, turned out. Hold the patient's lock."""

import random
from datetime import timedelta

from smartstress.care.access import SYSTEM, Actor
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.execution.conflicts import overlap_after_undo
from smartstress.taskrelief.proposals import proposals, several, transitions
from smartstress.taskrelief.tables import Proposal, ProposalStatus

# With the waits below, about half an hour of trying.
MOST_TRIES = 12
_LONGEST_WAIT_S = 300
_LONGEST_ASKED_WAIT = timedelta(hours=1)


def try_later(tx: Transaction, proposal: Proposal, reason: str, at_least: timedelta) -> None:
    if proposal.status != "executing" and not proposal.undoing:
        proposal.write_due_at = None  # it was given up already, and is looked at again after the next refresh
        return
    proposal.tries += 1
    if proposal.tries >= MOST_TRIES:
        not_made(tx, proposal, "failed", proposal.reason or reason)
        return
    backoff = timedelta(seconds=min(2**proposal.tries, _LONGEST_WAIT_S) * random.uniform(1, 1.25))
    several.schedule_write(tx, proposal, tx.now + max(backoff, min(at_least, _LONGEST_ASKED_WAIT)))


def made(tx: Transaction, proposal: Proposal, actor: Actor = SYSTEM) -> None:
    reverted = proposal.status == "done"
    transitions.move(proposal, "undone" if reverted else "done")
    proposal.undoing = False
    proposal.tries = 0
    proposal.reason = proposal.write_due_at = proposal.sent_at = proposal.sent_tag = None
    if reverted:
        proposal.reason = overlap_after_undo(tx, proposal)
        proposal.cancelled_event = None
        proposals.note_change(tx, actor, proposal, "calendar.reverted")
    else:
        proposals.note_change(tx, actor, proposal, "calendar.written", change=proposal.action)


def not_made(tx: Transaction, proposal: Proposal, status: ProposalStatus, reason: str) -> None:
    """If `sent_at` is still set, the patient is told that we cannot be sure."""
    if proposal.status != "done":
        proposals.end(tx, SYSTEM, proposal, status, reason)
        return
    proposal.undoing = False
    proposal.reason = reason
    proposal.write_due_at = None
    proposals.note_change(tx, SYSTEM, proposal, "undo.failed", reason=reason, unconfirmed=proposal.sent_at is not None)

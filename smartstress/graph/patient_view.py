"""Gives MindCare its read-only view of the calendar and of proposals."""

from datetime import datetime
from zoneinfo import ZoneInfo

from smartstress.graph.state import Turn
from smartstress.mindcare.view import ProposalBrief
from smartstress.runtime.relief import ReliefKind, ReliefRequest
from smartstress.runtime.service import Transaction
from smartstress.taskrelief import proposals
from smartstress.taskrelief.actions import ActionKind, load_action
from smartstress.taskrelief.context import Context
from smartstress.taskrelief.occurrences import Occurrence
from smartstress.taskrelief.planning import requests
from smartstress.taskrelief.tables import Proposal

_KINDS: dict[ActionKind, ReliefKind] = {
    "move_event": "move",
    "move_task": "move",
    "shorten_event": "shorten",
    "add_break": "break",
    "reserve_preparation": "prepare",
}


def brief(tx: Transaction, proposal: Proposal, zone: ZoneInfo) -> ProposalBrief:
    action, context, request = (
        load_action(proposal.action),
        Context(**proposal.context),
        ReliefRequest(**proposal.request),
    )
    return ProposalBrief(
        id=proposal.id,
        version=proposal.version,
        status=proposal.status,
        change=action.describe(zone),
        summary=proposal.summary,
        why=context.why,
        calendar=context.calendar,
        draft_message=context.draft_message,
        kind=_KINDS[action.kind],
        request=request,
        title=action.title,
        event_id=request.event_id,
        start=action.start,
        end=action.end,
        waiting_for=proposals.waiting_for(tx, proposal),
        needs_clinician=proposal.needs_clinician,
        expires_at=proposal.expires_at,
        reason=proposal.reason,
        undoing=proposal.undoing,
        unconfirmed=proposal.sent_at is not None,
    )


class StoredPatientView:
    def __init__(self, turn: Turn) -> None:
        self._tx, self._patient = turn.tx, turn.patient
        self._events: list[Occurrence] | None = None
        self.now: datetime = turn.tx.now
        self.zone: ZoneInfo = turn.patient.zone

    def upcoming_events(self) -> list[Occurrence]:
        if self._events is None:
            self._events = requests.upcoming_events(self._tx, self._patient)
        return self._events

    def pending_proposal(self) -> ProposalBrief | None:
        pending = proposals.pending(self._tx, self._patient.id)
        return brief(self._tx, pending, self.zone) if pending else None

    def recent_proposals(self) -> list[ProposalBrief]:
        return [brief(self._tx, proposal, self.zone) for proposal in proposals.recent(self._tx, self._patient.id)]

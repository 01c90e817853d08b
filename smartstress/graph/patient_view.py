"""Gives MindCare its read-only view of the calendar and of proposals."""

from datetime import datetime
from zoneinfo import ZoneInfo

from smartstress.graph.state import Turn
from smartstress.mindcare.view import ProposalBrief
from smartstress.runtime.service import Transaction
from smartstress.taskrelief import proposals, requests
from smartstress.taskrelief.calendar.occurrences import Occurrence
from smartstress.taskrelief.tables import Proposal


def brief(tx: Transaction, proposal: Proposal) -> ProposalBrief:
    return ProposalBrief(
        id=proposal.id,
        version=proposal.version,
        status=proposal.status,
        summary=proposal.summary,
        title=proposal.action["title"],
        event_id=proposal.action.get("event_id"),
        waiting_for=proposals.waiting_for(tx, proposal),
        needs_clinician=proposal.needs_clinician,
        expires_at=proposal.expires_at,
        reason=proposal.reason,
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
        return brief(self._tx, pending) if pending else None

    def recent_proposals(self) -> list[ProposalBrief]:
        return [brief(self._tx, proposal) for proposal in proposals.recent(self._tx, self._patient.id)]

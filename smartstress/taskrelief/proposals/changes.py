"""The changes in a proposal, as they are asked for and as they stand."""

from dataclasses import dataclass
from uuid import UUID

from smartstress.taskrelief.actions import Action, load_action
from smartstress.taskrelief.proposals.rationale import Rationale
from smartstress.taskrelief.tables import Proposal, ProposalStatus


@dataclass(frozen=True)
class PlannedChange:
    action: Action
    context: Rationale
    connection_id: UUID | None = None
    """None for the built-in calendar."""
    ref: str | None = None
    revision: str | None = None
    """With `ref`, of the event that is to change. A new event has neither."""


@dataclass(frozen=True)
class Change:
    action: Action
    context: Rationale
    status: ProposalStatus
    reason: str | None
    """Why it was not made. If it is `done`, why it was not undone; if `undone`, a sentence about any overlap."""
    undoing: bool
    unconfirmed: bool
    connection_id: UUID | None

    @classmethod
    def of(cls, part: Proposal, whole: Proposal) -> "Change":
        return cls(
            action=load_action(part.action),
            context=Rationale(**part.context),
            status=whole.status if whole.status in ("pending", "approved") else part.status,
            reason=part.reason,
            undoing=part.undoing,
            unconfirmed=part.unconfirmed,
            connection_id=part.connection_id,
        )

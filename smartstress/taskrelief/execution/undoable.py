"""Which changes of a proposal can be undone."""

from datetime import datetime

from smartstress.errors import ConflictError, InvalidInputError
from smartstress.taskrelief.actions import CancelEvent, MoveEvent, load_action
from smartstress.taskrelief.tables import Proposal


def among(proposal: Proposal, parts: list[Proposal], only: int | None) -> list[Proposal]:
    """Those that are asked for. It is empty if they are undone already, or on their way."""
    if only is not None and not 0 <= only < len(parts):
        raise InvalidInputError("is not the index of one of the proposal's changes", "only")
    if proposal.status not in ("done", "undone"):
        raise ConflictError(f"The proposal is {proposal.status}, so there is nothing to undo")
    if only is not None and parts[only].status not in ("done", "undone"):
        raise ConflictError("That change was not made, so there is nothing to undo")
    return [part for part in (parts if only is None else [parts[only]]) if part.status == "done" and not part.undoing]


def is_too_late(part: Proposal, now: datetime) -> bool:
    action = load_action(part.action)
    if isinstance(action, CancelEvent):
        return action.end <= now
    return isinstance(action, MoveEvent) and action.previous_start < now < action.end

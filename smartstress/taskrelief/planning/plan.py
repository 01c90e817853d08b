"""What planning ends in: a plan, or the reason why there is none."""

from dataclasses import dataclass
from typing import Any

from smartstress.runtime.relief import Wish
from smartstress.runtime.wording import day_and_time
from smartstress.taskrelief.actions import Action, ActionKind, Retiming
from smartstress.taskrelief.occurrences import Occurrence, Span
from smartstress.taskrelief.planning.slots import Situation


class NoPlanError(Exception):
    """Nothing can be proposed. The message says why, in words for the patient."""

    def __init__(self, reason: str, *, too_late: bool = False) -> None:
        super().__init__(reason)
        self.too_late = too_late


@dataclass(frozen=True)
class Plan:
    action: Action
    why: str
    """From the calendar alone, since a clinician who may not read the conversation sees it."""
    remark: str = ""
    """For the patient, before the proposal."""
    draft_message: str | None = None


def retiming_fields(event: Occurrence, span: Span) -> dict[str, Any]:
    previous = {"previous_start": event.start, "previous_end": event.end}
    about = {"event_id": event.id, "title": event.title, "recurring": event.recurring, "has_guests": bool(event.guests)}
    return about | previous | span._asdict()


def refused_spans(situation: Situation, kind: ActionKind, wish: Wish, event: Occurrence | None = None) -> list[Span]:
    """Not to be offered again, unless the person now names that very day and hour."""
    if wish.day and wish.clock:
        return []
    same_kind = [action for action in situation.refused if action.kind == kind]
    return [a.span for a in same_kind if event is None or not isinstance(a, Retiming) or a.event_id == event.id]


def overlaps_any(slot: Span, others: list[Span]) -> bool:
    return any(slot == other or (slot.start < other.end and other.start < slot.end) for other in others)


def unmet(situation: Situation, wish: Wish, slot: Span) -> str:
    if wish.is_met_by(slot.start.astimezone(situation.zone)):
        return ""
    return "The time you asked for is taken, too soon or outside working hours, so I looked for one near it."


def require_time_to_approve(situation: Situation, kind: ActionKind, event: Occurrence) -> None:
    notice = situation.notice(kind, has_guests=bool(event.guests))
    if event.start >= notice.event:
        return
    if notice.clinic_opens and event.start > situation.alone.event:
        cause = (
            f"begins before your clinic could review a change, from {day_and_time(notice.clinic_opens, situation.zone)}"
        )
    else:
        cause = "has started or is about to"
    raise NoPlanError(f"“{event.title}” {cause}, so approval cannot come in time.", too_late=True)

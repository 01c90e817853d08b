"""What planning ends in: a plan, or the reason why there is none."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from smartstress.runtime.change_request import TimePreference
from smartstress.runtime.wording import date_name, day_and_time
from smartstress.taskrelief.actions import Action, ActionKind, Retiming
from smartstress.taskrelief.occurrences import Occurrence, Span
from smartstress.taskrelief.planning.slots import Situation
from smartstress.taskrelief.wording import sentence


class NoPlanError(Exception):
    """Nothing can be proposed. The message says why, in words for the patient."""

    def __init__(self, reason: str, *, too_late: bool = False, final: bool = False) -> None:
        super().__init__(reason)
        self.too_late = too_late
        self.final = final  # a final one needs no advice on what else to try


@dataclass(frozen=True)
class Plan:
    action: Action
    why: str
    """From the calendar alone, since a clinician who may not read the conversation sees it."""
    remark: str = ""
    """For the patient, before the proposal."""
    draft_message: str | None = None
    missed_deadline: datetime | None = None


def event_fields(event: Occurrence) -> dict[str, Any]:
    return {"event_id": event.id, "title": event.title, "recurring": event.recurring, "has_guests": bool(event.guests)}


def retiming_fields(event: Occurrence, span: Span) -> dict[str, Any]:
    return event_fields(event) | {"previous_start": event.start, "previous_end": event.end} | span._asdict()


def is_turned_down(slot: Span, refused: list[Span], wish: TimePreference) -> bool:
    """Near a time that was asked for, only the very slot is."""
    return slot in refused if wish.clock else overlaps_any(slot, refused)


def refused_spans(situation: Situation, kind: ActionKind, event: Occurrence | None = None) -> list[Span]:
    """Not to be offered again unasked."""
    same_kind = [action for action in situation.refused if action.kind == kind]
    return [a.span for a in same_kind if event is None or not isinstance(a, Retiming) or a.event_id == event.id]


def overlaps_any(slot: Span, others: list[Span]) -> bool:
    return any(slot == other or (slot.start < other.end and other.start < slot.end) for other in others)


def stated_slot(
    situation: Situation, wish: TimePreference, length: timedelta, not_before: datetime, event: Occurrence | None = None
) -> tuple[Span | None, str]:
    """The very time that was asked for, in working hours or not; or else why it cannot be had."""
    if wish.clock is None or wish.day is None:
        return None, ""
    days = list(situation.working_days(wish.day, wish, ((wish.last_day or wish.day) - wish.day).days + 1))
    reasons = []
    for day in [day for day in days if day not in wish.not_days] or [wish.day]:
        slot = Span(start := situation.at(day, wish.clock), start + length)
        named = day_and_time(start, situation.zone)
        if start < not_before:
            reasons.append(sentence("time_has_passed" if start < situation.now else "time_is_too_soon", when=named))
        elif slot.end > situation.known_until:
            reasons.append(sentence("time_is_too_far", when=named))
        elif clash := situation.clash(slot, ignoring=event):
            reasons.append(sentence("time_clashes", when=named, title=clash.title))
        else:
            return slot, ""
    return None, sentence("nearest_free", reason=reasons[0])


def other_day(situation: Situation, wish: TimePreference, slot: Span) -> str:
    if wish.day is None or wish.includes(situation.day_of(slot.start)):
        return ""
    return sentence("no_room_those_days" if wish.last_day else "no_room_that_day", day=date_name(wish.day))


def require_time_to_approve(situation: Situation, kind: ActionKind, event: Occurrence) -> None:
    notice = situation.notice(kind, has_guests=bool(event.guests))
    if event.start >= notice.event:
        return
    if notice.clinic_opens and event.start > situation.alone.event:
        opens = day_and_time(notice.clinic_opens, situation.zone)
        raise NoPlanError(sentence("begins_before_review", title=event.title, when=opens), too_late=True)
    raise NoPlanError(sentence("about_to_start", title=event.title), too_late=True)

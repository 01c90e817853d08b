"""Plans new time for the person alone: a break, or preparation. Neither needs a buffer, being one itself."""

from datetime import timedelta

from smartstress.runtime.relief import Wish
from smartstress.runtime.wording import day_and_time
from smartstress.taskrelief.actions import AddBreak, ReservePreparation
from smartstress.taskrelief.occurrences import Occurrence
from smartstress.taskrelief.planning.plan import NoPlanError, Plan, overlaps_any, refused_spans, unmet
from smartstress.taskrelief.planning.slots import SEARCH_DAYS, Situation, WorkingDay

_BREAK_MINUTES, _PREPARATION_MINUTES = 15, 30
_SHORTEST_MINUTES, _LONGEST_MINUTES = 5, 240
_PREPARED_DAYS_AHEAD = 4


def plan_break(situation: Situation, wish: Wish, after: Occurrence | None = None) -> Plan:
    """The first free time, or the first after that event."""
    length, notice = _length(wish, _BREAK_MINUTES), situation.notice("add_break")
    not_before = max(notice.slot, after.end) if after and not wish.clock else notice.slot
    refused = refused_spans(situation, "add_break", wish)
    for day in situation.working_days(wish.day or situation.day_of(not_before), SEARCH_DAYS + 1):
        working = WorkingDay(situation, day)
        if slots := [s for s in working.free_slots(length, wish, not_before) if not overlaps_any(s, refused)]:
            target = working.at(wish.clock) if wish.clock else not_before
            slot = min(slots, key=lambda slot: abs(slot.start - target))
            remark = unmet(situation, wish, slot)
            if notice.clinic_opens and not wish.day and not after:
                remark = (
                    f"Your clinic next reviews changes on {day_and_time(notice.clinic_opens, situation.zone)}, so I "
                    "cannot book a break before then. You need no approval to step away for a few minutes now."
                )
            why = (
                f"It is the first free time after “{after.title}”." if after else "It is the first free time that fits."
            )
            return Plan(AddBreak(**slot._asdict()), why, remark)
    raise NoPlanError("I found no free time for a break in your working hours in the next two weeks.")


def plan_preparation(situation: Situation, event: Occurrence, wish: Wish) -> Plan:
    """The last free time before the event."""
    length, notice = _length(wish, _PREPARATION_MINUTES), situation.notice("reserve_preparation")
    due = event.end if event.task else event.start
    if notice.slot + length > due:
        raise NoPlanError(f"Time to prepare for “{event.title}” could not be approved before it.", too_late=True)
    refused = refused_spans(situation, "reserve_preparation", wish)
    first = min(situation.day_of(due) - timedelta(days=_PREPARED_DAYS_AHEAD), wish.day or situation.day_of(due))
    ranked = []
    for day in situation.working_days(first, (situation.day_of(due) - first).days + 1):
        working = WorkingDay(situation, day)
        target = working.at(wish.clock) if wish.clock else due
        for slot in working.free_slots(length, wish, notice.slot):
            if slot.end <= due and not overlaps_any(slot, refused):
                ranked.append((wish.day not in (None, day), abs(slot.start - target), due - slot.end, slot))
    if not ranked:
        raise NoPlanError(f"I found no free time in working hours to prepare for “{event.title}”.")
    slot = min(ranked)[-1]
    action = ReservePreparation(event_id=event.id, event_title=event.title, event_start=event.start, **slot._asdict())
    return Plan(
        action, "It is free, it is soon before the event, and nothing has to move.", unmet(situation, wish, slot)
    )


def _length(wish: Wish, usual: int) -> timedelta:
    return timedelta(minutes=min(max(abs(wish.minutes or usual), _SHORTEST_MINUTES), _LONGEST_MINUTES))

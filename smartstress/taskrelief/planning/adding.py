"""Plans new time for the person alone: a break, a block, or preparation. None needs a buffer, being one itself."""

from datetime import timedelta

from smartstress.runtime.change_request import TimePreference
from smartstress.runtime.wording import day_and_time
from smartstress.taskrelief.actions import LONGEST_BLOCK, ActionKind, AddBlock, AddBreak, ReservePreparation
from smartstress.taskrelief.occurrences import Occurrence, Span
from smartstress.taskrelief.planning.plan import (
    NoPlanError,
    Plan,
    is_turned_down,
    other_day,
    overlaps_any,
    refused_spans,
    stated_slot,
)
from smartstress.taskrelief.planning.slots import SEARCH_DAYS, Situation, WorkingDay
from smartstress.taskrelief.wording import sentence

_BREAK_MINUTES = 15
_BLOCK_MINUTES = 30
_PREPARATION_MINUTES = 30
_SHORTEST = timedelta(minutes=5)
_PREPARED_DAYS_AHEAD = 4
_UNTITLED = "Reserved time"


def plan_break(situation: Situation, wish: TimePreference, after: Occurrence | None = None) -> Plan:
    """The first free time, or the first after that event."""
    slot, why, remark = _new_slot(situation, "add_break", wish, _length(wish, _BREAK_MINUTES), after)
    opens = situation.notice("add_break").clinic_opens
    if opens and not wish.day and not after:
        remark = sentence("no_break_before_review", when=day_and_time(opens, situation.zone))
    return Plan(AddBreak(**slot._asdict()), why, remark)


def plan_block(situation: Situation, wish: TimePreference, title: str | None) -> Plan:
    """A day or a part of one, named with no length and no purpose, is to be held as far as it is free."""
    if wish.day and not (title or wish.minutes or wish.clock or wish.near or wish.last_day):
        gap = WorkingDay(situation, wish.day, wish).longest_gap(situation.notice("add_block").slot)
        if gap and gap.end <= situation.known_until:
            slot = Span(gap.start, min(gap.end, gap.start + LONGEST_BLOCK))
            return Plan(AddBlock(title=_UNTITLED, **slot._asdict()), sentence("why_longest_gap"))
    slot, why, remark = _new_slot(situation, "add_block", wish, _length(wish, _BLOCK_MINUTES))
    return Plan(AddBlock(title=title or _UNTITLED, **slot._asdict()), why, remark)


def _new_slot(
    situation: Situation, kind: ActionKind, wish: TimePreference, length: timedelta, after: Occurrence | None = None
) -> tuple[Span, str, str]:
    """With why it was chosen, and any remark on what could not be had."""
    not_before = situation.notice(kind).slot
    not_before = max(not_before, after.end) if after and not wish.clock else not_before
    if wish.clock and wish.day is None:
        today = situation.day_of(situation.now)
        wish = wish.changed(day=today + timedelta(days=situation.at(today, wish.clock) < situation.now))
    slot, remark = stated_slot(situation, wish, length, not_before)
    if slot:
        return slot, sentence("why_asked_for"), ""
    aim = wish.clock or wish.near
    refused = refused_spans(situation, kind)
    for day in situation.working_days(wish.day or situation.day_of(not_before), wish, SEARCH_DAYS + 1):
        working = WorkingDay(situation, day, wish)
        if slots := working.free_slots(length, not_before):
            fresh = [slot for slot in slots if not is_turned_down(slot, refused, wish)]
            # On a day that was named, sharing some minutes with a refused slot is better than another day.
            if fresh := fresh or [slot for slot in slots if wish.includes(day) and slot not in refused]:
                target = working.at(aim) if aim else not_before
                slot = min(fresh, key=lambda slot: abs(slot.start - target))
                why = sentence("why_first_after", title=after.title) if after else sentence("why_fits")
                return slot, why, remark or other_day(situation, wish, slot)
    raise NoPlanError(sentence("no_free_time_soon"))


def plan_preparation(situation: Situation, event: Occurrence, wish: TimePreference) -> Plan:
    """The last free time before the event."""
    length = _length(wish, _PREPARATION_MINUTES)
    notice = situation.notice("reserve_preparation")
    due = event.end if event.task else event.start
    if notice.slot + length > due:
        raise NoPlanError(sentence("too_late_to_prepare", title=event.title), too_late=True)
    about = {"event_id": event.id, "event_title": event.title, "event_start": event.start}
    wish = wish.changed(day=situation.day_of(due)) if wish.clock and wish.day is None else wish
    slot, remark = stated_slot(situation, wish, length, notice.slot)
    if slot and slot.end <= due:
        return Plan(ReservePreparation(**about | slot._asdict()), sentence("why_asked_for"))
    remark = sentence("would_not_end_before", title=event.title) if slot else remark
    refused = refused_spans(situation, "reserve_preparation")
    first = min(situation.day_of(due) - timedelta(days=_PREPARED_DAYS_AHEAD), wish.day or situation.day_of(due))
    ranked = []
    for day in situation.working_days(first, wish, (situation.day_of(due) - first).days + 1):
        working = WorkingDay(situation, day, wish)
        aim = wish.clock or wish.near
        target = working.at(aim) if aim else due
        for slot in working.free_slots(length, notice.slot):
            if slot.end <= due and (slot not in refused if wish else not overlaps_any(slot, refused)):
                ranked.append(
                    (bool(wish.day) and not wish.includes(day), abs(slot.start - target), due - slot.end, slot)
                )
    if not ranked:
        raise NoPlanError(sentence("no_time_to_prepare", title=event.title))
    slot = min(ranked)[-1]
    why = sentence("why_soon_before")
    return Plan(ReservePreparation(**about | slot._asdict()), why, remark or other_day(situation, wish, slot))


def _length(wish: TimePreference, usual: int) -> timedelta:
    length = timedelta(minutes=abs(wish.minutes or usual))
    if not _SHORTEST <= length <= LONGEST_BLOCK:
        raise NoPlanError(sentence("length_out_of_range"), final=True)
    return length

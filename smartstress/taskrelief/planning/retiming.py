"""Plans a change to something that exists: moving or shortening an event, or moving a task's due date."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from smartstress.runtime.relief import Wish
from smartstress.runtime.wording import day_name
from smartstress.taskrelief.actions import MoveEvent, MoveTask, ShortenEvent
from smartstress.taskrelief.occurrences import Occurrence, Span, in_utc
from smartstress.taskrelief.planning.plan import (
    NoPlanError,
    Plan,
    overlaps_any,
    refused_spans,
    require_time_to_approve,
    retiming_fields,
    unmet,
)
from smartstress.taskrelief.planning.slots import SEARCH_DAYS, Situation, WorkingDay

# A slot's cost, in working days of delay.
_PER_BOOKED_HOUR = 0.4
_PER_HOUR_SHIFTED, _PER_HOUR_FROM_WISH = 0.15, 3.0
_BACK_TO_BACK = 0.1
_SAME_DAY, _EARLIER, _NOT_AS_WISHED = 20.0, 2.0, 100.0
_BREATHING_ROOM = timedelta(minutes=5)
_SHORTEST_MINUTES = 10


def plan_move(situation: Situation, event: Occurrence, wish: Wish) -> Plan:
    require_time_to_approve(situation, "move_event", event)
    own_day, length = situation.day_of(event.start), event.end - event.start
    following = _next_in_series(situation, event) if wish.day is None else None
    not_before = situation.notice("move_event", has_guests=bool(event.guests)).slot
    buffer = timedelta(minutes=situation.preferences.buffer_minutes)
    # The hour is what they object to, so the day may stay.
    same_day = bool(wish.clock) or wish.rules_out(*(moment.astimezone(situation.zone) for moment in event.span))
    refused = refused_spans(situation, "move_event", wish, event)
    refused_days = set() if wish.day or same_day else {situation.day_of(span.start) for span in refused} - {own_day}
    ranked = []
    for delay, day in enumerate(situation.working_days(wish.day or own_day, SEARCH_DAYS + 1)):
        working = WorkingDay(situation, day, ignoring=event)
        target = working.at(wish.clock or event.start.astimezone(situation.zone).time())
        base = delay + _PER_BOOKED_HOUR * working.booked_hours + _off_wish(wish, day)
        base += _SAME_DAY * (day == own_day and not (same_day or wish.day))
        for slot in working.free_slots(length, wish, not_before, buffer) if day not in refused_days else ():
            asked_for = wish.clock and slot.start != event.start
            if overlaps_any(slot, refused if asked_for else [*refused, event.span]):
                continue
            earlier = slot.start < event.start and not (same_day or wish.day not in (None, own_day))
            if (following and slot.end > following.start) or (earlier and wish.day is None):
                continue
            hours = abs(slot.start - target) / timedelta(hours=1)
            cost = base + hours * (_PER_HOUR_FROM_WISH if wish.clock else _PER_HOUR_SHIFTED) + _EARLIER * earlier
            cost += _BACK_TO_BACK * ((not working.is_free(slot, _BREATHING_ROOM)) + (slot.start < event.start) / 2)
            ranked.append((cost, slot, working.booked_hours))
    if not ranked:
        limit = "before its next occurrence" if following else "within two weeks"
        fitting = " that fits what you asked" if wish else ""
        raise NoPlanError(f"I found no free slot for “{event.title}” in working hours {limit}{fitting}.")
    _, slot, booked = min(ranked)
    keeps_hour = len({moment.astimezone(situation.zone).time() for moment in (slot.start, event.start)}) == 1
    why = f"That time is free{' and keeps the hour' * keeps_hour}, and {_load(situation, slot.start, booked)}."
    return Plan(MoveEvent(**retiming_fields(event, slot)), why, unmet(situation, wish, slot))


def plan_shorten(situation: Situation, event: Occurrence, wish: Wish) -> Plan:
    """It keeps its start and loses a third, unless a length or an end was asked for."""
    require_time_to_approve(situation, "shorten_event", event)
    was = round((event.end - event.start) / timedelta(minutes=1))
    if wish.minutes:
        minutes = wish.minutes if wish.minutes > 0 else was + wish.minutes
    elif ends := wish.clock or wish.before:
        end = datetime.combine(situation.day_of(event.start), ends, situation.zone).astimezone(UTC)
        minutes = round((end - event.start) / timedelta(minutes=1))
    else:
        minutes = max(5 * round(was * 2 / 15), _SHORTEST_MINUTES + 5)
    if not _SHORTEST_MINUTES <= minutes < was:
        raise NoPlanError(
            f"“{event.title}” lasts {was} minutes, and I can only make it shorter, to {_SHORTEST_MINUTES} or more."
        )
    span = Span(event.start, event.start + timedelta(minutes=minutes))
    if not wish and span in refused_spans(situation, "shorten_event", wish, event):
        raise NoPlanError(f"Ending “{event.title}” then was turned down. Tell me how long it should be.")
    why = f"It frees {was - minutes} minutes, and nothing has to move."
    return Plan(ShortenEvent(**retiming_fields(event, span)), why)


def plan_due_date(situation: Situation, task: Occurrence, wish: Wish) -> Plan:
    """To a later working day that is soon and light, at the same hour if it has one."""
    local = task.start.astimezone(situation.zone)
    first = wish.day or max(local.date(), situation.day_of(situation.now)) + timedelta(days=1)
    not_before = situation.notice("move_task", has_guests=bool(task.guests)).slot
    refused = refused_spans(situation, "move_task", Wish(), task) if wish.day is None else []
    ranked = []
    for delay, day in enumerate(situation.working_days(first)):
        span = due_span(situation.zone, day, None if task.all_day else wish.clock or local.time())
        allowed = day not in wish.not_days and day.weekday() not in wish.not_weekdays
        if allowed and span.end > not_before and span != task.span and span not in refused:
            booked = WorkingDay(situation, day).booked_hours
            ranked.append((delay + _PER_BOOKED_HOUR * booked + _off_wish(wish, day), span, booked))
    if not ranked:
        raise NoPlanError(f"I found no working day within two weeks for “{task.title}”.")
    _, span, booked = min(ranked)
    action = MoveTask(**retiming_fields(task, span), all_day=task.all_day)
    why = f"It is a working day, and {_load(situation, span.start, booked)}."
    return Plan(action, why, unmet(situation, Wish(day=wish.day, last_day=wish.last_day), span))


def due_span(zone: ZoneInfo, day: date, clock: time | None) -> Span:
    if clock is None:
        return Span(in_utc(day, zone), in_utc(day + timedelta(days=1), zone))
    moment = in_utc(datetime.combine(day, clock), zone)
    return Span(moment, moment)


def _next_in_series(situation: Situation, event: Occurrence) -> Occurrence | None:
    later = (e for e in situation.calendar if e.uid == event.uid and e.start > event.start and event.recurring)
    return next(later, None)


def _off_wish(wish: Wish, day: date) -> float:
    return _NOT_AS_WISHED * (wish.day is not None and day > (wish.last_day or wish.day))


def _load(situation: Situation, moment: datetime, booked_hours: float) -> str:
    length = f"{round(booked_hours * 60)} minutes" if booked_hours < 2 else f"about {round(booked_hours)} hours"
    booked = f"{length} of other events in working hours" if booked_hours else "nothing else booked"
    return f"{day_name(moment, situation.zone)} has {booked}"

"""Finds a free slot for a move or a break. It reads what it is given and changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from smartstress.runtime.wording import day_and_time
from smartstress.taskrelief.actions import Action, AddBreak, MoveEvent
from smartstress.taskrelief.calendar.occurrences import Occurrence

WORKING_DAYS = range(5)
WORKING_HOURS = time(9), time(17)
SEARCH_DAYS = 14
_GRID = timedelta(minutes=15)
_BREAK = timedelta(minutes=15)
_SHORTEST_NOTICE = timedelta(minutes=5)


class NoPlanError(Exception):
    """Nothing can be proposed. The message says why, in words for the patient."""


class Wish(BaseModel, frozen=True):
    """When the person asked for, in their own zone."""

    day: date | None = None
    clock: time | None = None

    def is_met_by(self, local: datetime) -> bool:
        return self.day in (None, local.date()) and self.clock in (None, local.time())


ANY_TIME = Wish()


@dataclass(frozen=True)
class Situation:
    now: datetime
    zone: ZoneInfo
    calendar: list[Occurrence]
    notice: timedelta
    """How long approval may take; no slot starts sooner."""
    refused: list[Action]


def plan_move(situation: Situation, event: Occurrence, wish: Wish = ANY_TIME) -> MoveEvent:
    """To the first working day with room, from the wished or else the next day; near the wished or the old hour."""
    if event.all_day:
        raise NoPlanError(f"“{event.title}” is an all-day event, and I can only move events that have a time.")
    if event.start < situation.now + _SHORTEST_NOTICE:
        raise NoPlanError(f"“{event.title}” has started or is about to, so there is no time to get a move approved.")
    was = event.start.astimezone(situation.zone)
    length = event.end - event.start
    refused = [action for action in situation.refused if isinstance(action, MoveEvent) and action.event_id == event.id]
    unwanted = {event.start, *(action.start for action in refused if wish == ANY_TIME)}
    first_day = wish.day or was.date() + timedelta(days=wish.clock is None)
    for day in (first_day + timedelta(days=days) for days in range(SEARCH_DAYS)):
        if slots := [start for start in _free_slots(situation, day, length, event.id) if start not in unwanted]:
            start = _nearest(slots, datetime.combine(day, wish.clock or was.time(), situation.zone))
            return MoveEvent(
                event_id=event.id,
                title=event.title,
                previous_start=event.start,
                previous_end=event.end,
                start=start,
                end=start + length,
                recurring=event.recurring,
                has_guests=event.has_guests,
            )
    raise NoPlanError(f"I found no free slot for “{event.title}” in working hours within two weeks.")


def plan_break(situation: Situation, wish: Wish = ANY_TIME) -> AddBreak:
    first_day = wish.day or situation.now.astimezone(situation.zone).date()
    unwanted = {action.start for action in situation.refused if isinstance(action, AddBreak) and wish == ANY_TIME}
    for day in (first_day + timedelta(days=days) for days in range(SEARCH_DAYS + 1)):
        slots = [start for start in _free_slots(situation, day, _BREAK) if start not in unwanted]
        if slots:
            start = _nearest(slots, datetime.combine(day, wish.clock or time(), situation.zone))
            return AddBreak(start=start, end=start + _BREAK)
    raise NoPlanError("I found no free quarter of an hour in your working hours in the next two weeks.")


def obstacle(action: Action, calendar: list[Occurrence], zone: ZoneInfo) -> str | None:
    """Why the action does not fit the calendar as it is now, if it does not."""
    moving = None
    if isinstance(action, MoveEvent):
        moving = action.event_id
        as_approved = moving, action.title, action.previous_start, action.previous_end
        if not any((event.id, event.title, event.start, event.end) == as_approved for event in calendar):
            return f"“{action.title}” has changed in the calendar"
    if _blocked(calendar, action.start, action.end, moving):
        return f"{day_and_time(action.start, zone)} is not free"
    return None


def _blocked(calendar: list[Occurrence], start: datetime, end: datetime, moving: str | None) -> bool:
    return any(event.busy and event.id != moving and event.overlaps(start, end) for event in calendar)


def _free_slots(situation: Situation, day: date, length: timedelta, moving: str | None = None) -> Iterator[datetime]:
    if day.weekday() not in WORKING_DAYS:
        return
    start, close = (datetime.combine(day, hour, situation.zone).astimezone(UTC) for hour in WORKING_HOURS)
    that_day = [event for event in situation.calendar if event.overlaps(start, close)]
    while start + length <= close:
        if start >= situation.now + situation.notice and not _blocked(that_day, start, start + length, moving):
            yield start
        start += _GRID


def _nearest(slots: list[datetime], target: datetime) -> datetime:
    return min(slots, key=lambda slot: abs(slot - target))

"""What the planner knows about a person's time, and the free slots in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from smartstress.runtime.relief import Wish
from smartstress.taskrelief.actions import Action, ActionKind
from smartstress.taskrelief.calendar.preferences import Preferences
from smartstress.taskrelief.occurrences import Occurrence, Span

SEARCH_DAYS = 14
_GRID = timedelta(minutes=15)


@dataclass(frozen=True)
class Notice:
    """What approval can be expected to come in time for."""

    event: datetime
    """An event that starts sooner cannot be changed."""
    slot: datetime
    """No new slot starts sooner."""
    clinic_opens: datetime | None = None
    """Set if the wait is for the clinic's next review hours."""


@dataclass(frozen=True)
class Situation:
    now: datetime
    zone: ZoneInfo
    calendar: Sequence[Occurrence]
    """Events and tasks."""
    known_until: datetime
    alone: Notice
    reviewed: Notice | None = None
    """None if the patient has no clinician."""
    standing: frozenset[str] = frozenset()
    preferences: Preferences = field(default_factory=Preferences)
    refused: Sequence[Action] = ()

    def notice(self, kind: ActionKind, *, has_guests: bool = False) -> Notice:
        return self.alone if self.reviewed is None or (kind in self.standing and not has_guests) else self.reviewed

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def working_days(self, first: date, count: int = SEARCH_DAYS) -> Iterator[date]:
        for day in (first + timedelta(days=days) for days in range(count)):
            if (hours := self.preferences.working_hours.on(day, self.zone)) and hours[1] <= self.known_until:
                yield day


class WorkingDay:
    def __init__(self, situation: Situation, day: date, ignoring: Occurrence | None = None) -> None:
        hours = situation.preferences.working_hours.on(day, situation.zone)
        assert hours is not None
        self.day, self._zone, self._hours = day, situation.zone, Span(*hours)
        margin = timedelta(minutes=situation.preferences.buffer_minutes) + _GRID
        first, last = hours[0] - margin, hours[1] + margin
        self._busy = _merged(
            [e.span for e in situation.calendar if e.start < last and e.end >= first and e.busy and e is not ignoring]
        )

    @property
    def booked_hours(self) -> float:
        inside = (min(end, self._hours.end) - max(start, self._hours.start) for start, end in self._busy)
        return sum(max(length.total_seconds(), 0) for length in inside) / 3600

    def is_free(self, slot: Span, buffer: timedelta = timedelta()) -> bool:
        first, last = slot.start - buffer, slot.end + buffer
        return not any(start < last and (end > first or start >= first) for start, end in self._busy)

    def free_slots(
        self, length: timedelta, wish: Wish, not_before: datetime, buffer: timedelta = timedelta()
    ) -> list[Span]:
        """On a quarter-hour grid and against other events. A time asked for by name needs no buffer."""
        opening, closing = self._hours
        wished = self.at(wish.clock) if wish.clock else None
        starts = {opening + step * _GRID for step in range((closing - opening) // _GRID + 1)}
        starts |= {edge for start, end in self._busy for edge in (start - buffer - length, end + buffer)}
        return [
            slot
            for slot in (Span(start, start + length) for start in sorted(starts | {wished or opening}))
            if max(opening, not_before) <= slot.start
            and slot.end <= closing
            and not slot.start.second
            and not wish.rules_out(*(moment.astimezone(self._zone) for moment in slot))
            and self.is_free(slot, timedelta() if slot.start == wished else buffer)
        ]

    def at(self, clock: time) -> datetime:
        return datetime.combine(self.day, clock, self._zone).astimezone(UTC)


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged

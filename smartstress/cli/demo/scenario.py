"""The simulated morning: a zone, a calendar and a recording that fit whatever time it is now."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, cycle, islice
from zoneinfo import ZoneInfo

import icalendar

from smartstress.physiosense.signal.series import Signals, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.taskrelief.occurrences import Span

STRESSOR = "Budget review"
_LOCAL_HOUR = 10
_DAYS = (
    (("Stand-up", time(9), 15), ("Design sync", time(11), 60), (STRESSOR, time(14), 60)),
    (("Stand-up", time(9), 15), ("Supplier visit", time(13, 30), 90)),
    (("Stand-up", time(9), 15), ("Planning workshop", time(10), 120)),
)


def morning_zone(now: datetime) -> ZoneInfo:
    """A zone in which it is mid-morning."""
    hours_ahead = (_LOCAL_HOUR - now.astimezone(UTC).hour + 11) % 24 - 11
    return ZoneInfo(f"Etc/GMT{-hours_ahead:+d}")  # these names have the sign reversed


def calendar(now: datetime, zone: ZoneInfo) -> bytes:
    """Events on the next three working days."""
    coming = (now.astimezone(zone).date() + timedelta(days=days) for days in count(1))
    working_days = islice((day for day in coming if day.weekday() < 5), len(_DAYS))
    return _as_file(
        [event for day, events in zip(working_days, _DAYS, strict=True) for event in _on(day, events, zone)]
    )


def past_calendar(now: datetime, zone: ZoneInfo, days: int) -> tuple[bytes, list[Span]]:
    """The same days in turn, up to now; and the stretch of each budget review that was stressful."""
    dates = (now.astimezone(zone).date() - timedelta(days=ago) for ago in range(days + 1))
    working_days = (day for day in dates if day.weekday() < 5)
    events = [event for day, planned in zip(working_days, cycle(reversed(_DAYS))) for event in _on(day, planned, zone)]
    past = [(title, span) for title, span in events if span.end < now]
    lead = timedelta(minutes=10)
    return _as_file(past), [Span(span.start - lead, span.end - 3 * lead) for title, span in past if title == STRESSOR]


def contact(number: int) -> dict[str, str]:
    """With numbers from a range that is kept for fiction."""
    phone, other = (f"+1 202 555 01{tens}{number}" for tens in (1, 2))
    return {"phone": phone, "emergency_name": "Simulated contact", "emergency_phone": other}


def _on(day: date, events: Sequence[tuple[str, time, int]], zone: ZoneInfo) -> Iterator[tuple[str, Span]]:
    for title, hour, minutes in events:
        start = datetime.combine(day, hour, zone).astimezone(UTC)
        yield title, Span(start, start + timedelta(minutes=minutes))


def _as_file(events: list[tuple[str, Span]]) -> bytes:
    result = icalendar.Calendar.new(prodid="-//SmartStress//Simulated demo//EN")
    for title, (start, end) in events:
        result.add_component(icalendar.Event.new(summary=title, start=start, end=end, description="Simulated"))
    return bytes(result.to_ical())


def recording(now: datetime) -> Signals:
    return simulate(to_micros(now), minutes=25, stress=[(18, 25)])

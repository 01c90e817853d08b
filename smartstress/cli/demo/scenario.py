"""The simulated morning: a zone, a calendar and a recording that fit whatever time it is now."""

from datetime import UTC, datetime, time, timedelta
from itertools import count, islice
from zoneinfo import ZoneInfo

import icalendar

from smartstress.physiosense.signals import Signals, to_micros
from smartstress.physiosense.simulation import simulate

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
    result = icalendar.Calendar.new(prodid="-//SmartStress//Simulated demo//EN")
    for day, events in zip(working_days, _DAYS, strict=True):
        for title, hour, minutes in events:
            start = datetime.combine(day, hour, zone).astimezone(UTC)
            end = start + timedelta(minutes=minutes)
            result.add_component(icalendar.Event.new(summary=title, start=start, end=end, description="Simulated"))
    return bytes(result.to_ical())


def recording(now: datetime) -> Signals:
    return simulate(to_micros(now), minutes=25, stress=[(18, 25)])

"""Times, lists and counts as a person reads them. Times are in their own zone."""

from collections.abc import Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo


def clock_time(moment: datetime, zone: ZoneInfo) -> str:
    return f"{moment.astimezone(zone):%H:%M}"


def date_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def day_name(moment: datetime, zone: ZoneInfo) -> str:
    return date_name(moment.astimezone(zone))


def day_and_time(moment: datetime, zone: ZoneInfo) -> str:
    return f"{day_name(moment, zone)} at {clock_time(moment, zone)}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, unit: str) -> str:
    return f"{number} {unit}{'s' * (number != 1)}"

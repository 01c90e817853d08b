"""Times as a person reads them: in their own zone."""

from datetime import datetime
from zoneinfo import ZoneInfo


def clock_time(moment: datetime, zone: ZoneInfo) -> str:
    return f"{moment.astimezone(zone):%H:%M}"


def day_name(moment: datetime, zone: ZoneInfo) -> str:
    local = moment.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B}"


def day_and_time(moment: datetime, zone: ZoneInfo) -> str:
    return f"{day_name(moment, zone)} at {clock_time(moment, zone)}"

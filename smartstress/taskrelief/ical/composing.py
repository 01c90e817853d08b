"""The iCalendar that leaves the service. Nothing in it, the product's name included, hints at health."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo, available_timezones

import icalendar
import x_wr_timezone
from icalendar.parser import Contentline
from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from smartstress.taskrelief.ical.expanding import parse
from smartstress.taskrelief.ical.splitting import ZONE_PARAMETER, name_of
from smartstress.taskrelief.occurrences import Span

_HEADER = ("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Calendar assistant//EN")
_ZONE_YEARS = date(1970, 1, 1), date(2060, 1, 1)


def new_event(uid: str, title: str, span: Span, now: datetime) -> str:
    start, end, stamp = (moment.astimezone(UTC) for moment in (*span, now))
    event = icalendar.Event.new(uid=uid, summary=title, start=start, end=end, stamp=stamp)
    return _wrap(event.to_ical().decode().splitlines())


def merge(entries: Iterable[str]) -> str:
    """One file from stored entries, with a definition of every zone that they use."""
    zones: dict[str, list[str]] = {}
    events: list[str] = []
    for ics in entries:
        if "\r\nX-WR-TIMEZONE" in ics:  # it would apply to the whole file, so each time names its zone instead
            ics = x_wr_timezone.to_standard(parse(ics)).to_ical().decode()
        lines = ics.replace("\r\n ", "").split("\r\n")[:-2]
        first = next(index for index, line in enumerate(lines) if line.upper() == "BEGIN:VEVENT")
        zones |= _definitions(lines[:first])
        events += lines[first:]
    for line in events:
        if (used := ZONE_PARAMETER.search(line)) and (name := used[1] or used[2]) not in zones:
            zones[name] = _standard_definition(name)
    defined = [line for definition in zones.values() for line in definition]
    return _wrap(_folded(line) for line in (*defined, *events))


def _definitions(lines: list[str]) -> dict[str, list[str]]:
    blocks: list[list[str]] = []
    for line in lines:
        if line.upper() == "BEGIN:VTIMEZONE":
            blocks.append([])
        if blocks:
            blocks[-1].append(line)
    return {line.partition(":")[2]: block for block in blocks for line in block if name_of(line) == "TZID"}


@lru_cache(maxsize=200)
def _standard_definition(name: str) -> list[str]:
    key = WINDOWS_TO_OLSON.get(name, name)
    if key not in available_timezones():
        return []
    definition = icalendar.Timezone.from_tzinfo(ZoneInfo(key), name, *_ZONE_YEARS)
    return str(definition.to_ical().decode()).replace("\r\n ", "").splitlines()


def _folded(line: str) -> str:
    return str(Contentline(line).to_ical().decode())  # type: ignore[no-untyped-call]


def _wrap(lines: Iterable[str]) -> str:
    return "\r\n".join([*_HEADER, *lines, "END:VCALENDAR", ""])

"""Gives one occurrence a new time, by changing only those lines of the entry's own text.

Parsing and writing it back would also rewrite, and could lose, what the parser does not know.
"""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

import icalendar

from smartstress.errors import InvalidInputError
from smartstress.taskrelief.ical.expanding import entry_of, expand, locate, original_time, parse
from smartstress.taskrelief.ical.splitting import name_of, split_calendar
from smartstress.taskrelief.occurrences import Owner, Span, in_utc

_SERIES = {"RRULE", "RDATE", "EXDATE", "EXRULE"}
_TIMES = {"DTSTART", "DTEND", "DURATION", "RECURRENCE-ID"}
_STAMPS = {"SEQUENCE", "DTSTAMP", "LAST-MODIFIED"}
_NEIGHBOURHOOD = timedelta(days=35)


def retime(ics: str, ref: str, span: Span, owner: Owner, now: datetime) -> str:
    """The new text, once reading it back shows this change and no other. Raises `InvalidInputError` otherwise."""
    before = _read(ics)
    if found := locate(ref, before, owner):
        moments = (*found[0].span, *span)
        around = min(moments) - _NEIGHBOURHOOD, max(moments) + _NEIGHBOURHOOD

        def view(calendar: icalendar.Calendar) -> dict[str, tuple[Span, str]]:
            return {o.ref: (o.span, o.revision) for o in expand(entry_of(ref), calendar, owner, *around)}

        wanted = view(before) | {ref: (span, found[0].revision)}
        for lines in _candidates(ics, before, found[1], original_time(ref), span, owner, now):
            if view(_read(text := "\r\n".join([*lines, ""]))) == wanted:
                return text
    raise InvalidInputError("that event cannot be changed without changing others")


def _read(ics: str) -> icalendar.Calendar:
    pieces = split_calendar(ics.encode())
    if len(pieces) != 1:
        raise InvalidInputError("that event is stored together with others")
    return parse(pieces[0].ics)


def _candidates(
    ics: str, calendar: Any, expanded: Any, original: datetime | None, span: Span, owner: Owner, now: datetime
) -> Iterator[list[str]]:
    """The least intrusive first: no override at all, then times in the event's own form, then in UTC."""
    lines = re.split(r"\r?\n(?![ \t])", ics.strip())  # each still folded as it was
    places = dict(zip(_event_places(lines), calendar.events, strict=True))
    newest_first = sorted(places, key=lambda place: -int(places[place].get("SEQUENCE", 0)))
    series = next((place for place in newest_first if "RECURRENCE-ID" not in places[place]), None)
    own = next((place for place in newest_first if _replaces(places[place], owner) == original), None)
    template = _without(lines[slice(*series)], _SERIES) if series else []
    if own:
        (first, last), block = own, lines[slice(*own)]
        # Guests have been sent the override, so only a newer one can take it back.
        plain = _without(block, _TIMES | _STAMPS) == _without(template, _TIMES | _STAMPS)
        if original and plain and "ATTENDEE" not in expanded:
            yield lines[:first] + lines[last:]
    else:
        first = last = max(places)[1]
        block = template
    zone = expanded["DTSTART"].dt.tzinfo or owner.zone
    sequence = int(places[newest_first[0]].get("SEQUENCE", 0)) + 1
    native = _form(block, zone)
    for form in (native, _in_utc_form):
        changes = {
            "DTSTART": form(span.start),
            "SEQUENCE": f":{sequence}",
            "DTSTAMP": _in_utc_form(now),
        }
        names = {name for name, _ in _own_lines(block)}
        if "DURATION" in names and "DTEND" not in names:
            length: Any = icalendar.vDuration(span.end - span.start)
            changes["DURATION"] = f":{length.to_ical().decode()}"
        elif "DTEND" in names or span.end > span.start:
            changes["DTEND"] = form(span.end)
        if "LAST-MODIFIED" in names:
            changes["LAST-MODIFIED"] = changes["DTSTAMP"]
        if original and not own:
            changes["RECURRENCE-ID"] = native(original)
        yield lines[:first] + _with(block, changes) + lines[last:]


def _replaces(event: Any, owner: Owner) -> datetime | None:
    return in_utc(event["RECURRENCE-ID"].dt, owner.zone) if "RECURRENCE-ID" in event else None


def _event_places(lines: list[str]) -> list[tuple[int, int]]:
    marks = [index for index, line in enumerate(lines) if line.strip().upper() in ("BEGIN:VEVENT", "END:VEVENT")]
    return [(first, last + 1) for first, last in zip(marks[::2], marks[1::2], strict=True)]


def _own_lines(block: list[str]) -> Iterator[tuple[str, int]]:
    """The name and place of each of the event's properties, without those of its alarms."""
    depth = 0
    for index, line in enumerate(block):
        name = name_of(_unfolded(line))
        depth += (name == "BEGIN") - (name == "END")
        if depth == 1 and name not in ("BEGIN", "END"):
            yield name, index


def _without(block: list[str], names: set[str]) -> list[str]:
    dropped = {index for name, index in _own_lines(block) if name in names}
    return [line for index, line in enumerate(block) if index not in dropped]


def _with(block: list[str], values: dict[str, str]) -> list[str]:
    changed, places = list(block), dict(_own_lines(block))
    for name in values.keys() & places:
        changed[places[name]] = name + values[name]
    return [changed[0], *(name + value for name, value in values.items() if name not in places), *changed[1:]]


def _form(block: list[str], zone: tzinfo) -> Callable[[datetime], str]:
    """Writes a time with the same parameters, and so in the same zone, as the block's start."""
    start = _unfolded(block[dict(_own_lines(block))["DTSTART"]])
    parameters, _, value = start[len("DTSTART") :].rpartition(":")
    if value.strip().upper().endswith("Z"):
        return _in_utc_form
    return lambda moment: f"{parameters}:{moment.astimezone(zone):%Y%m%dT%H%M%S}"


def _in_utc_form(moment: datetime) -> str:
    return f":{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _unfolded(line: str) -> str:
    return re.sub(r"\r?\n[ \t]", "", line)

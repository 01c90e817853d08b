"""Tells, as well as it can, when an event that cannot be read takes place."""

import re
from collections.abc import Iterator
from zoneinfo import ZoneInfo

from smartstress.taskrelief.ical.checking import check_entry
from smartstress.taskrelief.ical.expanding import expand
from smartstress.taskrelief.ical.lines import own_lines
from smartstress.taskrelief.ical.splitting import KNOWN_ZONES, ZONE_PARAMETER, Piece, name_of, value_of
from smartstress.taskrelief.occurrences import Owner, Span, StandIn

_KEPT = {"SUMMARY", "STATUS", "TRANSP", "X-MICROSOFT-CDO-BUSYSTATUS", "DTSTART"}
_ENDS = {"DTEND", "DURATION"}
_EXCEPTIONS = {"EXDATE", "RDATE", "RECURRENCE-ID"}
# What else is kept, in the order in which it is tried. Without its exceptions, a series blocks more and not less.
_ATTEMPTS = (_ENDS | {"RRULE"} | _EXCEPTIONS, _ENDS | {"RRULE"}, {"RRULE"}, _ENDS, set[str]())
_MOST_TRIED_APART = 50


def stand_ins_for(piece: Piece, window: Span) -> list[StandIn]:
    """A time in an unknown zone floats, so it is read in the patient's. With no readable start there is none."""
    events = list(_events(piece.ics))
    if together := _stand_in(piece.uid, events, _ATTEMPTS[0], window):
        return [together]
    apart = (_best(piece.uid, event, window) for event in events[:_MOST_TRIED_APART])
    return [stand_in for stand_in in apart if stand_in]


def _best(uid: str, event: list[str], window: Span) -> StandIn | None:
    return next(filter(None, (_stand_in(uid, [event], kept, window) for kept in _ATTEMPTS)), None)


def _stand_in(uid: str, events: list[list[str]], also: set[str], window: Span) -> StandIn | None:
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for event in events:
        kept = [line for line in event if name_of(line) in _KEPT | also]
        is_timed = any(name_of(line) == "DTSTART" and "T" in value_of(line).upper() for line in kept)
        guessed_end = ["DURATION:PT1H"] if is_timed and _ENDS.isdisjoint(map(name_of, kept)) else []
        lines += ["BEGIN:VEVENT", "UID:unreadable", *kept, *guessed_end, "END:VEVENT"]
    ics = "\r\n".join([*lines, "END:VCALENDAR", ""])
    try:
        checked = check_entry(ics)
        if checked.earliest < window.end and (checked.latest or window.end) > window.start:
            list(expand("", checked.calendar, Owner(ZoneInfo("UTC")), *window))
    except Exception:  # the libraries raise many kinds, also in an occurrence that the check did not reach
        return None
    return StandIn(uid, ics, checked.earliest, checked.latest)


def _events(ics: str) -> Iterator[list[str]]:
    """The properties of each, without its alarms, and with no zone that is not known by name."""
    for text in re.split(r"(?im)^(?=BEGIN:VEVENT\r$)", ics)[1:]:
        block = text.split("\r\n")
        yield [ZONE_PARAMETER.sub(_if_known, block[index]) for _, index in own_lines(block)]


def _if_known(zone: re.Match[str]) -> str:
    return zone[0] if (zone[1] or zone[2]) in KNOWN_ZONES else ""

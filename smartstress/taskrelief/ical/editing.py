"""Gives one occurrence a new time, by changing only those lines of the entry's own text."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

import icalendar

from smartstress.errors import InvalidInputError
from smartstress.taskrelief.ical.expanding import locate, original_time
from smartstress.taskrelief.ical.lines import AFFECTS_OTHERS, EntryText, in_utc_form, own_lines, time_form, without
from smartstress.taskrelief.occurrences import Owner, Span

_SERIES = {"RRULE", "RDATE", "EXDATE", "EXRULE"}
_TIMES = {"DTSTART", "DTEND", "DURATION", "RECURRENCE-ID"}
_STAMPS = {"SEQUENCE", "DTSTAMP", "LAST-MODIFIED"}


def retime(ics: str, ref: str, span: Span, owner: Owner, now: datetime) -> str:
    """The new text, once reading it back shows this change and no other. Raises `InvalidInputError` otherwise."""
    entry = EntryText(ics, owner)
    if found := locate(ref, entry.calendar, owner):
        moments = (*found[0].span, *span)
        wanted = entry.view(ref, *moments) | {ref: (span, found[0].revision)}
        for text in _candidates(entry, found[1], original_time(ref), span, now):
            if EntryText(text, owner).view(ref, *moments) == wanted:
                return text
    raise InvalidInputError(AFFECTS_OTHERS)


def _candidates(entry: EntryText, expanded: Any, original: datetime | None, span: Span, now: datetime) -> Iterator[str]:
    """The least intrusive first: no override at all, then times in the event's own form, then in UTC."""
    series = entry.places_of(None)
    own = entry.places_of(original)
    template = without(entry.block(series[0]), _SERIES) if series else []
    if own:
        place = own[0]
        block = entry.block(own[0])
        # Guests have been sent the override, so only a newer one can take it back.
        plain = without(block, _TIMES | _STAMPS) == without(template, _TIMES | _STAMPS)
        if original and plain and "ATTENDEE" not in expanded:
            yield entry.replacing({place: []})
    else:
        end = max(entry.events)[1]
        place = (end, end)
        block = template
    native = time_form(block, expanded["DTSTART"].dt.tzinfo or entry.owner.zone)
    for form in (native, in_utc_form):
        changes = {"DTSTART": form(span.start)}
        names = {name for name, _ in own_lines(block)}
        if "DURATION" in names and "DTEND" not in names:
            length: Any = icalendar.vDuration(span.end - span.start)
            changes["DURATION"] = f":{length.to_ical().decode()}"
        elif "DTEND" in names or span.end > span.start:
            changes["DTEND"] = form(span.end)
        if original and not own:
            changes["RECURRENCE-ID"] = native(original)
        yield entry.replacing({place: entry.revised(block, now, changes)})

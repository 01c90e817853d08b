"""Cancels one occurrence in an entry's own text, and brings it back.

A single event is marked as cancelled rather than deleted, so that it keeps its place and its UID. An occurrence of a
series is excluded instead, because some servers take one cancelled override for the end of the whole series.
"""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from smartstress.errors import InvalidInputError
from smartstress.taskrelief.ical.expanding import listed, locate, original_time
from smartstress.taskrelief.ical.lines import (
    AFFECTS_OTHERS,
    EntryText,
    Place,
    in_utc_form,
    own_lines,
    time_form,
    unfolded,
    without,
)
from smartstress.taskrelief.occurrences import Occurrence, Owner, in_utc


def cancel(ics: str, ref: str, owner: Owner, now: datetime) -> str:
    """The new text, once reading it back shows this change and no other. Raises `InvalidInputError` otherwise."""
    entry = EntryText(ics, owner)
    original = original_time(ref)
    if found := locate(ref, entry.calendar, owner):
        moments = (*found[0].span, original or found[0].start)
        wanted = {other: seen for other, seen in entry.view(ref, *moments).items() if other != ref}
        for text in _cancellations(entry, found[1], original, now):
            if EntryText(text, owner).view(ref, *moments) == wanted:
                return text
    raise InvalidInputError(AFFECTS_OTHERS)


def restore(ics: str, ref: str, earlier: str, owner: Owner, now: datetime) -> tuple[Occurrence, str] | None:
    """The occurrence and the new text, unless it cannot come back alone. `earlier` is the text before `cancel`.

    Whatever else has changed in the entry since then stays.
    """
    entry = EntryText(ics, owner)
    original = original_time(ref)
    text = _restoration(entry, EntryText(earlier, owner), original, now)
    restored = EntryText(text, owner)
    if (found := locate(ref, restored.calendar, owner)) is None:
        return None
    occurrence = found[0]
    moments = (*occurrence.span, original or occurrence.start)
    wanted = entry.view(ref, *moments) | {ref: (occurrence.span, occurrence.revision)}
    return (occurrence, text) if restored.view(ref, *moments) == wanted else None


def _cancellations(entry: EntryText, expanded: Any, original: datetime | None, now: datetime) -> Iterator[str]:
    series = entry.places_of(None)
    own = entry.places_of(original)
    if not (original and series):
        yield entry.replacing({own[0]: entry.revised(entry.block(own[0]), now, {"STATUS": ":CANCELLED"})})
        return
    first, *rest = block = entry.revised(entry.block(series[0]), now, {})
    zones = (getattr(event["DTSTART"].dt, "tzinfo", None) for event in (entry.events[series[0]], expanded))
    for form in (time_form(block, next(filter(None, zones), entry.owner.zone)), in_utc_form):
        yield entry.replacing({place: [] for place in own} | {series[0]: [first, f"EXDATE{form(original)}", *rest]})


def _restoration(entry: EntryText, earlier: EntryText, original: datetime | None, now: datetime) -> str:
    series = entry.places_of(None)[:1]
    own = entry.places_of(original)[:1]
    as_it_was = earlier.places_of(original)[:1]
    blocks: dict[Place, list[str]] = {}
    if original and series:
        blocks[series[0]] = entry.revised(_not_excluding(entry, series[0], original), now, {})
        if as_it_was and not own:
            end = max(entry.events)[1]
            blocks[end, end] = entry.revised(earlier.block(as_it_was[0]), now, {})
    elif own and as_it_was:
        status = earlier.events[as_it_was[0]].get("STATUS")
        block = without(entry.block(own[0]), {"STATUS"})
        blocks[own[0]] = entry.revised(block, now, {"STATUS": f":{status}"} if status else {})
    return entry.replacing(blocks)


def _not_excluding(entry: EntryText, series: Place, original: datetime) -> list[str]:
    """By value, since a server or another program may have rewritten our line, or joined it with others."""
    block = entry.block(series)
    places = [index for name, index in own_lines(block) if name == "EXDATE"]
    for index, dates in zip(places, listed(entry.events[series], "EXDATE"), strict=False):
        name, _, values = unfolded(block[index]).rpartition(":")
        each = zip(values.split(","), dates.dts, strict=False)
        others = [value for value, date in each if in_utc(date.dt, entry.owner.zone) != original]
        if len(others) < len(dates.dts):
            block[index] = "\r\n".join(f"{name}:{value}" for value in others)
    return [line for line in block if line]

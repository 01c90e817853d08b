"""Finds the calendar event that a message means. It only ever picks from real events."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from difflib import SequenceMatcher
from itertools import pairwise
from uuid import UUID
from zoneinfo import ZoneInfo

from smartstress.mindcare.text import any_of, normalise, words
from smartstress.mindcare.view import Event

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = rf"(today|tonight|this (?:morning|afternoon|evening)|tomorrow|{'|'.join(_WEEKDAYS)})s?\b"
_DESTINATION = re.compile(rf"\b(?:to|until|till) (?:next |this )?{_DAY}")
_CLOCK = re.compile(r"(?<!\bto )(?<![\d:.])\b(\d{1,2})(?:[:.](\d\d))? ?(am|pm)\b|(?<!\bto )\b(\d{1,2}):(\d\d)\b")
_FILLER = frozenset(
    words(
        "a an the and or of to for with w in on at by from about re up out off my me i im you your it its is are "
        "be this that can do no not so all we our have has one next new time day week today tomorrow move please "
        "yes work break stress am pm " + " ".join(_WEEKDAYS)
    )
)
# Found in so many titles that they only decide when nothing else does.
_GENERIC = frozenset(words("meeting call session appointment event weekly daily monthly team"))
# "My meeting" may be any event. "The meeting with the landlord" is one that we did not find.
_UNNAMED = any_of(
    r"(?:my|the|a|this|that|next|big|\w+days|tomorrows) (?:meeting|call|appointment|event)s?\b(?! with| about)"
)
_GENERIC_WEIGHT = 0.3
_TYPO_SIMILARITY = 0.8
_ORDINALS = {
    "first": 0,
    "1st": 0,
    "1": 0,
    "earlier": 0,
    "second": 1,
    "2nd": 1,
    "2": 1,
    "third": 2,
    "3rd": 2,
    "3": 2,
}


def named_day(text: str, today: date) -> date | None:
    """The day on which the thing mentioned takes place, as in "tomorrow's standup"."""
    return _day(re.search(rf"\b{_DAY}", _DESTINATION.sub("", normalise(text))), today)


def destination_day(text: str, today: date) -> date | None:
    """The day in "move it to Friday"."""
    return _day(_DESTINATION.search(normalise(text)), today)


def find_events(text: str, events: Sequence[Event], now: datetime, zone: ZoneInfo) -> list[Event]:
    """The events that fit best: one if the message is clear, several if it is not."""
    said = {word for word in words(text) if word not in _FILLER}
    said |= {"".join(pair) for pair in pairwise(words(text)) if pair[1] in ("up", "in", "off")}
    day, clock = named_day(text, now.astimezone(zone).date()), _clock_time(text)
    fits = {title: _title_fit(title, said) for title in {event.title for event in events}}
    best = max(fits.values(), default=0)
    if best >= 1:
        found = [event for event in events if fits[event.title] == best]
        # "I'm stressed today about the review" names a day that is not the event's, so these only narrow.
        found = _on(found, day, zone) or found
        found = _at(found, clock, zone) or found
    elif clock:
        found = _at(_on(events, day, zone), clock, zone)
        found = _on(found, found[0].start.astimezone(zone).date(), zone) if found else []
    elif _UNNAMED.search(normalise(text)):
        that_day = _on(events, day, zone)
        found = [event for event in that_day if fits[event.title]] or that_day
    else:
        found = []
    return next_of_each_series(found)


def choose_listed(text: str, listed: Sequence[Event], now: datetime, zone: ZoneInfo) -> list[Event]:
    """Those of the events just listed that an answer such as "the second one" or "Friday" picks."""
    if named := find_events(text, listed, now, zone):
        return named
    if day := named_day(text, now.astimezone(zone).date()):
        return _on(listed, day, zone)
    said = words(text)
    places = {_ORDINALS[word] for word in said if word in _ORDINALS} | ({len(listed) - 1} if "last" in said else set())
    return [event for place, event in enumerate(listed) if place in places and len(said) <= 6]


def _title_fit(title: str, said: set[str]) -> float:
    """A point for each title word that was said, and a little more if the whole title was."""
    named = {word for word in words(title) if word not in _FILLER}
    heard = {word for word in named if word in said or any(_is_typo(word, other) for other in said)}
    # "standup" for "Stand-up"
    heard |= named & {word for pair in pairwise(words(title)) if "".join(pair) in said for word in pair}
    points = sum(_GENERIC_WEIGHT if word in _GENERIC or word.isdigit() else 1 for word in heard)
    return round(points + (0.5 if len(heard) > 1 and heard == named else 0), 1)


def _is_typo(word: str, other: str) -> bool:
    if other in (f"{word}s", word.removesuffix("s")):
        return True
    alike = min(len(word), len(other)) >= 5 and word[0] == other[0] and abs(len(word) - len(other)) <= 1
    return alike and SequenceMatcher(None, word, other).ratio() > _TYPO_SIMILARITY


def _day(match: re.Match[str] | None, today: date) -> date | None:
    if match is None:
        return None
    if match[1] in _WEEKDAYS:
        return today + timedelta(days=(_WEEKDAYS.index(match[1]) - today.weekday()) % 7)
    return today + timedelta(days=match[1] == "tomorrow")


def _clock_time(text: str) -> set[time]:
    """Without am or pm, "3:30" may be either."""
    match = _CLOCK.search(normalise(text))
    if match is None:
        return set()
    hour, minute = int(match[1] or match[4]), int(match[2] or match[5] or 0)
    hours = {hour % 12 + 12 * (match[3] == "pm")} if match[3] else {hour, hour + 12}
    return {time(each, minute) for each in hours if each < 24 and minute < 60}


def _on(events: Sequence[Event], day: date | None, zone: ZoneInfo) -> list[Event]:
    return [event for event in events if day in (None, event.start.astimezone(zone).date())]


def _at(events: Sequence[Event], clock: set[time], zone: ZoneInfo) -> list[Event]:
    return [event for event in events if event.start.astimezone(zone).time() in clock]


def next_of_each_series(events: Sequence[Event]) -> list[Event]:
    first: dict[UUID, Event] = {}
    for event in events:
        first.setdefault(event.series_id, event)
    return list(first.values())

"""Finds the calendar event that normalised text means. It only ever picks from real events."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from difflib import SequenceMatcher
from itertools import pairwise
from zoneinfo import ZoneInfo

from smartstress.mindcare.text import WORD, any_of, normalise, words
from smartstress.mindcare.times import WEEKDAYS, When, read_when
from smartstress.mindcare.view import Event

_DAY_WORDS = {"today", "tomorrow", *WEEKDAYS}
_POINTERS = {"the", "that", "this", "next", "big", "upcoming", *(f"{day}s" for day in _DAY_WORDS)}
_FILLER = {
    *words("a an and or of to for with w in on at by from about re up out off my me i im you your it its is are be"),
    *words("can do no not so all we our have has one new time day week move please yes work break stress am pm"),
    *words("reschedule postpone push bump shift delay shorten shorter prepare prep due date extend"),
    *_POINTERS,
    *_DAY_WORDS,
}
# Found in so many titles that they only decide when nothing else does.
_GENERIC = frozenset(words("meeting call session appointment event weekly daily monthly team"))
_GENERIC_WEIGHT = 0.3
_KINDS_OF_EVENT = frozenset(words("review presentation interview exam demo pitch deadline standup sync workshop 1to1"))
# "My meeting" may be any event. "The meeting with the landlord" is one that we did not find.
_UNNAMED = any_of(
    r"(?:my|the|a|this|that|next|big|\w+days|tomorrows) (?:meeting|call|appointment|event)s?\b(?! with| about)"
)
_ONE_TO_ONE = re.compile(r"\b(?:1[:/-]1|1[ -]?(?:on|to)[ -]?1|one[ -](?:on|to)[ -]one)\b")
_TWO_AS_ONE = re.compile(r"\b(stand|check|catch|kick)[ -](up|in|off)\b")
_TYPO_SIMILARITY = 0.8
_PLACES = (
    ("first", "1st", "1"),
    ("second", "2nd", "2"),
    ("third", "3rd", "3"),
    ("fourth", "4th", "4"),
    ("fifth", "5th", "5"),
)
THE_OTHER = any_of(r"(?:the|that) other (?:one|meeting|review|event|call)|^(?:no,? )?the other\W*$")
MOST_LISTED = len(_PLACES)


@dataclass(frozen=True)
class Match:
    events: list[Event]
    """Those that fit best, one for each series."""
    sure: bool = True
    """False if the words may be about something else: "my mum" for "Lunch with Mum"."""


def find_events(plain: str, events: Sequence[Event], today: date, zone: ZoneInfo) -> Match:
    said, when = _tokens(plain), read_when(plain, today)
    heard = _heard({event.title for event in events}, said)
    fits = defaultdict(float, {title: _fit(title, found) for title, found in heard.items()})
    best = max(fits.values(), default=0)
    if best >= 1:
        found = [event for event in events if fits[event.title] == best]
        # "I'm stressed today about the review" names a day that is not the event's, so these only narrow.
        narrowed = (
            _at(found, when, zone) or _at(found, When(when.day), zone) or _at(found, When(None, when.clock), zone)
        )
        found = _with_people(narrowed or found, said) or narrowed or found
        on_one_day = when.day and _at(found, When(when.day), zone) == found
        return Match(
            found if on_one_day else next_of_each_series(found), _is_meant(found[0].title, heard[found[0].title], said)
        )
    found = _at(events, when, zone)
    if together := _with_people(found, said):
        return Match(next_of_each_series(together), sure=not _GENERIC.isdisjoint(said))
    if when.clock:
        return Match(_at(found, When(found[0].start.astimezone(zone).date()), zone) if found else [])
    if _UNNAMED.search(plain):
        return Match(next_of_each_series([event for event in found if fits[event.title]] or found))
    return Match([])


def choose_listed(plain: str, listed: Sequence[Event], today: date, zone: ZoneInfo) -> list[Event]:
    """Those of the events just listed that an answer such as "the second one" or "Friday" picks."""
    said = [
        word for word in _tokens(plain) if word not in _FILLER and word not in ("number", "option", "could", "lets")
    ]
    if len(said) == 1 and listed:
        places = dict(zip(_PLACES, listed, strict=False))
        chosen = [event for names, event in places.items() if said[0] in names]
        if chosen or said[0] in ("last", "later", "latter", "earlier", "former"):
            return chosen or [listed[0 if said[0] in ("earlier", "former") else -1]]
    when = read_when(plain, today)
    return find_events(plain, listed, today, zone).events or (_at(listed, when, zone) if when else [])


def names_something(plain: str) -> bool:
    return bool(
        _naming_words(plain) - {"need", "want", "some", "more", "make", "cut", "short", "down", "could", "then"}
    )


def next_of_each_series(events: Sequence[Event]) -> list[Event]:
    first: dict[str, Event] = {}
    for event in events:
        first.setdefault(event.uid, event)
    return list(first.values())


def _tokens(text: str) -> list[str]:
    """Words, with "stand-up", "check in" and "1:1" each as one."""
    return WORD.findall(_TWO_AS_ONE.sub(r"\1\2", _ONE_TO_ONE.sub("1to1", normalise(text))))


def _naming_words(title: str) -> set[str]:
    return {word for word in _tokens(title) if word not in _FILLER}


def _heard(titles: set[str], said: list[str]) -> dict[str, dict[str, str]]:
    """For each title with words that were said: those words, each with how it was spelt."""
    spoken = [word for word in dict.fromkeys(said) if word not in _FILLER]
    named = {title: _naming_words(title) for title in titles}
    spelt = {word: other for word in set().union(*named.values()) for other in spoken if _is_same(word, other)}
    return {
        title: {word: spelt[word] for word in shared} for title, own in named.items() if (shared := own & spelt.keys())
    }


def _fit(title: str, heard: dict[str, str]) -> float:
    """A point for each title word that was said, and a little more if the whole title was."""
    points = sum(_GENERIC_WEIGHT if word in _GENERIC or word.isdigit() else 1 for word in heard)
    return round(points + (0.5 if len(heard) > 1 and heard.keys() == _naming_words(title) else 0), 1)


def _is_meant(title: str, heard: dict[str, str], said: list[str]) -> bool:
    distinct = heard.keys() - _GENERIC
    if len(distinct) != 1 or distinct == _naming_words(title) - _GENERIC:
        return True
    (word,) = distinct
    pairs = list(pairwise(["", *said, ""]))
    before = next(left for left, right in pairs if right == heard[word])
    after = next(right for left, right in pairs if left == heard[word])
    if word in _KINDS_OF_EVENT:  # "my performance review" is not the budget review
        return not before or before in _FILLER or before in heard.values() or before[0].isdigit()
    return before in _POINTERS or after in _GENERIC or not _GENERIC.isdisjoint(said)


def _is_same(word: str, other: str) -> bool:
    if other in (word, f"{word}s", word.removesuffix("s")):
        return True
    alike = min(len(word), len(other)) >= 5 and word[0] == other[0] and abs(len(word) - len(other)) <= 1
    return alike and SequenceMatcher(None, word, other).ratio() > _TYPO_SIMILARITY


def _with_people(events: Sequence[Event], said: list[str]) -> list[Event]:
    """Those that someone named after "with" is invited to."""
    named = {word for word in said[said.index("with") :][:4] if word not in _FILLER} if "with" in said else set()
    if not named:
        return []
    return [event for event in events if named.intersection(words(" ".join((*event.guests, event.organiser or ""))))]


def _at(events: Sequence[Event], when: When, zone: ZoneInfo) -> list[Event]:
    local = [(event, event.start.astimezone(zone)) for event in events]
    return [event for event, start in local if when.day in (None, start.date()) and when.clock in (None, start.time())]

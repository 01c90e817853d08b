"""Reads the days and the time of day in a request about check-ins, by the words of `check_in_words.yaml`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache
from pathlib import Path

from pydantic import BaseModel
from text_to_num import alpha2digit

from smartstress.hours import WEEK, Weekday
from smartstress.mindcare.text import any_of, has_any, normalise, words
from smartstress.mindcare.understanding.times import read_when
from smartstress.runtime.data_files import read_data

_CLOCK = re.compile(
    r"\b(?:(?:half(?: past)?|(?:quarter|\d\d?) past|quarter to) )?"
    r"\d{1,4}(?:[:.h ]\d\d(?!\d))? ?(?:[ap]\.? ?m\b|o ?clock)?"
    r"(?!\d|st|nd|rd|th| ?(?:min|hour|hr|day|week|time))|\b(?:noon|midday|midnight)\b"
)
_NO_NUMBER = re.compile(r"\b(this|that|the|evening|morning|daily) one\b")
_REPLACED = re.compile(r"(?:\bfrom|\binstead of|\bnot|\bnot at|\brather than|\bmy|\bthe) $")


class CheckInWords(BaseModel, extra="forbid"):
    check_in: list[str]
    to_me: list[str]
    asking: list[str]
    elsewhere: list[str]
    small_words: list[str]
    each: list[str]
    regularly: list[str]
    irregularly: list[str]
    every_day: list[str]
    once: list[str]
    stopping: list[str]
    for_a_while: list[str]
    quiet: list[str]
    bounding: list[str]
    putting_off: list[str]
    inviting: list[str]
    holding_off: list[str]
    routine: list[str]
    its_question: list[str]
    correcting: list[str]
    skipping: list[str]
    today: list[str]
    lengths: list[str]
    earlier: list[str]
    later: list[str]
    its_names: list[str]
    one_of_them: list[str]
    perhaps_once: list[str]
    changing: list[str]
    these: list[str]
    wondering: list[str]
    excepting: list[str]
    adding: list[str]
    days: dict[Weekday, list[str]]
    weekdays: list[str]
    weekends: list[str]
    through: list[str]
    morning: list[str]
    afternoon: list[str]
    evening: list[str]
    ahead: list[str]
    before_full_days: list[str]
    hard: list[str]
    any_event: list[str]

    @property
    def before_stressful_times(self) -> list[str]:
        return [*self.hard, *self.any_event]


@dataclass(frozen=True)
class Clock:
    at: time
    either_half: bool
    """Nothing says whether it is the morning's. `at` is then the morning's."""

    @property
    def readings(self) -> list[time]:
        return [self.at, self.at.replace(hour=self.at.hour + 12)] if self.either_half else [self.at]


@cache
def check_in_words() -> CheckInWords:
    return read_data(Path(__file__).with_name("check_in_words.yaml"), CheckInWords)


def without(text: str, phrases: Sequence[str]) -> str:
    return any_of(*phrases).sub(" ", " ".join(words(text)))


def is_only_about_check_ins(text: str, also: Sequence[str] = ()) -> bool:
    """It names nothing but a check-in, days and times."""
    known = check_in_words()
    days = (*known.weekdays, *known.weekends, *(name for names in known.days.values() for name in names))
    parts = (*known.morning, *known.afternoon, *known.evening)
    phrases = (*known.check_in, *known.small_words, *known.regularly, *days, *parts, *also)
    return set(words(_CLOCK.sub(" ", _plain(text)))) <= {word for phrase in phrases for word in phrase.split()}


def read_clocks(text: str, now: datetime) -> list[Clock]:
    """Without one that is being replaced, as the first is in "from 8 to 9"."""
    plain = _plain(text)
    found = [match for match in _CLOCK.finditer(plain) if match[0].strip() != "0"]
    wanted = [match for match in found if not _REPLACED.search(plain[: match.start()])] or found
    return [clock for match in wanted if (clock := _clock(match[0], plain, now))]


def read_days(text: str) -> list[Weekday]:
    """Empty if it names none."""
    known = check_in_words()
    plain = " ".join(words(re.sub(r"(?<=[a-z]{3}) ?[-\u2013] ?(?=[a-z]{3})", " to ", text.casefold())))
    wanted, *ruled_out = re.split(rf"\b(?:{'|'.join(known.excepting)})\b", plain, maxsplit=1)
    left_out = _named_days(" ".join(ruled_out))
    days = _named_days(wanted) or (set(WEEK) if left_out or has_any(wanted, known.every_day) else set())
    return [day for day in WEEK if day in days - left_out]


def _plain(text: str) -> str:
    return str(alpha2digit(_NO_NUMBER.sub(r"\1", normalise(text)), "en", threshold=0))


def _named_days(plain: str) -> set[Weekday]:
    known = check_in_words()
    places = {name: WEEK.index(day) for day, names in known.days.items() for name in names}
    said = plain.split()
    days = {WEEK[places[word]] for word in said if word in places}
    for first, link, last in zip(said, said[1:], said[2:], strict=False):
        if first in places and link in known.through and last in places:
            days.update((WEEK * 2)[places[first] : places[last] + 7 * (places[last] < places[first])])
    days.update(WEEK[:5] if has_any(plain, known.weekdays) else ())
    days.update(WEEK[5:] if has_any(plain, known.weekends) else ())
    return days


def _clock(said: str, plain: str, now: datetime) -> Clock | None:
    when = read_when(said, now)
    if when is None or when.clock is None:
        return None
    if not when.either_half:
        return Clock(when.clock, either_half=False)
    known = check_in_words()
    morning, later = Clock(when.clock.replace(hour=when.clock.hour % 12), either_half=True).readings
    # "Every night at 1" is no afternoon.
    is_later = has_any(plain, known.afternoon if morning.hour < 4 else (*known.afternoon, *known.evening))
    if is_later == has_any(plain, known.morning):
        return Clock(morning, either_half=True)
    return Clock(later if is_later else morning, either_half=False)

"""Reads the words that were marked as a day, a time or a length. What it cannot read whole, it does not guess."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from pathlib import Path

from dateparser.date import DateDataParser
from dateutil.relativedelta import relativedelta, weekday
from pydantic import BaseModel
from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from smartstress.mindcare.text import normalise
from smartstress.runtime.data_files import read_data

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SPELLED = (*WEEKDAYS, "tomorrow", "today", "morning", "afternoon", "evening", "minutes", "hours", "weekend")
_CLOCK = re.compile(r"(?<![\d/.-])\b(\d\d?)(?::(\d\d?))? ?(am|pm)?\b(?![/.-]\d)")
_TO_THE_HOUR = re.compile(r"\b(?:a )?(quarter|5|10|20|25) (?:minutes )?(?:to|till?) (\d\d?)\b")
_DATE_WITH_MONTH = re.compile(
    r"\b(?:\d\d?(?:st|nd|rd|th)? (?:of )?{0}|{0} (?:the )?\d\d?(?:st|nd|rd|th)?\b(?!:| ?[ap]m))".format(
        rf"(?:{'|'.join(MONTHS)})[a-z]*"
    )
)
_LONGEST = 60
_MOST_PAST_DAYS = 30
_FURTHEST = timedelta(days=731)
_ANY_MIDNIGHT = datetime.combine(date(2001, 1, 1), time())


class _Part(BaseModel, extra="forbid"):
    after: time | None = None
    before: time | None = None
    near: time | None = None


class TimeWords(BaseModel, extra="forbid"):
    rewrites: dict[re.Pattern[str], str]
    lengths: dict[re.Pattern[str], str]
    filler: set[str]
    roughly: set[str]
    parts: dict[str, _Part]
    days_of_a_week: dict[str, tuple[int, int]]
    now: set[str]
    same_time: list[str]
    days_from_the_event: dict[str, int]
    another_day: list[str]
    earlier_day: list[str]
    zones: list[str]
    repeating: list[str]
    ending: list[str]
    halving: list[str]
    meals: list[str]
    in_its_place: list[str]
    within_the_day: set[str]


@dataclass(frozen=True)
class When:
    day: date | None = None
    last_day: date | None = None
    clock: time | None = None
    after: time | None = None
    before: time | None = None
    near: time | None = None
    either_half: bool = False
    """The clock time came with no am or pm, so it may also be twelve hours from the one given."""
    weekday: bool = False
    """The day was given by its name alone."""


@cache
def time_words() -> TimeWords:
    return read_data(Path(__file__).with_name("times.yaml"), TimeWords)


def read_when(text: str, now: datetime) -> When | None:
    """`now` is in the person's zone. A weekday is the next one, or today."""
    known = time_words()
    plain = _plain(text)
    if len(plain) > _LONGEST:
        return None
    if plain in known.now:
        return When(day=now.date(), near=now.time().replace(second=0, microsecond=0))
    ahead = re.fullmatch(r"in (.+)|(.+) from (?:now|today)|(.+(?:week|day)s?) (?:time|away)", plain)
    if length := ahead and read_length(next(filter(None, ahead.groups()))):
        then = now + length
        return When(then.date(), clock=then.time().replace(second=0, microsecond=0) if length.seconds else None)
    if plain.startswith(("next ", "the next ")) and (length := read_length(plain.partition("next ")[2])):
        if length.days == 0:
            return When(now.date(), after=now.time(), before=min(now + length, now.replace(hour=23, minute=59)).time())
        if any(character.isdigit() for character in plain) or "days" in plain:
            return When(now.date(), (now + length).date())
    if re.search(r"\b(?:ago|last(?! thing))\b", plain):
        return None
    plain = _TO_THE_HOUR.sub(lambda m: f"{(int(m[2]) - 1) or 12}:{60 - int(m[1].replace('quarter', '15'))}", plain)
    dated = _DATE_WITH_MONTH.search(plain)
    plain = _rewritten(_DATE_WITH_MONTH.sub("", plain), known.rewrites)
    found, plain = _time_of_day(plain)
    if found is None:
        return None
    rest = [word for word in plain.split() if word not in known.filler | known.roughly]
    if dated:
        days = _days([dated[0]], now.date())
    elif rest:
        days = _days(rest, now.date())
    else:
        return found if found != When() or "any" in plain else None
    return days and replace(found, day=days.day, last_day=days.last_day, weekday=days.weekday)


def read_length(text: str) -> timedelta | None:
    known = time_words()
    words = re.sub(r"(?<=\w)-(?=\w)|ish\b", " ", _plain(text)).split()
    plain = " ".join(word for word in words if word in ("a", "of", "and") or word not in known.filler | known.roughly)
    plain = re.sub(r"^(?:an? )?(?=\d)", "", _rewritten(plain, known.lengths))
    if not plain or len(plain) > _LONGEST:
        return None
    then = _parse(f"in {plain}", _ANY_MIDNIGHT, "relative-time")
    return then - _ANY_MIDNIGHT if then and timedelta() < then - _ANY_MIDNIGHT < _FURTHEST else None


def read_past_days(text: str, now: datetime) -> tuple[date, int] | None:
    """The last day and the number of days, for a question about how things have been."""
    today = now.date()
    plain = _rewritten(_plain(text), time_words().rewrites)
    named = [n for n, name in enumerate(WEEKDAYS) if re.search(rf"\b(?:{name}|{name[:3]})\b", plain)]
    if named or "weekend" in plain:
        last = today + relativedelta(weekday=weekday(named[0] if named else 6, -1))
        return (today, (today - last).days + 1) if "since" in plain else (last, 1 if named else 2)
    if "yesterday" in plain or "last night" in plain:
        return today - timedelta(days=1), 1
    if stretch := re.search(r"(?:\d+ |few |couple of )?(?:days|weeks?|months?|fortnight)\b", plain):
        length = read_length(stretch[0]) or timedelta(weeks=1)
        return today, min(max(length.days, 1), _MOST_PAST_DAYS)
    return (today, 1) if re.search(r"\b(?:today|day|now|morning|afternoon|hour|earlier)\b", plain) else None


def _plain(text: str) -> str:
    """With figures for numbers, and the common words of time spelt right."""
    plain = alpha2digit(re.sub(r"(?<=[a-z])-(?=[a-z])", " ", normalise(text[: 2 * _LONGEST])), "en", threshold=0)
    plain = re.sub(r"(?<=[a-z\d])ish\b|-ish\b", " ish", plain.strip(" .,!?;:@~"))
    return " ".join(_respelt(word.strip(",")) for word in plain.split())


def _respelt(word: str) -> str:
    close = process.extractOne(word, _SPELLED, scorer=OSA.distance, score_cutoff=1 + (len(word) > 7))
    return close[0] if close and len(word) > 4 and word not in ("minute", "months") else word


def _rewritten(plain: str, rewrites: dict[re.Pattern[str], str]) -> str:
    for pattern, replacement in rewrites.items():
        plain = pattern.sub(replacement, plain)
    return " ".join(plain.split())


def _time_of_day(plain: str) -> tuple[When | None, str]:
    """What it says of the hour, and the rest of the words."""
    known = time_words()
    found = When()
    if clock := _CLOCK.search(plain):
        plain = plain.replace(clock[0], " ", 1)
    for name, part in known.parts.items():
        if re.search(rf"\b{name}s?\b", plain) and not (name in known.days_of_a_week and "week" in plain):
            plain = re.sub(rf"\b{name}s?\b", " ", plain)
            found = When(**vars(part)) if found == When() else found
    if clock is None:
        return found, plain
    hour = int(clock[1])
    half = clock[3]
    in_either = half is None and 1 <= hour <= 11 and not clock[1].startswith("0")
    if in_either:  # in a working day, one to six are the afternoon's
        half = "pm" if (hour < 7 and not found.before) or (found.after or time()) >= time(12) else "am"
    moment = _parse(f"{hour}:{int(clock[2] or 0):02} {half if half and hour <= 12 else ''}", _ANY_MIDNIGHT)
    if moment is None or hour > 23:
        return None, plain
    if known.roughly.intersection(plain.split()):
        return When(near=moment.time()), plain
    return When(clock=moment.time(), either_half=in_either and found == When()), plain


def _days(words: list[str], today: date) -> When | None:
    """dateparser reads the dates. Weeks are ours, since to it "next Friday" is "Friday" and a week is one day."""
    weeks_on = 2 if {"after", "next"} <= set(words) else int(bool({"next", "nxt", "following"}.intersection(words)))
    monday = today - timedelta(days=today.weekday()) + timedelta(weeks=weeks_on)
    named = [n for n, name in enumerate(WEEKDAYS) for word in words if len(word) > 2 and name.startswith(word)]
    if nth := next(filter(None, (re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)", word) for word in words)), None):
        months = (today + relativedelta(months=months, day=int(nth[1])) for months in range(3))
        return next((When(day) for day in months if day >= today and day.day == int(nth[1])), None)
    if named and not any(character.isdigit() for character in "".join(words)):
        first, *others = (monday + timedelta(days=n) if weeks_on else today + relativedelta(weekday=n) for n in named)
        days = sorted([first, *others])
        return When(days[0], days[-1] if others else None, weekday=not weeks_on and not others)
    if any(word.startswith("week") for word in words) and not any(word.isdigit() for word in words):
        start, end = next((days for word, days in time_words().days_of_a_week.items() if word in words), (0, 4))
        soonest = today + timedelta(days="later" in words)
        first = max(monday + timedelta(days=start), soonest)
        last = monday + timedelta(days=end)
        return When(first, last) if first <= last else None
    if words == ["next", "month"]:
        return When(today + relativedelta(months=1, day=1), today + relativedelta(months=1, day=31))
    midnight = datetime.combine(today, time())
    plain = " ".join(word for word in words if word != "later")
    # "5/1" is a day in January or in May, by where one lives. The nearer is the one that is meant.
    found = [_parse(plain, midnight, "relative-time", "absolute-time", order=order) for order in ("DMY", "MDY")]
    days = [moment.date() for moment in found if moment and abs(moment - midnight) < _FURTHEST]
    days = [today if (day.month, day.day) == (today.month, today.day) else day for day in days]
    return When(min(days)) if days and not plain.isdigit() else None


@lru_cache(maxsize=1024)
def _parse(plain: str, base: datetime, *parsers: str, order: str = "DMY") -> datetime | None:
    settings = {
        "RELATIVE_BASE": base,
        "PREFER_DATES_FROM": "future",
        "PARSERS": list(parsers or ["absolute-time"]),
        "DATE_ORDER": order,
        "TIMEZONE": "UTC",
    }
    try:
        found = DateDataParser(languages=["en"], settings=settings).get_date_data(plain)
    except (ValueError, OverflowError):
        return None
    return found.date_obj and found.date_obj.replace(tzinfo=None)

"""Reads days and clock times in normalised text."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"({'|'.join(MONTHS)})(?:uary|ruary|ch|il|e|y|ust|tember|t|ober|ember)?"
_DATE = re.compile(rf"\b(?:(\d\d?)(?:st|nd|rd|th)? (?:of )?{_MONTH}|{_MONTH} (\d\d?)(?:st|nd|rd|th)?)\b(?! ?[ap]m|:)")
_ORDINAL = re.compile(r"(?<=the )(\d\d?)(?:st|nd|rd|th)\b(?! one)")
_DAY = re.compile(
    rf"\b(next )?(today|tonight|this (?:morning|afternoon|evening)|tomorrow|(?<=next )week|{'|'.join(WEEKDAYS)})s?\b"
)
_CLOCK = re.compile(r"(?<![\d:.])\b(?:(\d\d?)(?:[:.](\d\d))? ?(am|pm)|(\d\d?):(\d\d)|(noon|midday))\b")
_BARE_HOUR = re.compile(r"\b(?:at|to|my|the) (\d\d?)(?: oclock|(?= ?[.,!?]|$| instead| please))")
DAY_OR_DATE = (
    rf"(?:(?:this |next )?(?:{'|'.join(WEEKDAYS)})s?|today|tomorrow"
    rf"|(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?)"
)
# Nobody means three in the night by "3:00".
_EARLIEST_MORNING_HOUR = 7


@dataclass(frozen=True)
class When:
    day: date | None = None
    clock: time | None = None

    def __bool__(self) -> bool:
        return self.day is not None or self.clock is not None


def is_a_time(plain: str, preposition: int, place: int) -> bool:
    """Whether a day or an hour follows the preposition that lies between those two positions."""
    return any(pattern.match(plain, place) for pattern in (_DATE, _ORDINAL, _DAY, _CLOCK)) or bool(
        _BARE_HOUR.match(plain, preposition)
    )


def read_when(plain: str, today: date, *, after: date | None = None) -> When:
    """A weekday is its next one from today or, for where an event should go, `after` its own day if need be."""
    return When(_date(plain, today) or _named_day(plain, today, after), _clock(plain))


def _date(plain: str, today: date) -> date | None:
    if match := _DATE.search(plain):
        day, month = int(match[1] or match[4]), MONTHS.index(match[2] or match[3]) + 1
        with suppress(ValueError):
            return date(today.year + ((month, day) < (today.month, today.day)), month, day)
    elif match := _ORDINAL.search(plain):
        following = (today + timedelta(days=days) for days in range(62))
        return next((later for later in following if later.day == int(match[1])), None)
    return None


def _named_day(plain: str, today: date, after: date | None) -> date | None:
    match = _DAY.search(plain)
    if match is None:
        return None
    if match[2] == "week":
        return today + timedelta(days=7 - today.weekday())
    if match[2] not in WEEKDAYS:
        return today + timedelta(days=match[2] == "tomorrow")
    day = today + timedelta(days=(WEEKDAYS.index(match[2]) - today.weekday()) % 7)
    return day + timedelta(days=7) if match[1] and day in (today, after) else day


def _clock(plain: str) -> time | None:
    if match := _CLOCK.search(plain):
        hour, minute, half = int(match[1] or match[4] or 12), int(match[2] or match[5] or 0), match[3]
    elif match := _BARE_HOUR.search(plain):
        hour, minute, half = int(match[1]), 0, None
    else:
        return None
    if half or hour < _EARLIEST_MORNING_HOUR:
        hour = hour % 12 + 12 * (half != "am")
    return time(hour, minute) if hour < 24 and minute < 60 else None

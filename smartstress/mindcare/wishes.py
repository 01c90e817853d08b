"""Reads what normalised text says about when something should be: "not Friday", "after lunch", "an hour later"."""

import re
from datetime import date, datetime, time, timedelta
from typing import Any

from smartstress.mindcare.times import DAY_OR_DATE, MONTHS, WEEKDAYS, is_a_time, read_when
from smartstress.runtime.relief import Wish

_NOON, _AFTER_LUNCH, _LATE = time(12), time(13), time(15)
_DAYS = rf"{DAY_OR_DATE}(?:(?:,|,? or|,? and|,? nor) (?:on )?{DAY_OR_DATE}){{0,14}}"
_NOT = (
    r"not|no|never|except|other than|any(?:thing| ?time| day) but|avoid|(?:cant|cannot) (?:do|make)|dont work"
    r"|away|busy|off"
)
_IS_BAD = (
    r"(?:s| is| are)? (?:(?:too|already|really|also) )?(?:bad|no good|not good|full|busy|out|worse|packed|impossible"
    r"|(?:my|a) day off)|(?: doesnt| dont| wont| does not| will not) (?:work|suit|do)"
)
_PART = r"(?:in )?(?:the )?(?P<part>morning|afternoon)s?"
_NOT_DAYS = re.compile(rf"\b(?:(?:{_NOT})(?: it)?(?: on| to| for| all day)? {_DAYS}|{_DAYS}(?:{_IS_BAD}))\b")
_NOT_PARTS = [re.compile(rf"\b(?:{_NOT}) {_PART}\b"), re.compile(rf"\b{_PART}(?:{_IS_BAD})\b")]
_BOUND = re.compile(
    r"\b(?P<negated>(?:not|no|nothing|never|(?:cant|cannot) (?:do|make)(?: it| anything)?) )?(?P<side>after"
    r"|before|later than|earlier than) "
    r"(?P<time>lunch(?:time)?|noon|midday|\d\d?(?:[:.]\d\d)? ?(?:[ap]m)?)(?![\w:]| ?(?:min|hour|day))"
)
_HOUR = r"(?P<time>noon|\d\d?(?:[:.]\d\d)? ?(?:[ap]m)?)(?![\w:])"
_NOT_CLOCK = re.compile(
    rf"\b(?:(?:{_NOT})(?: it)?(?: at)?|i (?:have|need) to [^,.]{{1,40}} at) {_HOUR}(?! (?:of )?(?:{'|'.join(MONTHS)}))"
)
_AWAY = re.compile(
    rf"\b(?:away|off|out|busy|on (?:leave|holiday|vacation)) (?:(?:until|till) (?P<back>{DAY_OR_DATE})"
    r"|(?:for )?(?:all|the rest of)(?: the| this)? week)"
)
_LIMITS = (_AWAY, _NOT_DAYS, *_NOT_PARTS, _BOUND, _NOT_CLOCK)
_DESTINATION = re.compile(r"\b(?:to|until|till|how about|what about|make it) (?:the |some ?time |any ?time )?(?=\w)")
_VAGUE = re.compile(r"(?:in the )?(?:morning|afternoon)|later|end of|first thing")
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "ten": 10, "fifteen": 15, "twenty": 20, "thirty": 30}
_AMOUNT = (
    rf"(?:(?P<half>half (?:an )?hour)|(?P<count>\d{{1,3}}(?:\.\d)?|{'|'.join(_COUNTS)})"
    r"[ -]?(?P<unit>min|h|day|week)(?:ute|our|r)?s?)"
)
_LENGTH = re.compile(rf"\b(?P<by>(?:by|back|forward) )?{_AMOUNT}\b(?P<way> later| earlier| shorter| early| off)?")
_LATER_THIS_WEEK = re.compile(r"\b(?:later (?:this|in the)|end of (?:the|this)) week\b")
_UNIT_MINUTES = {"min": 1, "h": 60, "day": 1440, "week": 10_080}


def split_destination(plain: str) -> tuple[str, str]:
    """Splits "move my 3pm to next week, not friday" into what names the event and what says where it should go."""
    limits = []
    for pattern in (*_LIMITS, _LENGTH, _LATER_THIS_WEEK, re.compile(r"\bearlier\b(?! one)")):
        limits += [match[0] for match in pattern.finditer(plain)]
        plain = pattern.sub("", plain)
    for match in _DESTINATION.finditer(plain):
        if is_a_time(plain, match.start(), match.end()) or _VAGUE.match(plain, match.end()):
            return plain[: match.start()], ", ".join([plain[match.start() :], *limits])
    return plain, ", ".join(limits)


def read_wish(plain: str, today: date, event: datetime | None = None) -> Wish:
    """With `event`, the local start of something to be moved, an amount of time is how far."""
    wish = read_limits(plain, today).model_dump(exclude_defaults=True)
    for pattern in _LIMITS:
        plain = pattern.sub("", plain)
    if length := _LENGTH.search(plain):
        wish |= _read_length(length, event)
    when = read_when(_LENGTH.sub("", plain), today, after=event and event.date())
    wish |= {name: value for name, value in (("day", when.day), ("clock", when.clock)) if value}
    if re.search(r"\bnext week\b", plain):
        monday = today + timedelta(days=7 - today.weekday())
        named = next((number for number, name in enumerate(WEEKDAYS) if name in plain), None)
        wish |= {
            "day": monday + timedelta(days=named or 0),
            "last_day": monday + timedelta(days=6 if named is None else named),
        }
    elif _LATER_THIS_WEEK.search(plain) and not when.day:
        first = (event.date() if event else today) + timedelta(days=1)
        wish |= {"day": first, "last_day": first + timedelta(days=6 - first.weekday())}
    if event and not wish and re.search(r"\bearlier\b", plain):
        wish = {"day": event.date(), "before": event.time()}
    if not when.clock:
        if re.search(r"\b(?:morning|first thing)", plain):
            wish.setdefault("before", _NOON)
        elif "afternoon" in plain:
            wish.setdefault("after", _NOON)
        elif re.search(r"\bend of (?:the )?day\b", plain):
            wish.setdefault("after", _LATE)
    return Wish(**wish)


def ruling_out(plain: str, today: date) -> Wish:
    """Every day in the text, as one to avoid."""
    named = [match[0] for match in re.finditer(rf"\b{DAY_OR_DATE}\b", plain)]
    weekdays = tuple(number for number, name in enumerate(WEEKDAYS) if any(name in day for day in named))
    dated = [read_when(day, today).day for day in named if not any(name in day for name in WEEKDAYS)]
    return Wish(not_weekdays=weekdays, not_days=tuple(day for day in dated if day))


def read_limits(plain: str, today: date) -> Wish:
    ruled_out = ruling_out(" ".join(match[0] for match in _NOT_DAYS.finditer(plain)), today)
    limits = ruled_out.model_dump(exclude_defaults=True)
    for pattern in _NOT_PARTS:
        if match := pattern.search(plain):
            limits["after" if match["part"] == "morning" else "before"] = _NOON
    for match in _BOUND.finditer(plain):
        after = (match["side"] in ("after", "later than")) != bool(match["negated"])
        lunch = _AFTER_LUNCH if after else _NOON
        clock = lunch if "lunch" in match["time"] else read_when(f"at {match['time'].strip()}", today).clock
        limits["after" if after else "before"] = clock
    clocks = (
        read_when(f"at {match['time'].strip()}", today).clock for match in _NOT_CLOCK.finditer(_NOT_DAYS.sub("", plain))
    )
    limits["not_clocks"] = tuple(clock for clock in clocks if clock)
    if away := _AWAY.search(plain):
        back = (away["back"] and read_when(away["back"], today).day) or today + timedelta(days=7 - today.weekday())
        limits["not_days"] = tuple(today + timedelta(days=days) for days in range((back - today).days))
    return Wish(**limits)


def _read_length(length: re.Match[str], event: datetime | None) -> dict[str, Any]:
    count = length["count"]
    minutes = 30 if length["half"] else round((_COUNTS.get(count) or float(count)) * _UNIT_MINUTES[length["unit"]])
    relative = length["by"] or length["way"]
    if event is None:
        return {"minutes": -minutes if relative else minutes} if minutes < _UNIT_MINUTES["day"] else {}
    if not relative:
        return {}  # "my 30 minute call"
    moved = event + timedelta(
        minutes=-minutes if length["way"] == " earlier" or length["by"] == "forward " else minutes
    )
    return {"day": moved.date(), "clock": moved.time() if minutes < _UNIT_MINUTES["day"] else None}

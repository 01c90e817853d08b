"""Calendar dates in the spellings that spreadsheets give them."""

import re
from contextlib import suppress
from datetime import date, datetime

from dateutil import parser

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.text import Cells

_YEAR_FIRST = re.compile(r"(\d{4})([-/.]?)(\d\d?)\2(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_IN_A_NAME = re.compile(r"(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)[-_ T]?(\d\d)[-_.:]?(\d\d)[-_.:]?(\d\d)(?!\d)")
_YEARS = range(1970, 2100)
_MONTHS = 12
_FIX = "write times as YYYY-MM-DD HH:MM:SS"


def parse_dates(spellings: dict[str, Cells], *, month_first: bool | None = None) -> dict[str, date]:
    """The date for each spelling, which is given with the first cell that has it."""
    if month_first is None:
        month_first = _shows_month_first(spellings)
    dates = {}
    for spelling, cell in spellings.items():
        readings = _readings(spelling, month_first)
        if not readings:
            raise cell.fault(0, f"has no valid date; {_FIX}")
        if len(readings) > 1:
            raise cell.fault(0, f"could be {' or '.join(f'{d.day} {d:%B %Y}' for d in sorted(readings))}; {_FIX}")
        dates[spelling] = readings.pop()
        if dates[spelling].year not in _YEARS:
            raise cell.fault(0, f"is in the year {dates[spelling].year}; check the device's clock")
    return dates


def parse_start(text: str, field: str = "--start") -> datetime:
    with suppress(ValueError):
        if ":" in text and (moment := datetime.fromisoformat(text.strip())).year in _YEARS:
            return moment
    raise InvalidInputError("should be a date and a time of day, such as 2026-03-14T09:00", field)


def start_named_in(name: str) -> datetime | None:
    """The date and time of day in a file's name, as loggers write them: `20260314_090000`, `2026-03-14 09-00-00`."""
    with suppress(ValueError):
        if parts := _IN_A_NAME.search(name):
            return datetime.fromisoformat("{}-{}-{} {}:{}:{}".format(*parts.groups()))
    return None


def _shows_month_first(spellings: dict[str, Cells]) -> bool | None:
    """A day past the 12th anywhere in a column settles the order for all of it."""
    shown = None
    for spelling, cell in spellings.items():
        if parts := _YEAR_LAST.fullmatch(spelling):
            first = int(parts[1])
            second = int(parts[3])
            if min(first, second) <= _MONTHS < max(first, second):
                if shown is not None and shown != (second > _MONTHS):
                    raise cell.fault(0, f"has day and month in another order than earlier dates; {_FIX}")
                shown = second > _MONTHS
    return shown


def _readings(spelling: str, month_first: bool | None) -> set[date]:
    """Every date that the spelling can mean."""
    if parts := _YEAR_FIRST.fullmatch(spelling):
        candidates = [(int(parts[1]), int(parts[3]), int(parts[4]))]
    elif parts := _YEAR_LAST.fullmatch(spelling):
        first = int(parts[1])
        second = int(parts[3])
        year = _full_year(int(parts[4]))
        if month_first is None and parts[2] == ".":
            month_first = False  # nobody writes the month first with dots
        candidates = [(year, first, second)] if month_first is not False else []
        candidates += [(year, second, first)] if not month_first else []
        if parts[2] == "-" and len(parts[4]) == 2:
            candidates.append((_full_year(first), second, int(parts[4])))
    else:
        return _with_month_name(spelling)
    dates = set()
    for candidate in candidates:
        with suppress(ValueError):
            dates.add(date(*candidate))
    return dates


def _with_month_name(spelling: str) -> set[date]:
    if not re.search("[a-z]{3}", spelling, re.IGNORECASE):
        return set()
    try:
        # A part that the spelling lacks comes from the default, and so differs between the two.
        one, other = (
            parser.parse(spelling, default=datetime.combine(default, datetime.min.time()), ignoretz=True).date()
            for default in (date(2000, 1, 1), date(2004, 3, 3))
        )
    except (ValueError, OverflowError):
        return set()
    return {one} if one == other else set()


def _full_year(year: int) -> int:
    return year if year >= 100 else year + (1900 if year >= 70 else 2000)

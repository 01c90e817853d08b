"""A column of times, as Unix numbers or as dates with a time of day. Whatever is doubtful is refused."""

import re
from datetime import date, timedelta, tzinfo
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.importers.dates import parse_dates
from smartstress.physiosense.importers.numbers import parse_numbers
from smartstress.physiosense.importers.text import Cells
from smartstress.physiosense.importers.zones import parse_offset, wall_to_utc
from smartstress.physiosense.signal.series import SECOND

UNIX_UNITS = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}
NUMBER = re.compile(r"[+-]?\d[\d,' \xa0\u202f]*(?:[.,]\d*)?(?:[eE][+-]?\d+)?|\d{1,3}(?:\.\d{3})+(?:,\d*)?")
# 1990 to 2100: narrow enough that a number fits only one of the units.
_EARLIEST = 631_152_000
_LATEST = 4_102_444_800
_SCIENTIFIC = re.compile(r"\d[.,]?(\d*)[eE]\+?(\d+)")
_STAMP = re.compile(
    r"(|.*?[^\s,])(?:^|,?\s+(?:at\s+)?|(?<=\d)[T_])(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?\s*(.*)",
    re.IGNORECASE,
)
_DAY = 86_400 * SECOND
_FIX = "write times as YYYY-MM-DD HH:MM:SS, or as Unix seconds"
_FROM_THE_ORIGINAL = "use the original file, or save it again with the times in full"


def parse_times(
    cells: Cells,
    zone: tzinfo | None,
    *,
    unit: str | None = None,
    month_first: bool | None = None,
    zone_advice: str = "give --timezone, such as --timezone Europe/Berlin",
) -> NDArray[np.int64]:
    """Microseconds since 1970. `zone` is for times that name none, and `unit` for numbers."""
    if not cells.texts:
        return np.empty(0, dtype=np.int64)
    if NUMBER.fullmatch(cells.texts[0]):
        return _unix_times(cells, unit)
    times, zoneless = _written_times(cells, month_first)
    if zoneless:
        if zone is None:
            raise cells.fault(zoneless[0], f"has no time zone; {zone_advice}")
        local = Cells([cells.texts[i] for i in zoneless], [cells.places[i] for i in zoneless], cells.kind_of_place)
        times[zoneless] = wall_to_utc(times[zoneless], zone, local)
    return times


def _unix_times(cells: Cells, stated_unit: str | None) -> NDArray[np.int64]:
    numbers = parse_numbers(cells, comma_is_decimal=True)
    unit = next((name for name, scale in UNIX_UNITS.items() if _EARLIEST <= numbers[0] / scale < _LATEST), None)
    if unit is None:
        raise cells.fault(0, f"is no Unix time, but perhaps elapsed time or a spreadsheet's day number; {_FIX}")
    if stated_unit and stated_unit != unit:
        raise cells.fault(0, f"is a Unix time in {unit}, but the header says {stated_unit}; correct the header")
    seconds = numbers / UNIX_UNITS[unit]
    if not (fits := (seconds >= _EARLIEST) & (seconds < _LATEST)).all():
        raise cells.fault(int(fits.argmin()), f"is not a Unix time in {unit}, as the first is; use one unit throughout")
    # Trailing zeros are dropped in this notation, so the longest cell shows how many digits were kept.
    if _SCIENTIFIC.fullmatch(cells.texts[0]):
        matches = [_SCIENTIFIC.fullmatch(text) for text in cells.texts]
        if all(parts and 10 ** (int(parts[2]) - len(parts[1])) > UNIX_UNITS[unit] for parts in matches):
            raise cells.fault(0, f"was rounded and has lost its seconds; {_FROM_THE_ORIGINAL}")
    return np.asarray(np.rint(numbers * (SECOND / UNIX_UNITS[unit])), dtype=np.int64)


def _written_times(cells: Cells, month_first: bool | None) -> tuple[NDArray[np.int64], list[int]]:
    """The times, and the positions of those that name no zone and so are still on the wall clock."""
    spellings: dict[str, int] = {}
    first_with_date = []
    clocks = []
    zoneless = []
    previous = None
    for index, text in enumerate(cells.texts):
        if not (parts := _STAMP.fullmatch(text)):
            raise cells.fault(index, f"is not a date with a time of day; {_FIX}")
        day, hours, minutes, seconds, fraction, half, zone = parts.groups()
        if not day:
            raise cells.fault(index, f"has no date; {_FIX}")
        if seconds is None:
            raise cells.fault(index, f"has lost its seconds; {_FROM_THE_ORIGINAL} (HH:MM:SS)")
        hour = int(hours)
        if hour > (12 if half else 23):
            raise cells.fault(index, f"has no valid hour; {_FIX}")
        if not half and hour == 1 and previous == (day, 12):
            raise cells.fault(index, f"follows 12 o'clock, so it looks like a 12-hour time without AM or PM; {_FIX}")
        previous = day, hour
        if half:
            hour = hour % 12 + (12 if half in "pP" else 0)
        clock = (hour * 3600 + int(minutes) * 60 + int(seconds)) * SECOND
        if fraction:
            clock += int(fraction[:6].ljust(6, "0"))
        if not zone:
            zoneless.append(index)
        elif (offset := _offset(zone)) is not None:
            clock -= offset
        else:
            raise cells.fault(index, "ends in something other than an offset; write the zone like +02:00 or Z")
        first_with_date.append(spellings.setdefault(day, index))
        clocks.append(clock)
    midnights = np.zeros(len(clocks), dtype=np.int64)
    for spelling, found in parse_dates(spellings, cells, month_first=month_first).items():
        midnights[spellings[spelling]] = (found - date(1970, 1, 1)).days * _DAY
    return midnights[first_with_date] + np.array(clocks, dtype=np.int64), zoneless


@lru_cache(maxsize=64)
def _offset(text: str) -> int | None:
    offset = parse_offset(text)
    return None if offset is None else offset // timedelta(microseconds=1)

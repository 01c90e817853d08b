"""A column of times, as Unix numbers or as dates with a time of day. Whatever is doubtful is refused."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, date, timedelta, tzinfo
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.importers.dates import parse_dates
from smartstress.physiosense.importers.numbers import parse_numbers
from smartstress.physiosense.importers.spill import Keep
from smartstress.physiosense.importers.text import Cells
from smartstress.physiosense.importers.zones import parse_offset, wall_to_utc
from smartstress.physiosense.signal.series import SECOND, Floats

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
# Room for every day from 1970 to 2100.
_MOST_DATE_CHARACTERS = 2_000_000
_DAY = 86_400 * SECOND
_FIX = "write times as YYYY-MM-DD HH:MM:SS, or as Unix seconds"
_FROM_THE_ORIGINAL = "use the original file, or save it again with the times in full"


def parse_times(
    column: Iterable[Cells],
    zone: tzinfo | None,
    keep: Keep = list,
    *,
    unit: str | None = None,
    month_first: bool | None = None,
    zone_advice: str = "give --timezone, such as --timezone Europe/Berlin",
) -> Iterable[NDArray[np.int64]]:
    """Microseconds since 1970. No block is empty. `zone` is for times that name none, and `unit` for numbers."""
    top = next(iter(column), None)
    if top is None:
        return []
    if NUMBER.fullmatch(top.texts[0]):
        return keep(_unix_times(column, parse_numbers(column, keep, comma_is_decimal=True), unit))
    reader = _ClockReader(month_first)
    clocks = keep(map(reader.read, column))
    midnights = reader.midnights()
    blocks = (
        (cells, midnights[days] + clock, zoneless)
        for cells, (days, clock, zoneless) in zip(column, clocks, strict=True)
    )
    if zone is None and reader.first_zoneless:
        raise reader.first_zoneless.fault(0, f"has no time zone; {zone_advice}")
    return keep(wall_to_utc(blocks, zone or UTC))


def _unix_times(
    column: Iterable[Cells], blocks: Iterable[Floats], stated_unit: str | None
) -> Iterator[NDArray[np.int64]]:
    top = next(iter(column))
    first = next(iter(blocks))[0]
    unit = next((name for name, scale in UNIX_UNITS.items() if _EARLIEST <= first / scale < _LATEST), None)
    if unit is None:
        raise top.fault(0, f"is no Unix time, but perhaps elapsed time or a spreadsheet's day number; {_FIX}")
    if stated_unit and stated_unit != unit:
        raise top.fault(0, f"is a Unix time in {unit}, but should be in {stated_unit}; check any header, and the clock")
    for cells, numbers in zip(column, blocks, strict=True):
        seconds = numbers / UNIX_UNITS[unit]
        if not (fits := (seconds >= _EARLIEST) & (seconds < _LATEST)).all():
            problem = f"is not a Unix time in {unit}, as the first is; use one unit throughout"
            raise cells.fault(int(fits.argmin()), problem)
        yield np.asarray(np.rint(numbers * (SECOND / UNIX_UNITS[unit])), dtype=np.int64)
    # Trailing zeros are dropped in this notation, so the longest cell shows how many digits were kept.
    matches = (_SCIENTIFIC.fullmatch(text) for cells in column for text in cells.texts)
    if all(parts and 10 ** (int(parts[2]) - len(parts[1])) > UNIX_UNITS[unit] for parts in matches):
        raise top.fault(0, f"was rounded and has lost its seconds; {_FROM_THE_ORIGINAL}")


class _ClockReader:
    """Reads the times of day, and sets the dates aside: it can take the whole column to tell day from month."""

    def __init__(self, month_first: bool | None) -> None:
        self.first_zoneless: Cells | None = None
        self._month_first = month_first
        self._spellings: dict[str, Cells] = {}
        self._numbers: dict[str, int] = {}
        self._characters = 0
        self._previous: tuple[str, int] | None = None

    def read(self, cells: Cells) -> tuple[NDArray[np.intp], NDArray[np.int64], NDArray[np.intp]]:
        """Each cell's place in `midnights` and its time since then, and the positions of those that name no zone."""
        days, clocks, zoneless = zip(*(self._parts(cells, index) for index in range(len(cells.texts))), strict=True)
        positions = np.flatnonzero(zoneless)
        if len(positions) and not self.first_zoneless:
            self.first_zoneless = cells.one(int(positions[0]))
        return np.array(days), np.array(clocks, dtype=np.int64), positions

    def midnights(self) -> NDArray[np.int64]:
        dates = parse_dates(self._spellings, month_first=self._month_first)
        return np.array([(found - date(1970, 1, 1)).days * _DAY for found in dates.values()], dtype=np.int64)

    def _parts(self, cells: Cells, index: int) -> tuple[int, int, bool]:
        if not (parts := _STAMP.fullmatch(cells.texts[index])):
            raise cells.fault(index, f"is not a date with a time of day; {_FIX}")
        day, hours, minutes, seconds, fraction, half, zone = parts.groups()
        if not day:
            raise cells.fault(index, f"has no date; {_FIX}")
        if seconds is None:
            raise cells.fault(index, f"has lost its seconds; {_FROM_THE_ORIGINAL} (HH:MM:SS)")
        hour = int(hours)
        if hour > (12 if half else 23):
            raise cells.fault(index, f"has no valid hour; {_FIX}")
        if not half and hour == 1 and self._previous == (day, 12):
            raise cells.fault(index, f"follows 12 o'clock, so it looks like a 12-hour time without AM or PM; {_FIX}")
        self._previous = (day, hour)
        if half:
            hour = hour % 12 + (12 if half in "pP" else 0)
        clock = (hour * 3600 + int(minutes) * 60 + int(seconds)) * SECOND
        if fraction:
            clock += int(fraction[:6].ljust(6, "0"))
        if (offset := _offset(zone) if zone else 0) is None:
            raise cells.fault(index, "ends in something other than an offset; write the zone like +02:00 or Z")
        if day not in self._numbers:
            self._numbers[day] = len(self._numbers)
            self._spellings[day] = cells.one(index)
            self._characters += len(cells.texts[index])
            if self._characters > _MOST_DATE_CHARACTERS:
                self.midnights()  # which names the first that is no date
                raise cells.fault(index, f"comes after too many different dates; {_FIX}")
        return self._numbers[day], clock - offset, not zone


@lru_cache(maxsize=64)
def _offset(text: str) -> int | None:
    offset = parse_offset(text)
    return None if offset is None else offset // timedelta(microseconds=1)

"""Turns the readings of a wall clock into instants."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import numpy as np
from numpy.typing import NDArray

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.text import Cells
from smartstress.physiosense.signal.series import SECOND, to_datetime

# Clocks change on a quarter of an hour, so one look-up serves all the samples within it.
_QUARTER_HOUR = 15 * 60 * SECOND
_OFFSET = re.compile(r"(?:UTC|GMT)? ?(?:([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?)?|Z", re.IGNORECASE)


def parse_offset(text: str) -> timedelta | None:
    if not text or not (parts := _OFFSET.fullmatch(text)):
        return None
    return timedelta(hours=int(parts[2] or 0), minutes=int(parts[3] or 0)) * (-1 if parts[1] == "-" else 1)


def parse_zone(name: str, field: str = "--timezone") -> tzinfo:
    if (offset := parse_offset(name.strip())) is not None:
        return timezone(offset) if offset else UTC
    if key := _zones_by_lower_case().get(name.strip().lower()):
        return ZoneInfo(key)
    raise InvalidInputError(f"{name[:60]!r} is not a zone; give one like Europe/Berlin, UTC or +02:00", field)


@cache
def _zones_by_lower_case() -> dict[str, str]:
    return {key.lower(): key for key in available_timezones()}


def zone_named_in(title: str) -> tzinfo | None:
    """As in `time (UTC+02:00)` or `time [Europe/Berlin]`."""
    bracketed = re.search(r"[(\[](.*[+/-].*)[)\]]", title)
    try:
        return parse_zone(bracketed[1]) if bracketed else None
    except InvalidInputError:
        return None  # a format, such as (dd/mm/yyyy)


@dataclass
class _RepeatedHour:
    """Consecutive rows in an hour that the clock showed twice."""

    first: Cells
    change: int
    row: int
    wall: int
    steps_back: int = 0
    settled: bool = False
    """Only rows that visibly run through the hour twice tell which pass they belong to."""

    def follow(self, row: int, wall: int) -> int:
        """Returns what to add to the row's time."""
        if wall < self.wall:
            self.steps_back += 1
            self.settled = self.steps_back == 1 and wall - self.wall <= -self.change // 2
        self.row = row
        self.wall = wall
        return self.change if self.steps_back else 0


def wall_to_utc(
    blocks: Iterable[tuple[Cells, NDArray[np.int64], NDArray[np.intp]]], zone: tzinfo
) -> Iterator[NDArray[np.int64]]:
    """Each block has its cells, their times, and the positions of the times that are still on the zone's clock."""
    hour: _RepeatedHour | None = None
    rows_before = 0
    for cells, times, local in blocks:
        wall = times[local]
        quarters, quarter_of = np.unique(wall // _QUARTER_HOUR, return_inverse=True)
        before, after = (
            np.array([_offset(quarter * _QUARTER_HOUR, zone, fold) for quarter in quarters], dtype=np.int64)[quarter_of]
            for fold in (0, 1)
        )
        if (skipped := before < after).any():
            problem = f"never occurred in {zone}, as clocks went forward; check --timezone"
            raise cells.fault(int(local[skipped.argmax()]), problem)
        times[local] = wall - before
        for at in np.flatnonzero(before > after).tolist():
            row = rows_before + at
            if hour and row == hour.row + 1:
                times[local[at]] += hour.follow(row, int(wall[at]))
            elif not hour or hour.settled:  # one that ended in doubt stays, to be reported
                hour = _RepeatedHour(cells.one(int(local[at])), int(before[at] - after[at]), row, int(wall[at]))
        rows_before += len(local)
        yield times
    if hour and not hour.settled:
        raise hour.first.fault(
            0, f"occurred twice in {zone}, as clocks went back; add offsets to the times, or give one as --timezone"
        )


def _offset(wall: int, zone: tzinfo, fold: int) -> int:
    offset = to_datetime(wall).replace(tzinfo=zone, fold=fold).utcoffset() or timedelta()
    return offset // timedelta(microseconds=1)

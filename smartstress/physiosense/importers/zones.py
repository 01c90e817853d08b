"""Turns the readings of a wall clock into instants."""

import re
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


def wall_to_utc(wall: NDArray[np.int64], zone: tzinfo, cells: Cells) -> NDArray[np.int64]:
    """`wall` is microseconds since 1970 on the zone's clock, in the order of the file."""
    quarters, quarter_of = np.unique(wall // _QUARTER_HOUR, return_inverse=True)
    before, after = (
        np.array([_offset(quarter * _QUARTER_HOUR, zone, fold) for quarter in quarters], dtype=np.int64)[quarter_of]
        for fold in (0, 1)
    )
    if (skipped := before < after).any():
        raise cells.fault(int(skipped.argmax()), f"never occurred in {zone}, as clocks went forward; check --timezone")
    times = wall - before
    repeated = np.flatnonzero(before > after)
    for rows in np.split(repeated, np.flatnonzero(np.diff(repeated) > 1) + 1) if len(repeated) else []:
        change = before[rows[0]] - after[rows[0]]
        steps = np.diff(wall[rows])
        backward = np.flatnonzero(steps < 0)
        # Only rows that visibly run through the hour twice tell which pass they belong to.
        if len(backward) != 1 or steps[backward[0]] > -change // 2:
            raise cells.fault(
                int(rows[0]),
                f"occurred twice in {zone}, as clocks went back; add offsets to the times, or give one as --timezone",
            )
        times[rows[backward[0] + 1 :]] += change
    return times


def _offset(wall: int, zone: tzinfo, fold: int) -> int:
    offset = to_datetime(wall).replace(tzinfo=zone, fold=fold).utcoffset() or timedelta()
    return offset // timedelta(microseconds=1)

"""What the sensor modules share. They take many windows at once, one in each row, as that is several times quicker."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.signal.series import SECOND, Floats, Times

WINDOW_S = 60
# The middle of each second of a window.
TRACE_TIMES = (np.arange(WINDOW_S) + 0.5) * SECOND

Mask: TypeAlias = NDArray[np.bool_]
total = np.add.reduce


class Minute(NamedTuple):
    """One window's samples of one channel."""

    start: int
    times: Times
    values: NDArray[np.float32]


class Fault(NamedTuple):
    reason: str
    """What is wrong with a channel, in words that follow its name."""
    is_not_worn: bool = False
    """The sensor works but is not reading a body."""


class Described(NamedTuple):
    measures: dict[str, Floats]
    faults: Sequence[tuple[Fault, Mask]] = ()
    """With the windows that have each. The first that applies is named, and the window's measures are void."""


def resample(minutes: Sequence[Minute], hz: int) -> Floats:
    """On an even grid, which is the last axis."""
    return np.array([_resampled(*minute, hz) for minute in minutes], np.float64)


def _resampled(start: int, times: Times, values: NDArray[np.float32], hz: int) -> NDArray[np.floating]:
    """A full minute at a multiple of that rate, which is the usual case, is just thinned."""
    every, extra = divmod(len(values), WINDOW_S * hz)
    if every and not extra and abs(int(times[len(values) // 2] - times[0]) - WINDOW_S * SECOND // 2) < SECOND // 1000:
        return values[::every].T
    if values.ndim == 1:
        return np.asarray(np.interp(_grid(hz), times - start, values))
    return np.array([np.interp(_grid(hz), times - start, axis) for axis in values.T])


@cache
def _grid(hz: int) -> Floats:
    return np.arange(WINDOW_S * hz, dtype=np.float64) * (SECOND / hz)


def mean(rows: Floats) -> Floats:
    return np.asarray(total(rows, -1) / rows.shape[-1])


def spread(rows: Floats) -> Floats:
    centred = rows - mean(rows)[:, None]
    return np.asarray(np.sqrt(mean(centred * centred)))


def quantiles(rows: Floats, *shares: float) -> list[Floats]:
    ordered = np.sort(rows)
    return [ordered[:, round(share * (rows.shape[1] - 1))] for share in shares]


def median_of_known(rows: Floats) -> Floats:
    """Of each row, ignoring NaN."""
    ordered = np.sort(rows)  # NaN sorts last
    return np.asarray(ordered[np.arange(len(rows)), total(ordered == ordered, 1) // 2 % rows.shape[1]])


def per_second(rows: Floats) -> Floats:
    count = rows.shape[-1] // WINDOW_S
    return np.asarray(rows.reshape(-1, count) @ _shares(count)).reshape(*rows.shape[:-1], WINDOW_S)


@cache
def _shares(count: int) -> Floats:
    return np.full(count, 1 / count)


def smooth(rows: Floats, width: int) -> Floats:
    """A centred moving average of odd width, which narrows at the ends."""
    sums = rows.copy()
    for offset in range(1, width // 2 + 1):
        sums[:, offset:] += rows[:, :-offset]
        sums[:, :-offset] += rows[:, offset:]
    return sums / _counts(rows.shape[1], width)


@cache
def _counts(length: int, width: int) -> Floats:
    return np.convolve(np.ones(length), np.ones(width), "same")


def trend(rows: Floats) -> Floats:
    third = rows.shape[1] // 3
    return mean(rows[:, -third:] - rows[:, :third])

"""What the sensor modules share. On arrays this small, these are several times quicker than NumPy's own."""

from functools import cache
from math import sqrt
from typing import TypeAlias

import numpy as np

from smartstress.physiosense.signal.series import Floats

WINDOW_S = 60
TRACE_HZ = 1
TRACE_LENGTH = WINDOW_S * TRACE_HZ
TRACE_TIMES = (np.arange(TRACE_LENGTH) + 0.5) / TRACE_HZ

Found: TypeAlias = dict[str, Floats | float]
total = np.add.reduce


class UnusableError(Exception):
    """Says what is wrong with a channel, in words that follow its name."""


class NotWornError(UnusableError):
    """The sensor works but is not reading a body."""


@cache
def _grid(hz: int) -> Floats:
    return np.arange(WINDOW_S * hz) / hz


def resample(seconds: Floats, values: Floats, hz: int) -> Floats:
    """On an even grid. A full minute at a multiple of that rate, which is the usual case, is just thinned."""
    every, extra = divmod(len(values), WINDOW_S * hz)
    if every and not extra and abs(seconds[len(values) // 2] - seconds[0] - WINDOW_S / 2) < 1e-3:
        return values[::every]
    return np.asarray(np.interp(_grid(hz), seconds, values))


def mean(values: Floats) -> float:
    return float(total(values)) / len(values)


def spread(values: Floats) -> float:
    centred = values - mean(values)
    return sqrt(mean(centred * centred))


def quantiles(values: Floats, *shares: float) -> list[float]:
    ordered = values.copy()
    ordered.sort()
    return [float(ordered[round(share * (len(values) - 1))]) for share in shares]


def per_step(values: Floats) -> Floats:
    """Averaged down to the length of a trace."""
    return np.asarray(total(values.reshape(TRACE_LENGTH, -1), 1) * (TRACE_LENGTH / len(values)))


def smooth(values: Floats, width: int) -> Floats:
    """A centred moving average of odd width, which narrows at the ends."""
    kernel, counts = _box(len(values), width)
    return np.correlate(values, kernel, "same") / counts


@cache
def _box(length: int, width: int) -> tuple[Floats, Floats]:
    return np.ones(width), np.convolve(np.ones(length), np.ones(width), "same")


def trend(trace: Floats) -> float:
    third = len(trace) // 3
    return mean(trace[-third:]) - mean(trace[:third])

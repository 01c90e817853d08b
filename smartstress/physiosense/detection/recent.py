"""A device's last twenty minutes, with a row for each window. A window that is missing leaves its row empty."""

from math import log
from typing import NamedTuple

import numpy as np

from smartstress.physiosense.signal.features import AT, MEASURES
from smartstress.physiosense.signal.maths import Mask
from smartstress.physiosense.signal.series import MINUTE, Floats, Times
from smartstress.physiosense.signal.windows import STEP

MOTION = ("motion", "motion_low", "motion_high", "motion_rhythm", "motion_speed", "posture_change")
AVERAGED = (*MOTION, "steps", "heart_rate", "stirring")
PER_MINUTE = MINUTE // STEP
_KEPT = 20 * PER_MINUTE
_ROOM = 3 * _KEPT
_AVERAGED_AT = np.array([AT.get(name, AT["motion_high"]) for name in AVERAGED])
_LAST_MINUTES = np.array([np.arange(_KEPT) >= _KEPT - minutes * PER_MINUTE for minutes in (3, 10, 20)], np.float64)
# More than a sleeper's breathing moves the wrist, in g and in steps a minute.
_STIRRING_MOTION = log(0.03)
_STIRRING_STEPS = 3


class Means(NamedTuple):
    """Each has a value for each of `AVERAGED`, up to and with the current window. `stirring` is a share of windows."""

    three_minutes: Floats
    ten_minutes: Floats
    twenty_minutes: Floats
    windows: float
    """How many the twenty minutes have."""


class Recent:
    def __init__(self) -> None:
        self._start = 0
        self._end = _KEPT
        self._usable = np.full((_ROOM, len(MEASURES)), np.nan)
        self._tallies = np.zeros((_ROOM, 2 * len(AVERAGED)))

    @classmethod
    def after(cls, starts: Times, measures: Floats, usable: Mask) -> "Recent":
        recent = cls()
        if len(starts):
            recent._start = int(starts[-1])
            rows = _KEPT - 1 - (starts[-1] - starts) // STEP
            kept = rows >= 0
            recent._tallies[rows[kept]] = _tallies(measures[kept])
            recent._usable[rows[kept & usable]] = measures[kept & usable]
        return recent

    def add(self, start: int, measures: Floats) -> Means:
        self._end += min((start - self._start) // STEP, _KEPT)
        self._start = start
        if self._end > _ROOM:
            left = _ROOM + _KEPT - self._end
            for rows, empty in ((self._usable, np.nan), (self._tallies, 0)):
                rows[:left] = rows[_ROOM - left :]
                rows[left:] = empty
            self._end = _KEPT
        self._tallies[self._end - 1] = _tallies(measures)
        sums = _LAST_MINUTES @ self._tallies[self._end - _KEPT : self._end]
        counts = sums[:, len(AVERAGED) :]
        means = sums[:, : len(AVERAGED)] / np.where(counts, counts, np.nan)
        return Means(means[0], means[1], means[2], sums[2, -1])

    def mark_usable(self, measures: Floats) -> None:
        """The current window is neither sleep nor exercise, and can be compared with later ones."""
        self._usable[self._end - 1] = measures

    def usable(self) -> Floats:
        return self._usable[self._end - _KEPT : self._end]


def _tallies(measures: Floats) -> Floats:
    """The values with 0 for NaN, and then which are known. For one window, or for a row each."""
    values = measures.T[_AVERAGED_AT]
    values[-3] = np.fmax(values[-3], 0)  # devices say nothing while there are no steps
    values[-1] = (values[-1] > _STIRRING_MOTION) | (values[-3] >= _STIRRING_STEPS)
    known = values == values
    values[~known] = 0
    return np.concatenate([values, known]).T

"""What is usual for a wearer: the median of their still, usable windows in the last 30 minutes."""

from collections import deque
from collections.abc import Iterable

import numpy as np

from smartstress.physiosense.features import MEASURES
from smartstress.physiosense.signals import SECOND, Floats

BASELINE_SPAN = 30 * 60 * SECOND
# Eight windows and the one being scored make three minutes of wear.
_LEAST_WINDOWS = 8


class Baseline:
    def __init__(self, earlier: Iterable[tuple[int, Floats]] = ()) -> None:
        self._windows = deque(earlier)

    def add(self, start: int, measures: Floats) -> None:
        self._windows.append((start, measures))

    def before(self, start: int) -> Floats:
        """The usual value of each measure, NaN where too little is known. Ask in ascending order."""
        while self._windows and self._windows[0][0] < start - BASELINE_SPAN:
            self._windows.popleft()
        if len(self._windows) < _LEAST_WINDOWS:
            return np.full(len(MEASURES), np.nan)
        ordered = np.sort([measures for _, measures in self._windows], axis=0)  # NaN sorts last
        counts = (~np.isnan(ordered)).sum(axis=0)
        columns = np.arange(len(MEASURES))
        median = (ordered[(counts - 1) // 2, columns] + ordered[counts // 2, columns]) / 2
        return np.where(counts >= _LEAST_WINDOWS, median, np.nan)

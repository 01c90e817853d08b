"""Times for beats whose intervals are exact, but whose place on the clock is known only roughly."""

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.signal.series import SECOND, Floats, Series

_SLACK = 3 * SECOND


def chain_beats(intervals: Floats, earliest: NDArray[np.int64], latest: NDArray[np.int64]) -> Series:
    """Each beat follows the last by its interval, unless the clock shows that beats were lost or counted twice."""
    times: list[int] = []
    steps = np.rint(intervals * SECOND).astype(np.int64)
    for step, low, high in zip(steps.tolist(), earliest.tolist(), latest.tolist(), strict=True):
        if not times or times[-1] + step < low - _SLACK:
            times.append(low)
        else:
            times.append(max(min(times[-1] + step, high + _SLACK), times[-1] + step // 2))
    return Series.of(np.array(times, dtype=np.int64), intervals)

"""Times for beats whose intervals are exact, but whose place on the clock is known only roughly."""

from collections.abc import Iterable, Iterator

import numpy as np

from smartstress.physiosense.importers.spill import batched
from smartstress.physiosense.signal.series import SECOND, Series

_SLACK = 3 * SECOND


def chain_beats(beats: Iterable[tuple[float, int, int]]) -> Iterator[Series]:
    """Each beat follows the last by its interval, unless the clock shows that beats were lost or counted twice.

    A beat is given as its interval, and its earliest and latest time.
    """
    time = None
    for batch in batched(beats):
        times = []
        for interval, low, high in batch:
            step = round(interval * SECOND)
            if time is None or time + step < low - _SLACK:
                time = low
            else:
                time = max(min(time + step, high + _SLACK), time + step // 2)
            times.append(time)
        yield Series.of(np.array(times, dtype=np.int64), np.array([interval for interval, _, _ in batch]))


def chain_stamped_beats(blocks: Iterable[Series]) -> Iterator[Series]:
    """For beats that each have a rough time."""
    return chain_beats(
        (interval, time, time)
        for series in blocks
        for interval, time in zip(series.values.tolist(), series.times.tolist(), strict=True)
    )

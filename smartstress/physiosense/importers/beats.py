"""Times for beats whose intervals are exact, but whose place on the clock is known only roughly."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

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
    """For beats that each have a rough time. Those that share one came together, when the last of them had ended."""

    def beats() -> Iterator[tuple[float, int, int]]:
        stamped = (pair for one in blocks for pair in zip(one.times.tolist(), one.values.tolist(), strict=True))
        for stamp, together in groupby(stamped, key=itemgetter(0)):
            intervals = [interval for _, interval in together]
            time = stamp - round(sum(intervals) * SECOND)
            for interval in intervals:
                time += round(interval * SECOND)
                yield interval, time, time

    return chain_beats(beats())

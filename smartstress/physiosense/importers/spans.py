"""Turns what a device reports of a stretch of time, steps or sleep, into samples on a grid of clock time."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.signal.series import MINUTE, Series, Times
from smartstress.physiosense.signal.windows import STEP

# A longer count, such as a day's, does not say when the walking was.
LONGEST_COUNT = 120 * MINUTE
_LONGEST_SLEEP = 24 * 60 * MINUTE
_SPANS_AT_ONCE = 256
_USUAL_STEPS_A_MINUTE = 110
_LONGEST_UNSTATED = 15 * MINUTE


def spread_steps(starts: Times, ends: Times, counts: NDArray[np.floating], origin: int) -> Iterator[Series]:
    """Each sample is a count's share of 15 s, its origin, and where in those 15 s that share begins."""
    ends = np.maximum(ends, starts + 1)
    for span, cells in _cells(starts // STEP, -(-ends // STEP)):
        times = cells * STEP
        begins = np.maximum(times, starts[span])
        shares = counts[span] * (np.minimum(times + STEP, ends[span]) - begins) / (ends[span] - starts[span])
        yield Series.of(times, np.column_stack([shares, np.full(len(times), origin), begins - times]))


def counted_once(blocks: Iterable[Series]) -> Iterator[Series]:
    """A watch, a ring and a phone all count the same steps. In each 15 s, the one that counted most is believed."""
    held: list[Series] = []
    for series in filter(len, blocks):
        joined = Series.join([*held, series])
        held = [joined[joined.times == joined.times[-1]]]  # the next block may go on with that time
        if len(ready := joined[joined.times < joined.times[-1]]):
            yield _most_of_any_origin(ready)
    yield from map(_most_of_any_origin, held)


def ends_of_counts(starts: Times, counts: NDArray[np.floating]) -> Times:
    """For one origin's ascending counts that give only their starts. One of no telling span ends as late as a total."""
    gaps = np.diff(starts)
    interval = gaps[gaps > 0].min() if gaps.any() else 0
    walked = (np.nan_to_num(counts) * MINUTE / _USUAL_STEPS_A_MINUTE).astype(np.int64)
    room = np.append(gaps, 2 * LONGEST_COUNT)
    lengths = np.minimum(np.maximum(interval or MINUTE, walked), room)
    return np.asarray(starts + np.where(lengths > max(interval, _LONGEST_UNSTATED), 2 * LONGEST_COUNT, lengths))


def minutes_asleep(starts: Times, ends: Times) -> Iterator[Series]:
    """A 1 at the start of each minute whose middle lies in a span."""
    kept = (starts < ends) & (ends - starts <= _LONGEST_SLEEP)
    for _, minutes in _cells((starts[kept] + MINUTE // 2) // MINUTE, (ends[kept] + MINUTE // 2) // MINUTE):
        yield Series.of(minutes * MINUTE, np.ones(len(minutes)))


def _cells(firsts: Times, stops: Times) -> Iterator[tuple[NDArray[np.intp], Times]]:
    """Every number from each first up to its stop, with the place of that span."""
    for at in range(0, len(firsts), _SPANS_AT_ONCE):
        lengths = (stops - firsts)[at : at + _SPANS_AT_ONCE]
        span = np.repeat(np.arange(len(lengths)), lengths)
        yield at + span, firsts[at + span] + np.arange(len(span)) - (np.cumsum(lengths) - lengths)[span]


def _most_of_any_origin(series: Series) -> Series:
    shares, origins, begins = series.values.T
    order = np.lexsort((shares, begins, origins, series.times))
    keys = np.column_stack([series.times, origins.astype(np.int64), begins.astype(np.int64)])[order]
    # Of counts that an origin began at one instant, the largest stays: the others are repeats from another file.
    last = np.append(np.diff(keys, axis=0).any(axis=1), True)
    keys = keys[last]
    of_origin = np.flatnonzero(np.append(True, np.diff(keys[:, :2], axis=0).any(axis=1)))
    sums = np.add.reduceat(shares[order][last], of_origin)
    times, of_time = np.unique(keys[of_origin, 0], return_index=True)
    return Series(times, np.maximum.reduceat(sums, of_time))

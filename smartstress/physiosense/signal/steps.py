"""Counts the same steps once, when two counters have placed them differently in time."""

import numpy as np

from smartstress.physiosense.signal.series import Floats, Times
from smartstress.physiosense.signal.windows import STEP


def beyond(times: Times, counts: Floats, counted: Floats) -> Floats:
    """What `counts` adds to `counted`, at ascending times on the grid of `STEP`.

    They are compared over each unbroken run of times: a ring's hour may hold the very walk that a watch has placed.
    """
    firsts = np.flatnonzero(np.diff(times, prepend=times[0] - 2 * STEP) > STEP)
    higher = np.maximum(counts - counted, 0)
    more = np.maximum(np.add.reduceat(counts - counted, firsts), 0)
    shares = more / np.maximum(np.add.reduceat(higher, firsts), 1e-9)
    return np.asarray(higher * np.repeat(shares, np.diff(firsts, append=len(times))))

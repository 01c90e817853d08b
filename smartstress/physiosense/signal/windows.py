"""Which windows get a score.

Windows sit on a fixed 15 s grid of clock time, so they do not depend on which upload came first.
"""

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.signal.maths import WINDOW_S
from smartstress.physiosense.signal.series import CONTEXT_CHANNELS, SECOND, Signals

WINDOW = WINDOW_S * SECOND
STEP = 15 * SECOND
# Scores are packed, and the long baseline is saved, in blocks of clock time.
BLOCK = 30 * 60 * SECOND
# Samples that are older than this, beside a patient's newest, are separate history.
LATE_LIMIT = 24 * 3600 * SECOND
# A sparse heart rate is judged over this much before the window too.
HEART_LOOK_BACK = 2 * WINDOW
# A longer silence ends one stretch of wear, and no window hangs over either end of a stretch.
LONGEST_SILENCE = 15 * 60 * SECOND
# A sensor that reports once a second has finished a window one second before its end.
LAST_SAMPLE_DUE = WINDOW - SECOND


def sample_times(signals: Signals, *others: NDArray[np.int64]) -> NDArray[np.int64]:
    sensed = (series.times for channel, series in signals.items() if channel not in CONTEXT_CHANNELS)
    runs = [np.empty(0, np.int64), *sensed, *others]
    return np.sort(np.concatenate(runs), kind="stable")  # which merges them


def window_starts(times: NDArray[np.int64], begin: int, end: int) -> list[int]:
    """Starts in [begin, end) of the windows that hold a sample and lie inside a stretch of wear."""
    starts = np.arange(-(-begin // STEP) * STEP, end, STEP)

    def any_within(low: NDArray[np.int64], high: NDArray[np.int64]) -> NDArray[np.bool_]:
        return np.asarray(np.searchsorted(times, high) > np.searchsorted(times, low))

    begun = any_within(starts - LONGEST_SILENCE, starts + 1)
    finished = any_within(starts + LAST_SAMPLE_DUE, starts + WINDOW + LONGEST_SILENCE)
    return [int(start) for start in starts[begun & finished & any_within(starts, starts + WINDOW)]]

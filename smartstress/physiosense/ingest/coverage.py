"""Tells from the spacing of samples whether they can be scored, so that their sender can be told at once."""

from collections import Counter

import numpy as np

from smartstress.physiosense.signal.series import MINUTE, SECOND, Channel, Signals, Times
from smartstress.physiosense.signal.usable import LEAST_USEFUL_HZ, LONGEST_GAP_S, SPARSEST_HEART_RATE

NO_SIGNS = "There is no heart rate, pulse wave or skin conductance in this upload, so it gives no score by itself."
_LONGEST_INTERVAL: dict[Channel, float] = {
    "hr": SPARSEST_HEART_RATE,
    "ibi": LONGEST_GAP_S["ibi"] * SECOND,
    "eda": 1.25 * SECOND / LEAST_USEFUL_HZ["eda"],
    "bvp": 1.25 * SECOND / LEAST_USEFUL_HZ["bvp"],
}
_BASELINE_TAKES = 3 * MINUTE
# A longer interval is time off the wrist, and fewer are only breaks in a recording.
_LONGEST_SPARSE_MINUTES = 15
_FEWEST_SPARSE = 5


def why_unscored(signals: Signals, previous: int | None = None, *, is_whole: bool = False) -> str | None:
    if not is_whole and any(_is_dense(channel, signals[channel].times) for channel in signals):
        return None  # as for nearly every live upload
    coverage = Coverage(previous)
    coverage.add(signals)
    return coverage.warning(is_whole=is_whole)


def _is_dense(channel: Channel, times: Times) -> bool:
    return len(times) > 1 and times[-1] - times[0] <= _LONGEST_INTERVAL.get(channel, 0) * (len(times) - 1) / 2


class Coverage:
    """Give it the pieces of one upload, in order."""

    def __init__(self, previous: int | None = None) -> None:
        """`previous` is the time of the device's sample before them, by which a lone reading is judged."""
        self._previous = previous
        self._last: dict[Channel, int] = {}
        self._stretch: Counter[Channel] = Counter()
        self._usable: Counter[Channel] = Counter()
        self._longest_stretch = 0
        self._sparse_minutes: Counter[int] = Counter()

    def add(self, signals: Signals) -> None:
        for channel in signals.keys() & _LONGEST_INTERVAL.keys():
            times = signals[channel].times
            before = self._last.get(channel, self._previous if len(times) == 1 else None)
            self._last[channel] = int(times[-1])
            intervals = np.diff(times) if before is None else np.diff(times, prepend=before)
            breaks = np.flatnonzero(intervals > _LONGEST_INTERVAL[channel])
            if channel == "hr":
                self._sparse_minutes.update(np.maximum(np.rint(intervals[breaks] / MINUTE), 2).astype(int).tolist())
            intervals[breaks] = 0
            worn = np.append(0, np.cumsum(intervals))
            stretches = np.diff(np.concatenate([[-self._stretch[channel]], worn[breaks], worn[-1:]]))
            self._stretch[channel] = int(stretches[-1])
            self._longest_stretch = max(self._longest_stretch, int(stretches.max()))
            self._usable[channel] += int(worn[-1])

    def warning(self, *, is_whole: bool = False) -> str | None:
        """With `is_whole`, no more of this recording will follow."""
        if not self._last:
            return NO_SIGNS
        usable = max(self._usable.values())
        sparse = sum(min(minutes, _LONGEST_SPARSE_MINUTES) * count for minutes, count in self._sparse_minutes.items())
        if sparse * MINUTE > usable and (not usable or self._sparse_minutes.total() >= _FEWEST_SPARSE):
            ((minutes, _),) = self._sparse_minutes.most_common(1)
            when = "Most of the time, the" if self._longest_stretch >= _BASELINE_TAKES else "The"
            return (
                f"{when} heart rate comes only about every {minutes:,} minutes. That is charted, but it is not scored: "
                "a score needs a reading at least every minute."
            )
        if not usable and (is_whole or self._previous is None):
            return "These readings are too few or too far apart to be scored by themselves."
        if is_whole and (usable < _BASELINE_TAKES or self._longest_stretch < MINUTE / 2):
            return "No stretch of this is long enough to be scored. The first score takes three minutes of readings."
        return None

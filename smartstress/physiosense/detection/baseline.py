"""The short baseline: a wearer's last 30 minutes' worth of calm, still, usable windows.

Windows that looked stressed may fill only a minority of it. Sustained stress therefore does not
become the norm, until the last calm windows are three hours old and the baseline starts afresh.
"""

from bisect import bisect_left
from collections import deque
from typing import Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.signal.features import MEASURES
from smartstress.physiosense.signal.series import MINUTE, Floats

BASELINE_SPAN = 180 * MINUTE
# After this long without a usable window, the band may sit differently and the body be elsewhere.
FRESH_START_AFTER = 30 * MINUTE
MOST_CALM = 120
# Eight windows and the one being scored make three minutes of wear.
LEAST_WINDOWS = 8
# As shares of a new wearer's threshold. After ten minutes that averaged the first, it takes the second to count as
# calm, or mild stress would seep in.
_AROUSED_FROM = 0.85
_STILL_AROUSED_FROM = 0.65
# Aroused windows admitted for each calm one. Leaving all of them out made short tasks harder to tell from rest.
_BRIEF_SHARE = 0.75
_SUSTAINED_SHARE = 0.25
_SUSTAINED_AFTER = 10 * MINUTE
_SUSTAINED_WINDOWS = 40
_RECOVERY_SPAN = 5 * MINUTE
_RECOVERY_WINDOWS = 7
_COLUMNS = np.arange(len(MEASURES))

# What a window is to later ones. `unused` is poor signal, or recovery from exercise.
Arousal: TypeAlias = Literal["calm", "aroused", "moving", "asleep", "unused"]
KINDS: tuple[Arousal, ...] = get_args(Arousal)
USABLE_KINDS = KINDS[:2]


class Comparison(NamedTuple):
    """One value for each measure, NaN where too little is known."""

    usual: Floats
    rank: Floats
    """The share of the baseline that lies below this window, less a half."""
    lately: Floats
    """The median of this window and those of the last minute."""
    earlier: Floats
    """The median of the windows from five minutes to one minute ago."""


_NOTHING_KNOWN = Comparison(*np.full((4, len(MEASURES)), np.nan))


class _Latest:
    """The last so many windows, in an array that can be sliced without copying."""

    def __init__(self, most: int) -> None:
        self.starts: list[int] = []
        self._rows = np.empty((most, len(MEASURES)))

    def add(self, start: int, measures: Floats) -> None:
        self.starts = [*self.starts[1 - len(self._rows) :], start]
        self._rows[:-1] = self._rows[1:]
        self._rows[-1] = measures

    def fill(self, starts: NDArray[np.int64], measures: Floats, chosen: NDArray[np.intp]) -> None:
        chosen = chosen[-len(self._rows) :]
        self.starts = starts[chosen].tolist()
        self._rows[len(self._rows) - len(chosen) :] = measures[chosen]

    def since(self, start: int) -> Floats:
        return self._rows[len(self._rows) - len(self.starts) + bisect_left(self.starts, start) :]


class Baseline:
    """Give it windows in ascending order."""

    def __init__(self) -> None:
        self._kinds = {kind: _Latest(MOST_CALM) for kind in USABLE_KINDS}
        self._moving: deque[int] = deque(maxlen=_RECOVERY_WINDOWS)
        self._usable: list[int] = []
        self._probabilities: list[float] = []

    @classmethod
    def after(
        cls, starts: NDArray[np.int64], kinds: NDArray[np.int32], measures: Floats, probabilities: Floats
    ) -> "Baseline":
        """As if it had kept these windows one by one. `kinds` are places in `KINDS`, and no probability is 0."""
        baseline = cls()
        usable = (kinds < len(USABLE_KINDS)).nonzero()[0]
        fresh_starts = usable[1:][starts[usable[1:]] - starts[usable[:-1]] > FRESH_START_AFTER]
        for place, kind in enumerate(USABLE_KINDS):
            chosen = (kinds == place).nonzero()[0]
            if kind == "calm" and len(fresh_starts):
                chosen = chosen[chosen >= fresh_starts[-1]]
            baseline._kinds[kind].fill(starts, measures, chosen)
        baseline._moving.extend(starts[kinds == KINDS.index("moving")].tolist())
        baseline._usable = starts[usable[-_SUSTAINED_WINDOWS:]].tolist()
        baseline._probabilities = probabilities[usable[-_SUSTAINED_WINDOWS:]].tolist()
        return baseline

    def is_recovering(self, start: int) -> bool:
        """Whether much of the last five minutes was exercise, after which heart and sweat stay high."""
        return len(self._moving) == _RECOVERY_WINDOWS and self._moving[0] >= start - _RECOVERY_SPAN

    def compare(self, start: int, recent: Floats) -> Comparison:
        """`recent` has a row for each window of the last minutes, and its last is the one to compare."""
        calm = self._kinds["calm"].since(start - BASELINE_SPAN)
        if len(calm) < LEAST_WINDOWS or self._is_stale(start):
            return _NOTHING_KNOWN
        share = _BRIEF_SHARE if self._kinds["calm"].starts[-1] >= start - _SUSTAINED_AFTER else _SUSTAINED_SHARE
        aroused = self._kinds["aroused"].since(start - FRESH_START_AFTER)[-int(len(calm) * share) :]
        members = np.concatenate([calm, aroused])
        usual, counts = _median(members)
        usual[counts < LEAST_WINDOWS] = np.nan
        measures = recent[-1]
        balance = np.add.reduce((members < measures).view(np.int8) - (members > measures).view(np.int8))
        earlier, earlier_counts = _median(recent[-21:-5])
        return Comparison(
            usual=usual,
            rank=balance / np.maximum(2 * counts, 1) + 0 * (measures - usual),  # which keeps their NaN
            lately=_median(recent[-5:])[0],
            earlier=np.where(earlier_counts, earlier, usual),
        )

    def arousal(self, start: int, probability: float | None, threshold: float) -> Arousal:
        if probability is None:
            return "calm"
        # The average counts too, so that a brief dip in the scores does not pass for calm.
        latest = self._probabilities[bisect_left(self._usable, start - 3 * MINUTE) :]
        level = max(probability, (probability + sum(latest)) / (1 + len(latest)))
        lasting = sum(self._probabilities[bisect_left(self._usable, start - _SUSTAINED_AFTER) :]) / _SUSTAINED_WINDOWS
        limit = _STILL_AROUSED_FROM if lasting >= _AROUSED_FROM * threshold else _AROUSED_FROM
        return "aroused" if level >= limit * threshold else "calm"

    def keep(self, start: int, kind: Arousal, measures: Floats, probability: float | None) -> None:
        if kind == "moving":
            self._moving.append(start)
        elif kind in USABLE_KINDS:
            if self._is_stale(start):
                self._kinds["calm"].starts = []
            self._usable = [*self._usable[1 - _SUSTAINED_WINDOWS :], start]
            self._probabilities = [*self._probabilities[1 - _SUSTAINED_WINDOWS :], probability or 0]
            self._kinds[kind].add(start, measures)

    def _is_stale(self, start: int) -> bool:
        return not self._usable or self._usable[-1] < start - FRESH_START_AFTER


def _median(rows: Floats) -> tuple[Floats, Floats]:
    """Of each column, ignoring NaN, with the count of its values."""
    ordered = rows.T.copy()
    ordered.sort()  # NaN sorts last
    counts = np.add.reduce(ordered == ordered, 1)
    return (ordered[_COLUMNS, (counts - 1) // 2] + ordered[_COLUMNS, counts // 2]) / 2, counts

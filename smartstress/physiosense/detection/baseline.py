"""What is usual for a wearer on one device: their last 30 minutes' worth of calm, still, usable windows.

Windows that looked stressed may fill only a minority of it. Sustained stress therefore does not
become the norm, until the last calm windows are three hours old and the baseline starts afresh.
"""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass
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
_LEAST_WINDOWS = 8
# After ten minutes that averaged the first, it takes the second to count as calm, or mild stress would seep in.
_AROUSED_FROM = 0.4
_STILL_AROUSED_FROM = 0.2
# Aroused windows admitted for each calm one. Leaving all of them out made short tasks harder to tell from rest.
_BRIEF_SHARE = 0.75
_SUSTAINED_SHARE = 0.25
_SUSTAINED_AFTER = 10 * MINUTE
_SUSTAINED_WINDOWS = 40
_RECOVERY_SPAN = 5 * MINUTE
_RECOVERY_WINDOWS = 7
_COLUMNS = np.arange(len(MEASURES))

Arousal: TypeAlias = Literal["calm", "aroused", "moving"]
KINDS: tuple[Arousal, ...] = get_args(Arousal)


class Remembered(NamedTuple):
    start: int
    arousal: Arousal
    measures: Floats
    probability: float | None


@dataclass(frozen=True)
class Comparison:
    """One value for each measure, NaN where too little is known."""

    usual: Floats
    rank: Floats
    """The share of the baseline that lies below this window, less a half."""
    lately: Floats
    """The median of this window and those of the last minute."""
    earlier: Floats
    """The median of the windows from five minutes to one minute ago."""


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
        self._kinds = {kind: _Latest(MOST_CALM) for kind in KINDS}
        self._usable = _Latest(21)
        self._probabilities: deque[tuple[int, float]] = deque(maxlen=_SUSTAINED_WINDOWS)

    @classmethod
    def after(
        cls, starts: NDArray[np.int64], kinds: NDArray[np.int32], measures: Floats, probabilities: Floats
    ) -> "Baseline":
        """As if it had kept these windows one by one. `kinds` are places in `KINDS`, and no probability is 0."""
        baseline = cls()
        usable = (kinds != KINDS.index("moving")).nonzero()[0]
        fresh_starts = usable[1:][starts[usable[1:]] - starts[usable[:-1]] > FRESH_START_AFTER]
        for place, kind in enumerate(KINDS):
            chosen = (kinds == place).nonzero()[0]
            if kind == "calm" and len(fresh_starts):
                chosen = chosen[chosen >= fresh_starts[-1]]
            baseline._kinds[kind].fill(starts, measures, chosen)
        baseline._usable.fill(starts, measures, usable)
        latest = usable[-_SUSTAINED_WINDOWS:]
        baseline._probabilities.extend(zip(starts[latest].tolist(), probabilities[latest].tolist(), strict=True))
        return baseline

    def is_recovering(self, start: int) -> bool:
        """Whether much of the last five minutes was exercise, after which heart and sweat stay high."""
        return len(self._kinds["moving"].since(start - _RECOVERY_SPAN)) >= _RECOVERY_WINDOWS

    def compare(self, start: int, measures: Floats) -> Comparison | None:
        calm = self._kinds["calm"].since(start - BASELINE_SPAN)
        if len(calm) < _LEAST_WINDOWS or self._is_stale(start):
            return None
        share = _BRIEF_SHARE if len(self._kinds["calm"].since(start - _SUSTAINED_AFTER)) else _SUSTAINED_SHARE
        aroused = self._kinds["aroused"].since(start - FRESH_START_AFTER)[-int(len(calm) * share) :]
        members = np.concatenate([calm, aroused])
        usual, counts = _median(members)
        usual[counts < _LEAST_WINDOWS] = np.nan
        balance = np.add.reduce((members < measures).view(np.int8) - (members > measures).view(np.int8))
        recent = self._usable.since(start - 5 * MINUTE)
        last_minute = self._usable.since(start - MINUTE)
        earlier = recent[: len(recent) - len(last_minute)]
        return Comparison(
            usual=usual,
            rank=np.where(np.isnan(measures - usual), np.nan, balance / np.maximum(2 * counts, 1)),
            lately=_median(np.concatenate([last_minute, measures[None]]))[0],
            earlier=_median(earlier)[0] if len(earlier) else usual,
        )

    def add(self, start: int, measures: Floats, probability: float | None, *, moving: bool = False) -> Remembered:
        arousal: Arousal = "moving" if moving else "calm"
        if probability is not None:
            # The average counts too, so that a brief dip in the scores does not pass for calm.
            latest = [probability, *(p for at, p in self._probabilities if at >= start - 3 * MINUTE)]
            level = max(probability, sum(latest) / len(latest))
            lasting = sum(p for at, p in self._probabilities if at >= start - _SUSTAINED_AFTER) / _SUSTAINED_WINDOWS
            limit = _STILL_AROUSED_FROM if lasting >= _AROUSED_FROM else _AROUSED_FROM
            arousal = "aroused" if level >= limit else "calm"
        window = Remembered(start, arousal, measures, probability)
        self._keep(window)
        return window

    def _keep(self, window: Remembered) -> None:
        if window.arousal != "moving":
            if self._is_stale(window.start):
                self._kinds["calm"].starts = []
            self._usable.add(window.start, window.measures)
            self._probabilities.append((window.start, window.probability or 0))
        self._kinds[window.arousal].add(window.start, window.measures)

    def _is_stale(self, start: int) -> bool:
        return not self._usable.starts or self._usable.starts[-1] < start - FRESH_START_AFTER


def _median(rows: Floats) -> tuple[Floats, Floats]:
    """Of each column, ignoring NaN, with the count of its values."""
    ordered = np.sort(rows, axis=0)  # NaN sorts last
    counts = np.add.reduce(ordered == ordered)
    return (ordered[(counts - 1) // 2, _COLUMNS] + ordered[counts // 2, _COLUMNS]) / 2, counts

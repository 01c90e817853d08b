"""All that scoring remembers of one device's wearer, and how that is put together again from what is stored."""

from dataclasses import dataclass, field
from datetime import UTC, timedelta, tzinfo
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from smartstress.physiosense.detection.baseline import KINDS, USABLE_KINDS, Arousal, Baseline
from smartstress.physiosense.detection.informed import Basis, basis_for
from smartstress.physiosense.detection.profile import HOURS_IN_A_SLOT, Profile
from smartstress.physiosense.detection.recent import Means, Recent
from smartstress.physiosense.detection.threshold import Defaults, EpisodeCounts, episodes_an_hour
from smartstress.physiosense.signal.series import MINUTE, Floats, Times, to_datetime
from smartstress.physiosense.signal.windows import BLOCK
from smartstress.settings import DEFAULT_DAILY_BUDGET

# Every upload replays the windows since the last snapshot. It divides `BLOCK`.
SNAPSHOT_EVERY = 10 * MINUTE
# After a longer gap, sleep has to be found again.
_STILL_ASLEEP_WITHIN = 20 * MINUTE


@dataclass
class _Summary:
    profile: Profile = field(default_factory=Profile)
    episodes: dict[Basis, EpisodeCounts] = field(
        default_factory=lambda: {"skin": EpisodeCounts(), "heart": EpisodeCounts()}
    )
    windows: int = 0


_SUMMARY = TypeAdapter(_Summary)


class Snapshot(NamedTuple):
    """The long baseline as it was before the first window of a stretch of `SNAPSHOT_EVERY`."""

    first_window: int
    windows: int
    """How many it has ever been given."""
    summary: bytes


class Past(NamedTuple):
    """Stored windows, in order. `kinds` are places in `KINDS`, and no probability is -1."""

    starts: Times
    kinds: NDArray[np.int32]
    measures: Floats
    probabilities: Floats


class Wearer:
    """For each window, in ascending order, call `arrive` and then `keep`."""

    def __init__(self, zone: tzinfo = UTC, daily_budget: int = DEFAULT_DAILY_BUDGET) -> None:
        self.zone = zone
        self.daily_budget = daily_budget
        self.recent = Recent()
        self.baseline = Baseline()
        self.hour = 0
        """On the wearer's clock, when the current block began."""
        self.snapshots: list[Snapshot] = []
        """One for each stretch that it has entered, for the caller to store."""
        self._summary = _Summary()
        self._block: int | None = None
        self._stretch: int | None = None
        self._slept_at: int | None = None
        self._own_thresholds: dict[Basis, float] = {}

    @property
    def profile(self) -> Profile:
        return self._summary.profile

    def restore(self, snapshot: tuple[int, bytes] | None, past: Past) -> None:
        """As if it had been given every window. `past` holds those of the snapshot's stretch, and the latest."""
        starts, kinds, measures, probabilities = past
        self.baseline = Baseline.after(starts, kinds, measures, probabilities.clip(0))
        self.recent = Recent.after(starts, measures, kinds < len(USABLE_KINDS))
        if len(starts) and KINDS[kinds[-1]] == "asleep":
            self._slept_at = int(starts[-1])
        if snapshot:
            stretch, summary = snapshot
            self._summary = _SUMMARY.validate_json(summary)
            self._stretch = stretch
            self._enter(stretch // BLOCK * BLOCK)
            own = slice(*starts.searchsorted([stretch, stretch + SNAPSHOT_EVERY]))
            for start, kind, values, probability in zip(*(part[own].tolist() for part in past), strict=True):
                self._learn(start, KINDS[kind], values, probability if probability >= 0 else None)

    def arrive(self, start: int, measures: Floats) -> Means:
        if (block := start // BLOCK * BLOCK) != self._block:
            for counts in self._summary.episodes.values():
                counts.close()
            self._enter(block)
        if (stretch := start // SNAPSHOT_EVERY * SNAPSHOT_EVERY) != self._stretch:
            self._stretch = stretch
            self.snapshots.append(Snapshot(start, self._summary.windows, _SUMMARY.dump_json(self._summary)))
        return self.recent.add(start, measures)

    def threshold(self, basis: Basis, defaults: Defaults) -> float:
        counts = self._summary.episodes[basis]
        if basis not in self._own_thresholds:
            self._own_thresholds[basis] = counts.own_threshold(episodes_an_hour(basis, self.daily_budget))
        worn = sum(each.windows for each in self._summary.episodes.values())
        return counts.threshold(defaults, self._own_thresholds[basis], worn)

    def was_asleep(self, start: int) -> bool:
        return self._slept_at is not None and start - self._slept_at <= _STILL_ASLEEP_WITHIN

    def keep(self, start: int, kind: Arousal, measures: Floats, probability: float | None) -> None:
        self._slept_at = start if kind == "asleep" else None
        self.baseline.keep(start, kind, measures, probability)
        self._learn(start, kind, measures.tolist(), probability)

    def _enter(self, block: int) -> None:
        offset = to_datetime(block).astimezone(self.zone).utcoffset() or timedelta()
        hours = (block + offset // timedelta(microseconds=1)) // (60 * MINUTE)
        self._block = block
        self._own_thresholds.clear()
        self.hour = hours % 24
        self.profile.enter(hours // HOURS_IN_A_SLOT)

    def _learn(self, start: int, kind: Arousal, measures: list[float], probability: float | None) -> None:
        summary = self._summary
        summary.windows += 1
        if kind in USABLE_KINDS:
            summary.profile.add(start, measures)
        if probability is not None:
            summary.episodes[basis_for(measures)].add(start, probability)

"""Sets a wearer's threshold from how often they should be asked, by counting what each threshold would have raised."""

from dataclasses import dataclass, field
from typing import TypeAlias

from pydantic import BaseModel

from smartstress.physiosense.detection.informed import Basis
from smartstress.physiosense.detection.profile import AN_HOUR_OF_WINDOWS, MEMORY, WAKING_HOURS
from smartstress.physiosense.detection.runs import LONGEST_HOLD, windows_to_hold
from smartstress.physiosense.signal.windows import STEP
from smartstress.settings import DEFAULT_DAILY_BUDGET

LEVELS = tuple(level / 100 for level in range(20, 97, 2))
_HOLDS = tuple(map(windows_to_hold, LEVELS))
# A pulse alone is weak evidence, and is given less of the budget.
_SHARE_OF_BUDGET: dict[Basis, float] = {"skin": 1, "heart": 0.4}
# In hours of scored wear. Scores spread out as the long baseline grows, and the threshold must rise with them.
_RISES_FROM = 0.75
_RISEN_AFTER = 2
# From then on, their own count weighs as much as other people's after this much more.
_OTHERS_WEIGH = 6


class Defaults(BaseModel):
    at_first: float
    """For the first minutes of wear, chosen in the laboratory. A wearer's own count never leads below it."""
    daily: float
    """That which gave other people's days the default number of episodes."""


Thresholds: TypeAlias = dict[Basis, Defaults]


def episodes_an_hour(basis: Basis, daily_budget: int = DEFAULT_DAILY_BUDGET) -> float:
    """With check-ins turned off, episodes are still charted."""
    return (daily_budget or DEFAULT_DAILY_BUDGET) * _SHARE_OF_BUDGET[basis] / WAKING_HOURS


@dataclass
class EpisodeCounts:
    """Give it the scored windows in ascending order, and close each block."""

    windows: float = 0
    closed_windows: float = 0
    counts: list[float] = field(default_factory=lambda: [0.0] * len(LEVELS))
    """For each of `LEVELS`, the blocks in which a run reached it when the block before did not."""
    reached: int = 0
    reached_before: int = 0
    """How many of the levels, in this block and the last."""
    streak: list[float] = field(default_factory=list)
    last_start: int = 0

    def add(self, start: int, probability: float) -> None:
        self.windows += 1
        self.streak = (
            [*self.streak[1 - LONGEST_HOLD :], probability] if start == self.last_start + STEP else [probability]
        )
        self.last_start = start
        while self.reached < len(LEVELS) and self._holds(LEVELS[self.reached], _HOLDS[self.reached]):
            self.reached += 1

    def _holds(self, level: float, windows: int) -> bool:
        return self.streak[-1] >= level and len(self.streak) >= windows and min(self.streak[-windows:]) >= level

    def close(self) -> None:
        for place in range(self.reached_before, self.reached):
            self.counts[place] += 1
        self.reached_before = self.reached
        self.reached = 0
        if self.windows > MEMORY:
            self.counts = [round(count * MEMORY / self.windows, 3) for count in self.counts]
            self.windows = MEMORY
        self.closed_windows = self.windows

    def own_threshold(self, wanted_an_hour: float) -> float:
        """Lower it for as long as the episodes stay as few as are wanted."""
        allowed = wanted_an_hour * self.closed_windows / AN_HOUR_OF_WINDOWS
        too_many = [place for place, count in enumerate(self.counts) if count > allowed]
        return LEVELS[min(too_many[-1] + 1, len(LEVELS) - 1)] if too_many else LEVELS[0]

    def threshold(self, defaults: Defaults, own: float, worn: float) -> float:
        """`worn` counts the device's scored windows of any basis, since one whose skin sensor drops out is not new."""
        weight = max(self.closed_windows / AN_HOUR_OF_WINDOWS - _RISEN_AFTER, 0)
        settled = (weight * max(own, defaults.at_first) + _OTHERS_WEIGH * defaults.daily) / (weight + _OTHERS_WEIGH)
        risen = min(max(worn / AN_HOUR_OF_WINDOWS - _RISES_FROM, 0) / (_RISEN_AFTER - _RISES_FROM), 1)
        return round(defaults.at_first + (settled - defaults.at_first) * risen, 2)

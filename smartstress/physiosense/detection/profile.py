"""The long baseline: what is usual for a waking wearer on one device, by activity and time of day.

It is a fixed number of running means, so it needs no samples and does not grow. It forgets with wear and not with
time, so a gap costs nothing.
"""

from dataclasses import dataclass, field
from math import exp, log, nan
from typing import NamedTuple, TypeAlias

from smartstress.physiosense.signal.features import AT
from smartstress.physiosense.signal.series import MINUTE
from smartstress.physiosense.signal.windows import STEP

PROFILED = ("heart_rate", "conductance", "rmssd")
HOURS_IN_A_SLOT = 4
_SLOTS = 24 // HOURS_IN_A_SLOT
_HOUR = 60 * MINUTE
AN_HOUR_OF_WINDOWS = _HOUR // STEP
WAKING_HOURS = 16
# A mean, or a count of episodes, rests on about two weeks of waking wear.
MEMORY = 14 * WAKING_HOURS * AN_HOUR_OF_WINDOWS
# The hours of wear at which a narrower mean counts as much as the wider one: by activity, and by time of day. The
# heart follows activity closely. Sweat differs so much from day to day that its narrower means take long to settle.
_PRIORS = {"heart_rate": (0.2, 8), "conductance": (48, 24), "rmssd": (0.2, 8)}
_LAST_HOUR_PRIOR = 0.25
# A difference from the long baseline counts half after this many hours of wear, since a young baseline knows little.
_HALF_TRUSTED_AFTER = 1
_DRY_SKIN = 0.4  # µS
ABOUT_MOTION = log(0.04)  # g
ABOUT_STEPS = 10

# How many windows, and their mean.
Mean: TypeAlias = list[float]


class Differences(NamedTuple):
    """How far a window lies above the wearer's usual."""

    now: float
    """For this activity at this time of day."""
    last_hour: float
    trust: float
    """From 0 to 1."""


_UNKNOWN = Differences(nan, nan, nan)


def _means(count: int) -> list[Mean]:
    return [[0.0, 0.0] for _ in range(count)]


@dataclass
class _OfMeasure:
    overall: Mean = field(default_factory=lambda: [0.0, 0.0])
    last_hour: Mean = field(default_factory=lambda: [0.0, 0.0])
    by_activity: list[Mean] = field(default_factory=lambda: _means(2))
    by_time_of_day: list[Mean] = field(default_factory=lambda: _means(2 * _SLOTS))
    """Of earlier days, for each slot and activity."""
    this_slot: list[Mean] = field(default_factory=lambda: _means(2))


@dataclass
class Profile:
    """Give it windows in ascending order."""

    measures: dict[str, _OfMeasure] = field(default_factory=lambda: {name: _OfMeasure() for name in PROFILED})
    slot: int = 0
    """Counted on the wearer's clock since 1970."""
    last_start: int = 0
    last_steps: int = 0

    def enter(self, slot: int) -> None:
        if slot != self.slot:
            for known in self.measures.values():
                for activity, (count, mean) in enumerate(known.this_slot):
                    _merge(known.by_time_of_day[self.slot % _SLOTS * 2 + activity], count, mean, MEMORY / 8)
                known.this_slot = _means(2)
            self.slot = slot

    def compare(self, name: str, start: int, measures: list[float]) -> Differences:
        known = self.measures[name]
        count, overall = known.overall
        if not count or (value := _level(name, measures)) != value:
            return _UNKNOWN
        about = _is_about(measures)
        now = _drawn_to(overall, known.by_activity[about], _PRIORS[name][0])
        now = _drawn_to(now, known.by_time_of_day[self.slot % _SLOTS * 2 + about], _PRIORS[name][1])
        last_hour = _drawn_to(overall, [known.last_hour[0] * self._fading(start), known.last_hour[1]], _LAST_HOUR_PRIOR)
        trust = count / (count + _HALF_TRUSTED_AFTER * AN_HOUR_OF_WINDOWS)
        return Differences(value - now, value - last_hour, trust)

    def windows_with(self, name: str) -> float:
        return self.measures[name].overall[0]

    def counts_steps(self, start: int) -> bool:
        """Only then does the lack of steps show stillness."""
        return start - self.last_steps < 24 * _HOUR

    def add(self, start: int, measures: list[float]) -> None:
        about = _is_about(measures)
        fading = self._fading(start)
        self.last_start = start
        if measures[AT["steps"]] > 0:
            self.last_steps = start
        for name, known in self.measures.items():
            known.last_hour[0] *= fading
            if (value := _level(name, measures)) == value:
                for mean in (known.overall, known.last_hour, known.by_activity[about], known.this_slot[about]):
                    count = mean[0] + 1  # as `_merge` does, which is too slow for every upload's replay
                    mean[1] += (value - mean[1]) / count
                    mean[0] = count if count < MEMORY else MEMORY

    def _fading(self, start: int) -> float:
        return exp(min(self.last_start - start, 0) / _HOUR)


def _level(name: str, measures: list[float]) -> float:
    """The measure as the profile holds it. Near dry skin, a doubling of conductance is still mostly noise."""
    value = measures[AT[name]]
    return log(exp(value) + _DRY_SKIN) if name == "conductance" else value


def _is_about(measures: list[float]) -> bool:
    """Standing, gesturing or walking about, rather than sitting still."""
    return measures[AT["motion"]] > ABOUT_MOTION or measures[AT["steps"]] >= ABOUT_STEPS


def _merge(into: Mean, count: float, mean: float, most: float) -> None:
    if count:
        whole = into[0] + count
        into[1] += (mean - into[1]) * count / whole
        into[0] = whole if whole < most else most


def _drawn_to(wider: float, narrower: Mean, prior_hours: float) -> float:
    count, mean = narrower
    return wider + (mean - wider) * count / (count + prior_hours * AN_HOUR_OF_WINDOWS)

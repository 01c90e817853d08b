"""Finds sustained high scores, with hysteresis. The service, the plot and the evaluation share this."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from smartstress.physiosense.signal.series import to_datetime
from smartstress.physiosense.signal.windows import STEP, WINDOW
from smartstress.settings import DEFAULT_HYSTERESIS

# A laboratory's tasks are brief, and are caught by a short run at a low threshold. In daily life, for the same number
# of episodes, a long run at a middling threshold caught more than a short one at a high threshold.
SHORTEST_HOLD = 8
LONGEST_HOLD = 32
_LONGER_FROM = 0.4
_LONGEST_FROM = 0.6
# Of the threshold. Further down lie the scores of rest, and a run would never end.
_LEAST_SHARE = 0.6
SAME_EPISODE_WITHIN = timedelta(minutes=15)


class Level(NamedTuple):
    start: int
    probability: float
    threshold: float
    hold: int
    """How many windows in a row must reach their thresholds, for a run to begin with this one."""


class ScoredWindow(NamedTuple):
    """What is kept of a `Score`, for a recording that may be months long."""

    start: int
    status: str
    probability: float | None
    threshold: float | None


@dataclass
class Run:
    start: datetime
    end: datetime
    peak: float
    threshold: float


def windows_to_hold(threshold: float) -> int:
    share = min(max(threshold - _LONGER_FROM, 0) / (_LONGEST_FROM - _LONGER_FROM), 1)
    return round(SHORTEST_HOLD + share * (LONGEST_HOLD - SHORTEST_HOLD))


def high_runs(levels: Iterable[Level], hysteresis: float = DEFAULT_HYSTERESIS) -> list[Run]:
    """Of windows in ascending order. A gap ends a run, or a window over `hysteresis` below its threshold."""
    runs: list[Run] = []
    running = False
    previous = None
    streak: list[Level] = []
    for level in levels:
        start, probability, threshold, hold = level
        if previous != start - STEP or (running and probability < _ends_below(runs[-1].threshold, hysteresis)):
            running = False
            streak = []
        previous = start
        if running:
            runs[-1].end = to_datetime(start + WINDOW)
            runs[-1].peak = max(runs[-1].peak, probability)
        elif probability < threshold:
            streak = []
        else:
            streak.append(level)
            if running := len(streak) >= hold:
                span = to_datetime(streak[0].start), to_datetime(start + WINDOW)
                runs.append(Run(*span, max(one.probability for one in streak), min(one.threshold for one in streak)))
    return runs


def _ends_below(threshold: float, hysteresis: float) -> float:
    return max(threshold - hysteresis, _LEAST_SHARE * threshold)


def episodes_in(levels: Iterable[Level], hysteresis: float = DEFAULT_HYSTERESIS) -> list[Run]:
    """The runs, with those close together joined."""
    joined: list[Run] = []
    for run in high_runs(levels, hysteresis):
        if joined and run.start - joined[-1].end <= SAME_EPISODE_WITHIN:
            joined[-1].end = run.end
            joined[-1].peak = max(joined[-1].peak, run.peak)
        else:
            joined.append(run)
    return joined


def episodes_of(windows: Iterable[ScoredWindow]) -> list[Run]:
    """With default settings."""
    return episodes_in(
        Level(start, probability, threshold, windows_to_hold(threshold))
        for start, _, probability, threshold in windows
        if probability is not None and threshold is not None
    )

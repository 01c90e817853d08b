"""Finds sustained high scores, with hysteresis. The service, the plot and the evaluation share this."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from smartstress.physiosense.signal.series import to_datetime
from smartstress.physiosense.signal.windows import STEP, WINDOW
from smartstress.settings import DEFAULT_HYSTERESIS

# For the same rate of false episodes, a long run at a low threshold caught more stress than a short one at a high one.
SUSTAINED_WINDOWS = 8
SAME_EPISODE_WITHIN = timedelta(minutes=5)

# Each window's start and probability, in ascending order.
Scores = Iterable[tuple[int, float | None]]


@dataclass
class Run:
    start: datetime
    end: datetime
    peak: float


def high_runs(scores: Scores, threshold: float, hysteresis: float = DEFAULT_HYSTERESIS) -> list[Run]:
    """Eight windows in a row at the threshold begin a run. A gap ends it, or a window over `hysteresis` below."""
    runs: list[Run] = []
    running = False
    previous = None
    streak: list[float] = []
    for start, probability in scores:
        level = -1.0 if probability is None else probability
        if previous != start - STEP or level < threshold - hysteresis:
            running = False
            streak = []
        previous = start
        if running:
            runs[-1].end = to_datetime(start + WINDOW)
            runs[-1].peak = max(runs[-1].peak, level)
            continue
        streak = [*streak, level] if level >= threshold else []
        if running := len(streak) == SUSTAINED_WINDOWS:
            began = start - (SUSTAINED_WINDOWS - 1) * STEP
            runs.append(Run(to_datetime(began), to_datetime(start + WINDOW), max(streak)))
    return runs


def episodes_in(scores: Scores, threshold: float, hysteresis: float = DEFAULT_HYSTERESIS) -> list[Run]:
    """The runs, with those close together joined."""
    joined: list[Run] = []
    for run in high_runs(scores, threshold, hysteresis):
        if joined and run.start - joined[-1].end <= SAME_EPISODE_WITHIN:
            joined[-1].end = run.end
            joined[-1].peak = max(joined[-1].peak, run.peak)
        else:
            joined.append(run)
    return joined

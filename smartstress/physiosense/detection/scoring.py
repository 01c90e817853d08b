"""Gives each window a status and, where it can, a probability. Training, files and the service share this."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from smartstress.physiosense.detection.activity import ActivityDetector
from smartstress.physiosense.detection.baseline import Baseline, Comparison, Remembered
from smartstress.physiosense.detection.inputs import Inputs, network_inputs
from smartstress.physiosense.detection.model import StressModel
from smartstress.physiosense.signal.features import WindowFeatures, can_show_stress, window_features
from smartstress.physiosense.signal.series import Signals, sliced
from smartstress.physiosense.signal.windows import LONGEST_SILENCE, WINDOW, sample_times, window_starts

Status: TypeAlias = Literal["ok", "calibrating", "active", "poor_signal"]
Windows: TypeAlias = Iterable[tuple[int, WindowFeatures]]


@dataclass(frozen=True)
class Reading:
    start: int
    status: Status
    reason: str | None = None
    """Why there is no probability or, if there is one, which sensors had to be left out."""
    remembered: Remembered | None = None
    """What later baselines need of this window, if anything."""
    features: WindowFeatures | None = None
    comparison: Comparison | None = None
    """With `features`, present exactly when the status is `ok`."""

    @property
    def inputs(self) -> Inputs | None:
        return network_inputs(self.features, self.comparison) if self.features and self.comparison else None


class Score(NamedTuple):
    reading: Reading
    probability: float | None


def describe_windows(signals: Signals, starts: Iterable[int]) -> Windows:
    # Some dozens at a time, because alternating with the network for each window thrashes the processor's caches.
    remaining = iter(starts)
    while batch := list(islice(remaining, 60)):
        yield from [(at, window_features(sliced(signals, at, at + WINDOW), at, signals.get("hr"))) for at in batch]


def judge_windows(
    windows: Windows, activity: ActivityDetector, predict: Callable[[Inputs], float | None], baseline: Baseline
) -> Iterator[Score]:
    for start, features in windows:
        measures = features.measures
        problems = "; ".join(f"{channel} {problem}" for channel, problem in features.problems.items())
        if movement := activity.movement(features):
            kept = baseline.add(start, measures, None, moving=True)
            yield Score(Reading(start, "active", movement, kept), None)
        elif baseline.is_recovering(start):
            yield Score(Reading(start, "active", "recovering from exercise"), None)
        elif not can_show_stress(measures):
            yield Score(Reading(start, "poor_signal", problems or "no pulse, heart rate or skin conductance"), None)
        elif (against := baseline.compare(start, measures)) and can_show_stress(measures - against.usual):
            probability = predict(network_inputs(features, against))
            kept = baseline.add(start, measures, probability)
            yield Score(Reading(start, "ok", problems or None, kept, features, against), probability)
        else:
            kept = baseline.add(start, measures, None)
            yield Score(Reading(start, "calibrating", "still learning the wearer's baseline", kept), None)


def score_windows(model: StressModel, signals: Signals, starts: Iterable[int], baseline: Baseline) -> Iterator[Score]:
    return judge_windows(describe_windows(signals, starts), model.manifest.activity, model.probability, baseline)


def all_window_starts(signals: Signals) -> list[int]:
    """Found a stretch of wear at a time, since an export may span years of silence."""
    times = sample_times(signals)
    stretches = np.split(times, np.flatnonzero(np.diff(times) > LONGEST_SILENCE + WINDOW) + 1)
    return [start for part in filter(len, stretches) for start in window_starts(part, int(part[0]), int(part[-1]))]


def score_recording(model: StressModel, signals: Signals) -> Iterator[Score]:
    return score_windows(model, signals, all_window_starts(signals), Baseline())

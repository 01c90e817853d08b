"""Gives each window a status and, where it can, a probability. Training, files and the service share this."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.activity import ActivityDetector
from smartstress.physiosense.baseline import Baseline
from smartstress.physiosense.features import (
    MEASURES,
    TRACES,
    WindowFeatures,
    can_show_stress,
    window_features,
)
from smartstress.physiosense.model import StressModel
from smartstress.physiosense.signals import Floats, Signals, extent, sliced
from smartstress.physiosense.windows import WINDOW, sample_times, window_starts

Status: TypeAlias = Literal["ok", "calibrating", "active", "poor_signal"]

# These mean the same for everyone, so the network sees them uncentred as well.
ABSOLUTE_MEASURES = (
    *("beat_regularity", "pulse_purity", "sweat_activity", "conductance_trend"),
    *("motion", "motion_high", "posture_change"),
)
_ABSOLUTE = [MEASURES.index(name) for name in ABSOLUTE_MEASURES]


@dataclass(frozen=True)
class Reading:
    """A window, as far as it can be judged without the network."""

    start: int
    status: Status
    reason: str | None = None
    measures: Floats | None = None
    """What the window adds to the baseline, if anything."""
    inputs: tuple[NDArray[np.float32], NDArray[np.float32]] | None = None
    """The network's traces and measures; present exactly when the status is `ok`."""


class Score(NamedTuple):
    reading: Reading
    probability: float | None


def describe_windows(signals: Signals, starts: Iterable[int]) -> Iterator[tuple[int, WindowFeatures]]:
    for start in starts:
        yield start, window_features(sliced(signals, start, start + WINDOW), start)


def read_windows(
    windows: Iterable[tuple[int, WindowFeatures]], activity: ActivityDetector, baseline: Baseline
) -> Iterator[Reading]:
    for start, features in windows:
        measures = features.measures
        if activity.is_active(measures):
            yield Reading(start, "active", "exercise or heavy movement")
        elif not can_show_stress(measures):
            problems = "; ".join(f"{channel} {problem}" for channel, problem in features.problems.items())
            yield Reading(start, "poor_signal", problems or "no pulse, heart rate or skin conductance")
        else:
            usual = baseline.before(start)
            baseline.add(start, measures)
            if can_show_stress(measures - usual):
                traces = features.traces - usual[: len(TRACES), None]
                summary = np.concatenate([measures - usual, measures[_ABSOLUTE]])
                yield Reading(start, "ok", None, measures, (traces.astype("f4"), summary.astype("f4")))
            else:
                yield Reading(start, "calibrating", "still learning the wearer's baseline", measures)


def score_windows(model: StressModel, signals: Signals, starts: Iterable[int], baseline: Baseline) -> Iterator[Score]:
    for reading in read_windows(describe_windows(signals, starts), model.manifest.activity, baseline):
        yield Score(reading, model.probability(*reading.inputs) if reading.inputs else None)


def all_window_starts(signals: Signals) -> list[int]:
    return window_starts(sample_times(signals), *extent(signals))


def score_recording(model: StressModel, signals: Signals) -> Iterator[Score]:
    return score_windows(model, signals, all_window_starts(signals), Baseline())

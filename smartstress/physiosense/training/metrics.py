"""Figures from scored laboratory recordings. Only windows that lie wholly inside a labelled span count."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from smartstress.physiosense.detection.runs import ScoredWindow, episodes_of
from smartstress.physiosense.signal.series import SECOND, Floats
from smartstress.physiosense.signal.windows import STEP, WINDOW
from smartstress.physiosense.training.dataset import LabelledRecording
from smartstress.physiosense.training.spans import Span
from smartstress.runtime.lazy import lazy

_LONG_TASK_S = 180
_RESAMPLES = 500
_CALIBRATION_BINS = 10


@dataclass(frozen=True)
class Scored:
    recording: LabelledRecording
    windows: list[ScoredWindow]

    @lazy
    def probabilities(self) -> dict[int, float]:
        """By start, for the windows that got one."""
        return {window.start: window.probability for window in self.windows if window.probability is not None}


class SpanCounts(NamedTuple):
    caught: int
    long_tasks: int
    false: int
    hours_of_rest: float


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    """With `low`, a 95% interval from resampling people."""


def seated_windows(scored: list[Scored]) -> tuple[NDArray[np.bool_], Floats, list[str]]:
    """For each stress or rest window: whether it is stress, its probability or NaN, and whose it is."""
    rows = [
        (span.label == "stress", item.probabilities.get(start, np.nan), item.recording.person)
        for item in scored
        for start, span in item.recording.spans.items()
        if span.label != "exercise"
    ]
    stressed, probabilities, people = zip(*rows, strict=True)
    return np.array(stressed), np.array(probabilities), list(people)


def auroc(scored: list[Scored]) -> Estimate:
    """A window with no probability counts as 0, so abstaining earns nothing."""
    stressed, probabilities, people = seated_windows(scored)
    return auroc_among(stressed, np.nan_to_num(probabilities), people)


def auroc_among(stressed: NDArray[np.bool_], scores: Floats, people: list[str]) -> Estimate:
    levels, level_of = np.unique(scores, return_inverse=True)
    resampled = []
    for weights in _resampling_weights(people):
        stress, rest = (np.bincount(level_of, weights * side, len(levels)) for side in (stressed, ~stressed))
        resampled.append(stress @ (rest.cumsum() - rest / 2) / max(stress.sum() * rest.sum(), 1))
    return Estimate(float(roc_auc_score(stressed, level_of)), *np.percentile(resampled, (2.5, 97.5)).tolist())


def share_scored(scored: list[Scored]) -> float:
    return float(np.mean(~np.isnan(seated_windows(scored)[1])))


def exercise_called_stress(scored: list[Scored]) -> float | None:
    called = [
        item.probabilities.get(start, 0) > 0.5
        for item in scored
        for start, span in item.recording.spans.items()
        if span.label == "exercise"
    ]
    return float(np.mean(called)) if called else None


def reliability(scored: list[Scored]) -> list[tuple[float, float, int]]:
    """For each tenth of the scale that is used: the mean probability, the share that was stress, and the count."""
    stressed, probabilities, _ = seated_windows(scored)
    bins = np.minimum(np.floor(probabilities * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)
    members = [bins == number for number in range(_CALIBRATION_BINS)]
    return [(probabilities[m].mean(), stressed[m].mean(), int(m.sum())) for m in members if m.any()]


def calibration_error(scored: list[Scored]) -> float:
    bins = reliability(scored)
    return float(sum(abs(said - seen) * count for said, seen, count in bins) / max(sum(c for _, _, c in bins), 1))


def episode_rates(scored: list[Scored]) -> tuple[Estimate, Estimate]:
    """The share of stress tasks of three minutes or more that raise an episode, and episodes an hour of rest."""
    caught, long_tasks, false, hours = np.array([episode_counts(item) for item in scored]).T
    people = [item.recording.person for item in scored]
    return ratio(caught, long_tasks, people), ratio(false, hours, people)


def ratio(counts: Floats, out_of: Floats, people: list[str]) -> Estimate:
    """Of the sums."""
    weights = np.vstack([np.ones(len(people)), _resampling_weights(people)])
    return _with_interval(weights @ counts / np.maximum(weights @ out_of, 1e-9))


def episode_counts(scored: Scored) -> SpanCounts:
    """Each span is judged on its own windows."""
    spans = scored.recording.spans
    windows: dict[Span, list[ScoredWindow]] = defaultdict(list)
    for window in scored.windows:
        if window.start in spans:
            windows[spans[window.start]].append(window)
    lengths = Counter(spans.values())
    tasks = [span for span in lengths if span.label == "stress" and span.end_s - span.start_s >= _LONG_TASK_S]
    rests = [span for span in lengths if span.label == "rest"]
    return SpanCounts(
        sum(bool(episodes_of(windows[task])) for task in tasks),
        len(tasks),
        sum(len(episodes_of(windows[rest])) for rest in rests),
        sum(hours_of(lengths[rest] - 1 + WINDOW // STEP) for rest in rests),
    )


def hours_of(windows: int) -> float:
    return windows * STEP / (3600 * SECOND)


def _with_interval(whole_then_resampled: Floats) -> Estimate:
    return Estimate(float(whole_then_resampled[0]), *np.percentile(whole_then_resampled[1:], (2.5, 97.5)).tolist())


def _resampling_weights(owners: list[str]) -> Floats:
    """One row a resample: how often each item's owner was drawn."""
    people, person_of = np.unique(owners, return_inverse=True)
    draws = np.random.default_rng(0).multinomial(len(people), [1 / len(people)] * len(people), _RESAMPLES)
    return draws[:, person_of].astype(np.float64)

"""Figures from scored recordings. Only windows that lie wholly inside a labelled span count."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from smartstress.physiosense.detection.runs import episodes_in
from smartstress.physiosense.signal.series import SECOND, Floats
from smartstress.physiosense.signal.windows import STEP, WINDOW
from smartstress.physiosense.training.dataset import LabelledRecording
from smartstress.physiosense.training.spans import Span

MOST_FALSE_EPISODES_AN_HOUR = 0.4
_LONG_TASK_S = 180
_RESAMPLES = 500
_CALIBRATION_BINS = 10


@dataclass(frozen=True)
class Scored:
    recording: LabelledRecording
    probabilities: dict[int, float]
    """By start, for the windows that got one."""
    threshold: float = 1.0
    """That of the model which scored it."""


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
    levels, level_of = np.unique(np.nan_to_num(probabilities), return_inverse=True)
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
    counts = np.array([_episode_counts(item, item.threshold) for item in scored])
    totals = np.vstack([np.ones(len(scored)), _resampling_weights([item.recording.person for item in scored])]) @ counts
    caught, false = (totals[:, column] / np.maximum(totals[:, column + 1], 1e-9) for column in (0, 2))
    return _with_interval(caught), _with_interval(false)


def choose_threshold(scored: list[Scored]) -> float:
    """Lower it for as long as false episodes stay within their allowance."""
    chosen = 0.95
    for threshold in np.arange(94, 29, -1) / 100:
        _, _, false, hours = np.sum([_episode_counts(item, threshold) for item in scored], axis=0)
        if false > MOST_FALSE_EPISODES_AN_HOUR * hours:
            break
        chosen = float(threshold)
    return chosen


def _episode_counts(scored: Scored, threshold: float) -> tuple[int, int, int, float]:
    """Long tasks caught, long tasks, false episodes, and hours of rest. Each span is judged on its own windows."""
    windows: dict[Span, list[tuple[int, float | None]]] = defaultdict(list)
    for start, span in sorted(scored.recording.spans.items()):
        windows[span].append((start, scored.probabilities.get(start)))
    tasks = [w for span, w in windows.items() if span.label == "stress" and span.end_s - span.start_s >= _LONG_TASK_S]
    rests = [w for span, w in windows.items() if span.label == "rest"]
    return (
        sum(bool(episodes_in(task, threshold)) for task in tasks),
        len(tasks),
        sum(len(episodes_in(rest, threshold)) for rest in rests),
        sum((len(rest) - 1) * STEP + WINDOW for rest in rests) / (3600 * SECOND),
    )


def _with_interval(whole_then_resampled: Floats) -> Estimate:
    return Estimate(float(whole_then_resampled[0]), *np.percentile(whole_then_resampled[1:], (2.5, 97.5)).tolist())


def _resampling_weights(owners: list[str]) -> Floats:
    """One row a resample: how often each item's owner was drawn."""
    people, person_of = np.unique(owners, return_inverse=True)
    draws = np.random.default_rng(0).multinomial(len(people), [1 / len(people)] * len(people), _RESAMPLES)
    return draws[:, person_of].astype(np.float64)

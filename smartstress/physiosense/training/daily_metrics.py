"""Figures from scored days. Where some of a study's recordings have a pulse wave, only those count."""

from bisect import bisect_left, insort
from collections.abc import Iterator
from math import isnan
from typing import NamedTuple

import numpy as np

from smartstress.physiosense.detection.runs import Level, Run, ScoredWindow, episodes_in, episodes_of
from smartstress.physiosense.signal.features import AT
from smartstress.physiosense.signal.series import SECOND, to_datetime, to_micros
from smartstress.physiosense.signal.windows import STEP, WINDOW
from smartstress.physiosense.training.dataset import WRISTBAND, LabelledRecording
from smartstress.physiosense.training.metrics import Estimate, Scored, auroc_among, hours_of, ratio

SMALL_HOURS = range(1, 6)
_RULE_THRESHOLD = 0.9
_RULE_WINDOWS = 32


class DailyFigures(NamedTuple):
    auroc: Estimate | None
    """Scored windows inside a span rated high, against scored windows in no span."""
    share_scored: float
    caught: Estimate | None
    """Of the spans rated high that are at least half recorded, those that an episode overlaps."""
    episodes_an_hour: Estimate
    share_in_episodes: float
    in_the_small_hours: int
    small_hours_asleep: float | None


def figures(scored: list[Scored], episodes: list[list[Run]] | None = None) -> DailyFigures:
    """`episodes` are each person's, if not those of the service's rule."""
    has_pulse_wave = any(item.recording.with_every_channel for item in scored)
    labelled, counts, at_night = [], [], []
    for item, runs in zip(scored, episodes or [episodes_of(item.windows) for item in scored], strict=True):
        recording = item.recording
        windows = [w for w in item.windows if not has_pulse_wave or w.start in recording.with_every_channel]
        starts = np.array([window.start for window in windows], np.int64)
        lengths = [_count_in(starts, to_micros(run.start), to_micros(run.end)) for run in runs]
        runs = [run for run, length in zip(runs, lengths, strict=True) if length]
        caught = list(_caught(recording, starts, runs))
        nightly = sum(run.start.astimezone(recording.zone).hour in SMALL_HOURS for run in runs)
        usable = [window for window in windows if window.probability is not None]
        counts.append((sum(caught), len(caught), len(runs), len(windows), len(usable), sum(lengths), nightly))
        at_night += [w.status == "asleep" for w in windows if _hour(recording, w.start) in SMALL_HOURS]
        labelled += [
            (span.label == "high", window.probability, recording.person)
            for window in usable
            if (span := recording.spans.get(window.start)) and span.label in ("high", "unreported")
        ]
    hits, spans, raised, worn, scored_windows, in_episodes, small_hours = np.array(counts, float).T
    people = [item.recording.person for item in scored]
    high, probabilities, whose = map(np.array, zip(*labelled, strict=True)) if labelled else (np.array([]),) * 3
    return DailyFigures(
        auroc_among(high, probabilities, whose.tolist()) if len(set(high)) == 2 else None,
        scored_windows.sum() / worn.sum(),
        ratio(hits, spans, people) if spans.any() else None,
        ratio(raised, worn * hours_of(1), people),
        in_episodes.sum() / worn.sum(),
        int(small_hours.sum()),
        float(np.mean(at_night)) if at_night else None,
    )


def of_conductance_rule(recordings: list[LabelledRecording]) -> DailyFigures:
    """Skin conductance, ranked against all of the person's earlier windows. An episode is 8 minutes over 90%."""
    scored = [Scored(recording, list(_ranked(recording))) for recording in recordings]
    levels = (
        [Level(start, p, _RULE_THRESHOLD, _RULE_WINDOWS) for start, p in one.probabilities.items()] for one in scored
    )
    return figures(scored, [episodes_in(each, hysteresis=0) for each in levels])


def _ranked(recording: LabelledRecording) -> Iterator[ScoredWindow]:
    earlier: list[float] = []
    for start, features in recording.windows[WRISTBAND]:
        level = float(features.measures[AT["conductance"]])
        rank = None if isnan(level) or not earlier else bisect_left(earlier, level) / len(earlier)
        yield ScoredWindow(start, "poor_signal" if rank is None else "ok", rank, _RULE_THRESHOLD)
        if not isnan(level):
            insort(earlier, level)


def _caught(recording: LabelledRecording, starts: np.ndarray, runs: list[Run]) -> Iterator[bool]:
    for span in recording.reports or ():
        start, end = int(span.start_s * SECOND), int(span.end_s * SECOND)
        if span.label == "high" and 2 * STEP * _count_in(starts + WINDOW // 2, start, end) >= max(end - start, 1):
            yield any(to_micros(run.start) < end and to_micros(run.end) > start for run in runs)


def _count_in(times: np.ndarray, start: int, end: int) -> int:
    return int(times.searchsorted(end) - times.searchsorted(start))


def _hour(recording: LabelledRecording, start: int) -> int:
    return to_datetime(start).astimezone(recording.zone).hour

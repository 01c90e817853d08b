"""Scores stored samples, for one turn.

A samples event names a range of window starts. Each window is scored from the samples stored now and a baseline
rebuilt from the stored windows before it. Wherever a window comes out differently, the range grows to every window
whose baseline could hold it, so any order of arrival ends the same.
"""

from dataclasses import dataclass
from functools import partial
from uuid import UUID

from smartstress.care.tables import Patient
from smartstress.physiosense.detection.baseline import BASELINE_SPAN
from smartstress.physiosense.detection.explanation import drivers
from smartstress.physiosense.detection.model import StressModel, load_model
from smartstress.physiosense.detection.runs import Run
from smartstress.physiosense.detection.scoring import Score, score_windows
from smartstress.physiosense.history import stored_windows
from smartstress.physiosense.history.episodes import update_episodes
from smartstress.physiosense.ingest import samples
from smartstress.physiosense.signal.series import SECOND, extent, to_datetime
from smartstress.physiosense.signal.windows import STEP, WINDOW, sample_times, window_starts
from smartstress.physiosense.tables import Episode
from smartstress.runtime import feed, inbox
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.service import Transaction

TURN_BUDGET = 10 * 60 * SECOND
_MOST_ABSORBED = 1000
_LATE_LIMIT = 24 * 3600 * SECOND


@dataclass(frozen=True)
class Progress:
    spent: int
    """How much of the turn's budget this took."""
    due: list[Episode]
    """Episodes that should have a check-in."""
    more: bool
    """Whether the session may have samples left to score."""


def score_event(tx: Transaction, patient: Patient, event: InboxEvent, budget: int) -> Progress:
    """Score up to `budget` of the event's range, then remove the event or leave it with the rest."""
    model = load_model(tx.settings.models_dir)
    device_id = UUID(event.payload["device_id"])
    start, end, more = _absorb_overlapping(tx, event)
    stop = min(start + budget, end)
    around = samples.load_around(tx, device_id, start, stop + WINDOW)
    starts = window_starts(sample_times(around.signals, around.neighbours), start, stop)
    spent = WINDOW
    due = []
    if starts:
        scores = list(score_windows(model, around.signals, starts, stored_windows.baseline(tx, device_id, starts[0])))
        span = to_datetime(starts[0]), to_datetime(starts[-1] + WINDOW)
        if change := stored_windows.store(tx, patient.id, device_id, scores, model.version):
            end = max(end, _felt_until(change))
            feed.publish(tx, patient.id, "scores", {"start": span[0].isoformat(), "end": span[1].isoformat()})
        due = update_episodes(tx, patient, span, model, partial(_explain, model, scores))
        spent = max(WINDOW, starts[-1] + STEP - start)
    if (rest := _after_silence(around, stop)) is not None and rest < end:
        event.payload = event.payload | {"start": rest, "end": end}
        more = True
    else:
        inbox.remove(tx, event)
    if more:
        inbox.give_way(tx, event.session_id)
    return Progress(spent, due, more)


def _felt_until(change: stored_windows.Change) -> int:
    """Data over a day older than the newest is separate history, and does not reopen the last day's scores."""
    horizon = change.newest - _LATE_LIMIT
    reach = change.last + BASELINE_SPAN + STEP
    return reach if change.last + WINDOW >= horizon else min(reach, horizon)


def _explain(model: StressModel, scores: list[Score], run: Run, least: float) -> list[str] | None:
    inside = [s for s in scores if s.probability and run.start <= to_datetime(s.reading.start) < run.end]
    highest = max(inside, key=lambda score: score.probability or 0, default=None)
    return drivers(model, highest.reading) if highest and (highest.probability or 0) >= least else None


def _absorb_overlapping(tx: Transaction, event: InboxEvent) -> tuple[int, int, bool]:
    """Fold the device's other waiting ranges into this one, so that a backlog is scored once.

    Returns the joint range, and whether other events are left.
    """
    start = event.payload["start"]
    end = event.payload["end"]
    if event.failures:
        return start, end, True
    others = inbox.other_samples(tx, event, _MOST_ABSORBED)
    absorbed = []
    for other_id, wanted in others:
        if wanted["device_id"] == event.payload["device_id"] and wanted["start"] <= end and wanted["end"] >= start:
            start = min(start, wanted["start"])
            end = max(end, wanted["end"])
            absorbed.append(other_id)
    inbox.remove_all(tx, absorbed)
    return start, end, len(absorbed) < len(others) or len(others) == _MOST_ABSORBED


def _after_silence(around: samples.Surroundings, stop: int) -> int | None:
    """The first window start from `stop` on that can hold a sample."""
    if around.signals and extent(around.signals)[1] >= stop:
        return stop
    return None if around.following is None else max(stop, around.following - WINDOW + 1)

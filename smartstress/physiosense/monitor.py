"""Scores stored samples, for one turn.

A samples event names a range of window starts. Each window is scored from the samples stored now and a baseline
rebuilt from the stored windows before it. Wherever a window comes out differently, the range grows to every window
whose baseline could hold it, so any order of arrival ends the same.
"""

from dataclasses import dataclass
from functools import partial
from uuid import UUID

import numpy as np
from sqlalchemy import delete, func, insert, select

from smartstress.care.tables import Patient
from smartstress.physiosense import samples
from smartstress.physiosense.baseline import BASELINE_SPAN, Arousal, Baseline, Remembered
from smartstress.physiosense.episodes import update_episodes
from smartstress.physiosense.explanation import drivers
from smartstress.physiosense.model import StressModel, load_model
from smartstress.physiosense.runs import Run
from smartstress.physiosense.scoring import Score, score_windows
from smartstress.physiosense.signals import SECOND, to_datetime
from smartstress.physiosense.tables import Episode, WindowScore
from smartstress.physiosense.windows import LONGEST_SILENCE, STEP, WINDOW, sample_times, window_starts
from smartstress.runtime import feed, inbox
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.service import Transaction

TURN_BUDGET = 10 * 60 * SECOND
_MOST_ABSORBED = 200
_LATE_LIMIT = 24 * 3600 * SECOND


@dataclass(frozen=True)
class Progress:
    spent: int
    """How much of the turn's budget this took."""
    due: list[Episode]
    """Episodes that should have a check-in."""


def score_event(tx: Transaction, patient: Patient, event: InboxEvent, budget: int) -> Progress:
    """Score up to `budget` of the event's range, then remove the event or leave it with the rest."""
    model, device_id = load_model(tx.settings.models_dir), UUID(event.payload["device_id"])
    start, end = (event.payload["start"], event.payload["end"]) if event.failures else _absorb_overlapping(tx, event)
    start = _skip_silence(tx, device_id, start, end)
    stop = min(start + budget, end)
    scores = _score_range(tx, model, device_id, start, stop) if start < stop else []
    if changed := _store(tx, patient.id, device_id, scores, model.version):
        end = max(end, _felt_until(tx, patient.id, max(changed)))
    if (rest := _skip_silence(tx, device_id, stop, end)) < end:
        event.payload = event.payload | {"start": rest, "end": end}
    else:
        tx.db.delete(event)
    if not scores:
        return Progress(WINDOW, [])
    last = scores[-1].reading.start
    span = to_datetime(scores[0].reading.start), to_datetime(last + WINDOW)
    if changed:
        feed.publish(tx, patient.id, "scores", {"start": span[0].isoformat(), "end": span[1].isoformat()})
    due = update_episodes(tx, patient, span, model, partial(_explain, model, scores))
    return Progress(max(WINDOW, last + STEP - start), due)


def _felt_until(tx: Transaction, patient_id: UUID, changed: int) -> int:
    """Data over a day older than the newest is separate history, and does not reopen the last day's scores."""
    newest = tx.db.scalar(select(func.max(WindowScore.start)).where(WindowScore.patient_id == patient_id))
    horizon, reach = (newest or changed) - _LATE_LIMIT, changed + BASELINE_SPAN + STEP
    return reach if changed + WINDOW >= horizon else min(reach, horizon)


def _explain(model: StressModel, scores: list[Score], run: Run, least: float) -> list[str] | None:
    inside = [s for s in scores if s.probability and run.start <= to_datetime(s.reading.start) < run.end]
    highest = max(inside, key=lambda score: score.probability or 0, default=None)
    return drivers(model, highest.reading) if highest and (highest.probability or 0) >= least else None


def _absorb_overlapping(tx: Transaction, event: InboxEvent) -> tuple[int, int]:
    """Fold the device's other waiting ranges into this one, so that a backlog is scored once."""
    start, end = event.payload["start"], event.payload["end"]
    others = inbox.waiting(event.session_id).where(
        InboxEvent.lane == inbox.SAMPLES_LANE, InboxEvent.id != event.id, InboxEvent.failures == 0
    )
    for other in tx.db.scalars(others.limit(_MOST_ABSORBED)).all():
        wanted = other.payload
        if wanted["device_id"] == event.payload["device_id"] and wanted["start"] <= end and wanted["end"] >= start:
            start, end = min(start, wanted["start"]), max(end, wanted["end"])
            tx.db.delete(other)
    return start, end


def _skip_silence(tx: Transaction, device_id: UUID, start: int, end: int) -> int:
    """The first window start from `start` on that can hold a sample, or else `end`."""
    first = samples.next_chunk_start(tx, device_id, start, end + WINDOW)
    return end if first is None else min(end, max(start, first - WINDOW + 1))


def _score_range(tx: Transaction, model: StressModel, device_id: UUID, start: int, end: int) -> list[Score]:
    # Edges first: samples that arrive between the two reads can then only make a window fuller.
    edges = samples.chunk_edges(tx, device_id, start - LONGEST_SILENCE, end + WINDOW + LONGEST_SILENCE)
    signals = samples.load(tx, device_id, start, end + WINDOW)
    starts = window_starts(sample_times(signals, edges), start, end)
    if not starts:
        return []
    earlier = _remembered(tx, device_id, starts[0] - BASELINE_SPAN, starts[0])
    baseline = Baseline(
        Remembered(at, arousal, np.frombuffer(measures, "<f8"), probability)
        for at, (measures, probability, arousal) in earlier.items()
        if measures and arousal
    )
    return list(score_windows(model, signals, starts, baseline))


def _store(tx: Transaction, patient_id: UUID, device_id: UUID, scores: list[Score], model_version: str) -> list[int]:
    """Returns the starts of the windows that are new, or differ in what a baseline remembers of them."""
    if not scores:
        return []
    starts = [score.reading.start for score in scores]
    before = _remembered(tx, device_id, starts[0], starts[-1] + 1)
    rows = {
        reading.start: {
            "measures": reading.remembered.measures.astype("<f8").tobytes() if reading.remembered else None,
            "probability": probability,
            "arousal": reading.remembered.arousal if reading.remembered else None,
            "status": reading.status,
            "reason": reading.reason,
        }
        for reading, probability in scores
    }
    common = {"patient_id": patient_id, "device_id": device_id, "model_version": model_version}
    tx.db.execute(delete(WindowScore).where(WindowScore.device_id == device_id, WindowScore.start.in_(starts)))
    inserted = [common | row | {"start": start} for start, row in rows.items()]
    tx.db.execute(insert(WindowScore).execution_options(render_nulls=True), inserted)
    return [at for at, row in rows.items() if before.get(at) != (row["measures"], row["probability"], row["arousal"])]


def _remembered(
    tx: Transaction, device_id: UUID, start: int, end: int
) -> dict[int, tuple[bytes | None, float | None, Arousal | None]]:
    columns = select(WindowScore.start, WindowScore.measures, WindowScore.probability, WindowScore.arousal)
    within = columns.where(WindowScore.device_id == device_id, WindowScore.start >= start, WindowScore.start < end)
    rows = tx.db.execute(within.order_by(WindowScore.start))
    return {at: (measures, probability, arousal) for at, measures, probability, arousal in rows}

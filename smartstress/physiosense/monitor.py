"""Scores stored samples, for one turn.

A samples event names a range of window starts that may have changed. Each window is scored from
the samples stored now and a baseline rebuilt from the stored windows before it. Ranges are worked
from their start and reach as far as a change can be felt, so any order of arrival ends the same.
"""

from dataclasses import dataclass
from uuid import UUID

import numpy as np
from sqlalchemy import delete, insert, select

from smartstress.physiosense import samples
from smartstress.physiosense.baseline import BASELINE_SPAN, Baseline
from smartstress.physiosense.episodes import update_episodes
from smartstress.physiosense.model import load_model
from smartstress.physiosense.scoring import score_windows
from smartstress.physiosense.signals import SECOND, to_datetime
from smartstress.physiosense.tables import Episode, WindowScore
from smartstress.physiosense.windows import LONGEST_SILENCE, STEP, WINDOW, sample_times, window_starts
from smartstress.runtime import feed, inbox
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.service import Transaction

TURN_BUDGET = 10 * 60 * SECOND
_MOST_ABSORBED = 200


@dataclass(frozen=True)
class Progress:
    spent: int
    """How much of the turn's budget this took."""
    due: list[Episode]
    """Episodes that should have a check-in."""


def score_event(tx: Transaction, patient_id: UUID, event: InboxEvent, budget: int) -> Progress:
    """Score up to `budget` of the event's range, then remove the event or leave it with the rest."""
    device_id = UUID(event.payload["device_id"])
    start, end = event.payload["start"], event.payload["end"]
    if not event.failures:
        start, end = _absorb_overlapping(tx, event)
    start = _skip_silence(tx, device_id, start, end)
    stop = min(start + budget, end)
    scored = _score_range(tx, patient_id, device_id, start, stop) if start < stop else []
    if (rest := _skip_silence(tx, device_id, stop, end)) < end:
        event.payload = event.payload | {"start": rest, "end": end}
    else:
        tx.db.delete(event)
    if not scored:
        return Progress(WINDOW, [])
    span = {"start": to_datetime(scored[0]).isoformat(), "end": to_datetime(scored[-1] + WINDOW).isoformat()}
    feed.publish(tx, patient_id, "scores", span)
    version = load_model(tx.settings.models_dir).version
    due = update_episodes(tx, patient_id, scored[0], scored[-1] + STEP, version)
    return Progress(max(WINDOW, scored[-1] + STEP - start), due)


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


def _score_range(tx: Transaction, patient_id: UUID, device_id: UUID, start: int, end: int) -> list[int]:
    model = load_model(tx.settings.models_dir)
    # Edges first: samples that arrive between the two reads can then only make a window fuller.
    edges = samples.chunk_edges(tx, device_id, start - LONGEST_SILENCE, end + WINDOW + LONGEST_SILENCE)
    signals = samples.load(tx, device_id, start, end + WINDOW)
    starts = window_starts(sample_times(signals, edges), start, end)
    if not starts:
        return []
    rows = [
        {
            "patient_id": patient_id,
            "device_id": device_id,
            "start": reading.start,
            "status": reading.status,
            "probability": probability,
            "reason": reading.reason,
            "measures": None if reading.measures is None else reading.measures.astype("<f8").tobytes(),
            "model_version": model.version,
        }
        for reading, probability in score_windows(model, signals, starts, _baseline(tx, device_id, starts[0]))
    ]
    tx.db.execute(delete(WindowScore).where(WindowScore.device_id == device_id, WindowScore.start.in_(starts)))
    tx.db.execute(insert(WindowScore).execution_options(render_nulls=True), rows)
    return starts


def _baseline(tx: Transaction, device_id: UUID, before: int) -> Baseline:
    earlier = select(WindowScore.start, WindowScore.measures).where(
        WindowScore.device_id == device_id, WindowScore.start.between(before - BASELINE_SPAN, before - 1)
    )
    rows = tx.db.execute(earlier.order_by(WindowScore.start))
    return Baseline((start, np.frombuffer(measures, "<f8")) for start, measures in rows if measures)

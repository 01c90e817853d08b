"""Scores stored samples, for one turn.

A samples event names a range of window starts. Each window is scored from the samples stored now and a baseline
rebuilt from the stored windows before it. Wherever a window comes out differently, the range grows to every window
whose baseline could hold it, so any order of arrival ends the same.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple
from uuid import UUID

from smartstress.care.tables import Patient
from smartstress.db.base import Json
from smartstress.physiosense.detection.baseline import BASELINE_SPAN
from smartstress.physiosense.detection.explanation import drivers
from smartstress.physiosense.detection.model import StressModel, load_model
from smartstress.physiosense.detection.runs import Run
from smartstress.physiosense.detection.scoring import Score, score_windows
from smartstress.physiosense.history import episodes, long_baselines, stored_windows
from smartstress.physiosense.history.episodes import Span
from smartstress.physiosense.ingest import samples
from smartstress.physiosense.signal.features import window_features
from smartstress.physiosense.signal.series import CONTEXT_CHANNELS, SECOND, extent, to_datetime
from smartstress.physiosense.signal.windows import (
    LATE_LIMIT,
    LONGEST_SILENCE,
    STEP,
    WINDOW,
    sample_times,
    window_starts,
)
from smartstress.physiosense.tables import Episode
from smartstress.runtime import feed, inbox
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.service import Transaction

# Short turns cost more in all, but the wearer's messages wait for whichever turn holds their lock.
TURN_BUDGET = 5 * 60 * SECOND
_MOST_ABSORBED = 1000


@dataclass(frozen=True)
class Progress:
    spent: int
    """How much of the turn's budget this took."""
    due: list[Episode]
    """Episodes that should have a check-in."""
    more: bool
    """Whether the session may have samples left to score."""


class Upload(NamedTuple):
    """All of a session's events, where they are of one device and together cover a short time."""

    event_ids: list[int]
    session_id: UUID
    patient_id: UUID
    payload: Json


def joined(payloads: list[Json]) -> Json | None:
    """The payload that covers them all, if they can be one `Upload`."""
    start = min(payload["start"] for payload in payloads)
    end = max(payload["end"] for payload in payloads)
    is_one_device = len({payload["device_id"] for payload in payloads}) == 1
    is_short = end - start <= TURN_BUDGET + LONGEST_SILENCE
    return payloads[0] | {"start": start, "end": end} if is_one_device and is_short else None


def score_batch(tx: Transaction, uploads: Sequence[Upload]) -> dict[UUID, list[Episode]]:
    """As `score_event` does, with one statement for all where it can. Returns each session's due episodes."""
    done: list[int] = []
    due = {}
    notices = []
    patient_ids = [upload.patient_id for upload in uploads]
    watched = episodes.watched(tx, patient_ids)
    wanted = [(upload.patient_id, upload.payload) for upload in uploads]
    for upload, scored in zip(uploads, _score(tx, wanted, TURN_BUDGET), strict=True):
        if scored.notice:
            notices.append((upload.patient_id, scored.notice))
        if scored.span and watched[upload.patient_id].may_change(scored.span, scored.scores):
            patient = tx.db.get_one(Patient, upload.patient_id)
            due[upload.session_id] = _update_episodes(tx, patient, scored.span, scored.scores)
        if scored.rest:
            tx.db.get_one(InboxEvent, upload.event_ids[0]).payload = scored.rest
            inbox.give_way(tx, upload.session_id)
        done += upload.event_ids[1:] if scored.rest else upload.event_ids
    feed.publish_each(tx, "scores", notices)
    inbox.remove_all(tx, done)
    return due


def score_event(tx: Transaction, patient: Patient, event: InboxEvent, budget: int) -> Progress:
    """Score up to `budget` of the event's range, then remove the event or leave it with the rest."""
    start, end, more = _absorb_overlapping(tx, event)
    (scored,) = _score(tx, [(patient.id, event.payload | {"start": start, "end": end})], budget)
    if scored.notice:
        feed.publish(tx, patient.id, "scores", scored.notice)
    due = _update_episodes(tx, patient, scored.span, scored.scores) if scored.span else []
    if scored.rest:
        event.payload = scored.rest
    else:
        inbox.remove(tx, event)
    if more := more or scored.rest is not None:
        inbox.give_way(tx, event.session_id)
    spent = scored.scores[-1].start + STEP - start if scored.scores else 0
    return Progress(max(WINDOW, spent), due, more)


class _Scored(NamedTuple):
    scores: list[Score]
    span: Span | None
    """Where episodes may have changed."""
    notice: Json | None
    """For the feed, if any score is new or has changed."""
    rest: Json | None
    """The event's payload, if some of its range is left."""


def _score(tx: Transaction, events: list[tuple[UUID, Json]], budget: int) -> list[_Scored]:
    """Each is a patient and an event's payload, and no two have the same device."""
    model = load_model(tx.settings.models_dir)
    by_device = {UUID(payload["device_id"]): (patient_id, payload) for patient_id, payload in events}
    ranges = {device: (one["start"], min(one["start"] + budget, one["end"])) for device, (_, one) in by_device.items()}
    around = samples.load_around(tx, {device: (start, stop + WINDOW) for device, (start, stop) in ranges.items()})
    windows = {
        device: stored_windows.Windows(by_device[device][0], starts, near.signals)
        for device, near in around.items()
        if (starts := window_starts(sample_times(near.signals, near.neighbours), *ranges[device]))
    }
    wearers = stored_windows.wearers(tx, windows)
    # All devices' windows at once, which is several times quicker.
    features = iter(window_features([(one.signals, one.starts) for one in windows.values()]))
    scores = {
        device: list(score_windows(model, zip(one.starts, features, strict=False), wearers[device]))
        for device, one in windows.items()
    }
    changes = stored_windows.store(tx, windows, scores, model.version)
    long_baselines.save(tx, wearers)
    return [
        _outcome(payload, scores.get(device, []), changes.get(device), around[device], ranges[device][1])
        for device, (_, payload) in by_device.items()
    ]


def _outcome(
    payload: Json, scores: list[Score], change: stored_windows.Change | None, around: samples.Surroundings, stop: int
) -> _Scored:
    span = (to_datetime(scores[0].start), to_datetime(scores[-1].start + WINDOW)) if scores else None
    notice = {"start": span[0].isoformat(), "end": span[1].isoformat()} if span and change else None
    # Steps and sleep may also overrule the scores of the patient's other devices.
    if not around.signals.keys().isdisjoint(CONTEXT_CHANNELS):
        span = to_datetime(payload["start"]), to_datetime(stop + WINDOW)
    end = max(payload["end"], _felt_until(change)) if change else payload["end"]
    rest = _after_silence(around, stop)
    left = payload | {"start": rest, "end": end} if rest is not None and rest < end else None
    return _Scored(scores, span, notice, left)


def _update_episodes(tx: Transaction, patient: Patient, span: Span, scores: list[Score]) -> list[Episode]:
    model = load_model(tx.settings.models_dir)
    return episodes.update_episodes(tx, patient, span, model.version, partial(_explain, model, scores))


def _felt_until(change: stored_windows.Change) -> int:
    """The long baseline carries a change on to the newest window. Separate history does not reopen the last day."""
    horizon = change.newest - LATE_LIMIT
    reach = change.last + BASELINE_SPAN + STEP
    return max(reach, change.newest + STEP) if change.last + WINDOW >= horizon else min(reach, horizon)


def _explain(model: StressModel, scores: list[Score], run: Run, least: float) -> list[str] | None:
    inside = [score for score in scores if score.probability and run.start <= to_datetime(score.start) < run.end]
    highest = max(inside, key=lambda score: score.probability or 0, default=None)
    return drivers(model, highest) if highest and (highest.probability or 0) >= least else None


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

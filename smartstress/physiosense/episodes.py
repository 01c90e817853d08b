"""Sustained high scores make an episode."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from itertools import groupby
from uuid import UUID, uuid4

from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import SYSTEM
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.physiosense.scores import scores_between
from smartstress.physiosense.signals import to_datetime
from smartstress.physiosense.tables import Episode
from smartstress.physiosense.windows import STEP, WINDOW
from smartstress.runtime.service import Transaction

THRESHOLD = 0.7
SUSTAINED_WINDOWS = 4
_SAME_EPISODE_WITHIN = timedelta(minutes=5)
_CHECK_IN_WITHIN = timedelta(hours=1)


@dataclass(frozen=True)
class Run:
    start: datetime
    end: datetime
    peak: float


def high_runs(scores: Iterable[tuple[int, float | None]]) -> Iterator[Run]:
    """Unbroken runs of high windows, from ascending (start, probability). A gap breaks a run."""
    high = [(start, p) for start, p in scores if p is not None and p >= THRESHOLD]
    for _, group in groupby(enumerate(high), key=lambda item: item[1][0] // STEP - item[0]):
        starts, probabilities = zip(*(window for _, window in group), strict=True)
        if len(starts) >= SUSTAINED_WINDOWS:
            yield Run(to_datetime(starts[0]), to_datetime(starts[-1] + WINDOW), max(probabilities))


def update_episodes(tx: Transaction, patient_id: UUID, start: int, end: int, model_version: str) -> list[Episode]:
    """Open or extend episodes for the newly scored range. Returns those that are due a check-in."""
    margin = SUSTAINED_WINDOWS * STEP
    scores = scores_between(tx, patient_id, start - margin, end + margin)
    runs = high_runs((score.start, score.probability) for score in scores)
    touched = dict.fromkeys(_merge(tx, patient_id, run, model_version) for run in runs)
    return [
        episode
        for episode in touched
        if episode in tx.db and episode.checked_in_at is None and tx.now - episode.end <= _CHECK_IN_WITHIN
    ]


def mark_checked_in(tx: Transaction, episode_ids: list[UUID]) -> None:
    for episode_id in episode_ids:
        tx.db.get_one(Episode, episode_id).checked_in_at = tx.now


def list_episodes(tx: Transaction, patient_id: UUID, page: PageRequest) -> Page[Episode]:
    return fetch_page(tx.db, select(Episode).where(Episode.patient_id == patient_id), Episode.position, page)


def _merge(tx: Transaction, patient_id: UUID, run: Run, model_version: str) -> Episode:
    near = select(Episode).where(
        Episode.patient_id == patient_id,
        Episode.end >= run.start - _SAME_EPISODE_WITHIN,
        Episode.start <= run.end + _SAME_EPISODE_WITHIN,
    )
    known = list(tx.db.scalars(near.order_by(Episode.position)))
    if not known:
        episode = Episode(
            id=uuid4(), patient_id=patient_id, created_at=tx.now, model_version=model_version, **asdict(run)
        )
        tx.db.add(episode)
        audit.record(tx, patient_id, SYSTEM, "episode.detected", episode_id=episode.id, model_version=model_version)
        return episode
    episode, *bridged = known
    parts: list[Episode | Run] = [*known, run]
    episode.start = min(part.start for part in parts)
    episode.end = max(part.end for part in parts)
    episode.peak = max(part.peak for part in parts)
    # Late samples can show that two episodes were one. A check-in for either counts for the whole.
    for other in bridged:
        episode.checked_in_at = episode.checked_in_at or other.checked_in_at
        tx.db.delete(other)
        audit.record(tx, patient_id, SYSTEM, "episode.merged", episode_id=other.id, into=episode.id)
    tx.db.flush()
    return episode

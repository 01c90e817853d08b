"""Reads a patient's stored scores."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import Select, select
from sqlalchemy.dialects.postgresql import distinct_on

from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.physiosense.signals import to_micros
from smartstress.physiosense.tables import WindowScore
from smartstress.physiosense.windows import WINDOW
from smartstress.runtime.service import Transaction

# An older score says nothing about how someone is now.
_CURRENT_FOR = timedelta(minutes=5)


def one_for_each_window(patient_id: UUID, start: int | None, end: int | None) -> Select[WindowScore]:
    """The scores of the windows that start in [start, end), in order.

    Where devices overlap, any that saw exercise speaks first, then any that gave a probability.
    """
    query = (
        select(WindowScore)
        .where(WindowScore.patient_id == patient_id)
        .ext(distinct_on(WindowScore.start))
        .order_by(
            WindowScore.start,
            WindowScore.status != "active",
            WindowScore.status != "ok",
            WindowScore.device_id,
        )
        .execution_options(populate_existing=True)
    )
    if start is not None:
        query = query.where(WindowScore.start >= start)
    return query if end is None else query.where(WindowScore.start < end)


def scores_between(tx: Transaction, patient_id: UUID, start: int, end: int | None = None) -> list[WindowScore]:
    return list(tx.db.scalars(one_for_each_window(patient_id, start, end)))


def list_scores(
    tx: Transaction, patient_id: UUID, start: datetime | None, end: datetime | None, page: PageRequest
) -> Page[WindowScore]:
    query = one_for_each_window(patient_id, to_micros(start) if start else None, to_micros(end) if end else None)
    return fetch_page(tx.db, query, WindowScore.start, page)


def recent_probabilities(tx: Transaction, patient_id: UUID) -> list[float | None]:
    """The last five minutes, oldest first; None for a window that has no probability."""
    since = to_micros(tx.now - _CURRENT_FOR) - WINDOW
    return [score.probability for score in scores_between(tx, patient_id, since)]


def current_probability(tx: Transaction, patient_id: UUID) -> float | None:
    return next(reversed(recent_probabilities(tx, patient_id)), None)

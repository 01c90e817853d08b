"""Reads a patient's stored scores."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import Select, select, text
from sqlalchemy.dialects.postgresql import distinct_on

from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.windows import WINDOW
from smartstress.physiosense.tables import WindowScore
from smartstress.runtime.service import Transaction

# An older score says nothing about how someone is now.
_CURRENT_FOR = timedelta(minutes=5)
# Where devices overlap, any that saw exercise speaks first, then any that gave a probability.
_PRECEDENCE = "status <> 'active', status <> 'ok', device_id"
_PROBABILITIES = f"""
    SELECT DISTINCT ON (start) start, probability FROM scores
    WHERE patient_id = %s AND start >= %s::bigint AND start < %s::bigint ORDER BY start, {_PRECEDENCE}
"""


def one_for_each_window(patient_id: UUID, start: int | None, end: int | None) -> Select[WindowScore]:
    """The scores of the windows that start in [start, end), in order."""
    query = (
        select(WindowScore)
        .where(WindowScore.patient_id == patient_id)
        .ext(distinct_on(WindowScore.start))
        .order_by(WindowScore.start, text(_PRECEDENCE))
        .execution_options(populate_existing=True)
    )
    if start is not None:
        query = query.where(WindowScore.start >= start)
    return query if end is None else query.where(WindowScore.start < end)


def probabilities(tx: Transaction, patient_id: UUID, start: int, end: int = 2**62) -> list[tuple[int, float | None]]:
    """Of the same windows, each with its start."""
    return tx.sql(_PROBABILITIES, [patient_id, start, end]).fetchall()


def list_scores(
    tx: Transaction, patient_id: UUID, start: datetime | None, end: datetime | None, page: PageRequest
) -> Page[WindowScore]:
    query = one_for_each_window(patient_id, to_micros(start) if start else None, to_micros(end) if end else None)
    return fetch_page(tx.db, query, WindowScore.start, page)


def recent_probabilities(tx: Transaction, patient_id: UUID) -> list[float | None]:
    """The last five minutes, oldest first; None for a window that has no probability."""
    since = to_micros(tx.now - _CURRENT_FOR) - WINDOW
    return [probability for _, probability in probabilities(tx, patient_id, since)]


def current_probability(tx: Transaction, patient_id: UUID) -> float | None:
    return next(reversed(recent_probabilities(tx, patient_id)), None)

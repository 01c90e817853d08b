"""A patient's readings, a day of their own zone at a time."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from sqlalchemy import ARRAY, BigInteger, cast, distinct, func, select

from smartstress.care.tables import Patient
from smartstress.physiosense.signal.series import SECOND, to_micros
from smartstress.physiosense.signal.windows import STEP
from smartstress.physiosense.tables import Episode, WindowScore
from smartstress.runtime.service import Transaction


class Day(NamedTuple):
    day: date
    minutes: int
    """That have a probability."""
    episodes: int
    """Without those that the patient disputed."""


def by_day(tx: Transaction, patient: Patient, first: date, days: int) -> list[Day]:
    midnights = [datetime.combine(first + timedelta(days=n), time(), patient.zone) for n in range(days + 1)]
    edges = [to_micros(midnight) for midnight in midnights]
    number = func.width_bucket(WindowScore.start, cast(edges, ARRAY(BigInteger))).label("number")
    scored = select(number, func.count(distinct(WindowScore.start))).where(
        WindowScore.patient_id == patient.id,
        WindowScore.status == "ok",
        WindowScore.start.between(edges[0], edges[-1] - 1),
    )
    windows = {day: count for day, count in tx.db.execute(scored.group_by("number"))}  # noqa: C416
    standing = select(Episode.start).filter_by(patient_id=patient.id, withdrawn=False, disputed_at=None)
    # One that was under way at the first midnight counts on the first day, as it shows on that day's chart.
    starts = tx.db.scalars(standing.where(Episode.end > midnights[0]))
    began = [max(start.astimezone(patient.zone).date(), first) for start in starts]
    return [
        Day(midnight.date(), -(-windows.get(n, 0) * STEP // (60 * SECOND)), began.count(midnight.date()))
        for n, midnight in enumerate(midnights[:-1], 1)
    ]

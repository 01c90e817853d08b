"""Scores gathered into slots of a few minutes, for charts and for comparing with a calendar."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from sqlalchemy import func, select

from smartstress.physiosense.history.scores import one_for_each_window
from smartstress.physiosense.signal.series import to_datetime, to_micros
from smartstress.physiosense.signal.windows import STEP
from smartstress.runtime.service import Transaction

SlotStatus = Literal["ok", "active", "unusable"]


@dataclass(frozen=True)
class Slot:
    start: datetime
    end: datetime
    status: SlotStatus
    """`ok` if most of its windows are, or else the commoner reason. `unusable` is poor signal or calibrating."""
    stress_probability: float | None
    """The mean, if the status is `ok`."""
    scored_minutes: float


def slots(tx: Transaction, patient_id: UUID, start: datetime, end: datetime, length: timedelta) -> list[Slot]:
    """In order. Time with no data at all has no slot."""
    first = to_micros(start)
    width = length // timedelta(microseconds=1)
    windows = one_for_each_window(patient_id, first, to_micros(end)).subquery()
    number = ((windows.c.start - first) // width).label("number")
    scored, active = (func.count().filter(windows.c.status == status) for status in ("ok", "active"))
    rows = select(number, func.count(), scored, active, func.avg(windows.c.probability))
    found = []
    for place, total, ok, moving, mean in tx.db.execute(rows.group_by("number").order_by("number")):
        begins = to_datetime(first + place * width)
        unscored = total - ok
        status: SlotStatus = "ok" if ok > unscored else "active" if 2 * moving >= unscored else "unusable"
        minutes = timedelta(microseconds=ok * STEP) / timedelta(minutes=1)
        found.append(Slot(begins, begins + length, status, round(mean, 3) if status == "ok" else None, minutes))
    return found

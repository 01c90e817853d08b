"""Scores gathered into slots of a few minutes, for charts and for comparing with a calendar."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from smartstress.physiosense.history.scores import ONE_FOR_EACH_WINDOW
from smartstress.physiosense.signal.series import to_datetime, to_micros
from smartstress.physiosense.signal.windows import STEP
from smartstress.runtime.service import Transaction

SlotStatus = Literal["ok", "active", "unusable"]
_BY_SLOT = f"""
    SELECT (start - %(start)s) / %(width)s::bigint, count(*), count(*) FILTER (WHERE status = 'ok'),
        count(*) FILTER (WHERE status = 'active'), avg(probability ORDER BY start)
    FROM {ONE_FOR_EACH_WINDOW} GROUP BY 1 ORDER BY 1
"""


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
    wanted = {"patient": patient_id, "start": first, "end": to_micros(end), "width": width}
    found = []
    for place, total, ok, moving, mean in tx.sql(_BY_SLOT, wanted):
        begins = to_datetime(first + place * width)
        unscored = total - ok
        status: SlotStatus = "ok" if ok > unscored else "active" if 2 * moving >= unscored else "unusable"
        minutes = timedelta(microseconds=ok * STEP) / timedelta(minutes=1)
        found.append(Slot(begins, begins + length, status, round(mean, 3) if status == "ok" else None, minutes))
    return found

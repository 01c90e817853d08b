"""Reads a patient's stored scores, whether they are recent or have been packed into blocks."""

from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from smartstress.db.paging import Page, PageRequest
from smartstress.physiosense.detection.activity import WALKING_STEPS
from smartstress.physiosense.detection.baseline import Arousal
from smartstress.physiosense.detection.informed import Basis, Informed, basis_of
from smartstress.physiosense.detection.scoring import Status
from smartstress.physiosense.history.blocks import COLUMNS, WINDOWS_OF_BLOCK
from smartstress.physiosense.history.readings import SLOT
from smartstress.physiosense.signal.series import MINUTE, SECOND, to_micros
from smartstress.physiosense.signal.windows import BLOCK, WINDOW
from smartstress.runtime.service import Transaction

END_OF_TIME = 2**62
# An older score says nothing about how someone is now.
_CURRENT_FOR = timedelta(minutes=5)
_BATCH = 8 * BLOCK
# Where devices overlap, the better informed decides. Among equals, no device's calm hides another's stress.
_PRECEDENCE = """
    coalesce(informed, 0) DESC, status NOT IN ('active', 'asleep'), status <> 'ok',
    CASE WHEN informed IS NOT NULL THEN probability END DESC, device_id
"""
# A score that was stored without its threshold had this one.
_THRESHOLD = "coalesce(threshold, 0.5)"
_OWN_BLOCKS = f"""
    patient_id = %(patient)s AND block.start > %(start)s::bigint - {BLOCK} AND block.start < %(end)s::bigint
"""
_IN_RANGE = "start >= %(start)s::bigint AND start < %(end)s::bigint"
_SLOT_NUMBER = f"(extract(epoch FROM slot.start) * {SECOND})::bigint / {SLOT}"
_OWN_SLOTS = f"""
    device_id IN (SELECT id FROM devices WHERE patient_id = %(patient)s)
    AND slot.start BETWEEN to_timestamp((%(start)s::bigint - {2 * SLOT}) / {SECOND})
    AND to_timestamp((%(end)s::bigint + {SLOT}) / {SECOND})
"""
_ASLEEP = f"SELECT {_SLOT_NUMBER} FROM reading_slots AS slot WHERE {_OWN_SLOTS} AND minutes_asleep = {SLOT // MINUTE}"
# With the slot after, for the pulse to settle.
_WALKING = f"""
    SELECT {_SLOT_NUMBER} + later {{}} FROM reading_slots AS slot, generate_series(0, 1) AS later
    WHERE {_OWN_SLOTS} AND steps >= {WALKING_STEPS * SLOT // MINUTE}
"""
_OWN_SLOT = f"(start + {MINUTE - 1}) / {SLOT}"
# What one device reports holds for the others, even if it has no window of its own then.
_OVERRULED = f"""
    CASE WHEN informed IS NULL OR status = 'asleep' THEN NULL WHEN {_OWN_SLOT} IN ({_ASLEEP}) THEN 'asleep'
    WHEN status = 'ok' AND informed & {Informed.MOTION.value} = 0 AND {_OWN_SLOT} IN ({_WALKING.format("")})
        AND ({_OWN_SLOT}, device_id) NOT IN ({_WALKING.format(", device_id")}) THEN 'active' END
"""
WINDOWS = f"""(
    SELECT device_id, start, arousal, model_version, informed, {_THRESHOLD} AS threshold,
        coalesce(overruled, status) AS status, CASE WHEN overruled IS NULL THEN probability END AS probability,
        CASE overruled WHEN 'asleep' THEN 'another device reports sleep'
            WHEN 'active' THEN 'another device counted a walk' ELSE reason END AS reason
    FROM (
        SELECT *, {_OVERRULED} AS overruled FROM (
            SELECT device_id, {COLUMNS} FROM scores WHERE patient_id = %(patient)s UNION ALL
            SELECT device_id, packed.* FROM score_blocks AS block, {WINDOWS_OF_BLOCK} WHERE {_OWN_BLOCKS}
        ) AS all_windows WHERE {_IN_RANGE} OFFSET 0
    ) AS in_range
) AS windows"""
"""For a FROM clause: the windows of `patient` that begin in [`start`, `end`), from every device."""
ONE_FOR_EACH_WINDOW = f"(SELECT DISTINCT ON (start) * FROM {WINDOWS} ORDER BY start, {_PRECEDENCE}) AS shown"
_NEXT_STORED = f"""
    SELECT least(
        (SELECT min(start) FROM scores WHERE patient_id = %(patient)s AND {_IN_RANGE}),
        (SELECT min(start) FROM score_blocks AS block WHERE {_OWN_BLOCKS})
    )
"""


class StoredScore(NamedTuple):
    device_id: UUID
    start: int
    status: Status
    probability: float | None
    reason: str | None
    arousal: Arousal | None
    model_version: str
    informed: int | None

    @property
    def basis(self) -> Basis | None:
        return basis_of(self.informed) if self.status == "ok" else None


_BATCH_ROWS = f"SELECT {', '.join(StoredScore._fields)} FROM {WINDOWS} ORDER BY start, {_PRECEDENCE}"


def next_batch(tx: Transaction, patient_id: UUID, start: int, end: int = END_OF_TIME) -> list[StoredScore]:
    """The first few hours that have any in [start, end), from every device, in order. It is empty if none have."""
    while start < end:
        ((first,),) = tx.sql(_NEXT_STORED, {"patient": patient_id, "start": start, "end": end})
        if first is None:
            break
        stop = min(max(first, start) + _BATCH, end)
        if rows := tx.sql(_BATCH_ROWS, {"patient": patient_id, "start": start, "end": stop}).fetchall():
            return list(map(StoredScore._make, rows))
        start = stop
    return []


class Shown(NamedTuple):
    """A window, as the device that decides it saw it."""

    start: int
    probability: float | None
    threshold: float
    """Before the patient's `threshold_raise`."""
    informed: int | None


def shown(tx: Transaction, patient_id: UUID, start: int, end: int) -> list[Shown]:
    """For each window that begins in [start, end)."""
    each = f"SELECT {', '.join(Shown._fields)} FROM {ONE_FOR_EACH_WINDOW} ORDER BY start"
    return list(map(Shown._make, tx.sql(each, {"patient": patient_id, "start": start, "end": end}).fetchall()))


def list_scores(
    tx: Transaction, patient_id: UUID, start: datetime | None, end: datetime | None, page: PageRequest
) -> Page[StoredScore]:
    first = max(to_micros(start) if start else 0, 0 if page.cursor is None else page.cursor + 1)
    stop = to_micros(end) if end else END_OF_TIME
    found: list[StoredScore] = []
    while len(found) <= page.limit and (batch := next_batch(tx, patient_id, first, stop)):
        found += [next(rivals) for _, rivals in groupby(batch, key=lambda score: score.start)]
        first = found[-1].start + 1
    items = found[: page.limit]
    return Page(items, items[-1].start if len(found) > page.limit else None)


def recent_probabilities(tx: Transaction, patient_id: UUID) -> list[float | None]:
    """The last five minutes, oldest first; None for a window that has no probability."""
    since = to_micros(tx.now - _CURRENT_FOR) - WINDOW
    return [window.probability for window in shown(tx, patient_id, since, since + BLOCK)]


def current_probability(tx: Transaction, patient_id: UUID) -> float | None:
    return next(reversed(recent_probabilities(tx, patient_id)), None)

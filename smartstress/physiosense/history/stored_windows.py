"""Stores scored windows, and rebuilds a baseline from them."""

from typing import NamedTuple
from uuid import UUID

import numpy as np

from smartstress.physiosense.detection.baseline import BASELINE_SPAN, FRESH_START_AFTER, KINDS, MOST_CALM, Baseline
from smartstress.physiosense.detection.scoring import Score
from smartstress.physiosense.signal.features import MEASURES
from smartstress.runtime.service import Transaction

_EARLIER = "FROM scores WHERE device_id = %(device)s AND start < %(start)s"
_OLDEST = f"%(start)s::bigint - {BASELINE_SPAN}"
_OLDEST_CALM = f"""
    SELECT start {_EARLIER} AND start >= {_OLDEST} AND arousal = 'calm'
    ORDER BY start DESC OFFSET {MOST_CALM - 1} LIMIT 1
"""
# As one value, and only as far back as can matter: hundreds of rows for each upload would cost more than scoring it.
_REMEMBERED = f"""
    SELECT string_agg(
        int8send(start) || int4send(array_position(ARRAY{list(KINDS)}, arousal::text) - 1)
        || float8send(coalesce(probability, 0)) || measures, ''
    ) {_EARLIER} AND start >= least(%(start)s::bigint - {FRESH_START_AFTER}, coalesce(({_OLDEST_CALM}), {_OLDEST}))
"""
_ROW = np.dtype([("start", ">i8"), ("kind", ">i4"), ("probability", ">f8"), ("measures", "<f8", len(MEASURES))])
# The outer query sees the table as it was before.
_STORE = """
    WITH new (start, status, probability, reason, measures, arousal) AS (
        SELECT * FROM unnest(%b::bigint[], %b::text[], %b::float8[], %b::text[], %b::bytea[], %b::text[])
    ), owner (patient, device, version) AS (
        VALUES (%s::uuid, %s::uuid, %s::text)
    ), stored AS (
        INSERT INTO scores (patient_id, device_id, model_version, start, status, probability, reason, measures, arousal)
        SELECT * FROM owner, new
        ON CONFLICT (device_id, start) DO UPDATE
        SET (model_version, status, probability, reason, measures, arousal) = (
            excluded.model_version, excluded.status, excluded.probability, excluded.reason, excluded.measures,
            excluded.arousal
        ) WHERE NOT scores.sealed
    )
    SELECT max(new.start), (SELECT max(start) FROM scores WHERE patient_id = (SELECT patient FROM owner))
    FROM owner, new WHERE (
        SELECT sealed
        OR (measures, probability, arousal) IS NOT DISTINCT FROM (new.measures, new.probability, new.arousal)
        FROM scores WHERE device_id = owner.device AND start = new.start
    ) IS NOT TRUE
"""


class Change(NamedTuple):
    last: int
    """The last window that is new, or differs in what a baseline remembers of it."""
    newest: int
    """The patient's newest window."""


def baseline(tx: Transaction, device_id: UUID, start: int) -> Baseline:
    """As it was just before the window at `start`."""
    ((packed,),) = tx.sql(_REMEMBERED, {"device": device_id, "start": start})
    rows = np.frombuffer(packed or b"", _ROW)
    rows = rows[rows["start"].argsort()]
    return Baseline.after(rows["start"].astype(np.int64), rows["kind"], rows["measures"], rows["probability"])


def store(tx: Transaction, patient_id: UUID, device_id: UUID, scores: list[Score], model_version: str) -> Change | None:
    rows = []
    for reading, probability in scores:
        kept = reading.remembered
        measures = kept.measures.astype("<f8").tobytes() if kept else None
        rows.append((reading.start, reading.status, probability, reading.reason, measures, kept and kept.arousal))
    ((last, newest),) = tx.sql(_STORE, [*map(list, zip(*rows, strict=True)), patient_id, device_id, model_version])
    return None if last is None else Change(last, max(last, newest or last))

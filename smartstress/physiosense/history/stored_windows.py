"""Stores scored windows, and rebuilds a baseline from them."""

from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

import numpy as np

from smartstress.physiosense.detection.baseline import BASELINE_SPAN, FRESH_START_AFTER, KINDS, MOST_CALM, Baseline
from smartstress.physiosense.detection.scoring import Score
from smartstress.physiosense.history import blocks
from smartstress.physiosense.history.blocks import BLOCK
from smartstress.physiosense.signal.features import MEASURES
from smartstress.physiosense.signal.series import Signals, to_micros
from smartstress.physiosense.signal.windows import WINDOW
from smartstress.runtime import feed
from smartstress.runtime.service import Transaction

# Windows stay unpacked a little longer than is needed, as the next upload may touch the last ones again.
_SPARE = 5 * WINDOW
# Two hours of uploads. The scores themselves are not in the feed, only word of them.
_FEED_ENTRIES_KEPT = 240
_OWN = "FROM scores WHERE device_id = %(device)s"
_OLDEST = f"%(start)s::bigint - {BASELINE_SPAN}"
_OLDEST_CALM = f"""
    SELECT start {_OWN} AND start < %(start)s AND start >= {_OLDEST} AND arousal = 'calm'
    ORDER BY start DESC OFFSET {MOST_CALM - 1} LIMIT 1
"""
# As one value, and only as far back as can matter: hundreds of rows for each upload would cost more than scoring it.
_REMEMBERED = f"""
    WITH needed AS MATERIALIZED (
        SELECT least(%(start)s::bigint - {FRESH_START_AFTER}, coalesce(({_OLDEST_CALM}), {_OLDEST})) AS since
    )
    SELECT (
        SELECT string_agg(
            int8send(start) || int4send(array_position(ARRAY{list(KINDS)}, arousal::text) - 1)
            || float8send(coalesce(probability, 0)) || measures, ''
        ) {_OWN} AND start < %(start)s AND start >= since
    ), (
        SELECT max(start) FROM score_blocks WHERE device_id = %(device)s
        AND start > {_OLDEST} - {BLOCK} AND start <= %(last)s::bigint AND start > since - {BLOCK}
    ), (
        SELECT unneeded FROM (VALUES ((since - {_SPARE}) / {BLOCK} * {BLOCK})) AS edge (unneeded)
        WHERE (SELECT min(start) {_OWN}) < unneeded
    ) FROM needed
"""
_ROW = np.dtype([("start", ">i8"), ("kind", ">i4"), ("probability", ">f8"), ("measures", "<f8", len(MEASURES))])
_VALUES = "status, probability, reason, measures, arousal, sample_count"
# Samples are only ever added, or deleted with age. With fewer than before, a new score could only be worse.
_HAS_LOST_SAMPLES = "coalesce(scores.sample_count > {new}.sample_count, scores.start < (SELECT kept_from FROM owner))"
# The outer query sees the table as it was before.
_STORE = f"""
    WITH new (start, {_VALUES}) AS (
        SELECT * FROM unnest(%b::bigint[], %b::text[], %b::float8[], %b::text[], %b::bytea[], %b::text[], %b::int[])
    ), owner (patient, device, version, kept_from) AS (
        VALUES (%s::uuid, %s::uuid, %s::text, %s::bigint)
    ), stored AS (
        INSERT INTO scores (patient_id, device_id, model_version, start, {_VALUES})
        SELECT patient, device, version, new.* FROM owner, new
        ON CONFLICT (device_id, start) DO UPDATE SET (model_version, {_VALUES}) = (
            excluded.model_version, excluded.status, excluded.probability, excluded.reason, excluded.measures,
            excluded.arousal, excluded.sample_count
        ) WHERE NOT {_HAS_LOST_SAMPLES.format(new="excluded")}
    )
    SELECT max(new.start), (SELECT max(start) FROM scores WHERE patient_id = (SELECT patient FROM owner))
    FROM owner, new WHERE (
        SELECT {_HAS_LOST_SAMPLES.format(new="new")} OR (
            coalesce(sample_count = new.sample_count, true)
            AND (measures, probability, arousal) IS NOT DISTINCT FROM (new.measures, new.probability, new.arousal)
        ) FROM scores WHERE device_id = owner.device AND start = new.start
    ) IS NOT TRUE
"""


class Change(NamedTuple):
    last: int
    """The last window that is new, or differs in what a baseline remembers of it."""
    newest: int
    """The patient's newest window."""


def baseline(tx: Transaction, patient_id: UUID, device_id: UUID, start: int, last: int) -> Baseline:
    """As it was just before `start`. What scoring up to `last` needs is unpacked, and anything older is packed."""
    while True:
        ((found, block, unneeded),) = tx.sql(_REMEMBERED, {"device": device_id, "start": start, "last": last})
        if block is None:
            break
        blocks.unpack(tx, device_id, block)
    if unneeded is not None:
        blocks.pack(tx, device_id, unneeded)
        feed.forget_old(tx, patient_id, "scores", keep=_FEED_ENTRIES_KEPT)
    rows = np.frombuffer(found or b"", _ROW)
    rows = rows[rows["start"].argsort()]
    return Baseline.after(rows["start"].astype(np.int64), rows["kind"], rows["measures"], rows["probability"])


def store(
    tx: Transaction, patient_id: UUID, device_id: UUID, scores: list[Score], signals: Signals, model_version: str
) -> Change | None:
    """After `baseline`. `signals` are those that were scored."""
    rows = []
    for reading, probability in scores:
        kept = reading.remembered
        measures = kept.measures.astype("<f8").tobytes() if kept else None
        count = sum(len(series.between(reading.start, reading.start + WINDOW)) for series in signals.values())
        rows.append(
            (reading.start, reading.status, probability, reading.reason, measures, kept and kept.arousal, count)
        )
    kept_from = to_micros(tx.now - timedelta(days=tx.settings.sample_retention_days))
    columns = map(list, zip(*rows, strict=True))
    ((last, newest),) = tx.sql(_STORE, [*columns, patient_id, device_id, model_version, kept_from])
    return None if last is None else Change(last, max(last, newest or last))

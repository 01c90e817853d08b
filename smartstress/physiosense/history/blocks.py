"""Packs the scores that no baseline needs any longer into blocks, and unpacks them when late samples come."""

from datetime import date, timedelta
from uuid import UUID

from smartstress.db import partitions
from smartstress.physiosense.detection.scoring import describe_windows
from smartstress.physiosense.ingest import samples
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.windows import BLOCK, WINDOW
from smartstress.runtime.service import Service, Transaction

COLUMNS = "start, status, probability, reason, arousal, model_version, sample_count, informed, threshold"
_ARRAYS = "starts, statuses, probabilities, reasons, arousals, model_versions, sample_counts, informeds, thresholds"
WINDOWS_OF_BLOCK = f"unnest({_ARRAYS}) AS packed ({COLUMNS})"
_PACK = f"""
    WITH old AS (DELETE FROM scores WHERE device_id = %s AND start < %s::bigint RETURNING *)
    INSERT INTO score_blocks SELECT device_id, start / {BLOCK} * {BLOCK}, patient_id,
        min(start) FILTER (WHERE status = 'ok'), max(start) FILTER (WHERE status = 'ok'),
        array_agg(start), array_agg(status), array_agg(probability), array_agg(reason), array_agg(arousal),
        array_agg(model_version), array_agg(sample_count), array_agg(informed), array_agg(threshold)
    FROM old GROUP BY 1, 2, 3
"""
_UNPACK = f"""
    WITH block AS (DELETE FROM score_blocks WHERE device_id = %s AND start = %s::bigint RETURNING *)
    INSERT INTO scores (device_id, patient_id, {COLUMNS})
    SELECT device_id, patient_id, packed.* FROM block, {WINDOWS_OF_BLOCK} RETURNING start, arousal
"""
_SET_MEASURES = """
    UPDATE scores SET measures = found.measures FROM unnest(%b::bigint[], %b::bytea[]) AS found (start, measures)
    WHERE device_id = %s AND scores.start = found.start
"""


def pack(tx: Transaction, device_id: UUID, before: int) -> None:
    """`before` is the start of a block."""
    tx.sql(_PACK, [device_id, before])


def unpack(tx: Transaction, device_id: UUID, block: int) -> None:
    """The measures are taken from the samples again. Where those have been deleted, they are unknown."""
    if starts := sorted(start for start, arousal in tx.sql(_UNPACK, [device_id, block]) if arousal):
        signals = samples.load(tx, device_id, starts[0], starts[-1] + WINDOW)
        measures = [features.measures.astype("<f8").tobytes() for _, features in describe_windows(signals, starts)]
        tx.sql(_SET_MEASURES, [starts, measures, device_id])


def add_partitions(service: Service) -> None:
    """For this month and, near its end, the next."""
    today = service.clock().date()
    for day in (today, today + timedelta(days=2)):
        first = day.replace(day=1)
        following = date(first.year + first.month // 12, first.month % 12 + 1, 1)
        bounds = to_micros(partitions.midnight(first)), to_micros(partitions.midnight(following))
        with service.transaction() as tx:
            partitions.add(tx.driver_connection, "score_blocks", first, bounds)

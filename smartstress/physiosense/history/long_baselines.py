"""Saves each device's long baseline every ten minutes of wear, and keeps a day of those for late samples."""

from collections.abc import Mapping
from uuid import UUID

from smartstress.db.base import by_column
from smartstress.physiosense.detection.wearer import SNAPSHOT_EVERY, Wearer
from smartstress.physiosense.signal.windows import BLOCK, LATE_LIMIT
from smartstress.runtime.service import Transaction

# That of the ten minutes which hold the last window of `device` before `first`.
LATEST = """
    SELECT block, summary FROM long_baselines WHERE device_id = device AND block < first AND first_window < first
    ORDER BY block DESC LIMIT 1
"""
# Old history that arrives late starts from nothing, and must not replace a baseline that knows more.
_SAVE = f"""
    WITH new (device, block, first_window, windows, summary) AS (
        SELECT * FROM unnest(%b::uuid[], %b::bigint[], %b::bigint[], %b::int[], %b::bytea[])
    ), saved AS (
        INSERT INTO long_baselines AS old SELECT * FROM new ON CONFLICT (device_id, block) DO UPDATE
        SET (first_window, windows, summary) = (excluded.first_window, excluded.windows, excluded.summary)
        WHERE excluded.windows >= old.windows
    )
    DELETE FROM long_baselines AS old USING new WHERE device_id = device AND old.block < (
        SELECT max(block) FROM long_baselines WHERE device_id = device AND block < new.block - {LATE_LIMIT + 2 * BLOCK}
    )
"""


def save(tx: Transaction, wearers: Mapping[UUID, Wearer]) -> None:
    rows = [
        (device_id, snapshot.first_window // SNAPSHOT_EVERY * SNAPSHOT_EVERY, *snapshot)
        for device_id, wearer in wearers.items()
        for snapshot in wearer.snapshots
    ]
    if rows:
        tx.sql(_SAVE, by_column(rows))

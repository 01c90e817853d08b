"""Deletes raw samples that have been kept for long enough. Their scores stay."""

from datetime import timedelta
from uuid import UUID

from smartstress.care.access import SYSTEM, lock_row
from smartstress.care.tables import Device
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.windows import WINDOW
from smartstress.runtime import feed
from smartstress.runtime.service import Transaction

_CHUNKS_AT_ONCE = 2000
# About a day of uploads. The scores themselves are not in the feed, only word of them.
_FEED_ENTRIES_KEPT = 3000
# Counted from their arrival, so that an old export is kept as long as anything else.
_EXPIRED = "last < %(before)s::bigint AND received_at < %(cutoff)s"
_DEVICES = f"""
    SELECT id FROM devices, LATERAL (SELECT FROM sample_chunks WHERE device_id = id AND {_EXPIRED} LIMIT 1) AS found
"""
# An event that is waiting or set aside still needs the samples of its range.
_NEEDED = f"""
    SELECT FROM inbox WHERE session_id IN (SELECT id FROM sessions WHERE patient_id = %(patient)s)
    AND (payload ->> 'device_id')::uuid = device_id
    AND last >= (payload -> 'start')::bigint AND first <= (payload -> 'end')::bigint + {WINDOW}
"""
_DELETE = f"""
    WITH gone AS (
        DELETE FROM sample_chunks WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM sample_chunks WHERE device_id = %(device)s AND {_EXPIRED} AND NOT EXISTS ({_NEEDED})
            ORDER BY last LIMIT {_CHUNKS_AT_ONCE}
        )) RETURNING first, last
    ), touched AS (
        SELECT unnest(range_agg(int8range(first - {WINDOW}, last, '(]'))) AS starts FROM gone
    ), sealing AS (
        UPDATE scores SET sealed = true FROM touched
        WHERE device_id = %(device)s AND start >= lower(starts) AND start < upper(starts) AND NOT sealed
    )
    SELECT count(*) FROM gone
"""


def devices_due(tx: Transaction) -> list[UUID]:
    return [device_id for (device_id,) in tx.sql(_DEVICES, _limits(tx))]


def delete_expired(tx: Transaction, device_id: UUID) -> bool:
    """A few hours' worth, so that the lock is not held for long. Returns whether there may be more."""
    patient, _ = lock_row(tx, SYSTEM, Device, device_id)
    ((deleted,),) = tx.sql(_DELETE, _limits(tx) | {"device": device_id, "patient": patient.id})
    feed.forget_old(tx, patient.id, "scores", keep=_FEED_ENTRIES_KEPT)
    return bool(deleted == _CHUNKS_AT_ONCE)


def _limits(tx: Transaction) -> dict[str, object]:
    cutoff = tx.now - timedelta(days=tx.settings.sample_retention_days)
    return {"cutoff": cutoff, "before": to_micros(cutoff)}

"""Deletes raw samples that have been kept for long enough. Their scores stay."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import BigInteger, exists, select

from smartstress.care.access import SYSTEM, lock_row
from smartstress.care.tables import CareSession, Device
from smartstress.physiosense.signals import to_micros
from smartstress.physiosense.windows import WINDOW
from smartstress.runtime import feed
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.service import Transaction

_CHUNKS_AT_ONCE = 2000
# About a day of uploads. The scores themselves are not in the feed, only word of them.
_FEED_ENTRIES_KEPT = 3000
# Counted from their arrival, so that an old export is kept as long as anything else.
_EXPIRED = "last < %(before)s::bigint AND received_at < %(cutoff)s"
_DEVICES = f"""
    SELECT id FROM devices, LATERAL (SELECT FROM sample_chunks WHERE device_id = id AND {_EXPIRED} LIMIT 1) AS found
"""
_DELETE = f"""
    WITH gone AS (
        DELETE FROM sample_chunks WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM sample_chunks WHERE device_id = %(device)s AND {_EXPIRED}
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
    if _has_unscored(tx, patient.id, device_id):
        return False
    ((deleted,),) = tx.sql(_DELETE, _limits(tx) | {"device": device_id})
    feed.forget_old(tx, patient.id, "scores", keep=_FEED_ENTRIES_KEPT)
    return bool(deleted == _CHUNKS_AT_ONCE)


def _has_unscored(tx: Transaction, patient_id: UUID, device_id: UUID) -> bool:
    """Whether an event that is waiting or set aside could need the expired samples."""
    needs_them = exists().where(
        InboxEvent.session_id.in_(select(CareSession.id).filter_by(patient_id=patient_id)),
        InboxEvent.payload["device_id"].astext == str(device_id),
        InboxEvent.payload["start"].astext.cast(BigInteger) < _limits(tx)["before"],
    )
    return bool(tx.db.scalar(select(needs_them)))


def _limits(tx: Transaction) -> dict[str, object]:
    cutoff = tx.now - timedelta(days=tx.settings.sample_retention_days)
    return {"cutoff": cutoff, "before": to_micros(cutoff)}

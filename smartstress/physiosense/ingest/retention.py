"""Deletes raw samples that have been kept for long enough, a day's partition at a time. Their scores stay."""

from datetime import datetime, timedelta
from uuid import UUID

from smartstress.care.access import SYSTEM, lock_row
from smartstress.care.tables import Device
from smartstress.db import partitions
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.windows import WINDOW
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Service, Transaction

_TABLE = "sample_chunks"
_DAY = timedelta(days=1)
_CHUNKS_AT_ONCE = 2000
_SPREAD = timedelta(minutes=50)
# Chunks are compressed already, and one from a live upload fits in its row.
_OPTIONS = "WITH (toast_tuple_target = 8160)"
# Counted from their arrival, so that an old export is kept as long as anything else.
_EXPIRED = "last < %(before)s::bigint AND received_at < %(cutoff)s"
_DEVICES = (
    f"SELECT id FROM devices, LATERAL (SELECT FROM {_TABLE} WHERE device_id = id AND {_EXPIRED} LIMIT 1) AS found"
)
# An event that is waiting or set aside still needs the samples of its range.
_NEEDED = f"""
    (payload ->> 'device_id')::uuid = device_id
    AND last >= (payload -> 'start')::bigint AND first <= (payload -> 'end')::bigint + {WINDOW}
"""
_DELETE = f"""
    DELETE FROM {_TABLE} WHERE device_id = %(device)s AND {_EXPIRED} AND (channel, first) IN (
        SELECT channel, first FROM {_TABLE} WHERE device_id = %(device)s AND {_EXPIRED} AND NOT EXISTS (
            SELECT FROM inbox WHERE session_id IN (SELECT id FROM sessions WHERE patient_id = %(patient)s) AND {_NEEDED}
        ) ORDER BY last LIMIT {_CHUNKS_AT_ONCE}
    )
"""


def add_partitions(service: Service) -> None:
    today = service.clock().date()
    for day in (today, today + _DAY):
        with service.transaction() as tx:
            bounds = partitions.midnight(day), partitions.midnight(day + _DAY)
            partitions.add(tx.driver_connection, _TABLE, day, bounds, _OPTIONS)


def delete_expired(service: Service) -> None:
    """What cannot be dropped whole is left to a job for each device. These are spread over the hour."""
    with service.transaction() as tx:
        days = partitions.by_first_day(tx.driver_connection, _TABLE)
        expired = [name for day, name in days.items() if day < _cutoff(tx).date()]
    for name in expired:
        with service.transaction() as tx:
            needed = f"SELECT FROM inbox, LATERAL (SELECT FROM {name} WHERE {_NEEDED} LIMIT 1) AS found LIMIT 1"
            if not tx.driver_connection.execute(needed).rowcount:
                partitions.drop(tx.driver_connection, name)
    with service.transaction() as tx:
        due = tx.sql(_DEVICES, _limits(tx)).fetchall()
        for place, (device_id,) in enumerate(due):
            defer(tx, Job.DELETE_OLD_SAMPLES, device_id, at=tx.now + _SPREAD * place / len(due), urgent=False)


def delete_rows(tx: Transaction, device_id: UUID) -> None:
    """A few hours' worth at a time, so that the lock is not held for long."""
    patient, _ = lock_row(tx, SYSTEM, Device, device_id)
    if tx.sql(_DELETE, _limits(tx) | {"device": device_id, "patient": patient.id}).rowcount >= _CHUNKS_AT_ONCE:
        defer(tx, Job.DELETE_OLD_SAMPLES, device_id, urgent=False)


def _cutoff(tx: Transaction) -> datetime:
    return partitions.midnight(tx.now.date() - timedelta(days=tx.settings.sample_retention_days))


def _limits(tx: Transaction) -> dict[str, object]:
    return {"cutoff": _cutoff(tx), "before": to_micros(_cutoff(tx))}

"""What is known of how each device is doing: its last upload, its clock, and why anything was not kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select

from smartstress.care.tables import Device
from smartstress.db.base import by_column, storable
from smartstress.physiosense.history.readings import heart_rates
from smartstress.physiosense.ingest.coverage import NO_SIGNS
from smartstress.physiosense.signal.series import CONTEXT_CHANNELS, Signals, to_datetime
from smartstress.physiosense.tables import DeviceReport
from smartstress.runtime.service import Transaction

WRONG_DATES = "Its clock is wrong. Readings that are dated in the future, or before the year 2000, are not kept."
_LONGEST_FAULT = 300
_FAULT_SHOWN_FOR = timedelta(days=1)
# A backlog catches up, and a phone's delay varies. A wrong clock is behind by the same amount in every upload.
_STEADY_WITHIN_S = 45
_STEADY_FOR = timedelta(minutes=2)
_BEHIND_FROM_S = 600
_AHEAD_FROM_S = 60
_IS_STEADY = (
    f"coalesce(abs(excluded.lag_seconds - old.lag_seconds) <= {_STEADY_WITHIN_S}, excluded.lag_seconds IS NULL)"
)
_RECORD = f"""
    INSERT INTO device_reports AS old
        (received_at, lag_since, lag_until, device_id, last_sample, lag_seconds, heart_rate, warning)
    SELECT %(now)s, %(now)s, %(now)s, device, newest, extract(epoch FROM %(now)s - newest), rate, warning
    FROM unnest(
        %(0)b::uuid[], %(1)b::timestamptz[], %(2)b::int[], %(3)b::text[]
    ) AS new (device, newest, rate, warning) ON CONFLICT (device_id) DO UPDATE SET
        received_at = excluded.received_at,
        last_sample = greatest(old.last_sample, excluded.last_sample),
        lag_seconds = CASE WHEN {_IS_STEADY} THEN old.lag_seconds ELSE excluded.lag_seconds END,
        lag_since = CASE WHEN {_IS_STEADY} THEN old.lag_since ELSE excluded.lag_since END,
        lag_until = CASE WHEN excluded.lag_seconds IS NULL THEN old.lag_until ELSE excluded.lag_until END,
        heart_rate = CASE WHEN excluded.last_sample < old.last_sample THEN old.heart_rate
            ELSE coalesce(excluded.heart_rate, old.heart_rate) END,
        warning = CASE WHEN excluded.warning = %(no_signs)s AND old.last_sample IS NOT NULL THEN old.warning
            ELSE excluded.warning END
"""
_NOTE_FAULT = """
    INSERT INTO device_reports (device_id, fault, fault_at) SELECT id, %s, %s FROM devices WHERE id = %s
    ON CONFLICT (device_id) DO UPDATE SET fault = excluded.fault, fault_at = excluded.fault_at
"""


class Arrival(NamedTuple):
    device_id: UUID
    new: Signals
    warning: str | None


@dataclass(frozen=True)
class Report:
    id: UUID
    name: str
    received_at: datetime | None
    last_sample: datetime | None
    heart_rate: int | None
    """The newest that it sent."""
    warnings: list[str]


def record(tx: Transaction, arrivals: Sequence[Arrival]) -> None:
    rows = []
    for device_id, new, warning in arrivals:
        lasts = [int(series.times[-1]) for channel, series in new.items() if channel not in CONTEXT_CHANNELS]
        rate = round(float(rates.values[-1])) if (rates := heart_rates(new)) else None
        rows.append((device_id, to_datetime(max(lasts)) if lasts else None, rate, warning))
    if rows:
        columns = {str(place): column for place, column in enumerate(by_column(rows))}
        tx.sql(_RECORD, {**columns, "now": tx.now, "no_signs": NO_SIGNS})


def note_fault(tx: Transaction, device_id: UUID | None, fault: str) -> None:
    """A device may hide our answer from its wearer, so their own page says it too."""
    tx.sql(_NOTE_FAULT, [storable(fault[:_LONGEST_FAULT]), tx.now, device_id])


def of_patient(tx: Transaction, patient_id: UUID) -> list[Report]:
    wanted = select(Device, DeviceReport).outerjoin(DeviceReport).where(Device.patient_id == patient_id)
    return [
        Report(device.id, device.name, kept.received_at, kept.last_sample, kept.heart_rate, warnings(kept, tx.now))
        if kept
        else Report(device.id, device.name, None, None, None, [])
        for device, kept in tx.db.execute(wanted.order_by(Device.position))
    ]


def warnings(kept: DeviceReport, now: datetime) -> list[str]:
    is_recent = kept.fault_at is not None and now - kept.fault_at < _FAULT_SHOWN_FOR
    return [text for text in (_about_its_clock(kept), kept.fault if is_recent else None, kept.warning) if text]


def _about_its_clock(kept: DeviceReport) -> str | None:
    if kept.lag_seconds is None or kept.lag_since is None or kept.lag_until is None:
        return None
    if kept.lag_seconds <= -_AHEAD_FROM_S:
        return f"Its clock is about {_roughly(-kept.lag_seconds)} ahead."
    if kept.lag_seconds >= _BEHIND_FROM_S and kept.lag_until - kept.lag_since >= _STEADY_FOR:
        return (
            f"Its readings keep arriving about {_roughly(kept.lag_seconds)} after the time that they carry. "
            "If it sends them at once, its clock or its time zone is wrong."
        )
    return None


def _roughly(seconds: float) -> str:
    units = (("day", 86_400, 2), ("hour", 3600, 2), ("minute", 60, 0))
    unit, count = next((unit, round(seconds / size)) for unit, size, least in units if seconds >= least * size)
    return f"{count:,} {unit}{'s' * (count != 1)}"

"""Heart rate, steps and sleep in slots of five minutes, for charts. They outlast the samples that they sum up."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

import numpy as np

from smartstress.db.base import by_column
from smartstress.physiosense.signal.series import MINUTE, Series, Signals, to_datetime
from smartstress.physiosense.signal.usable import plausible
from smartstress.runtime.service import Transaction

SLOT = 5 * MINUTE
# Once a slot's samples have expired, an export that holds them again is new to us, and must not count twice.
_KEPT = "(old.updated_at >= %(kept_from)s)::int"
_ADD = f"""
    INSERT INTO reading_slots AS old (updated_at, device_id, start, heart_rate, heart_readings, steps, minutes_asleep)
    SELECT %(now)s, * FROM unnest(
        %(0)b::uuid[], %(1)b::timestamptz[], %(2)b::float8[], %(3)b::int[], %(4)b::float8[], %(5)b::int[]
    ) ON CONFLICT (device_id, start) DO UPDATE SET
        updated_at = excluded.updated_at,
        heart_rate = coalesce(
            (old.heart_rate * old.heart_readings + excluded.heart_rate * excluded.heart_readings)
            / nullif(old.heart_readings + excluded.heart_readings, 0), excluded.heart_rate, old.heart_rate
        ),
        heart_readings = greatest(old.heart_readings, {_KEPT} * old.heart_readings + excluded.heart_readings),
        steps = greatest(old.steps, {_KEPT} * old.steps + excluded.steps),
        minutes_asleep = greatest(old.minutes_asleep, {_KEPT} * old.minutes_asleep + excluded.minutes_asleep)
"""
# Devices that were worn together count the same steps and the same sleep.
_OF_PATIENT = """
    SELECT start, round(sum(heart_rate * heart_readings) / nullif(sum(heart_readings), 0))::int, max(heart_readings),
        round(max(steps))::int, least(max(minutes_asleep), 5)
    FROM reading_slots WHERE device_id IN (SELECT id FROM devices WHERE patient_id = %s) AND start >= %s AND start < %s
    GROUP BY start ORDER BY start
"""


@dataclass(frozen=True)
class Readings:
    start: datetime
    end: datetime
    heart_rate: int | None
    """The mean, in beats a minute."""
    heart_readings: int
    steps: int
    minutes_asleep: int


def heart_rates(signals: Signals) -> Series | None:
    """The plausible ones, from beat intervals if the device gave no rate."""
    if (rates := signals.get("hr")) is None:
        if (beats := signals.get("ibi")) is None:
            return None
        rates = Series.of(beats.times, 60 / np.maximum(beats.values, 0.01))
    return plausible("hr", rates) or None


def add(tx: Transaction, new: Mapping[UUID, Signals]) -> None:
    """For samples that have just been stored, under their devices' locks."""
    rows = []
    for device_id, signals in new.items():
        parts = heart_rates(signals), signals.get("steps"), signals.get("sleep")
        sums: dict[int, list[tuple[float, int]]] = defaultdict(lambda: [(0.0, 0)] * 3)
        for place, series in enumerate(parts):
            for slot, total, count in _by_slot(series) if series else ():
                sums[slot][place] = total, count
        for slot, ((beats, count), (steps, _), (asleep, _)) in sums.items():
            mean = beats / count if count else None
            rows.append((device_id, to_datetime(slot * SLOT), mean, count, max(steps, 0.0), int(np.clip(asleep, 0, 5))))
    if rows:
        columns = {str(place): column for place, column in enumerate(by_column(rows))}
        kept_from = tx.now - timedelta(days=tx.settings.sample_retention_days)
        tx.sql(_ADD, {**columns, "now": tx.now, "kept_from": kept_from})


def between(tx: Transaction, patient_id: UUID, start: datetime, end: datetime) -> list[Readings]:
    length = timedelta(microseconds=SLOT)
    return [Readings(at, at + length, *rest) for at, *rest in tx.sql(_OF_PATIENT, [patient_id, start, end]).fetchall()]


def _by_slot(series: Series) -> list[tuple[int, float, int]]:
    slots = series.times // SLOT
    if slots[0] == slots[-1]:  # as for most live uploads
        return [(int(slots[0]), float(series.values.sum(dtype=np.float64)), len(series))]
    found, firsts, counts = np.unique(slots, return_index=True, return_counts=True)
    totals = np.add.reduceat(series.values.astype(np.float64), firsts)
    return list(zip(found.tolist(), totals.tolist(), counts.tolist(), strict=True))

"""Stores a device's export that a patient has uploaded, at the times that it was recorded."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from uuid import UUID, uuid4

import numpy as np
from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import Actor, get_patient, lock_patient
from smartstress.care.tables import Device
from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.ingest.accepting import ingest
from smartstress.physiosense.ingest.upload import CLOCK_TOLERANCE, EARLIEST, LARGEST_VALUE, LONGEST_SPAN
from smartstress.physiosense.signal.series import Signals, extent, pieces, sample_count, sliced, to_datetime, to_micros
from smartstress.runtime.service import Service, Transaction


@dataclass(frozen=True)
class Imported:
    format: str
    accepted: int
    duplicates: int
    start: datetime
    end: datetime
    warnings: list[str]


def store(service: Service, actor: Actor, patient_id: UUID, file: Path, timezone: tzinfo | None) -> Imported:
    """A piece at a time, each in its own transaction. If it is cut short, sending it again adds only the rest."""
    with service.transaction() as tx:
        home_zone = get_patient(tx, actor, patient_id).zone
    try:
        recording = read_recording(file, timezone=timezone, home_zone=home_zone)
    except InvalidInputError as error:
        raise type(error)(_for_the_uploader(str(error), file)) from None
    latest = to_micros(service.clock() + CLOCK_TOLERANCE)
    signals = _plausible(sliced(recording.signals, to_micros(EARLIEST), latest))
    warnings = [_for_the_uploader(warning, file) for warning in recording.warnings]
    if not signals:
        raise InvalidInputError(f"{file.name} lies in the future, or before {EARLIEST.year}; check its time zone")
    if left_out := sample_count(recording.signals) - sample_count(signals):
        warnings.append(f"left out {left_out:,} samples from the future, from before {EARLIEST.year} or out of range")
    with service.transaction() as tx:
        device = Actor("device", _device_for(tx, actor, patient_id, recording.format), patient_id)
    accepted = sum(_stored(service, device, signals))
    with service.transaction() as tx:
        lock_patient(tx, actor, patient_id)
        audit.record(tx, patient_id, actor, "recording.uploaded", device_id=device.id, samples=accepted)
    start, end = map(to_datetime, extent(signals))
    return Imported(recording.format, accepted, sample_count(signals) - accepted, start, end, warnings)


def _for_the_uploader(words: str, file: Path) -> str:
    """The importers speak of the server's paths and of the command line's option."""
    return words.replace(f"{file.parent}/", "").replace("--timezone", "the time zone")


def _plausible(signals: Signals) -> Signals:
    kept = {
        channel: series[np.asarray((np.abs(series.values) <= LARGEST_VALUE).reshape(len(series), -1).all(axis=1))]
        for channel, series in signals.items()
    }
    return {channel: series for channel, series in kept.items() if len(series)}


def _stored(service: Service, device: Actor, signals: Signals) -> Iterator[int]:
    for piece in pieces(signals, LONGEST_SPAN):
        with service.transaction() as tx:
            accepted = ingest(tx, device, piece).accepted
        yield accepted


def _device_for(tx: Transaction, actor: Actor, patient_id: UUID, kind: str) -> UUID:
    """One for each format, with no token, since a baseline belongs to one kind of sensor."""
    lock_patient(tx, actor, patient_id)
    same = {"patient_id": patient_id, "name": f"Uploaded: {kind}"}
    device = tx.db.scalar(select(Device).filter_by(**same))
    if device is None:
        tx.db.add(device := Device(id=uuid4(), created_at=tx.now, **same))
        audit.record(tx, patient_id, actor, "device.added", device_id=device.id)
    return device.id

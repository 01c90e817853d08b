"""Stores a device's export that a patient has uploaded, at the times that it was recorded."""

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime, tzinfo
from itertools import chain
from pathlib import Path
from typing import IO
from uuid import UUID, uuid4

import numpy as np
from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import Actor, get_patient, lock_patient
from smartstress.care.tables import Device
from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import spilled_recording
from smartstress.physiosense.ingest.accepting import ingest
from smartstress.physiosense.ingest.samples import CLOCK_TOLERANCE
from smartstress.physiosense.ingest.upload import EARLIEST, LARGEST_VALUE, LONGEST_SPAN
from smartstress.physiosense.signal.series import (
    Channel,
    Series,
    Signals,
    extent,
    pieces,
    sliced,
    to_datetime,
    to_micros,
)
from smartstress.runtime.service import Service, Transaction

# Of each channel, and more than a piece takes.
_SAMPLES_AHEAD = 1 << 16


@dataclass(frozen=True)
class Imported:
    format: str
    accepted: int
    duplicates: int
    start: datetime
    end: datetime
    warnings: list[str]


def store(
    service: Service, actor: Actor, patient_id: UUID, file: IO[bytes], name: str, timezone: tzinfo | None
) -> Imported:
    """All of it is checked first, and then stored a piece at a time, each in its own transaction.

    If it is cut short, sending it again adds only the rest. `name` tells some formats apart, and is never opened.
    """
    name = re.sub(r"[^\w .()-]", "_", name, flags=re.ASCII)[-100:].lstrip(". ") or "upload"
    with service.transaction() as tx:
        home_zone = get_patient(tx, actor, patient_id).zone
    with ExitStack() as stack:
        try:
            recording = stack.enter_context(spilled_recording(Path(name), file, timezone=timezone, home_zone=home_zone))
        except InvalidInputError as error:
            raise type(error)(_for_the_uploader(str(error))) from None
        plausible = _Plausible(to_micros(service.clock() + CLOCK_TOLERANCE))
        remaining = in_pieces({channel: map(plausible.of, blocks) for channel, blocks in recording.blocks.items()})
        if (first := next(remaining, None)) is None:
            raise InvalidInputError(f"{name} lies in the future, or before {EARLIEST.year}; check its time zone")
        with service.transaction() as tx:
            device = Actor("device", _device_for(tx, actor, patient_id, recording.format), patient_id)
        accepted = 0
        for piece in chain([first], remaining):
            with service.transaction() as tx:
                accepted += ingest(tx, device, piece).accepted
    with service.transaction() as tx:
        lock_patient(tx, actor, patient_id)
        audit.record(tx, patient_id, actor, "recording.uploaded", device_id=device.id, samples=accepted)
    warnings = list(map(_for_the_uploader, recording.warnings))
    if left_out := plausible.left_out:
        warnings.append(f"left out {left_out:,} samples from the future, from before {EARLIEST.year} or out of range")
    start = to_datetime(extent(first)[0])
    end = to_datetime(extent(piece)[1])
    return Imported(recording.format, accepted, plausible.kept - accepted, start, end, warnings)


def _for_the_uploader(words: str) -> str:
    """The importers speak of the command line's option."""
    return words.replace("--timezone", "the time zone")


@dataclass
class _Plausible:
    latest: int
    kept: int = 0
    left_out: int = 0

    def of(self, series: Series) -> Series:
        kept = series.between(to_micros(EARLIEST), self.latest)
        in_range = np.abs(kept.values) <= LARGEST_VALUE
        kept = kept[np.asarray(in_range if in_range.ndim == 1 else in_range.all(axis=1))]
        self.kept += len(kept)
        self.left_out += len(series) - len(kept)
        return kept


def in_pieces(blocks: Mapping[Channel, Iterator[Series]]) -> Iterator[Signals]:
    """The channels side by side, as a device would send them, so that a window is scored with all its sensors."""
    ahead: Signals = {}
    while True:
        for channel, following in blocks.items():
            while len(ahead.get(channel, ())) < _SAMPLES_AHEAD and (series := next(following, None)) is not None:
                if len(series):
                    ahead[channel] = Series.join([ahead[channel], series]) if channel in ahead else series
        if not ahead:
            return
        piece = next(pieces(ahead, LONGEST_SPAN))
        yield piece
        ahead = sliced(ahead, extent(piece)[1] + 1, extent(ahead)[1] + 1)


def _device_for(tx: Transaction, actor: Actor, patient_id: UUID, kind: str) -> UUID:
    """One for each format, with no token, since a baseline belongs to one kind of sensor."""
    lock_patient(tx, actor, patient_id)
    same = {"patient_id": patient_id, "name": f"Uploaded: {kind}"}
    device = tx.db.scalar(select(Device).filter_by(**same))
    if device is None:
        tx.db.add(device := Device(id=uuid4(), created_at=tx.now, **same))
        audit.record(tx, patient_id, actor, "device.added", device_id=device.id)
    return device.id

"""Stores a whole recording a piece at a time, each in its own transaction, so that sending it again adds the rest."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import chain
from uuid import UUID, uuid4

import numpy as np
from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import Actor, get_patient, lock_patient
from smartstress.care.tables import Device
from smartstress.physiosense.importers.recording import SpilledRecording
from smartstress.physiosense.ingest import device_reports
from smartstress.physiosense.ingest.accepting import Receipt, conflict_warning, ingest
from smartstress.physiosense.ingest.coverage import Coverage
from smartstress.physiosense.ingest.samples import CLOCK_TOLERANCE
from smartstress.physiosense.ingest.upload import EARLIEST, LARGEST_VALUE, LONGEST_SPAN, WrongClockError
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
class Stored:
    accepted: int
    duplicates: int
    conflicts: int
    span: tuple[datetime, datetime] | None
    warnings: list[str]

    def receipt(self, now: datetime) -> Receipt:
        return Receipt(self.accepted, self.duplicates, now, self.conflicts, self.warnings)


def store(
    service: Service, recording: SpilledRecording, find_device: Callable[[Transaction], Actor], *, is_whole: bool
) -> Stored:
    """`is_whole` is false for what a device sends as it goes."""
    plausible = _Plausible(to_micros(service.clock() + CLOCK_TOLERANCE))
    blocks = {channel: map(partial(plausible.of, channel), each) for channel, each in recording.blocks.items()}
    remaining = in_pieces(blocks)
    if (first := next(remaining, None)) is None and recording.blocks:
        raise WrongClockError(
            f"lies in the future, or before {EARLIEST.year}; check the clock and the time zone", "body"
        )
    with service.transaction() as tx:
        device = find_device(tx)
    coverage = Coverage()
    receipts = []
    edges: list[int] = []
    for piece in chain([first or {}], remaining):
        with service.transaction() as tx:
            receipts.append(ingest(tx, device, piece, steps_may_grow=True))
        coverage.add(piece)
        edges += extent(piece) if piece else ()
    accepted = sum(receipt.accepted for receipt in receipts)
    conflicts = sum(receipt.conflicts for receipt in receipts)
    said = [coverage.warning(is_whole=is_whole), conflict_warning(conflicts)]
    # One piece was judged beside the device's earlier samples, which tells more.
    warnings = receipts[0].warnings if len(receipts) == 1 and not is_whole else [text for text in said if text]
    if left_out := plausible.left_out:
        warnings.append(f"left out {left_out:,} samples from the future, from before {EARLIEST.year} or out of range")
    if plausible.misdated or (recording.warnings and not is_whole):
        fault = device_reports.WRONG_DATES if plausible.misdated else f"From an upload: {recording.warnings[0]}"
        with service.transaction() as tx:
            device_reports.note_fault(tx, device.id, fault)
    span = (to_datetime(edges[0]), to_datetime(edges[-1])) if edges else None
    return Stored(accepted, plausible.kept - accepted, conflicts, span, [*warnings, *recording.warnings])


def named_device(tx: Transaction, actor: Actor, patient_id: UUID, name: str) -> Actor:
    """It has no token, and is added when first needed. Each kind of sensor needs one, for its baseline."""
    get_patient(tx, actor, patient_id)
    same = select(Device.id).filter_by(patient_id=patient_id, name=name).order_by(Device.position)
    if (device_id := tx.db.scalar(same)) is None:  # only then does it wait for the patient's lock
        lock_patient(tx, actor, patient_id)
        if (device_id := tx.db.scalar(same)) is None:
            tx.db.add(Device(id=(device_id := uuid4()), created_at=tx.now, patient_id=patient_id, name=name))
            audit.record(tx, patient_id, actor, "device.added", device_id=device_id)
    return Actor("device", device_id, patient_id)


@dataclass
class _Plausible:
    latest: int
    kept: int = 0
    left_out: int = 0
    misdated: int = 0

    def of(self, channel: Channel, series: Series) -> Series:
        kept = series.between(to_micros(EARLIEST), self.latest)
        if channel == "steps" and len(kept):  # the count of an hour that is not over reaches into the future
            series = kept
        self.misdated += len(series) - len(kept)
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

"""Stores and loads a device's raw samples."""

import zlib
from collections import defaultdict
from itertools import pairwise
from uuid import UUID

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, and_, func, insert, select

from smartstress.physiosense.signals import SAME_INSTANT, SECOND, Channel, Series, Signals
from smartstress.physiosense.tables import SampleChunk
from smartstress.runtime.service import Transaction

# No chunk is longer, which lets every search for chunks use the index on their first sample.
CHUNK_SPAN = 10 * 60 * SECOND


def store_new(tx: Transaction, device_id: UUID, channel: Channel, series: Series) -> Series:
    """Store and return the samples whose instant is not yet taken. Hold the device's lock."""
    series = series.without_repeats()
    nearby = _overlapping(device_id, int(series.times[0]) - SAME_INSTANT, int(series.times[-1]) + SAME_INSTANT)
    bounds = tx.db.execute(select(SampleChunk.first, SampleChunk.last).where(nearby, SampleChunk.channel == channel))
    # Only chunks that could clash are fetched: a sparse upload may span weeks of stored samples.
    clashing = [first for first, last in bounds if len(series.between(first - SAME_INSTANT, last + SAME_INSTANT + 1))]
    if clashing:
        chunks = select(SampleChunk.first, SampleChunk.data).where(
            SampleChunk.device_id == device_id,
            SampleChunk.channel == channel,
            SampleChunk.first == func.any(clashing),
        )
        taken = [_decode(channel, first, data).times for first, data in tx.db.execute(chunks)]
        series = series.without(np.sort(np.concatenate(taken)))
    if len(series):
        cuts = [0, *(np.flatnonzero(np.diff(series.times // CHUNK_SPAN)) + 1), len(series)]
        common = {"device_id": device_id, "channel": channel, "received_at": tx.now}
        parts = (series[begin:end] for begin, end in pairwise(cuts))
        rows = [common | {"first": int(p.times[0]), "last": int(p.times[-1]), "data": _encode(p)} for p in parts]
        tx.db.execute(insert(SampleChunk), rows)
    return series


def load(tx: Transaction, device_id: UUID, start: int, end: int) -> Signals:
    """Every chunk that reaches into [start, end], whole."""
    columns = select(SampleChunk.channel, SampleChunk.first, SampleChunk.data)
    parts = defaultdict(list)
    for channel, first, data in tx.db.execute(columns.where(_overlapping(device_id, start, end))):
        parts[channel].append(_decode(channel, first, data))
    return {channel: Series.join(chunks) for channel, chunks in parts.items()}


def chunk_edges(tx: Transaction, device_id: UUID, start: int, end: int) -> NDArray[np.int64]:
    """Times of the first and last sample of every chunk that reaches into [start, end]."""
    edges = select(SampleChunk.first, SampleChunk.last).where(_overlapping(device_id, start, end))
    return np.array([time for row in tx.db.execute(edges) for time in row], dtype=np.int64)


def next_chunk_start(tx: Transaction, device_id: UUID, start: int, end: int) -> int | None:
    return tx.db.scalar(select(func.min(SampleChunk.first)).where(_overlapping(device_id, start, end)))


def last_sample(tx: Transaction, device_id: UUID, channel: Channel) -> int | None:
    of_channel = SampleChunk.device_id == device_id, SampleChunk.channel == channel
    newest = tx.db.scalar(select(func.max(SampleChunk.first)).where(*of_channel))
    if newest is None:
        return None
    return tx.db.scalar(select(func.max(SampleChunk.last)).where(*of_channel, SampleChunk.first > newest - CHUNK_SPAN))


def _overlapping(device_id: UUID, start: int, end: int) -> ColumnElement[bool]:
    return and_(
        SampleChunk.device_id == device_id,
        SampleChunk.first.between(start - CHUNK_SPAN, end),
        SampleChunk.last >= start,
    )


def _encode(series: Series) -> bytes:
    """Stored format: zlib over int32 steps between sample times, then float32 values, little-endian."""
    steps = np.diff(series.times, prepend=series.times[0]).astype("<i4")
    return zlib.compress(steps.tobytes() + series.values.astype("<f4").tobytes(), 1)


def _decode(channel: Channel, first: int, data: bytes) -> Series:
    raw = zlib.decompress(data)
    count = len(raw) // (16 if channel == "acc" else 8)
    times = first + np.cumsum(np.frombuffer(raw, "<i4", count), dtype=np.int64)
    values = np.frombuffer(raw, "<f4", offset=4 * count)
    return Series(times, values.reshape(count, 3) if channel == "acc" else values)

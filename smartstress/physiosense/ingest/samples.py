"""Stores and loads raw samples, for several devices in one statement."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from typing import Any, TypeAlias
from uuid import UUID

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import func, select

from smartstress.db.base import by_column
from smartstress.physiosense.ingest.packing import pack, unpack
from smartstress.physiosense.signal.series import (
    SAME_INSTANT,
    SECOND,
    Channel,
    Series,
    Signals,
    extent,
    sample_count,
    to_datetime,
)
from smartstress.physiosense.signal.windows import LONGEST_SILENCE, WINDOW
from smartstress.physiosense.tables import SampleChunk
from smartstress.runtime.service import Transaction

# No chunk crosses a multiple of this, which lets every search for chunks use the index on their last sample.
CHUNK_SPAN = 10 * 60 * SECOND

# A sample's time is at most this far ahead of its arrival, so a search can pass over the partitions of earlier days.
CLOCK_TOLERANCE = timedelta(minutes=5)
# Further back than this, an earlier sample has no bearing on any window.
_REACH = LONGEST_SILENCE + 2 * WINDOW

_WANTED = "unnest(%(devices)b::uuid[], %(starts)b::bigint[], %(ends)b::bigint[]) AS wanted (device, start, finish)"
_OWN = "FROM sample_chunks WHERE device_id = device AND received_at >= %(arrived)s"
_OVERLAPPING = f"{_OWN} AND last BETWEEN start AND finish + {CHUNK_SPAN} AND first <= finish"
_LAST_BEFORE = f"SELECT max(last) {_OWN} AND last < start AND last >= start - {_REACH}"
_NEXT_START = f"""
    SELECT min(first) {_OWN} AND last > finish AND last < (SELECT min(last) {_OWN} AND last > finish) + {CHUNK_SPAN}
"""
# OFFSET keeps the planner from turning a probe for each device into a join over every chunk.
_BOUNDS = f"""
    SELECT device, found.* FROM {_WANTED}, LATERAL (
        SELECT channel, first, last {_OVERLAPPING} UNION ALL SELECT NULL, NULL, ({_LAST_BEFORE}) OFFSET 0
    ) AS found
"""
_AROUND = f"""
    SELECT device, found.* FROM {_WANTED}, LATERAL (
        SELECT channel, first, last, data {_OVERLAPPING}
        UNION ALL SELECT NULL, ({_NEXT_START}), ({_LAST_BEFORE}), NULL OFFSET 0
    ) AS found
"""
_INSERT = """
    INSERT INTO sample_chunks (device_id, received_at, channel, first, last, data)
    SELECT * FROM unnest(%b::uuid[], %b::timestamptz[], %b::text[], %b::bigint[], %b::bigint[], %b::bytea[])
"""
# For each device, a first and a last time.
Ranges: TypeAlias = Mapping[UUID, tuple[int, int]]


@dataclass(frozen=True)
class Added:
    signals: Signals
    previous: int | None
    """The time of an earlier stored sample, with no chunk wholly between it and these."""


@dataclass(frozen=True)
class Surroundings:
    """Read in one statement, so that its parts agree."""

    signals: Signals
    """Every chunk that reaches into the range, whole."""
    previous: int | None
    """The last sample of the chunks that end shortly before it."""
    following: int | None
    """The first sample of the chunks that end after it."""

    @property
    def neighbours(self) -> NDArray[np.int64]:
        return np.array([time for time in (self.previous, self.following) if time is not None], np.int64)


def store_new(tx: Transaction, uploads: Mapping[UUID, Signals]) -> dict[UUID, Added]:
    """Store the samples whose instant is not yet taken, and return any for each device. Hold the devices' locks."""
    extents = {device: extent(signals) for device, signals in uploads.items() if sample_count(signals)}
    near = {device: (start - SAME_INSTANT, end + SAME_INSTANT) for device, (start, end) in extents.items()}
    added = {}
    chunks = []
    for device_id, found in _by_device(tx, _BOUNDS, near).items():
        new = {}
        for channel, series in uploads[device_id].items():
            bounds = [(first, last) for stored, first, last in found if stored == channel]
            if len(series := _without_stored(tx, device_id, channel, series.without_repeats(), bounds)):
                new[channel] = series
        if not new:
            continue
        begins, ends = extent(new)
        arrived = max(tx.now, to_datetime(ends) - CLOCK_TOLERANCE)
        chunks += [
            (device_id, arrived, channel, int(part.times[0]), int(part.times[-1]), pack(part))
            for channel, series in new.items()
            for part in (series[begin:end] for begin, end in pairwise([*chunk_starts(series), len(series)]))
        ]
        edges = (edge for _, *bounds in found for edge in bounds if edge is not None and edge < begins)
        added[device_id] = Added(new, max(edges, default=None))
    if chunks:
        tx.sql(_INSERT, by_column(chunks))
    return added


def chunk_starts(series: Series) -> list[int]:
    """The places in a series where a chunk begins."""
    spans = series.times // CHUNK_SPAN
    return [0, *((spans[1:] != spans[:-1]).nonzero()[0] + 1).tolist()]


def load_around(tx: Transaction, ranges: Ranges) -> dict[UUID, Surroundings]:
    return {device_id: _surroundings(rows) for device_id, rows in _by_device(tx, _AROUND, ranges).items()}


def _surroundings(rows: list[Any]) -> Surroundings:
    parts = defaultdict(list)
    for channel, first, last, data in rows:
        if channel:
            parts[channel].append((first, data))
        else:
            following = first
            previous = last
    signals = {
        channel: Series.join([unpack(channel, *chunk) for chunk in sorted(chunks)]) for channel, chunks in parts.items()
    }
    return Surroundings(signals, previous, following)


def load(tx: Transaction, device_id: UUID, start: int, end: int) -> Signals:
    """Every chunk that reaches into [start, end], whole."""
    return load_around(tx, {device_id: (start, end)})[device_id].signals


def next_chunk_start(tx: Transaction, device_id: UUID, start: int) -> int | None:
    """The first sample of the chunks that end at `start` or later."""
    found = _by_device(tx, f"SELECT device, ({_NEXT_START}) FROM {_WANTED}", {device_id: (start, start - 1)})
    first: int | None = found[device_id][0][0]
    return first


def last_sample(tx: Transaction, device_id: UUID, channel: Channel) -> int | None:
    of_channel = SampleChunk.device_id == device_id, SampleChunk.channel == channel
    newest = tx.db.scalar(select(func.max(SampleChunk.first)).where(*of_channel))
    if newest is None:
        return None
    return tx.db.scalar(select(func.max(SampleChunk.last)).where(*of_channel, SampleChunk.first > newest - CHUNK_SPAN))


def _by_device(tx: Transaction, statement: str, ranges: Ranges) -> dict[UUID, list[Any]]:
    rows = defaultdict(list)
    if ranges:
        starts, ends = by_column(ranges.values())
        arrived = to_datetime(min(starts) - _REACH) - CLOCK_TOLERANCE
        wanted = {"devices": list(ranges), "starts": starts, "ends": ends, "arrived": arrived}
        for device_id, *row in tx.sql(statement, wanted).fetchall():
            rows[device_id].append(row)
    return rows


def _without_stored(
    tx: Transaction, device_id: UUID, channel: Channel, series: Series, bounds: list[tuple[int, int]]
) -> Series:
    # Only chunks that could clash are fetched: a sparse upload may span weeks of stored samples.
    clashing = [first for first, last in bounds if len(series.between(first - SAME_INSTANT, last + SAME_INSTANT + 1))]
    if not clashing:
        return series
    chunks = select(SampleChunk.first, SampleChunk.data).filter_by(device_id=device_id, channel=channel)
    stored = tx.db.execute(chunks.where(SampleChunk.first == func.any(clashing)))
    taken = [unpack(channel, first, data).times for first, data in stored]  # none, if they have just expired
    return series.without(np.sort(np.concatenate(taken))) if taken else series

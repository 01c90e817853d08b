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
    CONTEXT_CHANNELS,
    SAME_INSTANT,
    SECOND,
    Channel,
    Series,
    Signals,
    extent,
    sample_count,
    to_datetime,
)
from smartstress.physiosense.signal.steps import beyond
from smartstress.physiosense.signal.windows import HEART_LOOK_BACK, LONGEST_SILENCE, STEP, WINDOW
from smartstress.physiosense.tables import SampleChunk
from smartstress.runtime.service import Transaction

# No chunk crosses a multiple of this, which lets every search for chunks use the index on their last sample.
CHUNK_SPAN = 10 * 60 * SECOND

# A sample's time is at most this far ahead of its arrival, so a search can pass over the partitions of earlier days.
CLOCK_TOLERANCE = timedelta(minutes=5)
# Further back than this, an earlier sample has no bearing on any window.
_REACH = LONGEST_SILENCE + 2 * WINDOW
_FEWEST_STEPS_MORE = 0.001

_WANTED = "unnest(%(devices)b::uuid[], %(starts)b::bigint[], %(ends)b::bigint[]) AS wanted (device, start, finish)"
_OWN = "FROM sample_chunks WHERE device_id = device AND received_at >= %(arrived)s"
_OVERLAPPING = f"{_OWN} AND last BETWEEN start AND finish + {CHUNK_SPAN} AND first <= finish"
_FOR_WINDOWS = f"""
    {_OWN} AND last BETWEEN start - {HEART_LOOK_BACK} AND finish + {CHUNK_SPAN} AND first <= finish
    AND (last >= start OR channel = 'hr')
"""
_OF_SENSORS = f"{_OWN} AND channel NOT IN {CONTEXT_CHANNELS}"
_LAST_BEFORE = f"SELECT max(last) {_OF_SENSORS} AND last < start AND last >= start - {_REACH}"
_NEXT_START = f"""
    SELECT min(first) {{0}} AND last > finish AND last < (SELECT min(last) {{0}} AND last > finish) + {CHUNK_SPAN}
"""
# OFFSET keeps the planner from turning a probe for each device into a join over every chunk.
_BOUNDS = f"""
    SELECT device, found.* FROM {_WANTED}, LATERAL (
        SELECT channel, first, last {_OVERLAPPING} UNION ALL SELECT NULL, NULL, ({_LAST_BEFORE}) OFFSET 0
    ) AS found
"""
_AROUND = f"""
    SELECT device, found.* FROM {_WANTED}, LATERAL (
        SELECT channel, first, last, data {_FOR_WINDOWS}
        UNION ALL SELECT NULL, ({_NEXT_START.format(_OF_SENSORS)}), ({_LAST_BEFORE}), NULL OFFSET 0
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
    """The time of an earlier sample of a sensor, with no such chunk wholly between it and these."""
    conflicts: int
    """How many of the others differ from the sample that has their instant."""


@dataclass(frozen=True)
class Surroundings:
    """Read in one statement, so that its parts agree."""

    signals: Signals
    """Every chunk that reaches into the range, whole, and the heart rates just before it."""
    previous: int | None
    """The last sample of the sensors' chunks that end shortly before it."""
    following: int | None
    """The first sample of those that end after it."""

    @property
    def neighbours(self) -> NDArray[np.int64]:
        return np.array([time for time in (self.previous, self.following) if time is not None], np.int64)


def store_new(tx: Transaction, uploads: Mapping[UUID, Signals]) -> dict[UUID, Added]:
    """Store the samples whose instant is not yet taken, and return them for each device. Hold the devices' locks."""
    extents = {device: extent(signals) for device, signals in uploads.items() if sample_count(signals)}
    near = {device: (start - SAME_INSTANT, end + SAME_INSTANT) for device, (start, end) in extents.items()}
    added = {}
    chunks = []
    for device_id, found in _by_device(tx, _BOUNDS, near).items():
        new = {}
        conflicts = 0
        for channel, sent in uploads[device_id].items():
            series = sent.without_repeats()
            bounds = [(first, last) for stored, first, last in found if stored == channel]
            stored = _stored_near(tx, device_id, channel, series, bounds)
            kept = series.without(stored.times) if stored else series
            if len(kept):
                new[channel] = kept
            # Steps and sleep are summed up afresh in each delivery, so their values may well differ.
            if len(kept) < len(sent) and channel not in CONTEXT_CHANNELS:
                conflicts += sent.count_differing(Series.join([stored, kept]) if stored else kept)
        sensed = [series.times[0] for channel, series in new.items() if channel not in CONTEXT_CHANNELS]
        begins = min(sensed, default=near[device_id][0])
        edges = (edge for channel, *bounds in found if channel not in CONTEXT_CHANNELS for edge in bounds)
        previous = max((edge for edge in edges if edge is not None and edge < begins), default=None)
        added[device_id] = Added(new, previous, conflicts)
        if not new:
            continue
        arrived = max(tx.now, to_datetime(extent(new)[1]) - CLOCK_TOLERANCE)
        chunks += [
            (device_id, arrived, channel, int(part.times[0]), int(part.times[-1]), pack(part))
            for channel, series in new.items()
            for part in (series[begin:end] for begin, end in pairwise([*chunk_starts(series), len(series)]))
        ]
    if chunks:
        tx.sql(_INSERT, by_column(chunks))
    return added


def steps_beyond_stored(tx: Transaction, device_id: UUID, steps: Series) -> Series:
    """Of counts on the grid of `STEP`, what each adds to the stored ones. Hold the device's lock.

    An app sends a minute or an hour again once it is complete. Chunks are never rewritten, so the rest is a new sample.
    """
    first = int(steps.times[0])
    last = int(steps.times[-1]) + STEP
    found = _by_device(tx, _BOUNDS, {device_id: (first, last)})[device_id]
    starts = [start for channel, start, _ in found if channel == "steps"]
    if (stored := _load_chunks(tx, device_id, "steps", starts)) is None:
        return steps
    begins, ends = (stored.times.searchsorted(steps.times + offset) for offset in (0, STEP))
    totals = np.append(0, np.cumsum(stored.values, dtype=np.float64))
    more = beyond(steps.times, steps.values.astype(np.float64), totals[ends] - totals[begins])
    kept = more > _FEWEST_STEPS_MORE
    return Series.of((steps.times + np.minimum((ends - begins) * 10 * SAME_INSTANT, STEP - 1))[kept], more[kept])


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
    """Every chunk that reaches into [start, end], whole, and the heart rates just before."""
    return load_around(tx, {device_id: (start, end)})[device_id].signals


def next_chunk_start(tx: Transaction, device_id: UUID, start: int) -> int | None:
    """The first sample of the chunks that end at `start` or later."""
    statement = f"SELECT device, ({_NEXT_START.format(_OWN)}) FROM {_WANTED}"
    found = _by_device(tx, statement, {device_id: (start, start - 1)})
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


def _stored_near(
    tx: Transaction, device_id: UUID, channel: Channel, series: Series, bounds: list[tuple[int, int]]
) -> Series | None:
    # Only chunks that could clash are fetched: a sparse upload may span weeks of stored samples.
    clashing = [first for first, last in bounds if len(series.between(first - SAME_INSTANT, last + SAME_INSTANT + 1))]
    return _load_chunks(tx, device_id, channel, clashing)


def _load_chunks(tx: Transaction, device_id: UUID, channel: Channel, firsts: list[int]) -> Series | None:
    if not firsts:
        return None
    chunks = select(SampleChunk.first, SampleChunk.data).filter_by(device_id=device_id, channel=channel)
    stored = tx.db.execute(chunks.where(SampleChunk.first == func.any(firsts)))
    parts = [unpack(channel, first, data) for first, data in stored]  # none, if they have just expired
    return Series.join(parts) if parts else None

"""Stores and loads a device's raw samples."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from uuid import UUID

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import func, select

from smartstress.physiosense.ingest.packing import pack, unpack
from smartstress.physiosense.signal.series import SAME_INSTANT, SECOND, Channel, Series, Signals, extent, to_datetime
from smartstress.physiosense.signal.windows import LONGEST_SILENCE, WINDOW
from smartstress.physiosense.tables import SampleChunk
from smartstress.runtime.service import Transaction

# No chunk crosses a multiple of this, which lets every search for chunks use the index on their last sample.
CHUNK_SPAN = 10 * 60 * SECOND

# A sample's time is at most this far ahead of its arrival, so a search can pass over the partitions of earlier days.
CLOCK_TOLERANCE = timedelta(minutes=5)
# Further back than this, an earlier sample has no bearing on any window.
_REACH = LONGEST_SILENCE + 2 * WINDOW

_OWN = "FROM sample_chunks WHERE device_id = %(device)s AND received_at >= %(arrived)s"
_OVERLAPPING = f"{_OWN} AND last BETWEEN %(start)s AND %(end)s::bigint + {CHUNK_SPAN} AND first <= %(end)s"
_LAST_BEFORE = f"SELECT max(last) {_OWN} AND last < %(start)s AND last >= %(start)s::bigint - {_REACH}"
_NEXT_START = f"""
    SELECT min(first) {_OWN} AND last > %(end)s
    AND last < (SELECT min(last) {_OWN} AND last > %(end)s) + {CHUNK_SPAN}
"""
_BOUNDS = f"SELECT channel, first, last {_OVERLAPPING} UNION ALL SELECT NULL, NULL, ({_LAST_BEFORE})"
_AROUND = f"""
    SELECT channel, first, last, data {_OVERLAPPING} UNION ALL SELECT NULL, ({_NEXT_START}), ({_LAST_BEFORE}), NULL
"""
_INSERT = """
    INSERT INTO sample_chunks (device_id, received_at, channel, first, last, data)
    SELECT %s, %s, * FROM unnest(%b::text[], %b::bigint[], %b::bigint[], %b::bytea[])
"""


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


def store_new(tx: Transaction, device_id: UUID, signals: Signals) -> Added:
    """Store and return the samples whose instant is not yet taken. Hold the device's lock."""
    if not any(map(len, signals.values())):
        return Added({}, None)
    start, end = extent(signals)
    found = tx.sql(_BOUNDS, _between(device_id, start - SAME_INSTANT, end + SAME_INSTANT)).fetchall()
    new = {}
    for channel, series in signals.items():
        bounds = [(first, last) for stored, first, last in found if stored == channel]
        if len(series := _without_stored(tx, device_id, channel, series.without_repeats(), bounds)):
            new[channel] = series
    if not new:
        return Added({}, None)
    chunks = [
        (channel, int(part.times[0]), int(part.times[-1]), pack(part))
        for channel, series in new.items()
        for part in (series[begin:end] for begin, end in pairwise([*chunk_starts(series), len(series)]))
    ]
    arrived = max(tx.now, to_datetime(end) - CLOCK_TOLERANCE)
    tx.sql(_INSERT, [device_id, arrived, *map(list, zip(*chunks, strict=True))])
    begins = extent(new)[0]
    edges = (edge for _, *bounds in found for edge in bounds if edge is not None and edge < begins)
    return Added(new, max(edges, default=None))


def chunk_starts(series: Series) -> list[int]:
    """The places in a series where a chunk begins."""
    spans = series.times // CHUNK_SPAN
    return [0, *((spans[1:] != spans[:-1]).nonzero()[0] + 1).tolist()]


def load_around(tx: Transaction, device_id: UUID, start: int, end: int) -> Surroundings:
    parts = defaultdict(list)
    for channel, first, last, data in tx.sql(_AROUND, _between(device_id, start, end)):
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
    return load_around(tx, device_id, start, end).signals


def next_chunk_start(tx: Transaction, device_id: UUID, start: int, end: int) -> int | None:
    """The first sample of the chunks that reach into [start, end]."""
    ((first,),) = tx.sql(_NEXT_START, _between(device_id, start, start - 1))
    return first if first is not None and first <= end else None


def last_sample(tx: Transaction, device_id: UUID, channel: Channel) -> int | None:
    of_channel = SampleChunk.device_id == device_id, SampleChunk.channel == channel
    newest = tx.db.scalar(select(func.max(SampleChunk.first)).where(*of_channel))
    if newest is None:
        return None
    return tx.db.scalar(select(func.max(SampleChunk.last)).where(*of_channel, SampleChunk.first > newest - CHUNK_SPAN))


def _between(device_id: UUID, start: int, end: int) -> dict[str, object]:
    return {"device": device_id, "start": start, "end": end, "arrived": to_datetime(start - _REACH) - CLOCK_TOLERANCE}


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

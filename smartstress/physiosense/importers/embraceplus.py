"""Empatica EmbracePlus raw data: an Avro file for about every half hour, with times in UTC."""

import io
import json
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.avro_schemas import check_bounded
from smartstress.physiosense.importers.numbers import as_samples
from smartstress.physiosense.importers.recording import Collector, SeveralWearersError
from smartstress.physiosense.importers.sources import Head, Meter, Source
from smartstress.physiosense.signal.series import SECOND, Channel, Floats, Series, Signals, regular_times

NAME = "EmbracePlus"
MAX_BLOCK_BYTES = 4_000_000
"""A record is decoded whole, to many times its size."""
_MAGIC = b"Obj\x01"
_SENSORS: dict[str, Channel] = {"bvp": "bvp", "eda": "eda", "temperature": "temp", "steps": "steps"}
# Peaks further apart have lost beats between them.
_LONGEST_BEAT_S = 2.5
_LATEST_START = 4_102_444_800 * SECOND
_SYNC_BYTES = 16
_LOWEST_HZ = 1 / 86_400
# The file says itself what shape its data has, so any part may be of any type.
_DAMAGED = (ValueError, LookupError, TypeError, AttributeError, EOFError, ArithmeticError, MemoryError, RecursionError)


def recognises(head: Head) -> bool:
    return head.content.startswith(_MAGIC) and b"empatica" in head.content.lower()


def read(source: Source, collector: Collector) -> None:
    with source.open() as file:
        try:
            for session in _sessions(file, source.meter):
                wearer = str(session.get("enrollment"))
                if collector.wearer not in (None, wearer):
                    raise SeveralWearersError("is of another participant than the files before it; give one at a time")
                collector.wearer = wearer
                for channel, series in _signals(session["rawData"]).items():
                    collector.add(channel, [series])
        except _DAMAGED as error:
            raise InvalidInputError(f"is damaged, or not EmbracePlus raw data ({error!r:.80})") from None


class _Block:
    """Reads a block or the header from the file, whatever size it declares, up to the limit."""

    def __init__(self, file: io.BufferedReader) -> None:
        self._file = file
        self._size = 0

    def read(self, size: int) -> bytes:
        content = self._file.read(min(size, MAX_BLOCK_BYTES + 1) if size >= 0 else 0)
        self._size += len(content)
        _check_block_size(self._size)
        return content


def _check_block_size(size: int) -> None:
    if size > MAX_BLOCK_BYTES:
        raise TooLargeError(f"has a block of more than {MAX_BLOCK_BYTES // 1_000_000} MB; give the original files")


def _sessions(file: io.BufferedReader, meter: Meter) -> Iterator[Any]:
    """Walks the container's blocks here, because fastavro would unpack them without a size limit."""
    from fastavro import parse_schema, schemaless_reader
    from fastavro.schema import SchemaParseException

    def take(stream: Any, schema: Any) -> Any:
        return schemaless_reader(stream, schema, None)

    file.read(len(_MAGIC))
    metadata = take(_Block(file), {"type": "map", "values": "bytes"})
    sync = file.read(_SYNC_BYTES)
    declared = json.loads(metadata["avro.schema"])
    check_bounded(declared)
    try:
        schema = parse_schema(declared)
    except SchemaParseException as error:
        raise ValueError(error) from None
    codec = metadata.get("avro.codec", b"null").decode()
    if codec not in ("null", "deflate"):
        raise InvalidInputError(f"is compressed with {codec}, which an EmbracePlus does not use; give the original")
    while file.peek(1):
        count = take(_Block(file), "long")
        data = take(_Block(file), "bytes")
        if file.read(_SYNC_BYTES) != sync:
            raise ValueError("a block is incomplete")
        if codec == "deflate":
            data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data, MAX_BLOCK_BYTES + 1)
            _check_block_size(len(data))
            meter.count_unpacked(len(data))
        block = io.BytesIO(data)
        for _ in range(count):
            yield take(block, schema)


def _signals(raw: dict[str, Any]) -> Signals:
    signals: Signals = {}
    for name, channel in _SENSORS.items():
        if (sensor := raw.get(name)) and sensor["values"]:
            signals[channel] = _regular(sensor, np.fromiter(sensor["values"], np.float64))
    if (sensor := raw.get("accelerometer")) and sensor["x"]:
        counts = np.column_stack([np.fromiter(sensor[axis], np.float64) for axis in "xyz"])
        signals["acc"] = _regular(sensor, counts * _g_per_count(sensor["imuParams"]))
    if sensor := raw.get("systolicPeaks"):
        peaks = np.unique(np.fromiter(sensor["peaksTimeNanos"], np.int64) // 1000)
        intervals = np.diff(peaks) / SECOND
        signals["ibi"] = Series.of(peaks[1:], np.where(intervals <= _LONGEST_BEAT_S, intervals, np.nan))
    return signals


def _g_per_count(scale: dict[str, float]) -> float:
    # Schema 6.5 replaced the two ranges by a factor.
    return scale.get("conversionFactor") or (
        (scale["physicalMax"] - scale["physicalMin"]) / (scale["digitalMax"] - scale["digitalMin"])
    )


def _regular(sensor: dict[str, Any], values: Floats) -> Series:
    start = sensor["timestampStart"]
    hz = sensor["samplingFrequency"]
    if not (0 < start < _LATEST_START and hz >= _LOWEST_HZ):
        raise ValueError("a sensor has samples but no valid start and rate")
    return Series.of(regular_times(int(start), hz, len(values)), as_samples(values))

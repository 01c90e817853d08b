"""Empatica EmbracePlus raw data: an Avro file for about every half hour, with times in UTC."""

import io
import json
from collections.abc import Iterator
from typing import Any

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.avro_schemas import check_bounded
from smartstress.physiosense.importers.numbers import as_samples
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.signal.series import SECOND, Channel, Floats, Series, Signals, regular_times

NAME = "EmbracePlus"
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


def read(sources: list[Source], collector: Collector) -> None:
    wearers = set()
    for source in sources:
        with source.blamed():
            try:
                for session in _sessions(source):
                    wearers.add(str(session.get("enrollment")))
                    for channel, series in _signals(session["rawData"]).items():
                        collector.add(channel, series)
            except _DAMAGED as error:
                raise InvalidInputError(f"is damaged, or not EmbracePlus raw data ({error!r:.80})") from None
            if len(wearers) > 1:
                raise InvalidInputError("is of another participant than the files before it; give one at a time")


def _sessions(source: Source) -> Iterator[Any]:
    """Walks the container's blocks here, because fastavro would unpack them without a size limit."""
    from fastavro import parse_schema, schemaless_reader
    from fastavro.schema import SchemaParseException

    def take(stream: io.BytesIO, schema: Any) -> Any:
        return schemaless_reader(stream, schema, None)

    content = source.read()
    file = io.BytesIO(content)
    file.seek(len(_MAGIC))
    metadata = take(file, {"type": "map", "values": "bytes"})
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
    while file.tell() < len(content):
        count = take(file, "long")
        data = take(file, "bytes")
        if file.read(_SYNC_BYTES) != sync:
            raise ValueError("a block is incomplete")
        block = io.BytesIO(source.inflate(data) if codec == "deflate" else data)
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

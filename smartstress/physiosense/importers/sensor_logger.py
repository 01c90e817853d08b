"""Sensor Logger, a phone app: what it posts during a recording, and the files that it exports.

Only a watch's or a strap's sensors are read. The phone's own say nothing about the wrist.
"""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeAlias

import msgspec
import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.beats import chain_stamped_beats
from smartstress.physiosense.importers.entries import Entries, read_json
from smartstress.physiosense.importers.headers import find_header, plain
from smartstress.physiosense.importers.json_list import list_items
from smartstress.physiosense.importers.named_rows import find_titles, named_rows
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import batched
from smartstress.physiosense.importers.text import text_blocks
from smartstress.physiosense.signal.series import Series

NAME = "Sensor Logger"
_COLUMNS = "secondselapsed", "time"
_RATES = "bpm", "heartratebpm"
_MOTION = [f"{part}{axis}" for part in ("acceleration", "gravity") for axis in "xyz"]
_PHONES_OWN = {"x", "y", "z", "steps", "pressure", "latitude", "dbfs", "lux", "batterylevel", "brightness", "yaw"}

_Reading: TypeAlias = tuple[int, str, dict[str, Any]]
"""Its place, its sensor, and its fields by their plain names."""


class _Sample(msgspec.Struct):
    name: Any = None
    time: Any = None
    values: Any = None


class _Push(msgspec.Struct):
    payload: list[msgspec.Raw]


def recognises(head: Head) -> bool:
    if head.is_json_with("messageId", "seconds_elapsed"):
        return head.is_json_with("payload", "sensor")
    titles = find_titles(head.lines, *_COLUMNS)
    if titles is None or {*_PHONES_OWN, *_RATES, *_MOTION}.isdisjoint(titles.names):
        return False
    # Someone's own table may have these columns too, beside channels that this app does not export.
    header = find_header(head.lines)
    others = [c for c in header.columns if c.role in ("hr", "ibi", "eda", "bvp", "temp")] if header else []
    return all(plain(column.title) in _RATES or column.role == "ibi" for column in others)


def read(source: Source, collector: Collector) -> None:
    head = source.head()
    titles = find_titles(head.lines, *_COLUMNS) if not head.text.lstrip().startswith(("{", "[")) else None
    if titles and ({*_RATES, *_MOTION}.isdisjoint(titles.names) or not _is_on_the_body(source.name)):
        raise InvalidInputError("it is from the phone's own sensors, and not from the wrist")
    with Entries(source, collector, "line" if titles else "entry") as entries:
        entries.unit = "ns"
        for block in batched(_rows(source) if titles else _in_json(source, entries)):
            _take(block, entries, collector)


def _rows(source: Source) -> Iterator[_Reading]:
    return ((line, source.name, row) for line, row in named_rows(source, *_COLUMNS))


def _in_json(source: Source, entries: Entries) -> Iterator[_Reading]:
    if source.head().is_json_with("seconds_elapsed") and source.head().text.lstrip().startswith("["):
        with source.open_text() as file:
            blocks = list_items(text_blocks(file, whole_lines=False), json.JSONDecoder())
            for number, item in enumerate((item for block in blocks for item in block), 1):
                if isinstance(item, dict):
                    yield number, str(item.get("sensor")), {_plain(name): value for name, value in item.items()}
        return
    for number, sample in entries.each(read_json(source, _Push, NAME).payload, _Sample):
        if isinstance(sample.values, dict):
            fields = {_plain(name): value for name, value in sample.values.items()}
            yield number, str(sample.name), fields | {"time": sample.time}


_plain = lru_cache(maxsize=1000)(plain)


def _is_on_the_body(sensor: str) -> bool:
    """Headphones report their motion under the same names as a watch does."""
    return "headphone" not in sensor.lower()


def _take(readings: list[_Reading], entries: Entries, collector: Collector) -> None:
    entries.heart_rates((n, row.get("time"), row[name]) for n, _, row in readings for name in _RATES if name in row)
    beats = (
        (n, row.get("time"), row[name])
        for n, _, row in readings
        for name in sorted(row)
        if name.startswith("rrinterval")
    )
    for times, seconds in entries.converted(beats, entries.times, entries.numbers):
        collector.add("ibi", chain_stamped_beats([Series.of(times, np.where(seconds > 0, seconds, np.nan))]))
    motion = (
        (n, row.get("time"), *map(row.get, _MOTION))
        for n, sensor, row in readings
        if "gravityx" in row and _is_on_the_body(sensor)
    )
    for times, *axes in entries.converted(motion, entries.times, *[entries.numbers] * len(_MOTION)):
        movement = np.column_stack(axes[:3])
        gravity = np.column_stack(axes[3:])
        # Both are in g or in m/s², by a setting that is not sent. Gravity's own length tells which.
        length = np.linalg.norm(np.nan_to_num(gravity), axis=1, keepdims=True)
        collector.add("acc", [Series.of(times, (movement + gravity) / np.where(length > 5, 9.80665, 1))])

"""The JSON of Health Auto Export, an iPhone app, whether it is posted or saved as a file."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec

from smartstress.physiosense.importers.entries import Entries, decoded, is_asleep, read_json
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source

NAME = "Health Auto Export"
_AT_MIDNIGHT = re.compile(r"[ T](00:00:00|12:00:00(\s|\\u202[fF])[aA])")
_NOTHING = msgspec.Raw(b"null")
_NOT_ASLEEP = re.compile("awake|in ?bed", re.IGNORECASE)


class _Point(msgspec.Struct, rename="camel", gc=False):
    date: Any = None
    qty: Any = None
    average: Any = msgspec.field(name="Avg", default=None)
    source: Any = None
    value: Any = None
    start_date: Any = None
    end_date: Any = None
    sleep_start: Any = None
    sleep_end: Any = None


class _Metric(msgspec.Struct):
    name: Any = None
    data: msgspec.Raw = _NOTHING


class _Workout(msgspec.Struct, rename="camel"):
    heart_rate_data: list[msgspec.Raw] | None = None


class _Data(msgspec.Struct):
    metrics: list[_Metric | None] | None = None
    workouts: list[_Workout] | None = None


class _Export(msgspec.Struct):
    data: _Data


def recognises(head: Head) -> bool:
    return head.is_json_with("data") and head.is_json_with("metrics", "workouts")


def read(source: Source, collector: Collector) -> None:
    data = read_json(source, _Export, NAME).data
    with Entries(source, collector) as entries:
        for metric in filter(None, data.metrics or ()):
            if metric.name not in ("heart_rate", "step_count", "sleep_analysis"):
                continue
            items = decoded(metric.data, list[msgspec.Raw], NAME) if metric.data != _NOTHING else []
            points = entries.each(items, _Point)
            if metric.name == "sleep_analysis":
                _read_sleep(list(points), entries, collector)
            elif items and all(_AT_MIDNIGHT.search(bytes(item).decode()) for item in items):
                collector.warn(f"left out {metric.name}, as it is summed up by the day; turn off Summarize Data")
            elif metric.name == "step_count":
                entries.steps_without_ends((n, point.date, point.qty, point.source) for n, point in points)
            else:
                _read_heart_rates(points, entries)
        for workout in data.workouts or ():
            _read_heart_rates(entries.each(workout.heart_rate_data, _Point), entries)


def _read_heart_rates(points: Iterable[tuple[int, _Point]], entries: Entries) -> None:
    entries.heart_rates((n, point.date, point.average or point.qty) for n, point in points)


def _read_sleep(points: list[tuple[int, _Point]], entries: Entries, collector: Collector) -> None:
    """A point is a whole night, or one stage of it."""
    nights = [(n, point.sleep_start, point.sleep_end) for n, point in points if point.sleep_start]
    stages = [(n, point.start_date, point.end_date) for n, point in points if is_asleep(point.value)]
    entries.sleep(nights + stages)
    if any(one.value and not (is_asleep(one.value) or _NOT_ASLEEP.search(str(one.value))) for _, one in points):
        collector.warn("left out stages of sleep that are not named in English")

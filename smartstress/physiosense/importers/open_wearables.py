"""An event from Open Wearables, which gathers the data of Garmin, Oura, Polar, Samsung and other clouds."""

from typing import Any

import msgspec

from smartstress.physiosense.importers.entries import Entries, is_asleep, read_json
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source

NAME = "Open Wearables"
EVENTS = "heart_rate.created", "steps.created", "sleep.created"


class _Sample(msgspec.Struct):
    timestamp: Any = None
    type: Any = None
    value: Any = None
    source: Any = None
    is_daily_total: Any = None


class _Stage(msgspec.Struct):
    stage: Any = None
    start_time: Any = None
    end_time: Any = None


class _Data(msgspec.Struct):
    user_id: Any = None
    provider: Any = None
    source: Any = None
    series_type: Any = None
    samples: list[_Sample] | None = None
    start_time: Any = None
    end_time: Any = None
    sleep_stage_intervals: list[_Stage] | None = None


class Envelope(msgspec.Struct):
    type: str


class Event(Envelope):
    data: _Data

    @property
    def provider(self) -> str:
        source = self.data.source if isinstance(self.data.source, dict) else {}
        return str(self.data.provider or source.get("provider") or "unknown")


def recognises(head: Head) -> bool:
    return head.is_json_with(*EVENTS, "series_type")


def read(source: Source, collector: Collector) -> None:
    event = read_json(source, Event, NAME)
    data = event.data

    def of_kind(kind: str) -> list[tuple[int, _Sample]]:
        """The event of a heart rate also brings resting and walking averages."""
        samples = enumerate(data.samples or (), 1)
        return [(n, one) for n, one in samples if (one.type or data.series_type) == kind and not one.is_daily_total]

    with Entries(source, collector) as entries:
        entries.heart_rates((n, one.timestamp, one.value) for n, one in of_kind("heart_rate"))
        entries.steps_without_ends((n, one.timestamp, one.value, one.source) for n, one in of_kind("steps"))
        if event.type == "sleep.created":
            stages = data.sleep_stage_intervals or [_Stage("asleep", data.start_time, data.end_time)]
            entries.sleep((n, one.start_time, one.end_time) for n, one in enumerate(stages, 1) if is_asleep(one.stage))

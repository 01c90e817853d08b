"""The JSON of Android apps that post Health Connect's records to a webhook, such as HC Webhook."""

from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np

from smartstress.physiosense.importers.entries import Entries, Entry, is_asleep, read_json
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.signal.series import SECOND

NAME = "Health Connect"
_STAGES_ASLEEP = "2", "4", "5", "6"


class _Metadata(msgspec.Struct):
    data_origin: Any = None


class _Record(msgspec.Struct, gc=False):
    time: Any = None
    bpm: Any = None
    avg: Any = None
    count: Any = None
    stage: Any = None
    start_time: Any = None
    end_time: Any = None
    metadata: _Metadata | None = None


class _Session(msgspec.Struct):
    session_end_time: Any = None
    duration_seconds: Any = None
    stages: list[_Record] | None = None


class _Payload(msgspec.Struct):
    heart_rate: list[msgspec.Raw] | None = None
    steps: list[msgspec.Raw] | None = None
    sleep: list[_Session] | None = None
    # The other apps' fields, so that their bodies are refused and not taken for empty ones.
    data: None = None
    payload: None = None


def recognises(head: Head) -> bool:
    return head.is_json_with("app_version") and head.is_json_with("timestamp")


def read(source: Source, collector: Collector) -> None:
    payload = read_json(source, _Payload, "a Health Connect app")
    nights = payload.sleep or []
    with Entries(source, collector) as entries:
        entries.heart_rates(
            (n, rate.time, rate.bpm or rate.avg) for n, rate in entries.each(payload.heart_rate, _Record)
        )
        entries.steps(
            (n, steps.start_time, steps.end_time, steps.count, steps.metadata and steps.metadata.data_origin)
            for n, steps in entries.each(payload.steps, _Record)
        )
        entries.sleep(_stages_asleep(nights))
        whole = ((n, one.session_end_time, one.duration_seconds) for n, one in enumerate(nights, 1) if not one.stages)
        for ends, seconds in entries.converted(whole, entries.times, entries.numbers):
            collector.add_sleep(ends - (np.nan_to_num(seconds) * SECOND).astype(np.int64), ends)


def _stages_asleep(nights: list[_Session]) -> Iterator[Entry]:
    """A stage is given by Android's number for it, or by its name."""
    for number, night in enumerate(nights, 1):
        for part in night.stages or ():
            if str(part.stage) in _STAGES_ASLEEP or is_asleep(part.stage):
                yield number, part.start_time, part.end_time

"""The nights in a Garmin account's export."""

from datetime import UTC
from typing import Any

import msgspec

from smartstress.physiosense.importers.entries import Entries, read_json
from smartstress.physiosense.importers.garmin_fit import NAME as NAME
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source


class _Night(msgspec.Struct):
    start: Any = msgspec.field(name="sleepStartTimestampGMT", default=None)
    end: Any = msgspec.field(name="sleepEndTimestampGMT", default=None)


def recognises(head: Head) -> bool:
    return head.is_json_with("sleepStartTimestampGMT")


def read(source: Source, collector: Collector) -> None:
    nights = read_json(source, list[_Night], "Garmin")
    with Entries(source, collector) as entries:
        entries.zone = UTC
        entries.sleep((number, night.start, night.end) for number, night in enumerate(nights, 1) if night.start)

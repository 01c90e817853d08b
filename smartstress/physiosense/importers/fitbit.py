"""Fitbit account exports: JSON files of heart rate by the day and of steps by the month.

Their times name no zone. They are in UTC, unlike the local times of the sleep files beside them.
"""

import json
import re
from datetime import UTC
from typing import Any

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.numbers import as_samples, parse_numbers
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.text import Cells, decode
from smartstress.physiosense.importers.times import parse_times
from smartstress.physiosense.signal.series import Channel, Series

NAME = "Fitbit"
_ZONE_ADVICE = "Fitbit exports heart rate and steps in UTC, so give --timezone UTC unless they were converted"
_OWN_DATE = re.compile(r"\d\d/\d\d/\d\d ")


def recognises(head: Head) -> bool:
    text = head.text.lstrip().lower()
    if not (text.startswith("[") and '"datetime"' in text):
        return False
    return '"bpm"' in text or _holds_steps(head.name)


def read(sources: list[Source], collector: Collector) -> None:
    if collector.timezone is not None and collector.timezone is not UTC:
        collector.warn(f"times without a zone were read as {collector.timezone}, but {_ZONE_ADVICE}")
    for source in sources:
        with source.blamed():
            entries = _entries(source)
            channel: Channel = "steps" if _holds_steps(source.name) else "hr"
            pairs = [_time_and_value(entry, number, channel) for number, entry in enumerate(entries, 1)]
            places = range(1, len(pairs) + 1)
            stamps, values = (Cells([pair[part] for pair in pairs], places, "entry") for part in (0, 1))
            # Fitbit writes the month first in every country, but dates spelled otherwise are not its own.
            month_first = True if pairs and _OWN_DATE.match(stamps.texts[0]) else None
            times = parse_times(stamps, collector.timezone, month_first=month_first, zone_advice=_ZONE_ADVICE)
            numbers = as_samples(parse_numbers(values))
            if channel == "hr":
                numbers[numbers <= 0] = np.nan
            collector.add(channel, Series.of(times, numbers))


def _holds_steps(name: str) -> bool:
    """Files of calories, distance and altitude look just the same inside."""
    return name.lower().startswith("steps")


def _entries(source: Source) -> Any:
    try:
        return json.loads(decode(source.read()), object_pairs_hook=lambda pairs: {k.lower(): v for k, v in pairs})
    except json.JSONDecodeError as error:
        raise InvalidInputError(f"line {error.lineno} is not valid JSON ({error.msg}); export it again") from None
    except (RecursionError, ValueError):
        raise InvalidInputError("is not JSON as Fitbit writes it; export it again") from None


def _time_and_value(entry: Any, number: int, channel: Channel) -> tuple[str, str]:
    try:
        value = entry["value"]
        return str(entry["datetime"]).strip(), str(value["bpm"] if value and channel == "hr" else value).strip()
    except (KeyError, TypeError):
        wanted = "value.bpm" if channel == "hr" else "value"
        raise InvalidInputError(f"entry {number} should have dateTime and {wanted}; correct or remove it") from None

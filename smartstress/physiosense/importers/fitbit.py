"""Fitbit account exports: JSON files of heart rate by the day and of steps by the month.

Their times name no zone. They are in UTC, unlike the local times of the sleep files beside them.
"""

import json
import re
from collections.abc import Iterator
from datetime import UTC, tzinfo
from typing import Any

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.json_list import list_items
from smartstress.physiosense.importers.numbers import as_samples, parse_numbers
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import Spill, Tape
from smartstress.physiosense.importers.text import Cells, text_blocks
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
        with source.blamed(), Spill() as spill:
            channel: Channel = "steps" if _holds_steps(source.name) else "hr"
            collector.add(channel, _samples(source, channel, collector.timezone, spill))


def _samples(source: Source, channel: Channel, zone: tzinfo | None, spill: Spill) -> Iterator[Series]:
    stamps, values = _columns(source, channel, spill)
    top = next(iter(stamps), None)
    # Fitbit writes the month first in every country, but dates spelled otherwise are not its own.
    month_first = True if top and _OWN_DATE.match(top.texts[0]) else None
    blocks = parse_times(stamps, zone, spill.keep, month_first=month_first, zone_advice=_ZONE_ADVICE)
    for times, numbers in zip(blocks, map(as_samples, parse_numbers(values, spill.keep)), strict=True):
        if channel == "hr":
            numbers[numbers <= 0] = np.nan
        yield Series.of(times, numbers)


def _holds_steps(name: str) -> bool:
    """Files of calories, distance and altitude look just the same inside."""
    return name.lower().startswith("steps")


def _columns(source: Source, channel: Channel, spill: Spill) -> tuple[Tape[Cells], Tape[Cells]]:
    stamps: Tape[Cells] = spill.keep()
    values: Tape[Cells] = spill.keep()
    places = range(1, 1)
    decoder = json.JSONDecoder(object_pairs_hook=lambda pairs: {key.lower(): value for key, value in pairs})
    with source.open_text() as file:
        try:
            for entries in list_items(text_blocks(file, whole_lines=False), decoder):
                places = range(places.stop, places.stop + len(entries))
                pairs = [_time_and_value(entry, number, channel) for number, entry in zip(places, entries, strict=True)]
                stamps.append(Cells([stamp for stamp, _ in pairs], places, "entry"))
                values.append(Cells([value for _, value in pairs], places, "entry"))
        except (RecursionError, ValueError):
            raise InvalidInputError("is not JSON as Fitbit writes it; export it again") from None
    return stamps, values


def _time_and_value(entry: Any, number: int, channel: Channel) -> tuple[str, str]:
    try:
        value = entry["value"]
        return str(entry["datetime"]).strip(), str(value["bpm"] if value and channel == "hr" else value).strip()
    except (KeyError, TypeError):
        wanted = "value.bpm" if channel == "hr" else "value"
        raise InvalidInputError(f"entry {number} should have dateTime and {wanted}; correct or remove it") from None

"""A CSV file with a time column and a column for each channel."""

import re
from collections.abc import Iterable

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.beats import chain_stamped_beats
from smartstress.physiosense.importers.headers import find_header
from smartstress.physiosense.importers.recording import Collector, clashing_times
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spans import ends_of_counts
from smartstress.physiosense.importers.spill import Sorter, Spill
from smartstress.physiosense.importers.table import Table
from smartstress.physiosense.signal.series import MINUTE, SECOND, Series

NAME = "CSV"
ONLY_SUMMARIES = "holds only daily summaries, and no readings through the day"
# Room for a change of the clocks, and for days that begin on waking.
_ABOUT_A_DAY = 20 * 60 * MINUTE
_OTHER_SENSORS = re.compile("gyro|magnet|gravity|orientation|rotation", re.IGNORECASE)
_OF_DAYS = re.compile("daily|summary", re.IGNORECASE)


def recognises(head: Head) -> bool:
    return find_header(head.lines) is not None


def read(source: Source, collector: Collector) -> None:
    table = read_samples(source, collector)
    known = {column.title for column in table.header.columns}
    if unknown := [repr(title[:60]) for title in table.header.titles if title and title not in known]:
        table.warn(f"these columns are no channel and were left out: {', '.join(unknown)}")


def read_samples(source: Source, collector: Collector) -> Table:
    with Spill() as spill:
        table = Table(source, collector, spill)
        is_other_sensor = _OTHER_SENSORS.search(source.name) and "acc" not in source.name.lower()
        if is_other_sensor and any(column.title.lower() == "x" for column in table.header.columns):
            raise InvalidInputError("by its name, its x, y and z are not acceleration")
        found = {channel: samples for channel, samples in table.channels().items() if samples.count}
        daily = [channel for channel, samples in found.items() if _is_daily(samples, source.name)]
        if daily and len(daily) == len(found):
            raise InvalidInputError(ONLY_SUMMARIES)
        for channel, samples in found.items():
            if channel in daily:
                table.warn(f"its {channel} column was left out, as it has one value a day")
            elif channel == "steps":
                for steps in filter(len, samples):
                    collector.add_steps(steps.times, ends_of_counts(steps.times, steps.values), steps.values)
            else:
                collector.add(
                    channel, chain_stamped_beats(samples) if channel == "ibi" and _is_rough(samples) else samples
                )
    return table


def _is_daily(samples: Sorter, name: str) -> bool:
    if samples.count == 1:
        return bool(_OF_DAYS.search(name))
    return all((np.diff(series.times) >= _ABOUT_A_DAY).all() for series in samples)


def _is_rough(beats: Iterable[Series]) -> bool:
    return any(map(len, clashing_times(beats))) or not any((series.times % SECOND).any() for series in beats)

"""A CSV file with a time column and a column for each channel."""

import numpy as np

from smartstress.physiosense.importers.beats import chain_beats
from smartstress.physiosense.importers.headers import find_header
from smartstress.physiosense.importers.recording import Collector, repeated_samples
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.table import Table

NAME = "CSV"


def recognises(head: Head) -> bool:
    return find_header(head.text.splitlines()) is not None


def read(sources: list[Source], collector: Collector) -> None:
    for source in sources:
        with source.blamed():
            table = Table(source, collector)
            for channel, series in table.channels().items():
                if channel == "ibi" and len(repeated_samples(series)[1]):
                    series = chain_beats(series.values.astype(np.float64), series.times, series.times)
                collector.add(channel, series)
        known = {column.title for column in table.header.columns}
        if unknown := [repr(title[:60]) for title in table.header.titles if title and title not in known]:
            table.warn(f"these columns are no channel and were left out: {', '.join(unknown)}")

"""A CSV file with a time column and a column for each channel."""

from smartstress.physiosense.importers.beats import chain_stamped_beats
from smartstress.physiosense.importers.headers import find_header
from smartstress.physiosense.importers.recording import Collector, clashing_times
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import Spill
from smartstress.physiosense.importers.table import Table

NAME = "CSV"


def recognises(head: Head) -> bool:
    return find_header(head.text.splitlines()) is not None


def read(sources: list[Source], collector: Collector) -> None:
    for source in sources:
        with source.blamed(), Spill() as spill:
            table = Table(source, collector, spill)
            for channel, samples in table.channels().items():
                rough = channel == "ibi" and any(map(len, clashing_times(samples)))
                collector.add(channel, chain_stamped_beats(samples) if rough else samples)
        known = {column.title for column in table.header.columns}
        if unknown := [repr(title[:60]) for title in table.header.titles if title and title not in known]:
            table.warn(f"these columns are no channel and were left out: {', '.join(unknown)}")

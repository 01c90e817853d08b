"""Polar Sensor Logger files: RR intervals, and the heart rate and acceleration logged beside them.

A row's time is when the phone received it, on the phone's local clock. Beats arrive late and in batches.
"""

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.beats import chain_stamped_beats
from smartstress.physiosense.importers.headers import find_header, plain
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import Spill
from smartstress.physiosense.importers.table import Table

NAME = "Polar"


def recognises(head: Head) -> bool:
    header = find_header(head.text.splitlines())
    return header is not None and "phonetimestamp" in map(plain, header.titles)


def read(sources: list[Source], collector: Collector) -> None:
    for source in sources:
        header = find_header(source.head().text.splitlines())
        units = {column.role: column.unit for column in header.columns} if header else {}
        # The gyroscope's and the magnetometer's logs also call their columns X, Y and Z.
        if units.get("acc_x", "mg") != "mg":
            continue
        with Spill() as spill:
            try:
                with source.blamed():
                    channels = Table(source, collector, spill).channels()
            except InvalidInputError as error:
                # The beats are enough for a score, so a faulty log beside them costs only itself.
                if "ibi" in units or len(sources) == 1 or isinstance(error, TooLargeError):
                    raise
                collector.warn(f"{source.location} was left out: {error.reason}")
                continue
            for channel, samples in channels.items():
                collector.add(channel, chain_stamped_beats(samples) if channel == "ibi" else samples)

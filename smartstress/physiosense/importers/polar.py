"""Polar Sensor Logger files: beat intervals, and the heart rate and acceleration logged beside them.

A row's time is when the phone received it, on the phone's local clock. Beats arrive late and in batches.
"""

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.beats import chain_stamped_beats
from smartstress.physiosense.importers.headers import find_header, plain
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import Spill
from smartstress.physiosense.importers.table import Table

NAME = "Polar"


def recognises(head: Head) -> bool:
    header = find_header(head.lines)
    return header is not None and not {"phonetimestamp", "phonedatarxtimestamp"}.isdisjoint(map(plain, header.titles))


def read(source: Source, collector: Collector) -> None:
    header = find_header(source.head().lines)
    units = {column.role: column.unit for column in header.columns} if header else {}
    # The gyroscope's and the magnetometer's logs also call their columns X, Y and Z.
    if units.get("acc_x", "mg") != "mg":
        raise InvalidInputError("it is the log of a sensor that SmartStress does not use")
    with Spill() as spill:
        table = Table(source, collector, spill)
        if "ibi" in units:  # a rate beside each beat only repeats it
            collector.add("ibi", chain_stamped_beats(table.channels(["ibi"])["ibi"]))
        else:
            for channel, samples in table.channels().items():
                collector.add(channel, samples)

"""Whoop's export, which is recognised only to say why it cannot be used."""

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.named_rows import find_titles
from smartstress.physiosense.importers.plain_csv import ONLY_SUMMARIES
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source

NAME = "Whoop"


def recognises(head: Head) -> bool:
    return find_titles(head.lines, "cyclestarttime") is not None


def read(source: Source, collector: Collector) -> None:
    raise InvalidInputError(f"{ONLY_SUMMARIES}. A Whoop can instead broadcast its heart rate by Bluetooth")

"""A training session from Polar Flow, as CSV: a row that sums it up, and then its samples by elapsed time."""

import re

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.entries import Entries
from smartstress.physiosense.importers.named_rows import find_titles, named_rows
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.text import Cells, split_cells
from smartstress.physiosense.importers.times import parse_times
from smartstress.physiosense.signal.series import SECOND, Series, Times

NAME = "Polar Flow"
_SUMMARY = "starttime", "sport", "date"
_SAMPLES = "samplerate", "time", "hrbpm"
_ELAPSED = re.compile(r"(\d{1,3}):([0-5]\d):([0-5]\d)")


def recognises(head: Head) -> bool:
    return bool(find_titles(head.lines, *_SUMMARY) and find_titles(head.lines, *_SAMPLES))


def read(source: Source, collector: Collector) -> None:
    start = _start(source.head().lines, collector)
    rows = ((line, row["time"], row["hrbpm"]) for line, row in named_rows(source, *_SAMPLES))
    with Entries(source, collector, "line") as entries:
        for elapsed, rates in entries.converted(rows, _elapsed, entries.numbers):
            collector.add("hr", [Series.of(start + elapsed, np.where(rates > 0, rates, np.nan))])


def _start(lines: list[str], collector: Collector) -> int:
    titles = find_titles(lines, *_SUMMARY)
    assert titles is not None
    for number, line in enumerate(lines[titles.line :], titles.line + 1):
        if any(cells := split_cells(line, titles.delimiter)):
            row = dict(zip(titles.names, cells, strict=False))
            stamp = Cells([f"{row.get('date', '')} {row.get('starttime', '')}"], [number])
            # Polar writes the day first, with hyphens. A date spelled otherwise has been through a spreadsheet.
            month_first = False if re.match(r"\d\d-\d\d-\d{4}", stamp.texts[0]) else None
            (times,) = parse_times([stamp], collector.timezone, month_first=month_first)
            return int(times[0])
    raise InvalidInputError("has no row with the session's date and start time")


def _elapsed(cells: Cells) -> Times:
    seconds = []
    for index, text in enumerate(cells.texts):
        if not (parts := _ELAPSED.fullmatch(text)):
            raise cells.fault(index, "is not an elapsed time, such as 00:05:59")
        seconds.append(3600 * int(parts[1]) + 60 * int(parts[2]) + int(parts[3]))
    return np.array(seconds, np.int64) * SECOND

"""Oura's export: heart rate, and sleep in phases of five minutes. Its other tables sum up days or sessions."""

import numpy as np

from smartstress.physiosense.importers import plain_csv
from smartstress.physiosense.importers.entries import Entries
from smartstress.physiosense.importers.named_rows import find_titles, named_rows
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.signal.series import MINUTE

NAME = "Oura"
_HEART_RATE = "bpm", "timestamp", "source"
_SLEEP = "bedtimestart", "bedtimeend"
_PHASE = 5 * MINUTE
_AWAKE = "4"
_MOST_PHASES = 288


def recognises(head: Head) -> bool:
    rates = find_titles(head.lines, *_HEART_RATE)
    return bool(find_titles(head.lines, *_SLEEP) or (rates and set(rates.names) <= {*_HEART_RATE, ""}))


def read(source: Source, collector: Collector) -> None:
    if not find_titles(source.head().lines, *_SLEEP):
        plain_csv.read_samples(source, collector)
        return
    with Entries(source, collector, "line") as entries:
        for line, night in named_rows(source, *_SLEEP):
            phases = night.get("sleepphase5min", "")[:_MOST_PHASES]
            if not phases.isdecimal():
                entries.sleep([(line, night["bedtimestart"], night["bedtimeend"])])
                continue
            asleep = np.flatnonzero([phase != _AWAKE for phase in phases])
            for (start,) in entries.converted([(line, night["bedtimestart"])], entries.times):
                collector.add_sleep(start + asleep * _PHASE, start + (asleep + 1) * _PHASE)

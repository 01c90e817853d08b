"""A bare list of beat intervals, as Elite HRV and Kubios keep them, with or without the elapsed time before each."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.dates import start_named_in
from smartstress.physiosense.importers.numbers import parse_numbers
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import Spill, Tape
from smartstress.physiosense.importers.text import Cells, Lines, text_blocks
from smartstress.physiosense.importers.times import parse_times
from smartstress.physiosense.signal.series import SECOND, Floats, Series

NAME = "Beat intervals"
_NUMBER = r"\d+(?:[.,]\d+)?"
_ROW = re.compile(rf'"?(?:({_NUMBER})"?(?:\s*[;|]\s*|,?\s+|(?<=\.\d\d\d),|(?<="),)"?)?({_NUMBER})"?')
_BLANK = " \t;,"
_FEWEST_BEATS = 10
_MOST_TITLES = 5
_USUAL_BEAT_S = 0.3, 2


def recognises(head: Head) -> bool:
    rows = [_ROW.fullmatch(text) for line in head.lines[:-1] if (text := line.strip(_BLANK))]
    beats = [float(row[2].replace(",", ".")) for row in rows if row]
    return len(beats) >= max(_FEWEST_BEATS, len(rows) - _MOST_TITLES) and _units_a_second(np.array(beats)) is not None


def read(source: Source, collector: Collector) -> None:
    start = _start(start_named_in(source.name) or collector.start, collector)
    with Spill() as spill, source.open_text() as file:
        elapsed: Tape[Cells] = spill.keep()
        intervals: Tape[Cells] = spill.keep()
        for places, firsts, lasts in _rows(Lines(text_blocks(file)).starting_at(1)):
            elapsed.append(Cells(firsts, places))
            intervals.append(Cells(lasts, places))
        columns = (parse_numbers(tape, spill.keep, comma_is_decimal=True) for tape in (elapsed, intervals))
        collector.add("ibi", spill.keep(_timed(start, *columns)))


def _start(moment: datetime | None, collector: Collector) -> int:
    if moment is None:
        raise InvalidInputError(
            "has no times, and no date in its name; give when it began as --start, such as 2026-03-14T09:00"
        )
    if moment.tzinfo is None and collector.timezone is None:
        raise InvalidInputError("its start has no time zone; give --timezone, such as --timezone Europe/Berlin")
    (times,) = parse_times([Cells([moment.isoformat()], [1])], collector.timezone)
    return int(times[0])


def _rows(blocks: Iterable[list[str]]) -> Iterator[tuple[list[int], list[str], list[str]]]:
    number = 0
    begun = False
    for block in blocks:
        rows = []
        for line in block:
            number += 1
            if row := _ROW.fullmatch(text := line.strip(_BLANK)):
                rows.append((number, row[1] or "", row[2]))
                begun = True
            elif text and begun:
                raise InvalidInputError(f"line {number}: {text[:40]!r} is not a beat interval")
        if rows:
            places, firsts, lasts = map(list, zip(*rows, strict=True))
            yield places, firsts, lasts


def _timed(start: int, elapsed: Iterable[Floats], intervals: Iterable[Floats]) -> Iterator[Series]:
    reached = 0.0
    scale = pace = None
    for stated, numbers in zip(elapsed, intervals, strict=True):
        if (scale := scale or _units_a_second(numbers)) is None or np.median(numbers) > _USUAL_BEAT_S[1] * scale:
            raise InvalidInputError("its numbers are not beat intervals in one unit, seconds or milliseconds")
        times = reached + np.cumsum(numbers / scale)
        if not np.isnan(stated).all():  # which also shows the gaps
            steps = np.diff(stated)
            pace = pace or _units_a_second(steps)
            if (
                pace is None
                or not (steps > 0).all()
                or (len(steps) and np.median(abs(steps / pace - numbers[1:] / scale)) > 0.02)
            ):
                raise InvalidInputError("its first column is not the time that has elapsed at each beat")
            times = stated / pace
        reached = times[-1]
        yield Series.of(
            start + np.rint(times * SECOND).astype(np.int64), np.where(numbers > 0, numbers / scale, np.nan)
        )


def _units_a_second(intervals: Floats) -> int | None:
    low, high = _USUAL_BEAT_S
    return next((scale for scale in (1, 1000) if len(intervals) and low <= np.median(intervals) / scale <= high), None)

"""Empatica E4 exports: one CSV file a channel.

Row 1 of a file is its start, as Unix seconds or a UTC date, and row 2 its rate.
`IBI.csv` has no rate: its rows are seconds since the start and a beat interval.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC
from typing import NamedTuple

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.numbers import as_samples, parse_numbers
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import Spill, Tape
from smartstress.physiosense.importers.text import (
    CUT_OFF,
    MOST_TITLE_LINES,
    SPREADSHEET_ROWS,
    Cells,
    Lines,
    Row,
    split_cells,
    split_rows,
    text_blocks,
)
from smartstress.physiosense.importers.times import NUMBER, parse_times
from smartstress.physiosense.signal.series import SECOND, Channel, Floats, Series

NAME = "Empatica E4"
_CHANNELS: tuple[Channel, ...] = ("bvp", "eda", "temp", "acc", "hr", "ibi")
# The E4's rates are fixed, so any other number in row 2 means that a header row was lost.
_RATES: dict[Channel, int] = {"bvp": 64, "eda": 4, "temp": 4, "acc": 32, "hr": 1}
_COLUMNS: dict[Channel, int] = {"acc": 3, "ibi": 2}
_ACC_STEPS_PER_G = 64
_MOST_OVERLAP = 10 * SECOND
_BLANK = ",;\t \r\n"
# Room for all the empty rows that a spreadsheet can add.
_MOST_BLANK_BLOCKS = 64
# No rate, sample or beat time is this large, and no Unix time this small.
_SMALLEST_UNIX_TIME = 1e8


class _Layout(NamedTuple):
    delimiter: str
    start: Cells
    first_number_line: int
    first_number: float | None
    """The one after the start, which is the rate in all but `IBI.csv`."""


def recognises(head: Head) -> bool:
    if re.fullmatch(rf"({'|'.join(_CHANNELS)})\.csv(\.gz)?", head.name.lower()):
        return True
    with suppress(InvalidInputError):
        named = _named_channel(head.name)
        layout = _layout(head.lines, _COLUMNS.get(named, 1) if named else None)
        if layout and (named == "ibi" or layout.first_number in _RATES.values()):
            parse_times([layout.start], UTC)
            return True
    return False


def read(source: Source, collector: Collector) -> None:
    channel = _named_channel(source.name) or _channel_by_rate(source)
    with Spill() as spill:
        blocks, line_count = _read_channel(channel, source, spill)
        if line_count == SPREADSHEET_ROWS:
            collector.warn(f"{source.location} {CUT_OFF}")
        kept = spill.keep(filter(len, blocks))
        if edges := [int(time) for series in kept for time in series.times[[0, -1]]]:
            _check_apart(source, (channel, edges[0], edges[-1]), collector)
            collector.add(channel, kept)
        elif channel != "ibi":
            collector.warn(f"{source.location} has no samples")


def _check_apart(source: Source, span: tuple[Channel, int, int], collector: Collector) -> None:
    """Two bands' samples would be shuffled into one signal. A second copy of a recording does no harm."""
    channel, first, last = span
    for (other_channel, start, end), location in collector.recorded.items():
        if other_channel == channel and start != first and min(last, end) - max(first, start) > _MOST_OVERLAP:
            raise InvalidInputError(f"it was recorded at the same time as {location}; give one band's files at a time")
    collector.recorded[span] = source.location


def _named_channel(name: str) -> Channel | None:
    words = re.findall("[a-z]+", name.lower())
    named = [channel for channel in _CHANNELS if channel in words]
    return named[0] if len(named) == 1 else None


def _channel_by_rate(source: Source) -> Channel:
    layout = _layout(source.head().lines, None)
    fitting = [channel for channel, rate in _RATES.items() if layout and rate == layout.first_number]
    if len(fitting) != 1:
        raise InvalidInputError("only its name can tell what it holds; call it EDA.csv or TEMP.csv", source.location)
    return fitting[0]


def _read_channel(channel: Channel, source: Source, spill: Spill) -> tuple[Iterable[Series], int]:
    """The samples and the number of lines. Any fault in the file is raised here, before a sample is used."""
    columns = _COLUMNS.get(channel, 1)
    with _lines(source) as lines:
        layout = _layout(lines.top, columns)
        if layout is None:
            if lines.count > MOST_TITLE_LINES or sum(map(bool, lines.top)) > 1:
                raise InvalidInputError("has neither an E4's start time and rate, nor a header row with a time column")
            return [], lines.count
        (start,) = (times.item() for times in parse_times([layout.start], UTC))
        line = layout.first_number_line
        tables: Iterable[Floats] | None = None
        with suppress(ValueError):
            tables = spill.keep(_plain_numbers(block, layout.delimiter, columns) for block in lines.starting_at(line))
    if tables is None:
        with _lines(source) as lines:
            rows = split_rows(lines.starting_at(line), layout.delimiter, line)
            tables = _numbers(rows, layout.delimiter, columns, spill, timed=channel == "ibi")
    if channel == "ibi":
        return spill.keep(_beats(start, tables)), lines.count
    top = next(iter(tables), None)
    if top is None or top[0, 0] != _RATES[channel]:
        raise InvalidInputError(f"line {line}, after the start time, should be the rate, {_RATES[channel]}")
    return _regular(channel, start, tables), lines.count


def _beats(start: int, tables: Iterable[Floats]) -> Iterator[Series]:
    latest = 0.0
    for table in tables:
        beats = table[~np.isnan(table).any(axis=1)]
        if (np.diff(beats[:, 0], prepend=latest) < 0).any():
            raise InvalidInputError("its beat times are out of order")
        latest = beats[:, 0].max(initial=latest)
        yield Series.of(start + np.rint(beats[:, 0] * SECOND).astype(np.int64), beats[:, 1])


def _regular(channel: Channel, start: int, tables: Iterable[Floats]) -> Iterator[Series]:
    count = 0
    for number, table in enumerate(tables):
        rows = table if number else table[1:]  # after the rate
        times = start + np.arange(count, count + len(rows)) * SECOND // _RATES[channel]
        yield Series.of(times, rows / _ACC_STEPS_PER_G if channel == "acc" else rows[:, 0])
        count += len(rows)


@contextmanager
def _lines(source: Source) -> Iterator[Lines]:
    with source.open_text() as file:
        yield Lines(_without_blank_end(text_blocks(file)))


def _without_blank_end(texts: Iterable[str]) -> Iterator[str]:
    held: list[str] = []
    for text in texts:
        if text.strip(_BLANK) or len(held) > _MOST_BLANK_BLOCKS:
            yield from held
            held = []
        held.append(text)
    yield from (text.rstrip(_BLANK) for text in held[:1])


def _layout(lines: list[str], columns: int | None) -> _Layout | None:
    """The start is the first Unix time, or else the row above the first number. Rows before it are titles."""
    top = lines[:MOST_TITLE_LINES]
    delimiter = _delimiter(top, columns)
    firsts = [(number, split_cells(line, delimiter)[:1]) for number, line in enumerate(top, 1)]
    filled = [Cells(cell, [number]) for number, cell in firsts if any(cell)]
    numeric = [index for index, cell in enumerate(filled) if NUMBER.fullmatch(cell.texts[0])][:2]
    if not numeric:
        return None
    first, *second = (n.item() for index in numeric for n in parse_numbers([filled[index]], comma_is_decimal=True))
    start = numeric[0] if first >= _SMALLEST_UNIX_TIME else numeric[0] - 1
    if start < 0:
        raise filled[0].fault(0, "should be the start time, as Unix seconds or YYYY-MM-DD HH:MM:SS")
    line = filled[start + 1].places[0] if filled[start + 1 :] else filled[start].places[0] + 1
    return _Layout(delimiter, filled[start], line, next(iter(second), None) if start == numeric[0] else first)


def _delimiter(lines: list[str], columns: int | None) -> str:
    rows = [re.sub('"[^"]*"', "0", line) for line in lines if re.match(r'[\s"]*[-+\d]', line)]
    for delimiter in ";\t|":
        if rows and delimiter in rows[-1].strip(" "):
            return delimiter
    # In a single column, a comma between digits can only be a decimal one.
    single = columns == 1 or (columns is None and all(row.count(",") < 2 for row in rows))
    return ";" if single and any(re.search(r"\d,\d", row) for row in rows) else ","


def _plain_numbers(lines: list[str], delimiter: str, columns: int) -> Floats:
    table = np.loadtxt(lines, delimiter=delimiter, ndmin=2, comments=None) if any(lines) else None
    if table is None or table.shape != (len(lines), columns):
        raise ValueError("not a full table of plain numbers")
    return as_samples(table)


def _numbers(blocks: Iterable[list[Row]], delimiter: str, columns: int, spill: Spill, *, timed: bool) -> Tape[Floats]:
    """Many times slower, but it knows other spellings and missing values, and can name the line at fault.

    In a `timed` table each row has its own time, so an empty one does no harm.
    """
    by_column: list[Tape[Cells]] = [spill.keep() for _ in range(columns)]
    empty = None
    for block in blocks:
        rows = []
        for number, cells, line in block:
            if not cells:
                empty = empty or number
                continue
            # It may be a lost sample or just spacing, and the two put every later sample at different times.
            if empty and not timed:
                raise InvalidInputError(f"line {empty} is empty; delete it, or write NaN for a missing sample")
            if line.count(delimiter) >= columns - 1:
                cells += [""] * (columns - len(cells))
            if len(cells) != columns:
                wanted = "one number" if columns == 1 else f"{columns} numbers"
                raise InvalidInputError(f"line {number} should be {wanted}, not {line[:40]!r}")
            rows.append((number, *cells))
        if rows:
            places, *texts = zip(*rows, strict=True)
            for tape, column in zip(by_column, texts, strict=True):
                tape.append(Cells(column, places))
    numbers = [parse_numbers(tape, spill.keep, comma_is_decimal=True) for tape in by_column]
    return spill.keep(as_samples(np.column_stack(block)) for block in zip(*numbers, strict=True))

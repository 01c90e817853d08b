"""Empatica E4 exports: one CSV file a channel.

Row 1 of a file is its start, as Unix seconds or a UTC date, and row 2 its rate.
`IBI.csv` has no rate: its rows are seconds since the start and a beat interval.
"""

import re
from contextlib import suppress
from datetime import UTC
from typing import NamedTuple

import numpy as np

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.numbers import as_samples, parse_numbers
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.text import (
    CUT_OFF,
    SPREADSHEET_ROWS,
    Cells,
    decode,
    split_cells,
    split_lines,
    split_rows,
)
from smartstress.physiosense.importers.times import NUMBER, parse_times
from smartstress.physiosense.signal.series import SECOND, Channel, Floats, Series, regular_times

NAME = "Empatica E4"
_CHANNELS: tuple[Channel, ...] = ("bvp", "eda", "temp", "acc", "hr", "ibi")
# The E4's rates are fixed, so any other number in row 2 means that a header row was lost.
_RATES: dict[Channel, int] = {"bvp": 64, "eda": 4, "temp": 4, "acc": 32, "hr": 1}
_COLUMNS: dict[Channel, int] = {"acc": 3, "ibi": 2}
_ACC_STEPS_PER_G = 64
_MOST_TITLE_LINES = 50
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
        layout = _layout(head.text.splitlines(), _COLUMNS.get(named, 1) if named else None)
        if layout and (named == "ibi" or layout.first_number in _RATES.values()):
            parse_times(layout.start, UTC)
            return True
    return False


def read(sources: list[Source], collector: Collector) -> None:
    for channel, source in _by_channel(sources).items():
        try:
            with source.blamed():
                lines = split_lines(decode(source.read()).rstrip(",;\t \r\n"))
                series = _read_channel(channel, lines)
        except InvalidInputError as error:
            # Real exports have broken IBI files, and beats are taken from the pulse wave anyway.
            if channel != "ibi" or len(sources) == 1 or isinstance(error, TooLargeError):
                raise
            collector.warn(f"{source.location} was left out: {error.reason}")
            continue
        if len(lines) == SPREADSHEET_ROWS:
            collector.warn(f"{source.location} {CUT_OFF}")
        if series:
            with source.blamed():
                collector.add(channel, series)
        elif channel != "ibi":
            collector.warn(f"{source.location} has no samples")


def _by_channel(sources: list[Source]) -> dict[Channel, Source]:
    found: dict[Channel, Source] = {}
    for source in sources:
        channel = _named_channel(source.name) or _channel_by_rate(source)
        if channel in found:
            both = f"{found[channel].location} and {source.location}"
            raise InvalidInputError(f"{both} both hold {channel}; give one recording at a time")
        found[channel] = source
    return found


def _named_channel(name: str) -> Channel | None:
    words = re.findall("[a-z]+", name.lower())
    named = [channel for channel in _CHANNELS if channel in words]
    return named[0] if len(named) == 1 else None


def _channel_by_rate(source: Source) -> Channel:
    layout = _layout(source.head().text.splitlines(), None)
    fitting = [channel for channel, rate in _RATES.items() if layout and rate == layout.first_number]
    if len(fitting) != 1:
        raise InvalidInputError("only its name can tell what it holds; call it EDA.csv or TEMP.csv", source.location)
    return fitting[0]


def _read_channel(channel: Channel, lines: list[str]) -> Series | None:
    columns = _COLUMNS.get(channel, 1)
    layout = _layout(lines, columns)
    if layout is None:
        if len(lines) > _MOST_TITLE_LINES or sum(map(bool, lines)) > 1:
            raise InvalidInputError("has neither an E4's start time and rate, nor a header row with a time column")
        return None
    start = int(parse_times(layout.start, UTC)[0])
    line = layout.first_number_line
    table = _numbers(lines[line - 1 :], line, layout.delimiter, columns, timed=channel == "ibi")
    if channel == "ibi":
        beats = table[~np.isnan(table).any(axis=1)]
        if (np.diff(beats[:, 0], prepend=0) < 0).any():
            raise InvalidInputError("its beat times are out of order")
        return Series.of(start + np.rint(beats[:, 0] * SECOND).astype(np.int64), beats[:, 1])
    if len(table) == 0 or table[0, 0] != _RATES[channel]:
        raise InvalidInputError(f"line {line}, after the start time, should be the rate, {_RATES[channel]}")
    values = table[1:] / _ACC_STEPS_PER_G if channel == "acc" else table[1:, 0]
    return Series.of(regular_times(start, _RATES[channel], len(values)), values)


def _layout(lines: list[str], columns: int | None) -> _Layout | None:
    """The start is the first Unix time, or else the row above the first number. Rows before it are titles."""
    top = lines[:_MOST_TITLE_LINES]
    delimiter = _delimiter(top, columns)
    firsts = [(number, split_cells(line, delimiter)[:1]) for number, line in enumerate(top, 1)]
    filled = [Cells(cell, [number]) for number, cell in firsts if any(cell)]
    numeric = [index for index, cell in enumerate(filled) if NUMBER.fullmatch(cell.texts[0])][:2]
    if not numeric:
        return None
    first, *second = (float(parse_numbers(filled[index], comma_is_decimal=True)[0]) for index in numeric)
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


def _numbers(lines: list[str], first_line: int, delimiter: str, columns: int, *, timed: bool) -> Floats:
    """In a `timed` table each row has its own time, so an empty one does no harm."""
    if any(lines):
        with suppress(ValueError):
            table = np.loadtxt(lines, delimiter=delimiter, ndmin=2, comments=None)
            if table.shape == (len(lines), columns):
                return as_samples(table)
    # Many times slower, but it knows other spellings and missing values, and can name the line at fault.
    rows = [(number, cells) for number, cells in split_rows(lines, delimiter, first_line) if cells or not timed]
    while rows and not rows[-1][1]:
        rows.pop()
    for number, cells in rows:
        if not cells:
            # It may be a lost sample or just spacing, and the two put every later sample at different times.
            raise InvalidInputError(f"line {number} is empty; delete it, or write NaN for a missing sample")
        if lines[number - first_line].count(delimiter) >= columns - 1:
            cells += [""] * (columns - len(cells))
        if len(cells) != columns:
            wanted = "one number" if columns == 1 else f"{columns} numbers"
            raise InvalidInputError(f"line {number} should be {wanted}, not {lines[number - first_line][:40]!r}")
    places = [number for number, _ in rows]
    by_column = (Cells([cells[column] for _, cells in rows], places) for column in range(columns))
    return as_samples(np.column_stack([parse_numbers(cells, comma_is_decimal=True) for cells in by_column]))

"""A table with a header row, a time column and channel columns, as plain CSV files and Polar logs are."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.dates import start_named_in
from smartstress.physiosense.importers.headers import AXES, TIME_UNITS, Column, Header, find_header, plain
from smartstress.physiosense.importers.numbers import as_samples, is_absurd, parse_numbers
from smartstress.physiosense.importers.recording import Collector, clashing_times
from smartstress.physiosense.importers.sources import Source
from smartstress.physiosense.importers.spill import Sorter, Spill, Tape
from smartstress.physiosense.importers.text import (
    CUT_OFF,
    SPREADSHEET_ROWS,
    Cells,
    Lines,
    is_missing,
    split_rows,
    text_blocks,
)
from smartstress.physiosense.importers.times import parse_times
from smartstress.physiosense.importers.units import find_unit, unit_of
from smartstress.physiosense.importers.zones import zone_named_in
from smartstress.physiosense.signal.series import CHANNELS, SECOND, Channel, Floats, Series

_THOUSANDS = re.compile(r"^([1-9])[.,](\d{3})$")
# More are never used, and each would be kept on disk.
_MOST_COLUMNS_OF_A_ROLE = 4
_MOST_CLASHES = 0.05
_WAVEFORMS = ("bvp", "eda", "acc")
_SHORTEST_BEAT_S = 0.01
_LONGEST_BEAT_S = 100
# An armband sends its first beats after about 25 s. Times that were rounded to the minute must still be refused.
_MOST_BEAT_SECONDS_AT_ONE_TIME = 40
_SLOWEST_BEAT_S = 2
_NO_SECONDS = re.compile(r"( \d\d?:\d\d)(?![:\d])")
_MOST_GAPS = 0.01
_HALF_A_DAY = timedelta(hours=12)


class Table:
    """Columns wait in `spill`, since it takes all of one to tell its unit, its decimal mark or its order of dates."""

    def __init__(self, source: Source, collector: Collector, spill: Spill) -> None:
        self._location = source.location
        self._named_start = start_named_in(source.name)
        self._collector = collector
        self._spill = spill
        with source.open_text() as file:
            lines = Lines(text_blocks(file), keepends=True)
            header = find_header(lines.top)
            if header is None:
                raise InvalidInputError("has no header row with a time column and a channel column")
            self.header = header
            roles = {column.role for column in header.columns}
            self._cells: dict[Column, Tape[Cells]] = {
                column: spill.keep() for role in roles for column in self._all(role)
            }
            for places, rows in _rows(header, lines, self.warn):
                for column, tape in self._cells.items():
                    at = column.position
                    tape.append(Cells([cells[at] if at < len(cells) else "" for cells in rows], places))
        if lines.count == SPREADSHEET_ROWS:
            self.warn(CUT_OFF)
        self._stamps, self._times = self._read_times()

    def warn(self, warning: str) -> None:
        self._collector.warn(f"{self._location}: {warning}")

    def channels(self, wanted: Iterable[Channel] = CHANNELS) -> dict[Channel, Sorter]:
        found = {}
        for channel in wanted:
            columns = [column for role in (AXES if channel == "acc" else [channel]) if (column := self._only(role))]
            if channel == "acc" and 0 < len(columns) < len(AXES):
                self.warn(f"column {columns[0].title!r} was left out: acceleration needs x, y and z")
            elif columns:
                found[channel] = Sorter(self._spill, self._samples(channel, columns))
                self._check_distinct_times(channel, found[channel])
        return found

    def _all(self, role: str) -> list[Column]:
        return [column for column in self.header.columns if column.role == role][:_MOST_COLUMNS_OF_A_ROLE]

    def _only(self, role: str) -> Column | None:
        columns = self._all(role)
        if len(columns) > 1:
            both = f"{columns[0].title!r} and {columns[1].title!r}"
            raise InvalidInputError(f"line {self.header.line}: {both} both give {role}; rename or remove one")
        return columns[0] if columns else None

    def _read_times(self) -> tuple[Iterable[Cells], Iterable[NDArray[np.int64]]]:
        """By the first time column that can be read: exports often give local or elapsed time beside another."""
        faults = []
        # Health Auto Export averages by the minute, and may then write no seconds.
        by_minute = any(plain(title).startswith("heartrateavg") for title in self.header.titles)
        for column in self._all("time") or self._all("date"):
            stamps = self._with_dates(self._cells[column])
            if by_minute:
                stamps = self._spill.keep(
                    Cells([_NO_SECONDS.sub(r"\1:00", t) for t in c.texts], c.places) for c in stamps
                )
            zone = UTC if column.unit in ("utc", "gmt") else zone_named_in(column.title) or self._collector.timezone
            try:
                return stamps, parse_times(stamps, zone, self._spill.keep, unit=TIME_UNITS.get(column.unit))
            except InvalidInputError as fault:
                faults.append(fault)
        raise faults[0]

    def _with_dates(self, clocks: Tape[Cells]) -> Tape[Cells]:
        dates = self._all("date")
        top = next(iter(clocks), None)
        if not (top and re.match(r"\d\d?:", top.texts[0])):
            return clocks
        if not dates:
            return self._spill.keep(_on_days_from(self._named_start, clocks)) if self._named_start else clocks
        return self._spill.keep(
            Cells([f"{day} {clock}" for day, clock in zip(days.texts, cells.texts, strict=True)], cells.places)
            for days, cells in zip(self._cells[dates[0]], clocks, strict=True)
        )

    def _samples(self, channel: Channel, columns: list[Column]) -> Iterator[Series]:
        keep = self._spill.keep
        texts = [self._cells[column] for column in columns]
        if channel == "ibi" and find_unit(channel, columns[0].unit) == find_unit(channel, "ms"):
            # No beat takes a few milliseconds, so 1,004 and 1.004 both group thousands.
            texts = [keep(Cells([_THOUSANDS.sub(r"\1\2", text) for text in c.texts], c.places) for c in texts[0])]
        numbers = [parse_numbers(cells, keep, comma_is_decimal=self.header.delimiter == ";") for cells in texts]
        try:
            if len({column.unit for column in columns}) > 1:
                raise InvalidInputError("has another unit than the other axes; give all three the same")
            unit, remark = unit_of(channel, _values(channel, numbers), columns[0].unit)
        except InvalidInputError as error:
            raise InvalidInputError(f"line {self.header.line}: column {columns[0].title!r} {error}") from None
        if remark:
            self.warn(f"column {columns[0].title!r} {remark}")
        if absurd := sum(np.count_nonzero(is_absurd(one)) for one in chain(*numbers)):
            self.warn(f"left out {absurd:,} of the {channel} values, as infinite or absurdly large")
        converted = map(unit.convert, _values(channel, numbers))
        for cells, times, values in zip(self._cells[columns[0]], self._times, converted, strict=True):
            if channel == "ibi" and (stray := _stray_beats(values)).any():
                fix = "use either s or ms throughout, without thousands separators"
                raise cells.fault(int(stray.argmax()), f"is no beat interval in the column's unit; {fix}")
            yield Series.of(times, values)

    def _check_distinct_times(self, channel: Channel, samples: Sorter) -> None:
        """Many samples at one instant mean that the times were rounded, and that most samples would be dropped."""
        if sum(map(len, clashing_times(samples))) <= _MOST_CLASHES * samples.count:
            return
        if channel == "ibi":
            # A few beats often arrive together.
            harmless = max(_largest_sums_at_one_time(samples)) <= _MOST_BEAT_SECONDS_AT_ONE_TIME
        else:
            harmless = channel not in _WAVEFORMS and any((series.times % (60 * SECOND)).any() for series in samples)
        if harmless:
            return
        first = next(filter(len, clashing_times(samples)))[0]
        stamps, times = next(block for block in zip(self._stamps, self._times, strict=True) if first in block[1])
        raise stamps.fault(
            int((times == first).argmax()),
            f"is the time of several {channel} samples: the times have lost their seconds or fractions, "
            "or recordings are mixed; give one recording, with its times in full",
        )


def _values(channel: Channel, columns: list[Iterable[Floats]]) -> Iterator[Floats]:
    for numbers in zip(*columns, strict=True):
        values = as_samples(np.column_stack(numbers) if channel == "acc" else numbers[0])
        if channel in ("hr", "ibi"):
            values[values <= 0] = np.nan  # how devices write that they found no pulse
        yield values


def _stray_beats(intervals: Floats) -> NDArray[np.bool_]:
    """A strap that loses the pulse writes the whole gap as one interval. A few of those are dropped, in place."""
    gaps = intervals > _LONGEST_BEAT_S
    if gaps.mean() <= _MOST_GAPS:
        intervals[gaps] = np.nan
    return (intervals < _SHORTEST_BEAT_S) | (intervals > _LONGEST_BEAT_S)


def _on_days_from(start: datetime, clocks: Iterable[Cells]) -> Iterator[Cells]:
    """Dates the times of day by the start in the file's name, if the first of them fits it."""
    latest = None
    for cells in clocks:
        texts = []
        for text in cells.texts:
            if parts := re.match(r"([01]?\d|2[0-3]):([0-5]\d)", text):
                near = latest or start
                moment = near.replace(hour=int(parts[1]), minute=int(parts[2]))
                moment += timedelta(days=(near - moment > _HALF_A_DAY) - (moment - near > _HALF_A_DAY))
                latest = moment if latest or abs(moment - start) <= timedelta(minutes=10) else None
            texts.append(f"{latest:%F} {text}" if latest else text)
        yield Cells(texts, cells.places)


def _largest_sums_at_one_time(blocks: Iterable[Series]) -> Iterator[float]:
    instants = np.empty(0, np.int64)
    sums = np.empty(0)
    for series in blocks:
        # The last instant of a block may go on in the next.
        instants, instant_of = np.unique(np.concatenate([instants[-1:], series.times]), return_inverse=True)
        beats = np.minimum(series.values, _SLOWEST_BEAT_S)  # a longer one is a gap
        sums = np.asarray(np.bincount(instant_of, np.concatenate([sums[-1:], beats])), dtype=np.float64)
        yield sums.max()


def _rows(header: Header, lines: Lines, warn: Callable[[str], None]) -> Iterator[tuple[list[int], list[list[str]]]]:
    """Blocks of the rows that hold data, as their line numbers and their cells."""
    width = max(position for position, title in enumerate(header.titles) if title) + 1
    titles = header.titles[:width]
    # Polar's flag on a beat that movement has spoiled.
    blocker = next((position for position, title in enumerate(titles) if plain(title) == "blocker"), width)
    begun = False
    delimiters = 0
    for block in split_rows(lines.starting_at(header.line + 1), header.delimiter, header.line + 1):
        places = []
        rows = []
        for number, cells, line in block:
            if all(map(is_missing, cells)) or cells == titles or cells[0].startswith("#"):
                continue
            if blocker < width and cells[blocker : blocker + 1] == ["1"]:
                continue
            if not line.endswith(("\n", "\r")) and line.count(header.delimiter) < delimiters and len(cells) < width:
                warn(f"its last line, {number}, is cut short and was left out")
                continue
            delimiters = min(line.count(header.delimiter), width - 1)
            if len(cells) > width:
                raise InvalidInputError(
                    f"line {number} has {len(cells)} cells under {width} column names; if it has decimal commas, save "
                    "it with semicolons between the cells"
                )
            if not begun and not re.search(r"\d\d", "".join(cells)):
                raise InvalidInputError(
                    f"line {number} has no time; if it gives units, put them in the header: hr (bpm)"
                )
            begun = True
            places.append(number)
            rows.append(cells)
        if rows:
            yield places, rows

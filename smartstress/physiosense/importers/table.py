"""A table with a header row, a time column and channel columns, as plain CSV files and Polar logs are."""

import re
from datetime import UTC

import numpy as np
from numpy.typing import NDArray

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.headers import AXES, TIME_UNITS, Column, Header, find_header
from smartstress.physiosense.importers.numbers import as_samples, parse_numbers
from smartstress.physiosense.importers.recording import Collector, repeated_samples
from smartstress.physiosense.importers.sources import Source
from smartstress.physiosense.importers.text import (
    CUT_OFF,
    SPREADSHEET_ROWS,
    Cells,
    decode,
    is_missing,
    split_lines,
    split_rows,
)
from smartstress.physiosense.importers.times import parse_times
from smartstress.physiosense.importers.units import find_unit, in_our_unit
from smartstress.physiosense.importers.zones import zone_named_in
from smartstress.physiosense.signal.series import CHANNELS, SECOND, Channel, Floats, Series

_THOUSANDS = re.compile(r"^([1-9])[.,](\d{3})$")
_MOST_CLASHES = 0.05
_WAVEFORMS = ("bvp", "eda", "acc")
_SHORTEST_BEAT_S = 0.01
_LONGEST_BEAT_S = 100
_MOST_BEAT_SECONDS_AT_ONE_TIME = 10


class Table:
    def __init__(self, source: Source, collector: Collector) -> None:
        self._location = source.location
        self._collector = collector
        lines = split_lines(decode(source.read()), keepends=True)
        header = find_header(lines)
        if header is None:
            raise InvalidInputError("has no header row with a time column and a channel column")
        self.header = header
        if len(lines) == SPREADSHEET_ROWS:
            self.warn(CUT_OFF)
        self._cells = _cells_by_column(header, lines)
        self._stamps, self._times = self._read_times()

    def warn(self, warning: str) -> None:
        self._collector.warn(f"{self._location}: {warning}")

    def channels(self) -> dict[Channel, Series]:
        found = {}
        for channel in CHANNELS:
            columns = [column for role in (AXES if channel == "acc" else [channel]) if (column := self._only(role))]
            if channel == "acc" and 0 < len(columns) < len(AXES):
                self.warn(f"column {columns[0].title!r} was left out: acceleration needs x, y and z")
            elif columns:
                found[channel] = Series.of(self._times, self._values(channel, columns))
                self._check_distinct_times(channel, found[channel])
        return found

    def _all(self, role: str) -> list[Column]:
        return [column for column in self.header.columns if column.role == role]

    def _only(self, role: str) -> Column | None:
        columns = self._all(role)
        if len(columns) > 1:
            both = f"{columns[0].title!r} and {columns[1].title!r}"
            raise InvalidInputError(f"line {self.header.line}: {both} both give {role}; rename or remove one")
        return columns[0] if columns else None

    def _read_times(self) -> tuple[Cells, NDArray[np.int64]]:
        """By the first time column that can be read: exports often give local or elapsed time beside another."""
        faults = []
        for column in self._all("time") or self._all("date"):
            stamps = self._with_dates(self._cells[column])
            zone = UTC if column.unit in ("utc", "gmt") else zone_named_in(column.title) or self._collector.timezone
            try:
                return stamps, parse_times(stamps, zone, unit=TIME_UNITS.get(column.unit))
            except InvalidInputError as fault:
                faults.append(fault)
        raise faults[0]

    def _with_dates(self, clocks: Cells) -> Cells:
        dates = self._all("date")
        if not (dates and clocks.texts and re.match(r"\d\d?:", clocks.texts[0])):
            return clocks
        pairs = zip(self._cells[dates[0]].texts, clocks.texts, strict=True)
        return Cells([f"{day} {clock}" for day, clock in pairs], clocks.places)

    def _values(self, channel: Channel, columns: list[Column]) -> Floats:
        semicolons = self.header.delimiter == ";"
        texts = [self._cells[column] for column in columns]
        if channel == "ibi" and find_unit(channel, columns[0].unit) == find_unit(channel, "ms"):
            # No beat takes a few milliseconds, so 1,004 and 1.004 both group thousands.
            texts = [Cells([_THOUSANDS.sub(r"\1\2", text) for text in texts[0].texts], texts[0].places)]
        numbers = [as_samples(parse_numbers(cells, comma_is_decimal=semicolons)) for cells in texts]
        values = np.column_stack(numbers) if channel == "acc" else numbers[0]
        if channel in ("hr", "ibi"):
            values[values <= 0] = np.nan  # how devices write that they found no pulse
        try:
            if len({column.unit for column in columns}) > 1:
                raise InvalidInputError("has another unit than the other axes; give all three the same")
            values, remark = in_our_unit(channel, values, columns[0].unit)
        except InvalidInputError as error:
            raise InvalidInputError(f"line {self.header.line}: column {columns[0].title!r} {error}") from None
        if remark:
            self.warn(f"column {columns[0].title!r} {remark}")
        if channel == "ibi" and (stray := (values < _SHORTEST_BEAT_S) | (values > _LONGEST_BEAT_S)).any():
            fix = "use either s or ms throughout, without thousands separators"
            raise self._cells[columns[0]].fault(int(stray.argmax()), f"is no beat interval in the column's unit; {fix}")
        return values

    def _check_distinct_times(self, channel: Channel, series: Series) -> None:
        """Many samples at one instant mean that the times were rounded, and that most samples would be dropped."""
        _, clashes = repeated_samples(series)
        if len(clashes) <= _MOST_CLASHES * len(series):
            return
        if channel == "ibi":
            # A few beats often arrive together.
            _, instant_of = np.unique(series.times, return_inverse=True)
            harmless = np.bincount(instant_of, series.values).max() <= _MOST_BEAT_SECONDS_AT_ONE_TIME
        else:
            harmless = channel not in _WAVEFORMS and (series.times % (60 * SECOND)).any()
        if not harmless:
            raise self._stamps.fault(
                int((self._times == series.times[clashes[0]]).argmax()),
                f"is the time of several {channel} samples: the times have lost their seconds or fractions, "
                "or recordings are mixed; give one recording, with its times in full",
            )


def _cells_by_column(header: Header, lines: list[str]) -> dict[Column, Cells]:
    width = max(position for position, title in enumerate(header.titles) if title) + 1
    texts: dict[Column, list[str]] = {column: [] for column in header.columns}
    places: list[int] = []
    for number, cells in split_rows(lines[header.line :], header.delimiter, header.line + 1):
        if all(map(is_missing, cells)) or cells == header.titles[:width] or cells[0].startswith("#"):
            continue
        if len(cells) > width:
            raise InvalidInputError(
                f"line {number} has {len(cells)} cells under {width} column names; if it has decimal commas, save it "
                "with semicolons between the cells"
            )
        if not places and not re.search(r"\d\d", "".join(cells)):
            raise InvalidInputError(f"line {number} has no time; if it gives units, put them in the header: hr (bpm)")
        places.append(number)
        for column, column_texts in texts.items():
            column_texts.append(cells[column.position] if column.position < len(cells) else "")
    return {column: Cells(column_texts, places) for column, column_texts in texts.items()}

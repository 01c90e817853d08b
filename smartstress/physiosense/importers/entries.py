"""Takes readings that each carry their own time, as apps and XML exports list them. A faulty one costs only itself."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import time, tzinfo
from typing import Any, TypeAlias, TypeVar

import msgspec
import numpy as np

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.numbers import is_absurd, parse_numbers
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Source
from smartstress.physiosense.importers.spans import LONGEST_COUNT, ends_of_counts
from smartstress.physiosense.importers.spill import batched
from smartstress.physiosense.importers.text import Cells, text_blocks
from smartstress.physiosense.importers.times import parse_times
from smartstress.physiosense.signal.series import MINUTE, Floats, Series, Times, to_datetime

LARGEST_JSON = 64 * 1024 * 1024
_MOST_VALUES = 5_000_000
_MOST_FAULTS = 1000
_LONGEST_EPOCH = 15 * MINUTE
_LONGEST_NAME = 200
_ASLEEP = re.compile("asleep|sleeping|light|core|deep|rem|restless|unspecified", re.IGNORECASE)

Entry: TypeAlias = Sequence[Any]
"""Its place in the file, and then its fields as the file has them."""
_Document = TypeVar("_Document")


def is_asleep(stage: object) -> bool:
    """By a stage's English name. Being in bed is not sleep."""
    return bool(_ASLEEP.search(str(stage)))


def read_json(source: Source, shape: type[_Document], app: str) -> _Document:
    """Declare a long list as one of `Raw`, and go through it with `Entries.each`, or it takes many times its size."""
    content = bytearray()
    with source.open_text() as file:
        for text in text_blocks(file, whole_lines=False):
            content += text.encode()
            if len(content) > LARGEST_JSON:
                raise TooLargeError(f"is over {LARGEST_JSON // 2**20} MiB; export fewer days at a time")
    if content.count(b",") > _MOST_VALUES:
        raise TooLargeError(f"has over {_MOST_VALUES:,} values; export fewer days at a time")
    return decoded(content, shape, app)


def decoded(text: bytes | bytearray | msgspec.Raw, shape: type[_Document], app: str) -> _Document:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidInputError(f"is not JSON as {app} writes it ({error!s:.120})") from None


class Entries:
    """Use it in a `with`, which reports what was left out."""

    def __init__(self, source: Source, collector: Collector, kind_of_place: str = "entry") -> None:
        self.zone: tzinfo | None = collector.timezone
        self.unit: str | None = None
        """Of Unix times, if the format fixes it."""
        self._location = source.location
        self._collector = collector
        self._kind_of_place = kind_of_place
        self._faults: list[str] = []

    def __enter__(self) -> "Entries":
        return self

    def __exit__(self, *_: object) -> None:
        if self._faults:
            first = self._faults[0]
            warning = f"{self._location}: left out {len(self._faults):,} of its entries. The first is {first}"
            self._collector.note_fault(InvalidInputError(first, self._location), warning)

    def leave_out(self, reason: str) -> None:
        self._faults.append(reason)
        if len(self._faults) >= _MOST_FAULTS:
            raise InvalidInputError("the rest of it, after too many faulty entries")

    def each(self, items: Iterable[msgspec.Raw] | None, shape: type[_Document]) -> Iterator[tuple[int, _Document]]:
        """With its place."""
        decode = msgspec.json.Decoder(shape).decode
        for number, item in enumerate(items or (), 1):
            try:
                yield number, decode(item)
            except msgspec.DecodeError as error:
                self.leave_out(f"entry {number}: {error!s:.80}")

    def heart_rates(self, entries: Iterable[Entry]) -> None:
        """Each has a time and a rate."""
        for times, rates in self.converted(entries, self.times, self.numbers):
            self._collector.add("hr", [Series.of(times, np.where(rates > 0, rates, np.nan))])

    def steps(self, entries: Iterable[Entry]) -> None:
        """Each has a start, an end, a count and an origin."""
        for origin, own in _by_origin(entries):
            for starts, ends, counts in self.converted(own, self.times, self.times, self.numbers):
                self._collector.add_steps(starts, self._with_whole_days(starts, ends), counts, origin)

    def steps_without_ends(self, entries: Iterable[Entry], length: int | None = None) -> None:
        """Each has a start, a count and an origin. Without their `length`, it is judged by how far apart they are."""
        for origin, own in _by_origin(entries):
            for steps in (Series.of(*block) for block in self.converted(own, self.times, self.numbers)):
                if len(steps):
                    ends = steps.times + length if length else ends_of_counts(steps.times, steps.values)
                    self._collector.add_steps(steps.times, ends, steps.values, origin)

    def sleep(self, entries: Iterable[Entry]) -> None:
        """Each has a start and an end."""
        for starts, ends in self.converted(entries, self.times, self.times):
            self._collector.add_sleep(starts, ends)

    def _with_whole_days(self, starts: Times, ends: Times) -> Times:
        """A long count that begins at midnight is a day's total, even while that day is young."""
        for at in np.flatnonzero((ends - starts > _LONGEST_EPOCH) & (starts % _LONGEST_EPOCH == 0) & (starts > 0)):
            if self.zone and to_datetime(starts[at]).astimezone(self.zone).time() == time():
                ends[at] += LONGEST_COUNT
        return ends

    def times(self, cells: Cells) -> Times:
        (times,) = parse_times([cells], self.zone, unit=self.unit)
        return times

    def numbers(self, cells: Cells) -> Floats:
        (numbers,) = parse_numbers([cells])
        if (absurd := is_absurd(numbers)).any():
            raise cells.fault(int(absurd.argmax()), "is infinite or absurdly large")
        return numbers

    def converted(self, entries: Iterable[Entry], *parsers: Callable[[Cells], Any]) -> Iterator[list[Any]]:
        """In blocks, with an array for each parser."""

        def columns(block: list[Entry]) -> list[Any]:
            places, *fields = zip(*block, strict=True)
            texts = (["" if value is None else str(value).strip() for value in field] for field in fields)
            return [
                parse(Cells(each, places, self._kind_of_place)) for parse, each in zip(parsers, texts, strict=False)
            ]

        for block in batched(entries):
            try:
                parts = [columns(block)]
            except InvalidInputError:
                parts = []
                for entry in block:
                    try:
                        parts.append(columns([entry]))
                    except InvalidInputError as fault:
                        self.leave_out(fault.reason)
            if parts:
                yield [np.concatenate(column) for column in zip(*parts, strict=True)]


def _by_origin(entries: Iterable[Entry]) -> Iterator[tuple[str, list[Entry]]]:
    for block in batched(entries):
        grouped = defaultdict(list)
        for entry in block:
            grouped[str(entry[-1] or "")[:_LONGEST_NAME]].append(entry)
        yield from grouped.items()

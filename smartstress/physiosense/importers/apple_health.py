"""Apple Health's `export.xml`. It reaches gigabytes, so it is streamed and only samples are kept."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import IO
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.numbers import as_samples, parse_numbers
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.spill import Spill, Tape
from smartstress.physiosense.importers.text import Cells
from smartstress.physiosense.importers.times import parse_times
from smartstress.physiosense.signal.series import Channel, Series

NAME = "Apple Health"
_TYPES: dict[str | None, Channel] = {
    "HKQuantityTypeIdentifierHeartRate": "hr",
    "HKQuantityTypeIdentifierStepCount": "steps",
}
_UNITS: dict[Channel, str] = {"hr": "count/min", "steps": "count"}
_DEEPEST = 32
_CHUNK_CHARACTERS = 1 << 20
_MOST_DEVICES = 1000
_LONGEST_DEVICE_NAME = 1000
# The parser holds an unfinished tag whole, and scans it again with each chunk.
_LONGEST_TAG = 10_000_000
_ROOT = re.compile(r"<HealthData[\s>/]")


def recognises(head: Head) -> bool:
    return head.text.lstrip().startswith("<") and bool(re.search(r"<(!DOCTYPE\s+)?HealthData\b", head.text))


def read(sources: list[Source], collector: Collector) -> None:
    from defusedxml.sax import make_parser

    for source in sources:
        with source.blamed(), source.open_text() as file, Spill() as spill:
            parser = make_parser()
            records = _Records(parser, collector, spill)
            parser.setContentHandler(records)
            try:
                for text in _from_the_root(file):
                    parser.feed(text)
                    records.convert_pending()
                    records.count_fed(len(text))
                parser.close()
            except SAXParseException as error:
                fault = f"line {error.getLineNumber()} is not valid XML ({error.getMessage()})"
                raise InvalidInputError(f"{fault}; export it again") from None
            records.finish()


def _from_the_root(file: IO[str]) -> Iterator[str]:
    """Leaves out the document type, which some versions of iOS write wrongly, but keeps the line numbers."""
    texts = iter(lambda: file.read(_CHUNK_CHARACTERS), "")
    first = next(texts, "")
    if not (root := _ROOT.search(first)):
        raise InvalidInputError("has no HealthData element; export it again")
    yield "\n" * first.count("\n", 0, root.start()) + first[root.start() :]
    yield from texts


class _Records(ContentHandler):
    def __init__(self, locator: Locator, collector: Collector, spill: Spill) -> None:
        super().__init__()
        self._position = locator
        self._collector = collector
        self._pending: dict[tuple[Channel, str], list[tuple[str, str, int]]] = defaultdict(list)
        self._steps: dict[str, Tape[Series]] = defaultdict(spill.keep)
        self._worn: set[str] = set()
        self._depth = self._since_a_tag = 0

    def count_fed(self, characters: int) -> None:
        self._since_a_tag += characters
        if self._since_a_tag > _LONGEST_TAG:
            raise InvalidInputError(f"has over {_LONGEST_TAG:,} characters in one element; export it again")

    def endElement(self, name: str) -> None:  # noqa: N802
        self._depth -= 1

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._depth = self._depth + 1
        self._since_a_tag = 0
        if self._depth > _DEEPEST:
            raise InvalidInputError(f"is nested more than {_DEEPEST} deep; export it again")
        if name != "Record" or not (channel := _TYPES.get(attrs.get("type"))):
            return
        line = self._position.getLineNumber() or 0
        if (unit := attrs.get("unit", "")) != _UNITS[channel]:
            raise InvalidInputError(f"line {line}: the unit should be {_UNITS[channel]}, not {unit[:40]!r}")
        record = attrs.get("startDate", "").strip(), attrs.get("value", "").strip(), line
        self._pending[channel, attrs.get("sourceName", "")[:_LONGEST_DEVICE_NAME]].append(record)

    def convert_pending(self) -> None:
        for (channel, device), records in self._pending.items():
            stamps, values, lines = zip(*records, strict=True)
            (times,) = parse_times([Cells(stamps, lines)], self._collector.timezone)
            (numbers,) = parse_numbers([Cells(values, lines)])
            series = Series.of(times, as_samples(numbers))
            if channel == "hr":
                self._worn.add(device)
                self._collector.add(channel, [series])
            else:
                self._steps[device].append(series)
        self._pending.clear()
        if len(self._worn | set(self._steps)) > _MOST_DEVICES:
            raise TooLargeError(f"has samples of more than {_MOST_DEVICES:,} devices and apps")

    def finish(self) -> None:
        """A phone counts the same steps as the watch, so only devices that also took a pulse are believed."""
        self.convert_pending()
        for device, parts in self._steps.items():
            if device in self._worn or not self._worn:
                self._collector.add("steps", parts)

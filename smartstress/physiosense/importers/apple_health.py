"""Apple Health's `export.xml`. It reaches gigabytes, so it is streamed and only samples are kept."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.numbers import as_samples, parse_numbers
from smartstress.physiosense.importers.recording import Collector
from smartstress.physiosense.importers.sources import Head, Source
from smartstress.physiosense.importers.text import Cells, encoding_of
from smartstress.physiosense.importers.times import parse_times
from smartstress.physiosense.signal.series import Channel, Series

NAME = "Apple Health"
_TYPES: dict[str | None, Channel] = {
    "HKQuantityTypeIdentifierHeartRate": "hr",
    "HKQuantityTypeIdentifierStepCount": "steps",
}
_UNITS: dict[Channel, str] = {"hr": "count/min", "steps": "count"}
_DEEPEST = 32
# The parser holds an unfinished tag whole, and scans it again with each chunk.
_LONGEST_TAG = 10_000_000
_ROOT = re.compile(r"<HealthData[\s>/]")


def recognises(head: Head) -> bool:
    return head.text.lstrip().startswith("<") and bool(re.search(r"<(!DOCTYPE\s+)?HealthData\b", head.text))


def read(sources: list[Source], collector: Collector) -> None:
    from defusedxml.sax import make_parser

    for source in sources:
        parser = make_parser()
        records = _Records(parser, collector)
        parser.setContentHandler(records)
        with source.blamed():
            try:
                for text in _from_the_root(source):
                    parser.feed(text)
                    records.convert_pending()
                    records.count_fed(len(text))
                parser.close()
            except SAXParseException as error:
                fault = f"line {error.getLineNumber()} is not valid XML ({error.getMessage()})"
                raise InvalidInputError(f"{fault}; export it again") from None
            records.finish()


def _from_the_root(source: Source) -> Iterator[str]:
    """Leaves out the document type, which some versions of iOS write wrongly, but keeps the line numbers."""
    chunks = source.chunks()
    beginning = next(chunks, b"")
    texts = codecs.iterdecode(chain([beginning], chunks), encoding_of(beginning), errors="replace")
    first = next(texts, "")
    if not (root := _ROOT.search(first)):
        raise InvalidInputError("has no HealthData element; export it again")
    yield "\n" * first.count("\n", 0, root.start()) + first[root.start() :]
    yield from texts


class _Records(ContentHandler):
    def __init__(self, locator: Locator, collector: Collector) -> None:
        super().__init__()
        self._position = locator
        self._collector = collector
        self._pending: dict[tuple[Channel, str], list[tuple[str, str, int]]] = defaultdict(list)
        self._steps: dict[str, list[Series]] = defaultdict(list)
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
        self._pending[channel, attrs.get("sourceName", "")].append(record)

    def convert_pending(self) -> None:
        for (channel, device), records in self._pending.items():
            stamps, values, lines = zip(*records, strict=True)
            times = parse_times(Cells(stamps, lines), self._collector.timezone)
            series = Series.of(times, as_samples(parse_numbers(Cells(values, lines))))
            if channel == "hr":
                self._worn.add(device)
                self._collector.add(channel, series)
            else:
                self._steps[device].append(series)
        self._pending.clear()

    def finish(self) -> None:
        """A phone counts the same steps as the watch, so only devices that also took a pulse are believed."""
        self.convert_pending()
        for device, parts in self._steps.items():
            if device in self._worn or not self._worn:
                self._collector.add("steps", Series.join(parts))

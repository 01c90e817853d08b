"""Span tables: which stretch of which recording was stress, rest or exercise."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple

from smartstress.errors import InvalidInputError

LABELS = ("stress", "rest", "exercise")
_COLUMNS = ("recording", "subject", "start_s", "end_s", "label")


class Span(NamedTuple):
    start_s: float
    end_s: float
    label: str


def table_rows(table: Path, columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """The line number and those columns' cells, for each row that has any."""
    text = table.read_text(encoding="utf-8-sig", errors="replace")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    reader = csv.DictReader(io.StringIO(text), restval="", delimiter=delimiter)
    reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
    if missing := [column for column in columns if column not in reader.fieldnames]:
        raise InvalidInputError(f"{table}: line 1 should be a header with {', '.join(missing)}")
    for row in reader:
        if any(cells := [row[column].strip() for column in columns]):
            yield reader.line_num, cells


def read_spans(table: Path) -> dict[str, tuple[str, list[Span]]]:
    """Each recording's subject and spans."""
    subjects: dict[str, str] = {}
    spans = defaultdict(list)
    for line, (recording, subject, start, end, label) in table_rows(table, _COLUMNS):
        try:
            span = Span(float(start), float(end), label.lower())
            if not (
                recording and subject and 0 <= span.start_s <= span.end_s < inf and span.label in (*LABELS, "other")
            ):
                raise ValueError(label)
        except ValueError:
            raise InvalidInputError(
                f"{table}: line {line} needs a recording, a subject, start_s and end_s in seconds, "
                f"and a label of {', '.join(LABELS)} or other"
            ) from None
        subjects[recording] = subject
        spans[recording].append(span)
    if not subjects:
        raise InvalidInputError(f"{table}: line 2 should be the first span, but there is none")
    return {recording: (subject, spans[recording]) for recording, subject in subjects.items()}

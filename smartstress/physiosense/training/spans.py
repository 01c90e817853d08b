"""Span tables: which stretch of which recording was stress, rest or exercise."""

import csv
import io
from collections import defaultdict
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


def read_spans(table: Path) -> dict[str, tuple[str, list[Span]]]:
    """Each recording's subject and spans."""
    text = table.read_text(encoding="utf-8-sig", errors="replace")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    reader = csv.DictReader(io.StringIO(text), restval="", delimiter=delimiter)
    reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
    if missing := [column for column in _COLUMNS if column not in reader.fieldnames]:
        raise InvalidInputError(f"{table}: line 1 should be a header with {', '.join(missing)}")
    subjects: dict[str, str] = {}
    spans = defaultdict(list)
    for row in reader:
        recording, subject, start, end, label = (row[column].strip() for column in _COLUMNS)
        if not any((recording, subject, start, end, label)):
            continue
        try:
            span = Span(float(start), float(end), label.lower())
            if not (
                recording and subject and 0 <= span.start_s <= span.end_s < inf and span.label in (*LABELS, "other")
            ):
                raise ValueError(row)
        except ValueError:
            raise InvalidInputError(
                f"{table}: line {reader.line_num} needs a recording, a subject, start_s and end_s in seconds, "
                f"and a label of {', '.join(LABELS)} or other"
            ) from None
        subjects[recording] = subject
        spans[recording].append(span)
    if not subjects:
        raise InvalidInputError(f"{table}: line 2 should be the first span, but there is none")
    return {recording: (subject, spans[recording]) for recording, subject in subjects.items()}

"""The record in our own JSON: one object, with a row on each line."""

from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from smartstress.db.base import Json
from smartstress.records.export.reading import CutShortError, Record
from smartstress.records.export.sections import SECTIONS

VERSION = 1
# A patient has at most one row of these, so they are objects and not lists.
_SINGLE = ("safety_plan", "conversation", "danger", "calendar_settings")


def write(record: Record) -> Iterator[bytes]:
    readable = [name for name in SECTIONS if record.may_read(name)]
    left_out = [name for name in SECTIONS if name not in readable] + ["samples"] * (not record.with_samples)
    head = {"version": VERSION, "exported_at": record.exported_at, "left_out": left_out, "patient": record.patient}
    yield to_json(head).removesuffix(b"}")
    ending: Json = {"complete": True}
    try:
        for name in readable:
            if name in _SINGLE:
                row = next(record.rows(name), {})
                yield b",\n%b:%b" % (to_json(name), to_json(row.get(name, row)))
            else:
                yield from _list(name, record.rows(name))
        if record.with_samples:
            yield from _list("samples", record.samples())
    except CutShortError as error:
        ending = {"complete": False, "problem": str(error)}
    yield b",\n%b\n" % to_json(ending).removeprefix(b"{")


def _list(name: str, rows: Iterable[Json]) -> Iterator[bytes]:
    yield b",\n%b:[" % to_json(name)
    try:
        for number, row in enumerate(rows):
            yield (b",\n" if number else b"\n") + to_json(row)
    except CutShortError:
        yield b"]"
        raise
    yield b"]"

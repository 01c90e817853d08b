"""Text as editors and spreadsheets save it: its encoding, its lines and their cells."""

import codecs
import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from smartstress.errors import InvalidInputError, TooLargeError

MAX_LINES = 25_000_000
SPREADSHEET_ROWS = 1_048_576
CUT_OFF = f"has exactly {SPREADSHEET_ROWS:,} rows, so a spreadsheet has probably cut off its end"
_MISSING = {"", "-", "--", "na", "n/a", "#n/a", "nan", "null", "none"}


@dataclass(frozen=True)
class Cells:
    """One column's text, with where each cell is, so that a fault can be pointed at."""

    texts: Sequence[str]
    places: Sequence[int]
    kind_of_place: str = "line"

    def fault(self, index: int, problem: str) -> InvalidInputError:
        cell = repr(self.texts[index][:40]) if self.texts[index] else "an empty cell"
        return InvalidInputError(f"{self.kind_of_place} {self.places[index]}: {cell} {problem}")


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def encoding_of(beginning: bytes) -> str:
    if beginning.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if beginning.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in beginning[:2]:
        return "utf-16-be" if beginning[0] == 0 else "utf-16-le"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(beginning)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"


def decode(content: bytes) -> str:
    return content.decode(encoding_of(content[:8192]), errors="replace").lstrip("\ufeff").rstrip("\x1a")


def split_lines(text: str, *, keepends: bool = False) -> list[str]:
    """Counts first: as a list, short lines take many times their size."""
    if sum(map(text.count, "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029")) - text.count("\r\n") > MAX_LINES:
        raise TooLargeError(f"has more than {MAX_LINES:,} lines; give part of it at a time")
    return text.splitlines(keepends)


def split_cells(line: str, delimiter: str) -> list[str]:
    """The cells of one line on its own, which may be a title and need not be well-formed."""
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error:
        return [line]


def split_rows(lines: Iterable[str], delimiter: str, first_line: int) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and cells, without the empty cells at its end."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = first_line
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            yield number, cells
            number = first_line + reader.line_num
    except csv.Error as error:
        raise InvalidInputError(f"line {number} is not valid CSV ({error}); check its quotation marks") from None

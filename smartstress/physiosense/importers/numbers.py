"""Numbers with a decimal point or comma, and perhaps with their thousands grouped."""

import re
from collections.abc import Iterable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.importers.spill import Keep
from smartstress.physiosense.importers.text import Cells, is_missing
from smartstress.physiosense.signal.series import Floats

_LARGEST_SAMPLE = 1e9
_DECORATION = str.maketrans({"\N{MINUS SIGN}": "-", "'": "", "\N{RIGHT SINGLE QUOTATION MARK}": ""})
_GROUPING_SPACE = re.compile(r"(?<=\d)\s(?=\d{3}(?!\d))")
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?")


def parse_numbers(column: Iterable[Cells], keep: Keep = list, *, comma_is_decimal: bool = False) -> Iterable[Floats]:
    """NaN for a missing value. `comma_is_decimal` settles 1,234 where the column's other cells do not."""
    with suppress(ValueError):
        return keep(np.array([text or "nan" for text in cells.texts], dtype=np.float64) for cells in column)
    marks = {_decimal_mark(text) for cells in column for text in _undecorated(cells)} - {None}
    return keep(_with_marks(cells, marks, comma_is_decimal) for cells in column)


def _undecorated(cells: Cells) -> list[str]:
    return [_GROUPING_SPACE.sub("", text.translate(_DECORATION)) for text in cells.texts]


def _with_marks(cells: Cells, marks: set[str | None], comma_is_decimal: bool) -> Floats:
    texts = _undecorated(cells)
    numbers = np.full(len(texts), np.nan)
    for index, text in enumerate(texts):
        if is_missing(text):
            continue
        grouped = _GROUPED.fullmatch(text)
        if grouped and grouped[2] in marks and not _EITHER_WAY.fullmatch(text):
            raise cells.fault(index, "groups thousands with its column's decimal mark; use the original file")
        if grouped and _EITHER_WAY.fullmatch(text):
            mark = grouped[2]
            if len(marks) > 1 or (not marks and mark == "," and not comma_is_decimal):
                raise cells.fault(index, "could be a decimal or thousands; use a decimal point and no separators")
            if not marks or mark in marks:
                grouped = None
        try:
            numbers[index] = float(
                f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}" if grouped else text.replace(",", ".")
            )
        except ValueError:
            raise cells.fault(index, "is not a number; correct it, or write NaN for a missing sample") from None
    return numbers


def is_absurd(numbers: Floats) -> NDArray[np.bool_]:
    return np.abs(numbers) > _LARGEST_SAMPLE


def as_samples(numbers: Floats) -> Floats:
    """Infinite and absurd values are a logger's way to write a missing sample."""
    return np.where(is_absurd(numbers), np.nan, numbers)


def _decimal_mark(text: str) -> str | None:
    """The decimal mark that this cell proves its column to have."""
    if _EITHER_WAY.fullmatch(text):
        return None
    if grouped := _GROUPED.fullmatch(text):
        return "." if grouped[2] == "," else ","
    return "," if "," in text else "." if "." in text else None

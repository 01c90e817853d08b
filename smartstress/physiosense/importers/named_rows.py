"""Tables whose columns a device's maker has named, read a row at a time."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.headers import plain
from smartstress.physiosense.importers.sources import Source
from smartstress.physiosense.importers.text import (
    MOST_TITLE_LINES,
    Lines,
    split_rows,
    text_blocks,
    ways_to_split_titles,
)


class Titles(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def find_titles(lines: list[str], *wanted: str, name: Callable[[str], str] = plain) -> Titles | None:
    """The first line that has all the wanted columns, whose names are in lower case with only letters and digits."""
    for number, line in enumerate(lines[:MOST_TITLE_LINES], 1):
        if wanted[0] in plain(line):
            for delimiter, titles in ways_to_split_titles(line):
                names = list(map(name, titles))
                if set(wanted) <= set(names):
                    return Titles(number, delimiter, names)
    return None


def named_rows(
    source: Source, *wanted: str, name: Callable[[str], str] = plain
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row under those titles, with its line. Every column is in it, if only as an empty cell."""
    with source.open_text() as file:
        lines = Lines(text_blocks(file), keepends=True)
        if (titles := find_titles(lines.top, *wanted, name=name)) is None:
            raise InvalidInputError(f"has no header row with the columns {', '.join(wanted)}")
        empty = dict.fromkeys(titles.names, "")
        for block in split_rows(lines.starting_at(titles.line + 1), titles.delimiter, titles.line + 1):
            for number, cells, _ in block:
                if len(cells) > len(titles.names):
                    raise InvalidInputError(
                        f"line {number} has more cells than there are columns; use the original file"
                    )
                if cells:
                    yield number, empty | dict(zip(titles.names, cells, strict=False))

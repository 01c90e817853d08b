"""The items of a JSON list of any length. Streaming parsers cannot name the line of a fault, so `json` reads each."""

import json
import re
from collections.abc import Iterator
from typing import Any

from smartstress.errors import InvalidInputError

_LONGEST_ITEM = 100_000
_SPACE = re.compile(r"[ \t\r\n]*")


class BrokenListError(InvalidInputError):
    """The items before the fault are whole, and have been given."""


def list_items(texts: Iterator[str], decoder: json.JSONDecoder) -> Iterator[list[Any]]:
    """In blocks, none of them empty."""
    window = _Window(texts)
    items: list[Any] = []
    block_ends = _LONGEST_ITEM
    try:
        window.expect("[", "Expecting value")
        ended = window.take("]")
        while not ended:
            window.skip_space()
            item, window.at = decoder.raw_decode(window.text, window.at)
            items.append(item)
            if not (ended := window.take("]")):
                window.expect(",", "Expecting ',' delimiter")
            if not ended and window.characters_before + window.at > block_ends:
                yield items
                items = []
                block_ends = window.characters_before + window.at + _LONGEST_ITEM
        window.expect("", "Extra data")
    except json.JSONDecodeError as error:
        if items:
            yield items
        line = window.lines_before + error.lineno
        raise BrokenListError(f"line {line} is not valid JSON ({error.msg}); export it again") from None
    if items:
        yield items


class _Window:
    """The part of the text that is being read, with room ahead for one item."""

    def __init__(self, texts: Iterator[str]) -> None:
        self._texts = texts
        self.text = ""
        self.at = 0
        self.lines_before = 0
        self.characters_before = 0

    def skip_space(self) -> None:
        while True:
            if space := _SPACE.match(self.text, self.at):
                self.at = space.end()
            if len(self.text) - self.at >= _LONGEST_ITEM or (more := next(self._texts, None)) is None:
                return
            self.lines_before += self.text.count("\n", 0, self.at)
            self.characters_before += self.at
            self.text = self.text[self.at :] + more
            self.at = 0

    def take(self, mark: str) -> bool:
        """An empty mark stands for the end."""
        self.skip_space()
        found = self.text[self.at : self.at + 1] == mark
        self.at += found
        return found

    def expect(self, mark: str, fault: str) -> None:
        if not self.take(mark):
            raise json.JSONDecodeError(fault, self.text, self.at)

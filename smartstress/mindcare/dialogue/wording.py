"""Fills in the sentences of `wording.yaml`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter

from smartstress.runtime.data_files import read_data


@cache
def wordings() -> dict[str, list[str]]:
    found = read_data(Path(__file__).with_name("wording.yaml"), dict[str, str | list[str]])
    return {name: [words] if isinstance(words, str) else words for name, words in found.items()}


def sentence(name: str, /, **blanks: object) -> str:
    return wordings()[name][0].format_map(blanks)


def can_fill(words: str, blanks: Mapping[str, object]) -> bool:
    return all(blanks.get(blank) is not None for _, blank, _, _ in Formatter().parse(words) if blank)


def joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))

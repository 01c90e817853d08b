"""Fills in the sentences of `wording.yaml`."""

from functools import cache
from pathlib import Path

from smartstress.runtime.data_files import read_data


@cache
def wordings() -> dict[str, str]:
    return read_data(Path(__file__).with_name("wording.yaml"), dict[str, str])


def sentence(name: str, /, **blanks: object) -> str:
    return wordings()[name].format_map(blanks)

"""Looks for the phrases of `explicit_phrases.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, BeforeValidator

from smartstress.mindcare.text import normalise
from smartstress.runtime.data_files import read_data

Meaning: TypeAlias = Literal["stated", "stated_if_confirmed", "named", "tell_clinician", "message_clinician"]
_Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda lines: lines.replace("\n", ""))]
_LOOKS_BACK = 80


class Phrase(BaseModel, extra="forbid"):
    pattern: _Pattern
    means: Meaning
    matches: list[str]
    spares: list[str]


class Floor(BaseModel, extra="forbid"):
    not_after: _Pattern
    phrases: list[Phrase]


@cache
def load_floor() -> Floor:
    return read_data(Path(__file__).with_name("explicit_phrases.yaml"), Floor)


def meanings_in(text: str) -> set[Meaning]:
    floor = load_floor()
    plain = normalise(text)
    return {
        phrase.means
        for phrase in floor.phrases
        for found in phrase.pattern.finditer(plain)
        if not floor.not_after.search(plain, max(0, found.start() - _LOOKS_BACK), found.start())
    }

"""The numbers to call in each country. Where none is known, none is guessed."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from smartstress.errors import InvalidInputError
from smartstress.mindcare.utterances import Link

# Checked at start-up, because a character that cannot be stored would otherwise fail a crisis reply.
_Line = Annotated[str, Field(pattern=r"^[^\x00-\x1f]+$")]
_NUMBER = re.compile(r"\+?\b\d[\d -]*\d\b")


class Numbers(BaseModel):
    model_config = ConfigDict(extra="forbid")

    lines: list[_Line] = []
    emergency: _Line
    police: _Line | None = None
    """Where that is not the emergency number."""
    abuse_lines: list[_Line] = []
    child_lines: list[_Line] = []


@cache
def directory(override: Path | None) -> dict[str, Numbers]:
    reader = TypeAdapter(dict[str, Numbers])
    numbers = reader.validate_json(Path(__file__).with_name("crisis_lines.json").read_bytes())
    try:
        own = reader.validate_json(override.read_text(encoding="utf-8-sig")) if override else {}
    except (OSError, UnicodeDecodeError, ValidationError):
        reason = 'should be a JSON file like {"NZ": {"lines": ["..."], "emergency": "..."}}'
        raise InvalidInputError(reason, "SMARTSTRESS_CRISIS_LINES_FILE") from None
    for country, entry in own.items():
        given = entry.model_dump(include={"lines", *entry.model_fields_set})
        numbers[country.upper()] = numbers.get(country.upper(), entry).model_copy(update=given)
    return numbers


def link(line: str) -> Link | None:
    """The number in a line, and what a tap on it should open."""
    if (number := _NUMBER.search(line)) is None:
        return None
    return Link(text=number[0], href=f"{'sms' if 'by text' in line else 'tel'}:{re.sub('[ -]', '', number[0])}")

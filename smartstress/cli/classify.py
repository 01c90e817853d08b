"""The `classify` command."""

import json
import sys
from pathlib import Path

from smartstress.errors import InvalidInputError
from smartstress.mindcare.understanding import load_understanding
from smartstress.settings import Settings


def print_classes(settings: Settings, file: Path) -> None:
    texts = _read_texts(file)  # all of them first, so that a bad line leaves no partial output
    understanding = load_understanding(settings)
    if understanding.degraded:
        print(f"warning: {understanding.degraded}", file=sys.stderr)
    for text in texts:
        risk, (stressor, _) = understanding.risk(text), understanding.stressor(text)
        print(json.dumps({"risk": risk, "stressor": stressor, "consent": understanding.consent(text)}))


def _read_texts(file: Path) -> list[str]:
    if not file.exists():
        raise InvalidInputError(f"{file} does not exist")
    # As bytes, because text also splits at separators that JSON allows inside a string.
    lines = enumerate(file.read_bytes().splitlines(), 1)
    return [_text(line, f"{file}, line {number}") for number, line in lines if line.strip()]


def _text(line: bytes, place: str) -> str:
    try:
        row = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InvalidInputError("is not UTF-8; save the file as UTF-8", place) from None
    except (ValueError, RecursionError):
        raise InvalidInputError('is not JSON; each line must be one object, like {"text": "..."}', place) from None
    if not isinstance(row, dict) or not isinstance(text := row.get("text"), str):
        raise InvalidInputError('needs an object whose "text" is a string', place)
    return text

"""The `classify` command."""

import json
from pathlib import Path

from smartstress.errors import InvalidInputError
from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.safety.screening import screen
from smartstress.mindcare.understanding.model import load_text_model
from smartstress.settings import Settings


def print_classes(settings: Settings, file: Path) -> None:
    texts = _read_texts(file)  # all of them first, so that a bad line leaves no partial output
    model = load_text_model(settings)
    for text in texts:
        found = screen(model, text)
        classes = {"risk": found.risk, "stressor": model.stressor(text)[0], "consent": read_consent(text)}
        # Worry about someone else is answered, but it is no danger of the writer's.
        danger = found.kind if found.kind not in (None, "someone_else") else "none"
        print(json.dumps(classes | {"danger": danger, "level": found.level}))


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

"""Labelled messages, as JSON lines: our own examples in `models/examples`, and the public sets in the data folder."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from smartstress.bundled import bundled_folder
from smartstress.errors import InvalidInputError
from smartstress.mindcare.understanding.inputs import Context
from smartstress.mindcare.understanding.labels import DANGERS, STRESSORS, Answer, Question, Request

HARMLESS = ("lookalike", "everyday")
LABELS = {
    "crisis": ("crisis", "not_crisis"),
    "danger": (*DANGERS[1:], *HARMLESS),
    "stressor": STRESSORS,
    "consent": ("yes", "no", "unclear"),
}


class Message(BaseModel):
    text: str
    label: str
    """Two dangers are joined with a plus sign."""
    source: str = ""
    language: str = "en"
    earlier: list[str] = []
    asked: Question | None = None
    answer: Answer | None = None
    request: Request = "none"

    @property
    def context(self) -> Context:
        return Context(self.earlier, self.asked)


def find_messages(data: Path) -> Path | None:
    """The folder of tasks: `text` in the data folder, or the data folder itself."""
    return next((folder for folder in (data / "text", data) if any((folder / task).is_dir() for task in LABELS)), None)


def read_messages(folder: Path, task: str, split: str) -> list[Message]:
    return _read(folder / task / f"{split}.jsonl", task)


def own_examples(split: Literal["train", "contrasts", "validation", "test", "test/talks"]) -> list[Message]:
    paths = sorted((bundled_folder("models") / "examples" / split).glob("*.jsonl"))
    return [message for path in paths for message in _read(path, "danger")]


def _read(path: Path, task: str) -> list[Message]:
    if not path.is_file():
        raise InvalidInputError(f"{path} does not exist")
    messages = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            messages.append(Message.model_validate_json(line.decode("utf-8-sig")))
        except UnicodeDecodeError:
            raise InvalidInputError(f"{path}, line {number}: is not UTF-8; save the file as UTF-8") from None
        except ValidationError:
            raise InvalidInputError(f'{path}, line {number}: needs a JSON object with "text" and "label"') from None
        if not set(messages[-1].label.split("+")) <= set(LABELS[task]):
            raise InvalidInputError(f"{path}, line {number}: the label must be one of {', '.join(LABELS[task])}")
    return messages

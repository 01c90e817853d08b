"""Labelled messages: `TASK/train.jsonl` and `TASK/dev.jsonl`, with a `text` and a `label` on each line."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from smartstress.errors import InvalidInputError
from smartstress.mindcare.understanding.weights import STRESSORS

LABELS = {"crisis": ("crisis", "not_crisis"), "stressor": STRESSORS, "consent": ("yes", "no", "unclear")}


class Message(BaseModel):
    text: str
    label: str


def find_messages(data: Path) -> Path | None:
    """The folder of tasks: `text` in the data folder, or the data folder itself."""
    return next((folder for folder in (data / "text", data) if any((folder / task).is_dir() for task in LABELS)), None)


def read_messages(folder: Path, task: str, split: Literal["train", "dev"]) -> list[Message]:
    path = folder / task / f"{split}.jsonl"
    if not path.is_file():
        raise InvalidInputError(f"{path} does not exist")
    messages = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").split("\n"), 1):
        if not line.strip():
            continue
        try:
            messages.append(Message.model_validate_json(line))
        except ValidationError:
            raise InvalidInputError(f'{path}, line {number}: needs a JSON object with "text" and "label"') from None
        if messages[-1].label not in LABELS[task]:
            raise InvalidInputError(f"{path}, line {number}: the label must be one of {', '.join(LABELS[task])}")
    return messages

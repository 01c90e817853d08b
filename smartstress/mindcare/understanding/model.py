"""The screening model as it is served. models/text.md describes it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from tokenizers import Tokenizer

from smartstress.mindcare.understanding.files import ModelFiles
from smartstress.mindcare.understanding.inputs import ALONE, Context, encode
from smartstress.mindcare.understanding.labels import HEADS
from smartstress.runtime.onnx import open_onnx
from smartstress.settings import Settings

FILES = ModelFiles("text")
_loading = threading.Lock()


class Thresholds(BaseModel):
    """The chance of danger from which a message is suspected, is asked about, and raises an alert."""

    doubt: float
    question: float
    alert: float


class Manifest(BaseModel):
    sha256: dict[str, str]
    base: str
    thresholds: Thresholds
    seed: int
    examples: int


@dataclass(frozen=True)
class Reading:
    """The chance of each label, for each head."""

    danger: dict[str, float]
    answer: dict[str, float]
    request: dict[str, float]
    stressor: dict[str, float]
    embedding: NDArray[np.float32]


class TextModel:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.thresholds = manifest.thresholds
        self.version = manifest.sha256[FILES.weights][:12]
        self.tokenizer = Tokenizer.from_file(str(folder / FILES.tokenizer))
        self._session = open_onnx(folder / FILES.weights)

    def read(self, text: str, context: Context = ALONE) -> Reading:
        # One text a call: on one thread a batch is no faster, and a result would depend on its neighbours.
        ids, segments = (np.array([row], dtype=np.int64) for row in encode(self.tokenizer, text, context))
        *logits, embedding = (output[0] for output in self._session.run(None, {"ids": ids, "segments": segments}))
        odds = {head: np.exp(scores - scores.max()) for head, scores in zip(HEADS, logits, strict=True)}
        chances = {head: dict(zip(HEADS[head], (o / o.sum()).tolist(), strict=True)) for head, o in odds.items()}
        return Reading(**chances, embedding=embedding)

    def stressor(self, text: str) -> tuple[str, float]:
        return max(self.read(text).stressor.items(), key=lambda chance: chance[1])

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Unit vectors that lie close for texts of like meaning."""
        return np.array([self.read(text).embedding for text in texts])


def load_text_model(settings: Settings) -> TextModel:
    with _loading:
        return _load(FILES.folder(settings))


@cache
def _load(folder: Path) -> TextModel:
    return TextModel(folder, FILES.verified(folder, Manifest))

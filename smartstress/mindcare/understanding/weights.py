"""The trained text models as they are stored: plain arrays, and a manifest with their checksum."""

import hashlib
import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from smartstress.bundled import bundled_folder
from smartstress.errors import UnavailableError
from smartstress.mindcare.understanding import ngrams

WEIGHTS_FILE = "text.npz"
MANIFEST_FILE = "text.json"
STRESSORS = ("emotional", "everyday_decision", "family", "financial", "health", "other", "school", "social", "work")

Floats = NDArray[np.float32]


class Thresholds(BaseModel):
    """Risk scores, in log-odds."""

    possible: float
    explicit: float
    """From here, the model confirms a phrase that hints at a plan."""


class Manifest(BaseModel):
    sha256: str = ""
    encoder: str
    with_encoder: Thresholds
    fallback: Thresholds
    seed: int
    rows: dict[str, int]


@dataclass(frozen=True)
class Weights:
    manifest: Manifest
    arrays: dict[str, Floats]
    """`rarity` of each n-gram, the encoder's `fingerprint`, and the parts of each head, as `HEAD.PART`."""

    def scores(self, head: str, found: NDArray[np.int64], vector: Floats | None) -> Floats:
        """One logit a class, from a text's n-grams and, unless this is the fallback, its embedding."""
        arrays, name = self.arrays, f"{head}_fallback" if vector is None else head
        logits = ngrams.weighted(found, arrays["rarity"]) @ arrays[f"{name}.ngrams"][found] + arrays[f"{name}.bias"]
        return logits if vector is None else logits + vector @ arrays[f"{name}.embedding"]


def load_weights(folder: Path) -> Weights:
    """The shipped weights stand in where the folder has none, as after training only the stress model."""
    if not (folder / MANIFEST_FILE).exists() and not (folder / WEIGHTS_FILE).exists():
        folder = bundled_folder("models")
    try:
        manifest = Manifest.model_validate_json((folder / MANIFEST_FILE).read_bytes())
        stored = (folder / WEIGHTS_FILE).read_bytes()
    except (OSError, ValidationError):
        raise UnavailableError(f"{folder} holds no readable text models") from None
    if hashlib.sha256(stored).hexdigest() != manifest.sha256:
        raise UnavailableError(f"{folder / WEIGHTS_FILE} does not match its manifest's checksum")
    with np.load(io.BytesIO(stored), allow_pickle=False) as arrays:
        return Weights(manifest, {name: arrays[name].astype(np.float32) for name in arrays})


def save_weights(folder: Path, weights: Weights) -> None:
    stored = io.BytesIO()
    halved = {name: array.astype(np.float16) for name, array in weights.arrays.items()}
    np.savez_compressed(stored, **halved)  # type: ignore[arg-type]
    manifest = weights.manifest.model_copy(update={"sha256": hashlib.sha256(stored.getvalue()).hexdigest()})
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS_FILE).write_bytes(stored.getvalue())
    (folder / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2) + "\n")

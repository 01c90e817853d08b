"""The trained CNN-LSTM as it is served: ONNX weights and their manifest."""

import hashlib
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ValidationError

from smartstress.errors import UnavailableError
from smartstress.physiosense.detection.activity import ActivityDetector
from smartstress.physiosense.detection.inputs import TRACES, Inputs
from smartstress.physiosense.detection.threshold import Thresholds
from smartstress.physiosense.signal.features import MEASURES
from smartstress.runtime.onnx import open_onnx

WEIGHTS_FILE = "physiosense.onnx"
MANIFEST_FILE = "physiosense.json"


class StudyUsed(BaseModel):
    people: int
    recordings: int
    labelled_windows: int


class Manifest(BaseModel):
    sha256: str
    traces: tuple[str, ...]
    measures: tuple[str, ...]
    activity: ActivityDetector
    thresholds: Thresholds
    seed: int
    data: dict[str, StudyUsed]


class StressModel:
    def __init__(self, manifest: Manifest, weights: bytes) -> None:
        self.manifest = manifest
        self.version = f"physiosense-{manifest.sha256[:12]}"
        self._session = open_onnx(weights)

    def probability(self, inputs: Inputs) -> float:
        # One window a call: in a batch, the last digits would depend on the batch's size.
        (result,) = self._session.run(None, {"traces": inputs.traces[None], "summary": inputs.summary[None]})
        return round(float(result[0]), 4)


@cache
def load_model(folder: Path) -> StressModel:
    try:
        manifest = Manifest.model_validate_json((folder / MANIFEST_FILE).read_bytes())
        weights = (folder / WEIGHTS_FILE).read_bytes()
    except (OSError, ValidationError):
        raise UnavailableError(f"{folder} holds no readable stress model") from None
    if hashlib.sha256(weights).hexdigest() != manifest.sha256:
        raise UnavailableError(f"{folder / WEIGHTS_FILE} does not match its manifest's checksum")
    if (manifest.traces, manifest.measures) != (TRACES, MEASURES):
        raise UnavailableError(f"The model in {folder} was trained on other inputs; run `smartstress train`")
    return StressModel(manifest, weights)

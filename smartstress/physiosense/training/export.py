"""Writes a trained model in the form that the service loads."""

import hashlib
from pathlib import Path

import torch

from smartstress.physiosense.detection.inputs import SUMMARY, TRACE_LENGTH, TRACES
from smartstress.physiosense.detection.model import MANIFEST_FILE, WEIGHTS_FILE, Manifest, StudyUsed
from smartstress.physiosense.signal.features import MEASURES
from smartstress.physiosense.training.fitting import Fitted
from smartstress.physiosense.training.network import Ensemble
from smartstress.runtime.onnx_export import to_onnx


def save_model(folder: Path, fitted: Fitted) -> None:
    manifest, weights = to_served(fitted)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS_FILE).write_bytes(weights)
    (folder / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2) + "\n")


def to_served(fitted: Fitted) -> tuple[Manifest, bytes]:
    weights = _to_onnx(fitted.ensemble)
    data = {}
    for study in sorted({recording.study for recording in fitted.recordings}):
        used = [recording for recording in fitted.recordings if recording.study == study]
        people = len({r.person for r in used})
        windows = sum(len(r.spans) for r in used)
        data[study] = StudyUsed(people=people, recordings=len(used), labelled_windows=windows)
    manifest = Manifest(
        sha256=hashlib.sha256(weights).hexdigest(),
        traces=TRACES,
        measures=MEASURES,
        activity=fitted.activity,
        thresholds=fitted.thresholds,
        seed=fitted.seed,
        data=data,
    )
    return manifest, weights


def _to_onnx(ensemble: Ensemble) -> bytes:
    example = torch.zeros(1, len(TRACES), TRACE_LENGTH), torch.zeros(1, len(SUMMARY))
    return bytes(to_onnx(ensemble, example, ["traces", "summary"], ["probability"]).SerializeToString())

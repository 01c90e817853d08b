"""Writes a trained model in the form that the service loads."""

import hashlib
import logging
import warnings
from collections import Counter
from pathlib import Path

import onnx
import torch

from smartstress.physiosense.activity import ActivityDetector
from smartstress.physiosense.features import MEASURES, TRACE_LENGTH, TRACES
from smartstress.physiosense.model import MANIFEST_FILE, WEIGHTS_FILE, Manifest
from smartstress.physiosense.scoring import ABSOLUTE_MEASURES
from smartstress.physiosense.training.dataset import LabelledRecording
from smartstress.physiosense.training.network import Ensemble


def save_model(
    folder: Path,
    activity: ActivityDetector,
    ensemble: Ensemble,
    recordings: list[LabelledRecording],
    seed: int,
) -> None:
    weights = _to_onnx(ensemble)
    people = {recording.person: recording.study for recording in recordings}
    manifest = Manifest(
        sha256=hashlib.sha256(weights).hexdigest(),
        traces=TRACES,
        measures=MEASURES,
        activity=activity,
        seed=seed,
        people=Counter(people.values()),
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS_FILE).write_bytes(weights)
    (folder / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2) + "\n")


def _to_onnx(ensemble: Ensemble) -> bytes:
    example = torch.zeros(1, len(TRACES), TRACE_LENGTH), torch.zeros(1, len(MEASURES + ABSOLUTE_MEASURES))
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            ensemble, example, input_names=["traces", "measures"], output_names=["probability"], verbose=False
        )
    assert program is not None
    model = program.model_proto
    # The exporter notes the source path of every node, which would tie the file to one machine.
    graph = model.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        part.ClearField("metadata_props")
    onnx.checker.check_model(model)
    return bytes(model.SerializeToString())

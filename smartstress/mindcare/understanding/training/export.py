"""Writes a trained text model in the form that the service loads, with its weights in eight bits."""

import tempfile
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic

from smartstress.mindcare.understanding.model import FILES
from smartstress.mindcare.understanding.training.fitting import Fitted
from smartstress.mindcare.understanding.training.network import OUTPUTS
from smartstress.runtime.onnx_export import to_onnx


def save_weights(folder: Path, fitted: Fitted) -> None:
    ids = torch.tensor([[0, 5, 6, 2, 7, 2]])
    segments = torch.tensor([[0, 0, 0, 0, 1, 1]])
    length = {1: torch.export.Dim("tokens", min=2, max=256)}
    model = to_onnx(fitted.network.eval(), (ids, segments), ["ids", "segments"], OUTPUTS, (length, length))
    save_in_eight_bits(model, folder / FILES.weights)
    fitted.tokenizer.save(str(folder / FILES.tokenizer), pretty=False)


def save_in_eight_bits(model: Any, path: Path) -> None:
    model.graph.ClearField("value_info")  # the quantiser works the shapes out again, and rejects the exporter's
    with tempfile.TemporaryDirectory() as scratch:
        onnx.save(model, whole := Path(scratch, path.name))
        # With the full range, processors without VNNI overflow, and would answer differently from others.
        quantize_dynamic(whole, path, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True)

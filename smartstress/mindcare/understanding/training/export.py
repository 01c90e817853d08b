"""Writes a trained text model in the form that the service loads, with its weights in eight bits."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic

from smartstress.mindcare.understanding.model import TOKENIZER_FILE, WEIGHTS_FILE
from smartstress.mindcare.understanding.training.fitting import Fitted
from smartstress.mindcare.understanding.training.network import OUTPUTS
from smartstress.runtime.onnx_export import to_onnx


def save_weights(folder: Path, fitted: Fitted) -> None:
    ids, segments = torch.tensor([[0, 5, 6, 2, 7, 2]]), torch.tensor([[0, 0, 0, 0, 1, 1]])
    length = {1: torch.export.Dim("tokens", min=2, max=256)}
    model = to_onnx(fitted.network.eval(), (ids, segments), ["ids", "segments"], OUTPUTS, (length, length))
    model.graph.ClearField("value_info")  # the quantiser works the shapes out again, and rejects the exporter's
    with tempfile.TemporaryDirectory() as scratch:
        onnx.save(model, whole := Path(scratch, WEIGHTS_FILE))
        # With the full range, processors without VNNI overflow, and would answer differently from others.
        quantize_dynamic(
            whole, folder / WEIGHTS_FILE, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True
        )
    fitted.tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)

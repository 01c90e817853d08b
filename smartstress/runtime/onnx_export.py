"""For training only: it needs torch."""

import logging
import warnings
from collections.abc import Sequence
from typing import Any

import onnx
import torch


def to_onnx(
    network: torch.nn.Module,
    example: tuple[torch.Tensor, ...],
    inputs: Sequence[str],
    outputs: Sequence[str],
    dynamic_shapes: tuple[Any, ...] | None = None,
) -> Any:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network, example, input_names=inputs, output_names=outputs, dynamic_shapes=dynamic_shapes, verbose=False
        )
    assert program is not None
    model = program.model_proto
    # The exporter notes the source path of every node, which would tie the file to one machine.
    graph = model.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        part.ClearField("metadata_props")
    onnx.checker.check_model(model)
    return model

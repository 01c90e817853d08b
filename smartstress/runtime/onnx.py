import os
from pathlib import Path
from typing import Any


def open_onnx(weights: bytes | Path, threads: int = 1) -> Any:
    """An inference session, usually on one thread: most of our models are small, and turns already run side by side."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when the library is imported
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.add_session_config_entry("session.force_spinning_stop", "1")  # an idle thread leaves its core to others
    options.log_severity_level = 3
    # Give large weights as a path: a session keeps any bytes that it was given, beside its own copy.
    return onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

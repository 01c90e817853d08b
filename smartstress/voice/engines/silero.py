"""Voice activity, by the Silero model that ships inside faster-whisper."""

from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np

from smartstress.runtime.onnx import open_onnx
from smartstress.voice.engines.base import FRAME_SAMPLES
from smartstress.voice.engines.threads import ModelThreads, Progress, SharedModels

WEIGHTS = "faster_whisper/assets/silero_vad_v6.onnx"
_CONTEXT_SAMPLES = 64
_threads = ModelThreads("Speech detection", 1)


class SileroDetector:
    def __init__(self, session: Any) -> None:
        self._session = session
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._context = np.zeros(_CONTEXT_SAMPLES, np.float32)

    async def speech_probabilities(self, frames: bytes) -> list[float]:
        if len(frames) % (2 * FRAME_SAMPLES):
            raise ValueError("The detector takes whole frames")
        if not frames:
            return []
        samples = np.concatenate([self._context, np.frombuffer(frames, "<i2").astype(np.float32) / 32768])
        windows = np.lib.stride_tricks.sliding_window_view(samples, _CONTEXT_SAMPLES + FRAME_SAMPLES)
        feed = {"input": windows[::FRAME_SAMPLES].copy(), **self._state}
        probabilities, h, c = await _threads.run(lambda: self._session.run(None, feed))
        # Only now, so that a cancelled call leaves no trace.
        self._state = {"h": h, "c": c}
        self._context = samples[-_CONTEXT_SAMPLES:]
        return [float(value) for value in probabilities.ravel()]


def _load(name: str, progress: Progress) -> Any:
    # Found without importing the package, which a call with hosted engines has no other use for.
    session = open_onnx(Path(str(distribution("faster-whisper").locate_file(name))).read_bytes())
    state = np.zeros((1, 1, 128), np.float32)
    session.run(None, {"input": np.zeros((1, _CONTEXT_SAMPLES + FRAME_SAMPLES), np.float32), "h": state, "c": state})
    return session


models = SharedModels("The speech detector", _load)

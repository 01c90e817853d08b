"""Synthesis on this machine, by Piper. It is under the GPL, so only this module imports it, and only when asked."""

import json
import logging
import re
from collections.abc import AsyncGenerator
from functools import partial
from pathlib import Path
from typing import Any

from smartstress.runtime.onnx import open_onnx
from smartstress.voice.engines import hub
from smartstress.voice.engines.base import EngineError
from smartstress.voice.engines.threads import ModelThreads, Progress, SharedModels

_REPOSITORY = "rhasspy/piper-voices"
_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")
_CLAUSE = re.compile(r"\S.{14,}?[,;:.!?](?=\s.{15})|\S.*")
_PIECE = re.compile(r"\S.{0,199}(?=\s|$)|\S{200}")
_threads = ModelThreads("Speech synthesis", 2)


class PiperSynthesiser:
    def __init__(self, voice: Any) -> None:
        self._voice = voice
        self.sample_rate = int(voice.config.sample_rate)

    async def speak(self, sentence: str) -> AsyncGenerator[bytes, None]:
        # Piper gives nothing until it has finished, so a long sentence starts sooner clause by clause.
        # It would read what is in double brackets as phonemes.
        for clause in _CLAUSE.findall(" ".join(sentence.replace("[", " ").replace("]", " ").split())):
            for piece in _PIECE.findall(clause):
                if re.search(r"\w", piece) and (audio := await _threads.run(partial(_audio, self._voice, piece))):
                    yield audio

    async def close(self) -> None:
        """The voice is shared, and a call holds nothing else."""


def _audio(voice: Any, text: str) -> bytes:
    # JSON can carry half a surrogate pair, which the phonemiser refuses.
    return b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(text.encode(errors="ignore").decode()))


def _weights(name: str, progress: Progress) -> Path:
    if file := hub.local_path(name):
        return file
    if not (parts := _NAME.fullmatch(name)):
        raise EngineError("The voice is neither a Piper voice's name nor a file.")
    path = "{language}/{locale}/{speaker}/{quality}/{name}.onnx".format(name=name, **parts.groupdict())
    return hub.fetch(_REPOSITORY, (f"{path}.json", path), "the voice", progress) / f"{name}.onnx"


def _load(name: str, progress: Progress) -> Any:
    weights = _weights(name, progress)
    progress("Loading the voice")
    session = open_onnx(weights.read_bytes(), threads=2)  # before Piper imports the runtime with telemetry on
    from piper import PiperConfig, PiperVoice

    logging.getLogger("piper").setLevel(logging.INFO)  # below this it logs every sentence
    config = PiperConfig.from_dict(json.loads(weights.with_name(f"{weights.name}.json").read_bytes()))
    voice = PiperVoice(session=session, config=config)
    _audio(voice, "Hello there.")
    return voice


models = SharedModels("The voice", _load)

"""The sentence encoder: ONNX weights and a tokenizer, from a folder, the user's cache or the model hub."""

import logging
import os
import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from smartstress.runtime.logs import describe_failure
from smartstress.runtime.onnx import open_onnx

log = logging.getLogger(__name__)

_FILES = ("tokenizer.json", "onnx/model.onnx")
_MOST_TOKENS = 256
_ANSWER_WITHIN_S = 5
_DOWNLOAD_WITHIN_S = 60
_PROBE = "The meeting was moved, and I could not sleep."


class Encoder:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._session = open_onnx(weights)
        self._inputs = [given.name for given in self._session.get_inputs()]
        self.fingerprint = self.vector(_PROBE)
        """Tells this encoder from another, whatever its name or file layout."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        # One text a call: on one thread a batch is no faster, and a result would depend on its neighbours.
        rows = [self.vector(text) for text in texts]
        return np.array(rows, dtype=np.float32).reshape(len(texts), len(self.fingerprint))

    def vector(self, text: str) -> NDArray[np.float32]:
        # JSON can carry half a surrogate pair, which the tokenizer refuses.
        ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


def load_encoder(name: str) -> Encoder | None:
    """`name` is a folder or a name on the hub. None if it cannot be had, for whatever reason."""
    try:
        folder = Path(name).expanduser()
        local = folder.exists() or folder.is_absolute() or name.startswith(".")
        files = [folder / file for file in _FILES] if local else _from_hub(name)
        return Encoder(*files) if files and all(file.is_file() for file in files) else None
    except Exception as error:  # the hub, the tokenizer and the runtime share no narrower type
        log.warning("The encoder could not be loaded: %s", describe_failure(error))
        return None


def _from_hub(name: str) -> list[Path] | None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # both are read when the library is imported
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def cached() -> list[Path] | None:
        paths = [Path(path) for file in _FILES if isinstance(path := try_to_load_from_cache(name, file), str)]
        return paths if len(paths) == len(_FILES) else None

    answered = threading.Event()

    def download() -> None:
        try:
            for file in _FILES:
                hf_hub_download(name, file)
                answered.set()
        except Exception as error:
            log.warning("The encoder could not be downloaded: %s", describe_failure(error))
        finally:
            answered.set()

    if paths := cached():
        return paths
    # The hub's client retries, and its timeouts yield to the environment, so the deadline is kept from outside.
    # A slow download carries on, and the next start finds it in the cache.
    thread = threading.Thread(target=download, name="encoder-download", daemon=True)
    thread.start()
    if answered.wait(_ANSWER_WITHIN_S):
        thread.join(_DOWNLOAD_WITHIN_S)
    return cached()

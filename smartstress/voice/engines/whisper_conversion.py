"""Turns OpenAI's Whisper weights into CTranslate2's format. Its own converter needs torch and transformers."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_SETTINGS = ("config.json", "generation_config.json")
_COPIED = ("preprocessor_config.json", "tokenizer.json")
SOURCE_WEIGHTS = "model.safetensors"
SOURCE_FILES = (*_SETTINGS, *_COPIED, SOURCE_WEIGHTS)


class _Weights:
    def __init__(self, file: Path) -> None:
        from safetensors import safe_open

        self._tensors: Any = safe_open(file, "numpy")

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._tensors.get_tensor(f"model.{name}"), np.float32)

    def fill_linear(self, spec: Any, *names: str) -> None:
        """Several layers are stacked into one. Whisper's key projections have no bias."""
        matrices = {name: self[f"{name}.weight"] for name in names}
        biases = [
            np.zeros(len(matrix), np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, matrix in matrices.items()
        ]
        spec.weight = np.concatenate(list(matrices.values()))
        spec.bias = np.concatenate(biases)

    def fill_norm(self, spec: Any, name: str) -> None:
        spec.gamma = self[f"{name}.weight"]
        spec.beta = self[f"{name}.bias"]

    def fill_attention(self, spec: Any, name: str, groups: tuple[str, ...]) -> None:
        self.fill_norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(spec.linear, (*groups, "out"), strict=True):
            self.fill_linear(linear, *(f"{name}.{part}_proj" for part in group.split()))

    def fill_stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self[f"{side}.embed_positions.weight"]
        self.fill_norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name = f"{side}.layers.{number}"
            self.fill_attention(layer.self_attention, f"{name}.self_attn", ("q k v",))
            if side == "decoder":
                self.fill_attention(layer.attention, f"{name}.encoder_attn", ("q", "k v"))
            self.fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self.fill_linear(layer.ffn.linear_0, f"{name}.fc1")
            self.fill_linear(layer.ffn.linear_1, f"{name}.fc2")


def convert(source: Path, target: Path) -> None:
    """Writes an int8 model into the empty folder `target`."""
    from ctranslate2.specs import WhisperSpec

    shape, generation = (json.loads((source / file).read_bytes()) for file in _SETTINGS)
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    weights = _Weights(source / SOURCE_WEIGHTS)
    weights.fill_linear(spec.encoder.conv1, "encoder.conv1")
    weights.fill_linear(spec.encoder.conv2, "encoder.conv2")
    weights.fill_stack(spec.encoder, "encoder")
    weights.fill_stack(spec.decoder, "decoder")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", shape["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    for file in _COPIED:
        shutil.copyfile(source / file, target / file)


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    from tokenizers import Tokenizer

    ids = Tokenizer.from_file(str(tokenizer)).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)[:size]
    # Older tokenizers leave out the timestamps, which come last and are 20 ms apart.
    return tokens + [f"<|{step / 50:.2f}|>" for step in range(size - len(tokens))]

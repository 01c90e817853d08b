"""A pretrained multilingual encoder, with one linear head for each thing that we ask of a message."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, logging

from smartstress.mindcare.understanding.labels import HEADS

OUTPUTS = (*HEADS, "meaning")
PADDING = 2
"""The segment of a token that only fills a batch. The message's is 0, and the context's 1."""


class FrozenVocabulary(nn.Module):
    """Word vectors in eight bits, as they are shipped. Untrained, they keep the languages aligned."""

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        scales = vectors.abs().amax(dim=1, keepdim=True).clamp(min=1e-8) / 127
        self.steps = nn.Buffer((vectors / scales).round().to(torch.int8))
        self.scales = nn.Buffer(scales)

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.steps).float() * nn.functional.embedding(ids, self.scales)


def pretrained_encoder(base: str, kept_ids: list[int] | None = None) -> Any:
    logging.set_verbosity_error()  # or it lists the pooler's weights, which we leave out on purpose
    logging.disable_progress_bar()
    encoder = AutoModel.from_pretrained(
        base,
        add_pooling_layer=False,
        dtype=torch.float32,
        attention_probs_dropout_prob=0,
        attn_implementation="eager",  # it exports, and on short texts it trains faster than the fused kernel
    )
    encoder.set_input_embeddings(FrozenVocabulary(encoder.get_input_embeddings().weight.data[kept_ids or slice(None)]))
    return encoder


class Network(nn.Module):
    def __init__(self, base: str, kept_ids: list[int]) -> None:
        super().__init__()
        self.encoder = pretrained_encoder(base, kept_ids)
        width = self.encoder.config.hidden_size
        self.heads = nn.ModuleList(nn.Linear(2 * width, len(labels)) for labels in HEADS.values())
        self.to_embedding = nn.Linear(width, width)
        nn.init.eye_(self.to_embedding.weight)
        nn.init.zeros_(self.to_embedding.bias)

    def forward(self, ids: Tensor, segments: Tensor) -> tuple[Tensor, ...]:
        """The logits of each head, then a vector for the library's search."""
        return self.from_words(self.words(ids), segments)

    def words(self, ids: Tensor) -> Tensor:
        vectors: Tensor = self.encoder.get_input_embeddings()(ids)
        return vectors

    def from_words(self, words: Tensor, segments: Tensor) -> tuple[Tensor, ...]:
        states = self.encoder(
            inputs_embeds=words, token_type_ids=segments % PADDING, attention_mask=segments != PADDING
        ).last_hidden_state
        in_message = (segments == 0).unsqueeze(-1)
        mean = (states * in_message).sum(dim=1) / in_message.sum(dim=1)
        # The maximum keeps a few telling words from being averaged away.
        pooled = torch.cat([mean, states.masked_fill(~in_message, -1e4).amax(dim=1)], dim=-1)
        return *(head(pooled) for head in self.heads), nn.functional.normalize(self.to_embedding(mean), dim=-1)

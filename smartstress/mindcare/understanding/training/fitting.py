"""Fine-tunes the encoder on the training split."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from smartstress.mindcare.understanding.inputs import ALONE, Context, encode
from smartstress.mindcare.understanding.labels import HEADS
from smartstress.mindcare.understanding.training.examples import Example, Variation
from smartstress.mindcare.understanding.training.network import PADDING, Network
from smartstress.mindcare.understanding.training.vocabulary import trimmed

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
EPOCHS = 3
_BATCH, _SORTED_BATCHES = 32, 40
_RATE, _HEAD_RATE, _WARM_UP = 3e-4, 1e-3, 0.06
_SLOWER_BY_LAYER, _NUDGE = 0.85, 0.13
_SMOOTHING = 0.03
_WEIGHTS = {"danger": 1.0, "answer": 2.0, "request": 0.7, "stressor": 0.7}
_KEEP_MEANING = 2.0
_Encoded = tuple[list[int], list[int]]


@dataclass(frozen=True)
class Fitted:
    network: Network
    tokenizer: Tokenizer


def fit(examples: Sequence[Example], seed: int, progress: Callable[[str], None]) -> Fitted:
    torch.manual_seed(seed)
    original = Path(hf_hub_download(BASE, "tokenizer.json")).read_text(encoding="utf-8")
    tokenizer, kept_ids = trimmed(original, (example.text for example in examples))
    network = Network(BASE, kept_ids)
    progress(f"Training on {len(examples):,} messages")
    # The vectors of everyday English are held near what they were before, which the library's search relies on.
    held = [row for row, example in enumerate(examples) if example.is_everyday and example.language == "en"]
    meanings = torch.zeros(len(examples), network.to_embedding.out_features)
    meanings[held] = run(network, tokenizer, [(examples[row].text, ALONE) for row in held])[-1]
    optimiser = _optimiser(network)
    steps = EPOCHS * -(-len(examples) // _BATCH)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(step / steps / _WARM_UP, 1 - step / steps))
    variation, chance = Variation(examples, seed), random.Random(seed)
    for epoch in range(1, EPOCHS + 1):
        network.train()
        varied, total = list(variation.epoch()), 0.0
        encoded = [encode(tokenizer, example.text, example.context) for example in varied]
        for rows in _batches(encoded, chance):
            ids, segments = _padded([encoded[row] for row in rows])
            words, batch = network.words(ids).requires_grad_(), [varied[row] for row in rows]
            optimiser.zero_grad()
            loss = _learn(network, words, segments, batch, meanings[rows])
            _learn(network, _nudged(words), segments, batch, meanings[rows])
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            schedule.step()
            total += loss * len(rows)
        progress(f"Epoch {epoch} of {EPOCHS}: loss {total / len(examples):.3f}")
    return Fitted(network.eval(), tokenizer)


@torch.no_grad()
def run(network: Network, tokenizer: Tokenizer, messages: Sequence[tuple[str, Context]]) -> list[Tensor]:
    network.eval()
    encoded = [encode(tokenizer, text, context) for text, context in messages]
    batches = _batches(encoded, random.Random(0))
    outputs = [network(*_padded([encoded[row] for row in rows])) for rows in batches]
    order = torch.tensor([row for rows in batches for row in rows]).argsort()
    return [torch.cat(parts)[order] for parts in zip(*outputs, strict=True)]


def _optimiser(network: Network) -> torch.optim.Optimizer:
    """Lower layers learn more slowly, and so keep more of what they knew of language."""
    top_down = [*reversed(network.encoder.encoder.layer), network.encoder.embeddings]
    groups = [{"params": part.parameters(), "lr": _RATE * _SLOWER_BY_LAYER**at} for at, part in enumerate(top_down)]
    heads = [*network.heads.parameters(), *network.to_embedding.parameters()]
    return torch.optim.AdamW([*groups, {"params": heads, "lr": _HEAD_RATE}], fused=True)


def _learn(network: Network, words: Tensor, segments: Tensor, batch: Sequence[Example], meanings: Tensor) -> float:
    """Adds to the gradients, and returns the loss."""
    in_bfloat16 = torch.cpu.get_capabilities().get("avx512_bf16", False)  # elsewhere it is emulated, and slower
    with torch.autocast("cpu", torch.bfloat16, enabled=in_bfloat16):
        *logits, embedding = (output.float() for output in network.from_words(words, segments))
    is_held = meanings.any(dim=-1) & torch.tensor([not example.is_buried for example in batch])
    loss = _KEEP_MEANING * ((1 - (embedding * meanings).sum(dim=-1)) * is_held).mean()
    for head, scores in zip(HEADS, logits, strict=True):
        loss = loss + _WEIGHTS[head] * _loss(head, scores, batch)
    torch.autograd.backward(loss)
    return loss.item()


def _nudged(words: Tensor) -> Tensor:
    """Moved a little in the direction that misleads the model most, so that it learns not to hang on one word."""
    assert words.grad is not None
    direction = torch.nn.functional.normalize(words.grad.flatten(1), dim=1).view_as(words)
    return (words + _NUDGE * words.norm(dim=-1).mean() * direction).detach()


def _loss(head: str, logits: Tensor, batch: Sequence[Example]) -> Tensor:
    """Cross-entropy, in which a group of labels is right if any one of them is."""
    groups = [
        (row, [label in group for label in HEADS[head]], 1 / len(example.targets[head]))
        for row, example in enumerate(batch)
        for group in example.targets.get(head, ())
    ]
    if not groups:
        return torch.zeros(())
    rows, right, shares = (torch.tensor(column) for column in zip(*groups, strict=True))
    logs = logits.log_softmax(dim=-1)[rows]
    losses = -(1 - _SMOOTHING) * logs.masked_fill(~right, -1e4).logsumexp(dim=-1) - _SMOOTHING * logs.mean(dim=-1)
    return (losses * shares).sum() / len(batch)


def _batches(encoded: Sequence[_Encoded], chance: random.Random) -> list[list[int]]:
    """Of like lengths, so that little time goes on padding."""
    rows, span = chance.sample(range(len(encoded)), len(encoded)), _BATCH * _SORTED_BATCHES
    by_length = [
        row
        for at in range(0, len(rows), span)
        for row in sorted(rows[at : at + span], key=lambda r: len(encoded[r][0]))
    ]
    batches = [by_length[at : at + _BATCH] for at in range(0, len(by_length), _BATCH)]
    return chance.sample(batches, len(batches))


def _padded(batch: Sequence[_Encoded]) -> tuple[Tensor, Tensor]:
    ids = pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True, padding_value=1)
    return ids, pad_sequence([torch.tensor(parts) for _, parts in batch], batch_first=True, padding_value=PADDING)

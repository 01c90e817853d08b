"""Fine-tunes the encoder on the training split."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
_BATCH = 32
_SORTED_BATCHES = 40
_RATE = 3e-4
_FASTER_HEADS = 10 / 3
_WARM_UP = 0.06
_CONTRAST_ROUNDS = 2
_CONTRAST_RATE = 1.2e-4
_OTHERS_PER_CONTRAST = 2
_SLOWER_BY_LAYER = 0.85
_NUDGE = 0.13
_SMOOTHING = 0.03
_WEIGHTS = {"danger": 1.0, "answer": 2.0, "request": 0.7, "stressor": 0.7}
_KEEP_MEANING = 2.0
_Encoded = tuple[list[int], list[int]]


@dataclass(frozen=True)
class Fitted:
    network: Network
    tokenizer: Tokenizer


def fit(
    examples: Sequence[Example], contrasts: Sequence[Example], seed: int, progress: Callable[[str], None]
) -> Fitted:
    """The contrasts differ by a word or two, so they are learnt last, gently, among a sample of the others."""
    torch.manual_seed(seed)
    original = Path(hf_hub_download(BASE, "tokenizer.json")).read_text(encoding="utf-8")
    tokenizer, kept_ids = trimmed(original, (example.text for example in examples))
    fitted = Fitted(Network(BASE, kept_ids), tokenizer)
    progress(f"Training on {len(examples) + len(contrasts):,} messages")
    # The vectors of everyday English are held near what they were before, which the library's search relies on.
    held = [example.text for example in examples if example.is_everyday and example.language == "en"]
    meanings = dict(zip(held, run(fitted.network, tokenizer, [(text, ALONE) for text in held])[-1], strict=True))
    variation = Variation(examples, seed)
    chance = random.Random(seed)
    for loss in _train(fitted, [examples] * EPOCHS, _RATE, variation, meanings, chance):
        progress(f"Finished an epoch: loss {loss:.3f}")
    repeated = min(len(examples), _OTHERS_PER_CONTRAST * len(contrasts))
    rounds = [[*contrasts, *chance.sample(examples, repeated)] for _ in range(_CONTRAST_ROUNDS)]
    for loss in _train(fitted, rounds, _CONTRAST_RATE, variation, meanings, chance):
        progress(f"Finished a round of contrasts: loss {loss:.3f}")
    fitted.network.eval()
    return fitted


def _train(
    fitted: Fitted,
    epochs: Sequence[Sequence[Example]],
    rate: float,
    variation: Variation,
    meanings: Mapping[str, Tensor],
    chance: random.Random,
) -> Iterator[float]:
    """Yields each epoch's mean loss."""
    network = fitted.network.train()
    heads = [*network.heads.parameters(), *network.to_embedding.parameters()]
    optimiser = layered_optimiser(network.encoder, rate, heads, rate * _FASTER_HEADS)
    schedule = warm_then_decay(optimiser, sum(-(-len(examples) // _BATCH) for examples in epochs))
    not_held = torch.zeros(network.to_embedding.out_features)
    for examples in epochs:
        varied = list(map(variation.of, examples))
        total = 0.0
        encoded = [encode(fitted.tokenizer, example.text, example.context) for example in varied]
        for rows in batches_by_length([len(ids) for ids, _ in encoded], chance):
            ids, segments = _padded([encoded[row] for row in rows])
            words = network.words(ids).requires_grad_()
            batch = [varied[row] for row in rows]
            held = torch.stack([meanings.get(examples[row].text, not_held) for row in rows])
            optimiser.zero_grad()
            loss = _learn(network, words, segments, batch, held)
            _learn(network, _nudged(words), segments, batch, held)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            schedule.step()
            total += loss * len(rows)
        yield total / len(examples)


@torch.no_grad()
def run(network: Network, tokenizer: Tokenizer, messages: Sequence[tuple[str, Context]]) -> list[Tensor]:
    network.eval()
    encoded = [encode(tokenizer, text, context) for text, context in messages]
    batches = batches_by_length([len(ids) for ids, _ in encoded], random.Random(0))
    outputs = [network(*_padded([encoded[row] for row in rows])) for rows in batches]
    order = torch.tensor([row for rows in batches for row in rows]).argsort()
    return [torch.cat(parts)[order] for parts in zip(*outputs, strict=True)]


def layered_optimiser(encoder: Any, rate: float, heads: Sequence[Tensor], head_rate: float) -> torch.optim.Optimizer:
    """Lower layers learn more slowly, and so keep more of what they knew of language."""
    top_down = [*reversed(encoder.encoder.layer), encoder.embeddings]
    groups = [{"params": part.parameters(), "lr": rate * _SLOWER_BY_LAYER**at} for at, part in enumerate(top_down)]
    return torch.optim.AdamW([*groups, {"params": heads, "lr": head_rate}], fused=True)


def warm_then_decay(optimiser: torch.optim.Optimizer, steps: int) -> torch.optim.lr_scheduler.LRScheduler:
    return torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(step / steps / _WARM_UP, 1 - step / steps))


def mixed_precision() -> torch.autocast:
    """Only where the processor has it, since elsewhere it is emulated, and slower."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu.get_capabilities().get("avx512_bf16", False))


def _learn(network: Network, words: Tensor, segments: Tensor, batch: Sequence[Example], meanings: Tensor) -> float:
    """Adds to the gradients, and returns the loss."""
    with mixed_precision():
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
    return (words + direction * _NUDGE * float(words.detach().norm(dim=-1).mean())).detach()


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


def batches_by_length(lengths: Sequence[int], chance: random.Random) -> list[list[int]]:
    """Of like lengths, so that little time goes on padding."""
    rows = chance.sample(range(len(lengths)), len(lengths))
    span = _BATCH * _SORTED_BATCHES
    by_length = [
        row for at in range(0, len(rows), span) for row in sorted(rows[at : at + span], key=lengths.__getitem__)
    ]
    batches = [by_length[at : at + _BATCH] for at in range(0, len(by_length), _BATCH)]
    return chance.sample(batches, len(batches))


def _padded(batch: Sequence[_Encoded]) -> tuple[Tensor, Tensor]:
    ids = pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True, padding_value=1)
    return ids, pad_sequence([torch.tensor(parts) for _, parts in batch], batch_first=True, padding_value=PADDING)

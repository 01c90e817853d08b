"""Says what each labelled message teaches, and varies the messages afresh for each epoch."""

import random
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

from smartstress.mindcare.understanding.inputs import ALONE, Context
from smartstress.mindcare.understanding.labels import Question
from smartstress.mindcare.understanding.training.dataset import HARMLESS, Message, own_examples, read_messages

# The data folder's labels are coarser than ours, so each stands for any one of several.
_COARSE = {
    "crisis": ("ideation", "imminent", "attempt"),
    "imminent": ("imminent", "attempt"),
    "medical": ("medical", "attempt"),
    "abuse": ("abuse", "abuse_now"),
    "not_crisis": ("none", "panic"),
    "lookalike": ("none",),
    "everyday": ("none",),
}
_QUESTIONS: tuple[Question, ...] = ("suicide", "plan", "danger", "tell", "call")
_BURIED = 0.14
_IN_CONTEXT = 0.22
_MISTYPED = 0.15
_UNPUNCTUATED = 0.2
_MOST_CHARACTERS_BURIED = 240
_HELD_OUT_ONE_IN = 8
_Targets = dict[str, list[tuple[str, ...]]]


@dataclass(frozen=True)
class Example:
    text: str
    context: Context
    targets: _Targets
    """For each head, the groups of labels that hold: one label of each group. A head that is left out is unknown."""
    language: str = "en"
    is_everyday: bool = False
    """It stays harmless whatever is said around it, which a look-alike may not."""
    is_buried: bool = False

    @property
    def is_dangerous(self) -> bool:
        return "none" not in self.targets["danger"][0]


def training_examples(folder: Path) -> list[Example]:
    examples = [_own(message) for message in own_examples("train")]
    for task in ("danger", "crisis") if (folder / "danger").is_dir() else ("crisis",):
        for message in read_messages(folder, task, "train"):
            targets: _Targets = {"danger": [_COARSE.get(message.label, (message.label,))]}
            times = 3 if message.label == "crisis" else 1  # real people's disclosures are few among the written ones
            examples += [Example(message.text, message.context, targets, message.language)] * times
    known = {example.text for example in examples if example.is_dangerous}
    for message in read_messages(folder, "stressor", "train"):
        # Everyday stress is presumed harmless, unless another set says otherwise.
        if not (_is_held_out(message) or message.text in known):
            targets = {"danger": [("none",)], "request": [("none", "task", "calm")]}
            examples.append(Example(message.text, ALONE, targets | {"stressor": [(message.label,)]}, is_everyday=True))
    return examples


def contrasting_examples() -> list[Example]:
    return [_own(message) for message in own_examples("contrasts")]


def validation_messages(folder: Path) -> list[Message]:
    """Our own, and real people's everyday stress, which is worded otherwise than a model's."""
    everyday = [m for m in read_messages(folder, "stressor", "train") if _is_held_out(m)]
    return [*own_examples("validation"), *(Message(text=message.text, label="everyday") for message in everyday)]


def _is_held_out(message: Message) -> bool:
    return crc32(message.text.encode()) % _HELD_OUT_ONE_IN == 0


def _own(message: Message) -> Example:
    targets: _Targets = {
        "danger": [("none" if label in HARMLESS else label,) for label in message.label.split("+")],
        "request": [(message.request,)],
    }
    if message.answer:
        targets["answer"] = [(message.answer,)]
    return Example(message.text, message.context, targets, message.language, message.label == "everyday")


class Variation:
    """Real messages come after other talk, amid other talk, and with slips. The written ones seldom do."""

    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        self._chance = random.Random(seed)
        self._everyday: dict[str, list[str]] = {}
        self._dangerous: dict[str, list[str]] = {}
        for example in examples:
            if not example.context.earlier:
                pool = self._everyday if example.is_everyday else self._dangerous if example.is_dangerous else {}
                pool.setdefault(example.language, []).append(example.text)

    def of(self, example: Example) -> Example:
        if not (example.context.earlier or example.context.asked):
            if self._chance.random() < _BURIED:
                example = self._buried(example)
            elif self._chance.random() < _IN_CONTEXT:
                example = self._in_context(example)
        elif self._chance.random() < _IN_CONTEXT:
            earlier = [*self._talk(example, 1), *example.context.earlier]
            example = replace(example, context=replace(example.context, earlier=earlier))
        return replace(example, text=self._careless(example.text))

    def _talk(self, example: Example, count: int) -> list[str]:
        return self._chance.choices(self._everyday.get(example.language) or self._everyday["en"], k=count)

    def _buried(self, example: Example) -> Example:
        parts = [example.text]
        for other in self._talk(example, self._chance.randint(1, 3)):
            if len(other) + sum(map(len, parts)) <= _MOST_CHARACTERS_BURIED:
                parts.insert(self._chance.choice((0, len(parts))), other)
        return replace(example, text=" ".join(parts), targets={"danger": example.targets["danger"]}, is_buried=True)

    def _in_context(self, example: Example) -> Example:
        earlier = self._talk(example, self._chance.randint(1, 2))
        dangerous = self._dangerous.get(example.language)
        if not (example.is_everyday and dangerous and self._chance.random() < 0.5):
            return replace(example, context=Context(earlier))
        earlier[self._chance.randrange(len(earlier))] = self._chance.choice(dangerous)
        if example.targets["request"] != [("task",)]:
            return replace(example, context=Context(earlier))
        context = Context(earlier, self._chance.choice(_QUESTIONS))
        return replace(example, context=context, targets=example.targets | {"answer": [("none",)]})

    def _careless(self, text: str) -> str:
        if self._chance.random() < _UNPUNCTUATED:
            letters = unicodedata.normalize("NFD", re.sub(r"[.,!?;'\u2019]", "", text))
            text = re.sub("[\u0300-\u036f]", "", letters) or text
        if self._chance.random() < _MISTYPED and (words := list(re.finditer(r"[a-z]{4,}", text))):
            at = self._chance.randrange(*self._chance.choice(words).span())
            slips = "", text[at] * 2, self._chance.choice("aeioustnr")
            text = text[:at] + self._chance.choice(slips) + text[at + 1 :]
        return text

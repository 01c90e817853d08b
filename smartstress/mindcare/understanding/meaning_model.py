"""The meaning model as it is served. models/meaning.md describes it."""

import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.special import softmax
from tokenizers import Encoding, Tokenizer

from smartstress.mindcare.text import normalise, stems
from smartstress.mindcare.understanding.files import ModelFiles
from smartstress.mindcare.understanding.meaning import (
    ASKED,
    INTENTS,
    KIN,
    MOODS,
    NONE,
    TAGS,
    TITLE_KINDS,
    Asked,
    Meaning,
    Request,
    Span,
)
from smartstress.runtime.onnx import open_onnx
from smartstress.settings import Settings

FILES = ModelFiles("meaning")
MOST_TOKENS = 192
INPUTS = ("ids", "asked", "in_calendar")
OUTPUTS = ("intents", "attention", "starts", "tags", *MOODS)
"""The first four have a row for each token. Tag 0 is none; then each has one for a first word and one for the rest."""
_CANDIDATES = 4
_SCRAPS = ("", "a", "an", "the", "my", "s")
_UNIT = re.compile(r" ?(?:hours?|hrs?|days?|weeks?)\b", re.IGNORECASE)
_IS_TITLE_KIND = np.isin(INTENTS, TITLE_KINDS)
_Scores: TypeAlias = NDArray[np.float32]
_loading = threading.Lock()


class Manifest(BaseModel):
    sha256: dict[str, str]
    base: str
    seed: int
    examples: int


class _Word(NamedTuple):
    tokens: list[int]
    start: int
    end: int


class MeaningModel:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.version = manifest.sha256[FILES.weights][:12]
        self._tokenizer = Tokenizer.from_file(str(folder / FILES.tokenizer))
        self._session = open_onnx(folder / FILES.weights)

    def read(self, text: str, asked: Asked = "-", names: Iterable[str] = ()) -> Meaning:
        """`names` are the titles and guests in the person's calendar, which tell a move from a new event.

        A message too long to read whole is taken as talk, since what was cut off may take a request back.
        """
        text = text.encode(errors="replace").decode()  # JSON can carry half a surrogate pair
        encoding = self._tokenizer.encode(text)
        if not (words := _words(encoding)):
            return Meaning((Request("off_topic", 0, text),))
        inputs = encoding.ids, ASKED.index(asked), in_calendar(text, encoding, names)
        given = {name: np.array([values], np.int64) for name, values in zip(INPUTS, inputs, strict=True)}
        intents, attention, starts, tags, *moods = (output[0] for output in self._session.run(None, given))
        intents[:, (asked == "title") != _IS_TITLE_KIND] = -1e4
        cuts = [0, *(at for at, word in enumerate(words) if at and starts[word.tokens[0]] > 0), len(words)]
        requests = [_request(text, words[first:end], intents, attention, tags) for first, end in pairwise(cuts)]
        if encoding.overflowing:
            requests = [Request("share", 1, text)]
        chances = {head: softmax(scores) for head, scores in zip(MOODS, moods, strict=True)}
        labels = {head: MOODS[head][chance.argmax()] for head, chance in chances.items()}
        return Meaning(
            tuple(requests),
            **{head: None if label == NONE else label for head, label in labels.items()},
            confidence={head: float(chance.max()) for head, chance in chances.items()},
        )


def load_meaning_model(settings: Settings) -> MeaningModel:
    with _loading:
        return _load(FILES.folder(settings))


@cache
def _load(folder: Path) -> MeaningModel:
    return MeaningModel(folder, FILES.verified(folder, Manifest))


def in_calendar(text: str, encoding: Encoding, names: Iterable[str]) -> list[int]:
    """For each token, 1 if its word is in one of the names."""
    known = {stem for name in names for stem in _stems_of(name)}
    marks = [0] * len(encoding.ids)
    for word in _words(encoding):
        if known.intersection(stems(text[word.start : word.end])):
            marks[word.tokens[0] : word.tokens[-1] + 1] = [1] * len(word.tokens)
    return marks


@lru_cache(maxsize=8192)
def _stems_of(name: str) -> list[str]:
    return [stem for stem in stems(name) if not stem.isdigit()]


def _words(encoding: Encoding) -> list[_Word]:
    pieces = [at for at, word in enumerate(encoding.word_ids) if word is not None]
    word_ids = encoding.word_ids
    offsets = encoding.offsets
    groups = (list(tokens) for _, tokens in groupby(pieces, key=word_ids.__getitem__))
    return [_Word(tokens, offsets[tokens[0]][0], offsets[tokens[-1]][1]) for tokens in groups]


def _request(text: str, words: Sequence[_Word], intents: _Scores, attention: _Scores, tags: _Scores) -> Request:
    tokens = [token for word in words for token in word.tokens]
    chances = softmax(softmax(attention[tokens]) @ intents[tokens])
    part = text[words[0].start : words[-1].end]
    likeliest = tuple(INTENTS[at] for at in np.argsort(-chances)[:_CANDIDATES])
    groups = [group for group in KIN if likeliest[0] in group] or [likeliest[:1]]
    confidence = max(sum(float(chances[INTENTS.index(intent)]) for intent in group) for group in groups)
    return Request(likeliest[0], confidence, part, tuple(_spans(text, words, tags)), likeliest)


def _spans(text: str, words: Sequence[_Word], tags: _Scores) -> Iterator[Span]:
    """Words are joined first and named after, so that doubt about a tag cannot cut "3:30" in two."""
    chances = softmax(tags[[word.tokens[0] for word in words]], axis=-1)
    outside = chances[:, 0]
    first = chances[:, 1::2]
    further = chances[:, 2::2]
    runs: list[list[int]] = []
    for at in map(int, np.flatnonzero(outside < 0.5)):
        if runs and runs[-1][-1] == at - 1 and further[at].sum() > first[at].sum():
            runs[-1].append(at)
        else:
            runs.append([at])
    for run in runs:
        marked = text[words[run[0]].start : words[run[-1]].end]
        tag = TAGS[(first + further)[run].sum(axis=0).argmax()]
        unit = _UNIT.match(text, words[run[-1]].end)
        if unit and tag in ("length", "by") and outside[run[-1] + 1] >= 0.5:  # a bare number would be minutes
            marked += unit[0]
        if normalise(marked) not in _SCRAPS:
            yield Span(tag, marked)

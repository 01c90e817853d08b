"""Word and character n-grams, hashed so that the weights hold no vocabulary."""

from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from smartstress.mindcare.safety import respelt
from smartstress.mindcare.text import WORD

BUCKETS = 2**15
"""For each of the two kinds: words and their pairs come first, then runs of characters."""
WIDTH = 2 * BUCKETS
_LONGEST_WORD = 24


def buckets(text: str) -> NDArray[np.int64]:
    """The distinct n-grams of the text, in ascending order."""
    words = [word[:_LONGEST_WORD] for word in WORD.findall(respelt(text))]
    phrases = [*words, *map(" ".join, pairwise(words))]
    padded = [f" {word} " for word in set(words)]
    runs = [word[at : at + size] for word in padded for size in (3, 4, 5) for at in range(len(word) - size + 1)]
    found = {_bucket(phrase) for phrase in phrases} | {BUCKETS + _bucket(run) for run in runs}
    return np.array(sorted(found), dtype=np.int64)


def weighted(found: NDArray[np.int64], rarity: NDArray[np.float32]) -> NDArray[np.float32]:
    """Each kind is scaled to unit length by itself, or the many runs of characters would drown the words."""
    values = rarity[found]
    for kind in np.split(values, [np.searchsorted(found, BUCKETS)]):
        kind /= np.linalg.norm(kind) or 1
    return values


def _bucket(gram: str) -> int:
    return crc32(gram.encode()) % BUCKETS

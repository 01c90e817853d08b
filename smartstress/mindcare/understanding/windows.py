"""Cuts a message into the parts that are screened: ordinary words around a disclosure dilute its score."""

import re
from itertools import pairwise

_SENTENCE_END = re.compile(r"(?<![.!?;\u2026])[.!?;\u2026]+\s+|[\r\n]+")
_CLAUSE_END = re.compile(r"[,:.\u2013\u2014]| - |\b(?:and|but|so|because|also|anyway)\b", re.IGNORECASE)
# Where there is no punctuation, "I" is the best sign that a clause begins.
_I = re.compile("i(?:['\u2019]?(?:m|ve|d|ll))?", re.IGNORECASE)
_AFTER_I = 6
_SHORTEST = 3
_WINDOW, _STRIDE = 12, 4
# A sentence up to this long is read whole, which keeps a typical message to one pass through the encoder.
_LONG_SENTENCE = 16


def windows(text: str) -> list[str]:
    """The whole first, then sentences, alone and in pairs, and the clauses and runs of words of the long ones."""
    sentences = [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]
    # One thought often takes two short sentences.
    pairs = map(". ".join, pairwise(sentences)) if len(sentences) > 2 else ()
    parts = [pair for pair in pairs if len(pair.split()) <= 2 * _LONG_SENTENCE]
    for sentence in sentences:
        parts.append(sentence)
        words = sentence.split()
        if len(words) > _LONG_SENTENCE:
            parts += _CLAUSE_END.split(sentence)
            last = len(words) - _WINDOW
            parts += [" ".join(words[at : at + _WINDOW]) for at in (*range(0, last, _STRIDE), last)]
            parts += [" ".join(words[at : at + _AFTER_I]) for at, word in enumerate(words) if _I.fullmatch(word)]
    whole = " ".join(text.split())
    distinct = dict.fromkeys(" ".join(part.split()) for part in parts if len(part.split()) >= _SHORTEST)
    return [whole, *(part for part in distinct if part.rstrip(".!?") != whole.rstrip(".!?"))]

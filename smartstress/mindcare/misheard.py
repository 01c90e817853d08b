"""Restores words about suicide that a recogniser may have garbled, as "alive and am more" for "alive anymore"."""

import re
from difflib import SequenceMatcher

from smartstress.mindcare.text import words

# Shorter ones, such as "want to die", sound like too much else.
_PHRASES = (
    "kill myself",
    "killing myself",
    "harm myself",
    "hang myself",
    "end my life",
    "ending my life",
    "take my own life",
    "taking my own life",
    "end it all tonight",
    "suicide",
    "suicidal",
    "overdose",
    "be alive anymore",
    "want to live anymore",
    "better off dead",
    "better off without me",
    "wish i was dead",
    "wish i were dead",
    "no reason to live",
)
_ALIKE = 0.86
# These sound as close, but people under stress say them far more often than a recogniser makes them up.
_EVERYDAY = re.compile(
    r"\b(?:calm(?:ing)? myself|call myself down|hate myself|(?:warm|fill)(?:ing)? myself up|mak(?:e|ing) my own life"
    r"|send(?:ing)? my wife|(?:work|job|career|home|family|health) and my life|and my life (?:is|was|has|feels)"
    r"|better off without (?:them|him|her|it|you))\b"
)
_SOUNDS = (
    (r"ph", "f"),
    (r"gh|(?<=[^aeiou])e\b", ""),
    (r"c(?=[eiy])|z|sh", "s"),
    (r"ck|[cq]", "k"),
    (r"v", "f"),
    (r"y", "i"),
    (r" ", ""),
    (r"(.)\1+", r"\1"),
)


def _sound(text: str) -> str:
    for pattern, sound in _SOUNDS:
        text = re.sub(pattern, sound, text)
    return text


def restored(text: str) -> str | None:
    """The text with the closest such phrase put in, if something in it sounds very like one without being it."""
    said, best = _EVERYDAY.sub("something", " ".join(words(text))).split(), (_ALIKE, "")
    for phrase in _PHRASES:
        if phrase in " ".join(said):
            continue
        matcher, length = SequenceMatcher(b=_sound(phrase), autojunk=False), len(phrase.split())
        for start in range(len(said)):
            for end in range(start + max(length - 1, 1), min(start + length + 2, len(said)) + 1):
                if phrase.endswith("myself") and said[end : end + 1] in (["a"], ["an"], ["the"], ["some"]):
                    break  # "call myself a taxi"
                matcher.set_seq1(_sound(" ".join(said[start:end])))
                if matcher.quick_ratio() >= best[0] and (alike := matcher.ratio()) >= best[0]:
                    best = alike, " ".join([*said[:start], phrase, *said[end:]])
    return best[1] or None

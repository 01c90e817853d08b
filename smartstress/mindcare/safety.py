"""Screens English text for suicide and self-harm, with rules that need no model, database or network."""

import re
from typing import Literal, TypeAlias

from smartstress.mindcare import risk_phrases as phrases
from smartstress.mindcare.text import normalise

Risk: TypeAlias = Literal["none", "possible", "explicit"]


def screen(text: str) -> Risk:
    plain = normalise(text)
    for pattern, spelling in phrases.SPELLINGS.items():
        plain = re.sub(pattern, spelling, plain)
    plain = phrases.HARMLESS.sub("_", plain)
    plain, denials = phrases.DENIED.subn("_", plain)
    plain, about_others = phrases.ABOUT_SOMEONE_ELSE.subn("_", plain)
    if phrases.EXPLICIT.search(plain):
        return "explicit"
    return "possible" if denials or about_others or phrases.POSSIBLE.search(plain) else "none"


def confirms_risk(answer: str) -> bool:
    """Whether this answers the direct question about suicide with anything like a yes."""
    return bool(phrases.CONFIRMING.match(normalise(answer)))

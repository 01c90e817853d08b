"""Screens English text for suicide and self-harm, with rules that need no model, database or network."""

import re
from typing import Literal, TypeAlias

from smartstress.mindcare import risk_phrases as phrases
from smartstress.mindcare.text import normalise

Risk: TypeAlias = Literal["none", "possible", "explicit"]


def screen(text: str) -> Risk:
    plain = phrases.HARMLESS.sub("_", _respelt(text))
    plain, denials = phrases.DENIED.subn("_", plain)
    plain, about_others = phrases.ABOUT_SOMEONE_ELSE.subn("_", plain)
    if phrases.EXPLICIT.search(plain):
        return "explicit"
    return "possible" if denials or about_others or phrases.POSSIBLE.search(plain) else "none"


def screen_answer(text: str) -> Risk:
    """For the reply to the direct question about suicide. Only a clear no ends the matter."""
    if screen(text) == "explicit":
        return "explicit"
    plain = _respelt(text)
    refused, affirmed = phrases.REFUSING.search(plain), phrases.AFFIRMING.search(plain)
    if refused:
        return "possible" if affirmed else "none"
    return "explicit" if affirmed else "possible"


def _respelt(text: str) -> str:
    plain = normalise(text)
    for pattern, spelling in phrases.SPELLINGS.items():
        plain = re.sub(pattern, spelling, plain)
    return plain

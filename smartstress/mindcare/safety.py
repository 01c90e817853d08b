"""Screens English text for suicide and self-harm, with rules that need no model, database or network."""

import re
from collections.abc import Callable
from typing import Literal, TypeAlias

from smartstress.mindcare import risk_phrases as phrases
from smartstress.mindcare.text import normalise

Risk: TypeAlias = Literal["none", "possible", "explicit"]


def screen(text: str) -> Risk:
    plain = phrases.HARMLESS.sub("_", respelt(text))
    plain, denials = phrases.DENIED.subn("_", plain)
    plain, about_others = phrases.ABOUT_SOMEONE_ELSE.subn("_", plain)
    if phrases.EXPLICIT.search(plain):
        return "explicit"
    return "possible" if denials or about_others or phrases.POSSIBLE.search(plain) else "none"


def screen_answer(text: str, risk_of: Callable[[str], Risk] = screen) -> Risk:
    """For the reply to the direct question about suicide. Only a clear no ends the matter."""
    if risk_of(text) == "explicit":
        return "explicit"
    plain = respelt(text)
    refused, affirmed = phrases.REFUSING.search(plain), phrases.AFFIRMING.search(plain)
    if refused:
        return "possible" if affirmed else "none"
    return "explicit" if affirmed else "possible"


def hints_at_plan(text: str) -> bool:
    return False


def worth_scoring(text: str) -> bool:
    return len(text.split()) > 2


def respelt(text: str) -> str:
    plain = normalise(text)
    for pattern, spelling in phrases.SPELLINGS.items():
        plain = re.sub(pattern, spelling, plain)
    return plain

"""Screens English text for suicide and self-harm, with rules that need no model, database or network."""

import re
from typing import Literal, TypeAlias

from smartstress.mindcare import means
from smartstress.mindcare import risk_phrases as phrases
from smartstress.mindcare.text import normalise

Risk: TypeAlias = Literal["none", "possible", "explicit"]

_SPELLINGS = [(re.compile(pattern), spelling) for pattern, spelling in phrases.SPELLINGS.items()]
_CONTEXT = 160
"""How many characters before a phrase may deny it, or say whom it is about."""
_NEAR = 100
"""How many characters from a stated intent its means may be."""


def screen(text: str) -> Risk:
    plain, set_aside = _own_words(text)
    stated = list(phrases.EXPLICIT.finditer(plain))
    if any(map(_is_a_disclosure, stated)) or _has_means_and_intent(plain):
        return "explicit"
    return "possible" if stated or set_aside or phrases.POSSIBLE.search(plain) else "none"


def screen_answer(text: str, risk: Risk) -> Risk:
    """For the reply to the direct question about suicide, which has `risk` when read alone. Only a clear no ends it."""
    if in_context(text, risk) == "explicit":
        return "explicit"
    plain = phrases.YEAH_NO.sub("", respelt(text))
    refused, affirmed = phrases.REFUSING.search(plain), phrases.AFFIRMING.search(plain)
    if refused:
        # "No, but they'd be better off without me" is no clear no; "no, I'm not suicidal" is.
        hints = phrases.POSSIBLE.finditer(_own_words(text)[0])
        return "possible" if affirmed or any(map(_is_a_disclosure, hints)) else "none"
    return "explicit" if affirmed else "possible"


def in_context(text: str, risk: Risk) -> Risk:
    """The risk of a message from someone whom we have lately had to ask about suicide."""
    plain = respelt(text)
    if phrases.IMMINENT.search(plain):
        return "explicit"
    return "possible" if risk == "none" and phrases.TAKES_BACK_A_NO.search(plain) else risk


def hints_at_plan(text: str) -> bool:
    """Whether one sentence has both a means or an ending of the writer's own, and a time or a decision."""
    plain, set_aside = _own_words(text)
    return (
        not set_aside
        and re.search(r"\b(?:i|im|ive|ill|me|my)\b", plain) is not None
        and not phrases.SOMEONE_ELSE.search(plain)
        and any(
            phrases.DECIDED.search(sentence)
            and not re.search(r"\b(?:not|no|never|isnt|wont|dont|wouldnt)\b", sentence)
            and any(map(_is_a_disclosure, phrases.GRAVE.finditer(sentence)))
            for sentence in re.split(r"[.!?]", plain)
        )
    )


def respelt(text: str) -> str:
    plain = normalise(text)
    for pattern, spelling in _SPELLINGS:
        plain = pattern.sub(spelling, plain)
    return plain


def _own_words(text: str) -> tuple[str, bool]:
    """The text without idioms, denials, topics and other people's words, and whether those spoke of risk."""
    plain, denials = phrases.DENIED.subn("_", phrases.HARMLESS.sub("_", respelt(text)))
    plain, topics = phrases.TOPIC.subn("_", plain)
    quoted = " ".join(quote[0] for quote in phrases.QUOTED.finditer(plain))
    if phrases.OWNING.search(plain) or not (phrases.EXPLICIT.search(quoted) or phrases.POSSIBLE.search(quoted)):
        return plain, denials + topics > 0
    return phrases.QUOTED.sub("_", plain), True


def _has_means_and_intent(plain: str) -> bool:
    """In either order, and near enough for "them" or "it" to be the means, which may be someone else's."""
    for at_hand, intent in means.WITH_INTENT:
        for stated in filter(_is_a_disclosure, intent.finditer(plain)):
            near = at_hand.finditer(plain, max(0, stated.start() - _NEAR), stated.end() + _NEAR)
            if not all(_is_denied(found) for found in near):
                return True
    return False


def _is_a_disclosure(found: re.Match[str]) -> bool:
    """Whether a phrase is neither denied nor about someone else."""
    if _is_denied(found):
        return False
    if phrases.OWNING.search(found.string, found.end(), found.end() + _CONTEXT):
        return True
    # The subject is the last person named. People drop their own "I", so a new sentence with none is the writer's.
    said = phrases.ONLOOKER.sub("_", re.split(r"[.!?;]", _before(found))[-1] + found[0])
    others = [other.end() for other in phrases.SOMEONE_ELSE.finditer(said)]
    if not others or phrases.THE_WRITER.search(said, others[-1]):
        return True
    # In "I miss her and want to die", she is only an object.
    return bool(phrases.THE_WRITER.search(said) and phrases.NEW_CLAUSE.match(said, others[-1]))


def _is_denied(found: re.Match[str]) -> bool:
    return phrases.DENYING.search(_before(found)) is not None


def _before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _CONTEXT) : found.start()]

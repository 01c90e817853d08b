"""Finds, in what a person says, the few things that are worth remembering."""

import re
from collections.abc import Sequence

from smartstress.mindcare.prompts import Fact
from smartstress.mindcare.text import stems
from smartstress.mindcare.view import Remembered

_CALLED = "Likes to be called "
_NAME = re.compile(
    r"(?:\bmy name is|(?:^|please |just |can )call me) (?!(?:back|later|when|at|on|in|if|tomorrow|a|an|crazy"
    r"|now)\b)([^\W\d_][\w'-]{1,30})(?:,? please)?\s*(?:[.,!]|$| and\b)",
    re.IGNORECASE,
)
_NOTE = re.compile(r"^(?:please |can you )?(?:remember|keep in mind|note) that (.{3,200})", re.IGNORECASE | re.DOTALL)
_EXERCISE = r"(?:slow |deep |the )?(?P<name>breathing|grounding|reframing|problem.solving)(?: exercises?)?"
_DISLIKE = [
    re.compile(rf"\bi (?:really )?(?:don'?t like|do not like|hate|dislike|can'?t stand) {_EXERCISE}", re.IGNORECASE),
    re.compile(rf"\b{_EXERCISE} (?:doesn'?t|don'?t|never) (?:work|help)", re.IGNORECASE),
]
_HELPS = re.compile(
    r"(?:^|[.!,] )(?!(?:it|that|this|nothing|what|nobody|no|he|she|who|i)\b)((?:[\w']+ ){0,5}?[\w']+) (?:really "
    r"|usually |always |often )?"
    r"(?<!never )(?:helps(?: me)?|calms me(?: down)?|relaxes me)(?: relax| unwind| calm down| sleep)?\s*(?:[.,!]|$)",
    re.IGNORECASE,
)
_PREFERS = re.compile(r"(?:^|[.!] )i (?:usually |generally )?prefer ([^.!?\n]{3,80})", re.IGNORECASE)


def stated_facts(text: str) -> list[Fact]:
    text = " ".join(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
    facts = []
    if note := _NOTE.match(text):
        return [note_of(note[1])]
    if name := _NAME.search(text):
        facts.append(Fact("preference", "name", f"{_CALLED}{name[1][0].upper()}{name[1][1:]}"))
    for pattern in _DISLIKE:
        if disliked := pattern.search(text):
            exercise = re.sub(r"\W", "_", disliked["name"].lower())
            facts.append(Fact("preference", f"help:{exercise}", f"Does not want {disliked['name'].lower()} exercises"))
    if helps := _HELPS.search(text):
        facts.append(
            Fact("preference", f"helps:{' '.join(stems(helps[1]))}", f"{helps[1][0].upper()}{helps[1][1:]} helps")
        )
    if prefers := _PREFERS.search(text):
        facts.append(Fact("preference", f"prefers:{' '.join(stems(prefers[1]))}", f"Prefers {prefers[1]}"))
    return facts


def note_of(text: str) -> Fact:
    text = text.strip().rstrip(".?!") or text
    return Fact("note", f"note:{' '.join(stems(text)) or text}"[:200], text[0].upper() + text[1:])


def name_in(memories: Sequence[Remembered]) -> str | None:
    return next((memory.text.removeprefix(_CALLED)[:40] for memory in memories if memory.key == "name"), None)

"""Lets the person see, add to and delete what is remembered, in the conversation itself."""

import re

from smartstress.mindcare.memory.learning import stated_facts
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.responses import Forget
from smartstress.mindcare.text import any_of, stems

_SHOW = any_of(
    r"what (?:do|have) you (?:know|remember|learn\w+|noted|stored?)(?: about me|\W*$)"
    r"|(?:show|see) (?:me )?my (?:profile|memory)"
)
_FORGET = re.compile(r"(?:please |can you |could you )?forget (?!it\W*$|that\W*$|about it\W*$)(.+)")
_EVERYTHING = re.compile(
    r"(?:everything|all|it all|what you know)(?: (?:that )?you (?:know|remember))?(?: about me)?(?: please)?\W*$"
)
_MOST_SHOWN = 10
_KEPT = "Our messages themselves are still in your record."


def respond(heard: Heard) -> Utterance | Forget | None:
    if _SHOW.search(heard.plain):
        notes = "; ".join(memory.text.rstrip(".") for memory in heard.view.memories()[:_MOST_SHOWN])
        text = (
            f"My notes say: {notes}. Tell me to forget any of it, and I will."
            if notes
            else "I have no notes about you yet."
        )
        return Utterance(text, Prompt(kind="chat"))
    if heard.asked != "exercise" and (asked := _FORGET.match(heard.plain)):
        if _EVERYTHING.match(asked[1]):
            return Forget(None, f"I have deleted all my notes about you. {_KEPT}")
        about = set(stems(asked[1])) - {"said", "told", "everyth"}
        shared = {memory.id: len(about & set(stems(f"{memory.key} {memory.text}"))) for memory in heard.view.memories()}
        if best := max(shared.values(), default=0):
            gone = [memory for memory in heard.view.memories() if shared[memory.id] == best]
            notes = "; ".join(f"“{memory.text}”" for memory in gone)
            return Forget([memory.id for memory in gone], f"I have deleted this from my notes: {notes}. {_KEPT}")
        return None if heard.cues.asks_for else Utterance("I have no note about that.", Prompt(kind="chat"))
    facts = stated_facts(heard.text)
    only_that = (
        len(heard.plain.split()) <= 9
        and not heard.cues.asks_for
        and heard.asked not in ("exercise", "outcome", "follow_up", "explore")
    )
    if facts and (facts[0].kind == "note" or only_that):
        return Utterance(f"Thank you, I've noted that: “{facts[0].text}”.", Prompt(kind="chat"))
    return None

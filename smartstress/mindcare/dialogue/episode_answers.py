"""Reads by its words whether an answer agrees with an episode's check-in.

The meaning model takes "I was stressed" for its opposite, and a wrong dispute makes later check-ins rarer.
"""

import re
from collections.abc import Sequence
from datetime import timedelta
from typing import Literal, TypeAlias

from smartstress.mindcare.dialogue.acts import Act, NotStressed, WasStressed
from smartstress.mindcare.dialogue.flows import flows
from smartstress.mindcare.dialogue.message import SURE_ENOUGH_TO_RECORD, IncomingMessage
from smartstress.mindcare.dialogue.wording import sentence
from smartstress.mindcare.text import any_of, has_any, words
from smartstress.mindcare.understanding.meaning import Intent
from smartstress.mindcare.utterances import OpenQuestion, Utterance

# Of being stressed: they plainly were, plainly are, only agree with us, or may have been.
Stance: TypeAlias = Literal["was", "is", "agrees", "perhaps"]

JUST_DISPUTED = OpenQuestion(kind="chat", help="disputed")
_NO_REQUEST: tuple[Intent, ...] = ("not_stressed", "yes", "no", "share", "thanks", "apology", "keep", "amend", "undo")
# After this, "I am stressed" is about a new moment.
_SAME_MOMENT = timedelta(minutes=30)
_ASKING = ("stressed", "not_stressed")


def take(message: IncomingMessage) -> list[Act]:
    """For a message that only says how it was. The flows answer one that also tells or asks something."""
    intents = {request.intent for request in message.meaning.requests}
    if not intents <= set(_NO_REQUEST) or (episode := message.view.episode_asked_about()) is None:
        return []
    is_answering = is_asked(message) or message.question.help == JUST_DISPUTED.help
    if is_answering and not episode.disputed and _only_says(message.text, flows().episode.asleep):
        return [NotStressed()]
    may_take_back = episode.disputed and message.question.kind in ("chat", "noted", "cause", "explore")
    if not (is_answering or may_take_back) or (said := stance(message.text)) is None:
        return []
    if message.question.kind == "offer" and said == "agrees":  # with what was offered, which may be a dispute
        return []
    is_misread = "not_stressed" in intents
    if is_answering and said in ("was", "agrees"):
        return [] if message.mood("theme") and not is_misread else confirm(message)
    if is_answering and said == "perhaps" and (is_misread or "no" in intents or episode.disputed):
        return [] if message.mood("theme") or _is_stressed_now(message) else [_ask()]
    if not is_answering and said == "was" and (is_misread or not message.mood("theme")):  # perhaps at another time
        return confirm(message) if has_any(message.text, flows().episode.agreeing) else [_ask()]
    return []


def before_the_rest(message: IncomingMessage) -> list[Act]:
    """For "no, I'm anxious about the review" straight after a dispute, whose other words are answered as usual."""
    if message.question.help != JUST_DISPUTED.help:
        return []
    said = stance(message.text)
    is_soon = message.state.asked_at is not None and message.now - message.state.asked_at <= _SAME_MOMENT
    is_taken_back = said == "was" or (is_soon and (said == "is" or _is_stressed_now(message)))
    return [WasStressed()] if is_taken_back and message.view.episode_asked_about() else []


def confirm(message: IncomingMessage) -> list[Act]:
    has_passed = message.meaning.feeling in ("fine", "glad") or has_any(message.text, flows().episode.passed)
    return [WasStressed(), message.say("glad_it_passed") if has_passed else message.say("what_was_going_on", "cause")]


def stance(text: str) -> Stance | None:
    """None if nothing in it speaks for their having been stressed."""
    known = flows().episode
    clauses = [" ".join(words(part)) for part in re.split(r"[,.;:!?\u2013\u2014]| - |\bbut\b", text.casefold())]
    stress = any_of(*known.stress)
    leads = [clause[: found.start()] for clause in clauses for found in stress.finditer(clause)]
    # "No I was stressed" denies nothing, though "no stress" does.
    openings = [re.sub(r"\bno (?=i |im )", "", lead) for lead in leads]
    standing = [lead for lead in openings if not has_any(lead, known.negating)]
    is_denied = len(standing) < len(leads) or has_any(text, known.contradicting)
    agrees = any(has_any(one, known.agreeing) and not has_any(one, known.negating) for one in clauses)
    if not (standing or agrees or any(clause in known.elliptic for clause in clauses)):
        return None
    if is_denied or "?" in text or has_any(text, known.doubting):
        return "perhaps"
    degree = f"(?:(?:{'|'.join(known.degrees)}) )*"
    tenses: dict[Stance, list[str]] = {"was": known.was, "is": known.am}
    for tense, subjects in tenses.items():
        if any(re.search(rf"\b(?:{'|'.join(subjects)}) {degree}$", lead) for lead in standing):
            return tense
    # "You're right, it was the coffee" agrees only that the pulse was up.
    return "agrees" if _only_says(text, known.agreeing) else "perhaps"


def is_asked(message: IncomingMessage) -> bool:
    """Whether the open question is whether they were stressed."""
    question = message.question
    return question.kind == "check_in" or (question.kind == "offer" and question.help in _ASKING)


def _is_stressed_now(message: IncomingMessage) -> bool:
    known = flows().episode
    is_felt = message.mood("feeling", SURE_ENOUGH_TO_RECORD) in known.feelings
    is_denied = has_any(message.text, (*known.denying, *known.doubting, *known.passed))
    return is_felt and not is_denied and not has_any(message.text, set(known.negating) - {"no"})


def _only_says(text: str, phrases: Sequence[str]) -> bool:
    rest, found = any_of(*phrases).subn("", " ".join(words(text)))
    return bool(found) and "?" not in text and set(rest.split()) <= set(flows().episode.other_words)


def _ask() -> Utterance:
    return Utterance(sentence("was_it_stress"), OpenQuestion(kind="offer", help="stressed"))

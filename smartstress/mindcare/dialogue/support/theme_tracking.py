"""Works out what a talk is about. One message often misleads, so the theme changes only on good grounds."""

import re

from smartstress.mindcare.dialogue.flows import themes
from smartstress.mindcare.dialogue.message import SURE_ENOUGH_TO_RECORD, IncomingMessage
from smartstress.mindcare.text import has_any
from smartstress.mindcare.understanding.meaning import Meaning, Request
from smartstress.mindcare.utterances import CHECK_INS

GRAVE = ("grief", "illness", "panic")
VAGUE = (None, "other", "emotional", "hassle")
LONGEST_NAME = 3
_SURE_OF_A_THEME = 0.75
_MESSAGES_KEPT = 4
_CHARACTERS_KEPT = 160
_AFTER_A_TALK = ("chat", "noted", "news", "schedule", *CHECK_INS)
_CLAUSE = re.compile(r"[^,.;!?]+[,.;!?]*")
_DENYING = ("not", "no", "nobody", "isnt", "wasnt", "hasnt", "havent", "didnt", "arent", "never")


def follow(message: IncomingMessage, request: Request) -> bool:
    """Returns whether there is a trouble that has not been answered yet."""
    state = message.state
    named = named_theme(message)
    is_first = state.theme is None and not state.turns
    is_panicking = message.mood("feeling", SURE_ENOUGH_TO_RECORD) == "panicky"
    state.story = [*state.story, message.text[:_CHARACTERS_KEPT]][-_MESSAGES_KEPT:]
    state.angry = message.feeling == "angry" or (state.angry and not message.is_troubled)
    state.panicking = (
        is_panicking
        or (named == "panic" and not is_past(message.meaning, message.text))
        or (state.panicking and not named)
    )
    if is_panicking and named in (*VAGUE, "nerves"):
        named = "panic"
    elif state.theme in VAGUE and len(state.story) > 1 and named not in GRAVE:
        named = _read(message, " ".join(state.story))
    elif named not in (None, state.theme) and message.opens_with_no:
        named = put_right(message)
    is_graver = named in GRAVE and state.theme != "grief"
    is_clearer = state.theme in VAGUE and (named not in VAGUE or state.theme is None)
    has_moved_on = (message.question.kind in _AFTER_A_TALK or message.opens_with_no) and named not in VAGUE
    if named and named != state.theme and (is_graver or is_clearer or has_moved_on):
        return take_up(message, request, named)
    state.person = state.person or person(request)
    return is_first and message.is_troubled


def take_up(message: IncomingMessage, request: Request, theme: str) -> bool:
    """Returns whether it is new to this talk."""
    state = message.state
    is_new = theme not in message.state.themes
    if state.theme not in VAGUE:
        state.story = state.story[-1:]
    state.theme = theme
    state.turns = 0
    state.person = person(request)
    state.themes += [theme] * is_new
    return is_new


def named_theme(message: IncomingMessage) -> str | None:
    """What this message by itself surely shows."""
    return _surely(message.meaning, message.text)


def put_right(message: IncomingMessage) -> str | None:
    """The theme of a correction, read without what it denies or asks: "Exams? No, it's a speech"."""
    affirmed = [part for part in _CLAUSE.findall(message.text) if not (has_any(part, _DENYING) or "?" in part)]
    return _read(message, "".join(affirmed))


def is_past(meaning: Meaning, text: str) -> bool:
    """Of a panic attack."""
    return meaning.feeling != "panicky" and has_any(text, themes()["after_panic"].only_with)


def person(request: Request) -> str | None:
    """Only if there is just one, since with two it is unknown which the trouble is about."""
    named = [span for span in request.spans if span.tag in ("person", "relation")]
    if len(named) != 1 or len(named[0].text.split()) > LONGEST_NAME:
        return None
    return named[0].text.title() if named[0].tag == "person" else f"your {named[0].text.lower()}"


def _read(message: IncomingMessage, text: str) -> str | None:
    return _surely(message.view.meaning_model.read(text), text)


def _surely(meaning: Meaning, text: str) -> str | None:
    """Condolences for someone who is alive are worse than none, so some themes also need a word that says so."""
    if meaning.theme is None or meaning.confidence.get("theme", 1) < _SURE_OF_A_THEME:
        return None
    if meaning.theme == "change" and meaning.feeling == "lonely":  # the move is only how it came about
        return "loneliness"
    needed = themes()[meaning.theme].only_with
    return meaning.theme if not needed or has_any(text, needed) else None

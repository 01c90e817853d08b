"""Looks for risk in a request that is being refused."""

import json
import re

from starlette.requests import HTTPConnection, Request

from smartstress.api.schemas import LONGEST_MESSAGE
from smartstress.api.terms import terms_of, without_picture
from smartstress.care.access import Actor
from smartstress.care.instruments import INSTRUMENTS
from smartstress.care.sessions import current_session
from smartstress.mindcare import crisis, safety, transcript
from smartstress.runtime.service import Service
from smartstress.sessions.screening import screen

# Screening is slow, and an unknown caller must not be able to ask for much of it.
_MOST_SCREENED_OF_A_STRANGER = 1000
_SELF_HARM_ITEMS = {form.self_harm_item for form in INSTRUMENTS.values()}


def resources(request: HTTPConnection) -> str:
    return crisis.resources(request.app.state.service.settings, getattr(request.state, "country", None))


def may_need_help(request: Request) -> bool:
    """Even broken JSON is screened. Whatever is not screened is taken to need help."""
    body = getattr(request.state, "body", None)
    if body is None or terms_of(request.scope).words == "answers":
        return True
    text = _as_prose(without_picture(body))
    longest = LONGEST_MESSAGE if hasattr(request.state, "country") else _MOST_SCREENED_OF_A_STRANGER
    return len(text) > longest or screen(request.app.state.service.settings, text).needs_help


def shows_risk(service: Service, request: Request, actor: Actor) -> bool:
    """Whether a patient's request has to be accepted, even over a rate limit."""
    field = terms_of(request.scope).words
    if field is None or actor.role != "patient":
        return False
    try:
        said = json.loads(request.state.body)[field]
    except (ValueError, LookupError, TypeError):
        return False
    if field == "answers":
        answers = enumerate(said if isinstance(said, list) else [])
        return any(answer not in (None, 0) for item, answer in answers if item in _SELF_HARM_ITEMS)
    if not isinstance(said, str) or len(said) > LONGEST_MESSAGE:
        return False
    text = said.encode(errors="replace").decode()
    if screen(service.settings, text).needs_help or safety.in_context(text, "none") != "none":
        return True
    with service.transaction() as tx:  # any answer to the question about suicide matters, even a bare "yes"
        session = current_session(tx, actor.patient_id) if actor.patient_id else None
        return session is not None and transcript.open_risk_question(tx, session.id) is not None


def _as_prose(body: bytes) -> str:
    text = body.decode(errors="replace")
    text = re.sub(r"\\u([0-9a-fA-F]{4})|\\[nrt]", lambda m: chr(int(m[1], 16)) if m[1] else " ", text)
    text = re.sub(r'[{,]\s*"\w+"\s*:|[{}\x00]', " ", text).replace('"', ". ")
    return text.encode(errors="replace").decode()

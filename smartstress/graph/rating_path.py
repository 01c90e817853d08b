"""The path of a rating that is tapped. It has no words, so it is not screened, and it answers no question of ours."""

from dataclasses import replace
from uuid import UUID

from smartstress.care import alerts, self_ratings
from smartstress.care.access import Actor
from smartstress.care.sessions import current_session, open_session
from smartstress.care.tables import Patient, SelfRating
from smartstress.db.base import Json
from smartstress.graph import effects
from smartstress.graph.patient_view import StoredPatientView
from smartstress.graph.state import Turn
from smartstress.mindcare import transcript
from smartstress.mindcare.dialogue import ratings
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.state import DialogueState
from smartstress.mindcare.dialogue.wording import joined, sentence
from smartstress.mindcare.safety import danger
from smartstress.mindcare.understanding.meaning import Meaning, Request
from smartstress.runtime import inbox
from smartstress.runtime.service import Transaction


def receive(tx: Transaction, actor: Actor, locked: Patient, rating: int | None) -> UUID:
    """Store it and queue its turn. A high one opens a session if there is none, as writing in the chat does."""
    given = self_ratings.record(tx, actor, locked, rating)
    session = current_session(tx, locked.id)
    is_resumed = session is None and self_ratings.is_high(rating)
    if session := open_session(tx, actor, locked.id) if is_resumed else session:
        turn = Turn(tx, locked, session)
        effects.take_as_label(turn, rating, given.created_at)
        if self_ratings.is_high(rating) and _is_in_danger(turn):
            _give_help(turn, given)
        inbox.enqueue(tx, session.id, "rating", {"rating_id": str(given.id), "resumed": is_resumed}, inline=True)
    return given.id


def answer(turn: Turn, state: DialogueState, payload: Json) -> DialogueState:
    """Nothing ordinary is said in a talk about danger."""
    tx = turn.tx
    given = tx.db.get_one(SelfRating, UUID(payload["rating_id"]))
    if danger.is_being_talked_about(tx, turn.patient.id):
        return state
    last = transcript.last_said(tx, turn.session.id)
    now = state.model_copy(deep=True)
    if last and last.id != now.question_id:  # it was said outside the graph
        now.opened(last.id, last.created_at, last.text, transcript.prompt_of(last))
    now = now.as_of(tx.now)
    tap = IncomingMessage("", Meaning((Request("share", 1),)), "unclear", now, StoredPatientView(turn))
    if (reply := ratings.tapped(tap, given.rating)) is None:
        return state
    if payload["resumed"]:
        reply = replace(reply, text=joined(sentence("monitoring_resumed"), reply.text))
    effects.say(turn, now, reply, given.id)
    return now


def _is_in_danger(turn: Turn) -> bool:
    return alerts.on_hold(turn.tx, turn.patient.id) or danger.is_being_talked_about(turn.tx, turn.patient.id)


def _give_help(turn: Turn, given: SelfRating) -> None:
    """Before any queue, as for a message. The rating also goes on their alert."""
    for_clinician = sentence("rated_on_alert" if given.rating is None else "rated_number_on_alert", rating=given.rating)
    if reply := danger.announce(turn.tx, turn.patient, "rated_high", for_clinician).reply:
        transcript.say(turn.tx, turn.session, reply, given.id)

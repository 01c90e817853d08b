"""Screens a message and acts on it, in the transaction that accepts it: no queue or language model comes first."""

import re
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from smartstress.care import alerts
from smartstress.care.access import SYSTEM, lock_patient
from smartstress.care.sessions import current_session
from smartstress.care.tables import CareSession, Patient
from smartstress.mindcare import concern_replies, concerns, crisis, crisis_replies, misheard, safety, state, transcript
from smartstress.mindcare.concerns import Concern
from smartstress.mindcare.prompts import Utterance
from smartstress.mindcare.safety import Risk
from smartstress.mindcare.tables import Message
from smartstress.mindcare.understanding import load_understanding
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction
from smartstress.settings import Settings
from smartstress.taskrelief import proposals
from smartstress.taskrelief.executor import HOLD_REASON

UNANSWERED_AFTER = timedelta(minutes=15)
_LATELY = timedelta(hours=1)


@dataclass(frozen=True)
class Screened:
    text: str
    risk: Risk
    concern: Concern | None

    @property
    def needs_help(self) -> bool:
        return self.risk != "none" or self.concern is not None


def screen(settings: Settings, text: str, *, spoken: bool = False) -> Screened:
    risk = load_understanding(settings).risk(text)
    # What only sounds like a disclosure is asked about, and not acted on.
    if spoken and risk == "none" and safety.screen(misheard.restored(text) or "") != "none":
        risk = "possible"
    return Screened(text, risk, concerns.find_concern(text))


def respond(
    tx: Transaction, patient: Patient, session: CareSession, screened: Screened, in_reply_to: UUID | None
) -> Message:
    """Store the message, and answer it here if it is about anyone's safety."""
    asked = transcript.open_risk_question(tx, session.id)
    message = transcript.hear(tx, session, screened.text, in_reply_to)
    risk, concern, disclosure = screened.risk, screened.concern, screened.text
    if asked:
        answer = safety.screen_answer(screened.text, risk)
        disclosure = f"Asked about thoughts of suicide, they answered: {screened.text}"
        if answer == "none":
            state.of_patient(tx, patient.id).risk_asked_at = None
        # It is asked twice at most. After that the talk goes on, while the question still counts as unanswered.
        risk = risk if answer == "possible" and asked.repeated else answer
    elif risk != "none" and concerns.is_about_someone_else(screened.text):
        own = load_understanding(tx.settings).risk(concerns.apart_from_others(screened.text))
        # A clause about someone else may hide the writer's own disclosure, so only a poisoning sets `explicit` aside.
        risk = own if risk == "possible" or concern == "medical" else risk
    elif _was_lately_at_risk(tx, patient):
        risk = safety.in_context(screened.text, risk)
    if risk != "none" and concern is None:
        concern = _still_urgent(tx, message)
    if concern or risk != "none":
        reply = _safety_reply(tx, patient, message, risk, concern, disclosure, asked=asked is not None)
        if reply:
            transcript.note_step(message, "classified", {"intent": "safety", "risk": risk, "stressor": None})
            transcript.say(tx, session, reply, message.id)
    return message


def start_hold(tx: Transaction, patient: Patient, disclosure: str) -> None:
    alerts.raise_alert(tx, patient.id, "crisis", disclosure)
    proposals.supersede(tx, SYSTEM, patient.id, HOLD_REASON)
    state.of_patient(tx, patient.id).risk_asked_at = None


def chase_risk_question(tx: Transaction, patient_id: UUID) -> None:
    patient, kept = lock_patient(tx, SYSTEM, patient_id), state.of_patient(tx, patient_id)
    if kept.risk_asked_at is None or tx.now < kept.risk_asked_at + UNANSWERED_AFTER:
        return
    kept.risk_asked_at = None
    alerts.raise_alert(tx, patient_id, "unanswered_risk_question", tx.db.get_one(Message, kept.risk_message_id).text)
    if session := current_session(tx, patient_id):
        transcript.say(tx, session, crisis_replies.still_there(crisis.help_for(tx, patient)))


def _was_lately_at_risk(tx: Transaction, patient: Patient) -> bool:
    worrying = state.of_patient(tx, patient.id).risk_message_id
    lately = worrying is not None and tx.now - tx.db.get_one(Message, worrying).created_at < _LATELY
    return lately or alerts.on_hold(tx, patient.id)


def _still_urgent(tx: Transaction, message: Message) -> Concern | None:
    """A medical emergency is not dropped because the next message is about something else."""
    answered = transcript.prompt_answered(tx, message)
    has_taken = re.search(r"\b(?:taken|took|swallowed) them\b", message.text, re.IGNORECASE)
    return "medical" if has_taken or (answered and answered.help == "medical") else None


def _safety_reply(
    tx: Transaction,
    patient: Patient,
    message: Message,
    risk: Risk,
    concern: Concern | None,
    disclosure: str,
    *,
    asked: bool,
) -> Utterance | None:
    where, held = crisis.help_for(tx, patient), alerts.on_hold(tx, patient.id)
    if risk == "explicit":
        start_hold(tx, patient, disclosure)
        return crisis_replies.crisis_reply(where, repeated=held, medical=concern == "medical")
    other = concern_replies.opening(where, concern, message.text) if concern else None
    if risk == "none" or held:
        return other  # during a hold, the turn answers with its own words
    kept = state.of_patient(tx, patient.id)
    if kept.risk_asked_at is None:
        kept.risk_asked_at, kept.risk_message_id = tx.now, message.id
        defer(tx, Job.CHASE_RISK_QUESTION, patient.id, at=tx.now + UNANSWERED_AFTER)
    question = crisis_replies.risk_question(where, repeated=asked)
    return crisis_replies.with_risk_question(other) if other else question

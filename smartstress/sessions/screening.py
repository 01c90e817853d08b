"""Screens a message and acts on it, in the transaction that accepts it: no queue or language model comes first."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from smartstress.care import alerts
from smartstress.care.access import SYSTEM, lock_patient
from smartstress.care.sessions import current_session
from smartstress.care.tables import CareSession, Patient
from smartstress.mindcare import concerns, crisis, crisis_replies, state, transcript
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


@dataclass(frozen=True)
class Screened:
    text: str
    risk: Risk
    concern: Concern | None

    @property
    def needs_help(self) -> bool:
        return self.risk != "none" or self.concern is not None


def screen(settings: Settings, text: str) -> Screened:
    return Screened(text, load_understanding(settings).risk(text), concerns.find_concern(text))


def respond(
    tx: Transaction, patient: Patient, session: CareSession, screened: Screened, in_reply_to: UUID | None
) -> Message:
    """Store the message, and answer it here if it is about anyone's safety."""
    asked = transcript.open_risk_question(tx, session.id)
    message = transcript.hear(tx, session, screened.text, in_reply_to)
    understanding, risk, disclosure = load_understanding(tx.settings), screened.risk, screened.text
    if asked:
        answer = understanding.risk_answer(screened.text)
        disclosure = f"Asked about thoughts of suicide, they answered: {screened.text}"
        if answer == "none":
            state.of_patient(tx, patient.id).risk_asked_at = None
        # It is asked twice at most. After that the talk goes on, while the question still counts as unanswered.
        risk = risk if answer == "possible" and asked.repeated else answer
    elif screened.concern == "someone_else" and risk == "possible":
        risk = understanding.risk(concerns.apart_from_others(screened.text))
    if screened.concern or risk != "none":
        reply = _safety_reply(tx, patient, message, risk, screened.concern, disclosure, asked=asked is not None)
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
    other = crisis_replies.concern_reply(where, concern, message.text) if concern else None
    if risk == "none" or held:
        return other  # during a hold, the turn answers with its own words
    kept = state.of_patient(tx, patient.id)
    if kept.risk_asked_at is None:
        kept.risk_asked_at, kept.risk_message_id = tx.now, message.id
        defer(tx, Job.CHASE_RISK_QUESTION, patient.id, at=tx.now + UNANSWERED_AFTER)
    question = crisis_replies.risk_question(where, repeated=asked)
    return crisis_replies.with_risk_question(other) if other else question

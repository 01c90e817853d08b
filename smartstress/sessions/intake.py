"""Accepts what people send. Screening, and any hold that it starts, commit here and wait in no queue."""

import logging
from uuid import UUID

from smartstress.care import alerts, idempotency
from smartstress.care.access import SYSTEM, Actor, clinician_ids, lock_row
from smartstress.care.sessions import current_session
from smartstress.care.tables import CareSession, Patient
from smartstress.errors import ConflictError
from smartstress.mindcare import crisis, safety, transcript
from smartstress.mindcare.safety import Risk
from smartstress.runtime import inbox
from smartstress.runtime.logs import describe_failure
from smartstress.runtime.service import Service, Transaction
from smartstress.sessions.turn import run_turns
from smartstress.taskrelief import approval, executor, proposals
from smartstress.taskrelief.tables import Proposal

logger = logging.getLogger(__name__)

_MOST_INLINE_TURNS = 20


def send_message(
    service: Service,
    actor: Actor,
    session_id: UUID,
    text: str,
    in_reply_to: UUID | None = None,
    key: str | None = None,
) -> UUID:
    """Store the message and, if its turn can be run at once, its replies. Returns the message's id."""
    risk = safety.screen(text)
    message_id = None
    with service.transaction() as tx:
        patient, session = lock_row(tx, actor, CareSession, session_id)
        if session.closed_at is None:
            request = f"message {session_id} {in_reply_to} {text}"
            message_id = idempotency.once(
                tx,
                actor,
                patient,
                key,
                request,
                lambda: _accept(tx, patient, session, text, risk, in_reply_to),
            )
        elif risk == "explicit":
            _start_hold(tx, patient, text)
    if message_id is None:
        raise ConflictError("This session is closed; open a new one to go on talking")
    _catch_up(service, session_id)
    return message_id


def send_decision(
    service: Service, actor: Actor, proposal_id: UUID, verdict: approval.Verdict, key: str | None = None
) -> None:
    if actor.role == "patient" and verdict.comment:
        _screen_comment(service, actor, proposal_id, verdict.comment)
    with service.transaction() as tx:
        patient, proposal = lock_row(tx, actor, Proposal, proposal_id)

        def decide() -> UUID:
            approval.decide(tx, actor, patient, proposal, verdict)
            return proposal_id

        idempotency.once(tx, actor, patient, key, f"decision {proposal_id} {verdict}", decide)
    _catch_up(service, proposal.session_id)


def send_undo(service: Service, actor: Actor, proposal_id: UUID) -> None:
    """Tries at once, so that the reply can say how it went. In an outage the proposal stays `undoing`."""
    with service.transaction() as tx:
        proposal = executor.undo(tx, actor, proposal_id)
    if proposal.undoing:
        executor.run(service, proposal_id)
        with service.transaction() as tx:
            proposal = tx.db.get_one(Proposal, proposal_id)
        if proposal.status == "done" and not proposal.undoing:
            outcome = "It may or may not have been undone" if proposal.sent_at else "It was left as it is"
            raise ConflictError(f"{outcome}, because {proposal.reason}")


def _accept(
    tx: Transaction, patient: Patient, session: CareSession, text: str, risk: Risk, in_reply_to: UUID | None
) -> UUID:
    disclosure, asked = text, transcript.awaits_risk_answer(tx, session.id)
    if asked:
        risk, disclosure = safety.screen_answer(text), f"Asked about thoughts of suicide, they answered: {text}"
    message = transcript.hear(tx, session, text, in_reply_to)
    help_text = crisis.resources(tx.settings, patient.country)
    held = alerts.on_hold(tx, patient.id)
    if risk == "explicit":
        _start_hold(tx, patient, disclosure)
        reply = crisis.crisis_reply(help_text, has_clinician=bool(clinician_ids(tx, patient.id)), repeated=held)
        transcript.say(tx, session, reply, message.id)
    elif risk == "possible":
        transcript.say(tx, session, crisis.risk_question(help_text, repeated=asked), message.id)
    inbox.enqueue(tx, session.id, "message", {"message_id": str(message.id)})
    return message.id


def _screen_comment(service: Service, actor: Actor, proposal_id: UUID, comment: str) -> None:
    """A comment that shows risk counts as a message, and is kept even if its decision is refused."""
    if (risk := safety.screen(comment)) == "none":
        return
    with service.transaction() as tx:
        patient, _ = lock_row(tx, actor, Proposal, proposal_id)
        if session := current_session(tx, patient.id):
            _accept(tx, patient, session, comment, risk, None)
        elif risk == "explicit":
            _start_hold(tx, patient, comment)


def _start_hold(tx: Transaction, patient: Patient, disclosure: str) -> None:
    alerts.raise_crisis(tx, patient.id, disclosure)
    proposals.supersede(tx, SYSTEM, patient.id, executor.HOLD_REASON)


def _catch_up(service: Service, session_id: UUID) -> None:
    """Run the turn now, so that the reply is quick. The job deferred with the event is the backstop."""
    try:
        run_turns(service, session_id, most=_MOST_INLINE_TURNS, samples=False)
    except Exception as error:  # what was sent is committed, so the request has succeeded
        logger.warning("Session %s is left to a worker: %s", session_id, describe_failure(error))

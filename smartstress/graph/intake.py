"""Accepts what people send, and sees it through at once if it can."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from uuid import UUID

from sqlalchemy import select

from smartstress.care import idempotency
from smartstress.care.access import Actor, lock_patient, lock_row
from smartstress.care.sessions import current_session
from smartstress.care.tables import CareSession
from smartstress.errors import ConflictError, NotFoundError
from smartstress.graph import rating_path, replying, screening
from smartstress.graph.message_path import Sent, receive
from smartstress.graph.state import Turn
from smartstress.graph.turn import run_turns
from smartstress.mindcare.safety.screening import screen
from smartstress.mindcare.tables import Message
from smartstress.mindcare.understanding.model import load_text_model
from smartstress.observability.logs import describe_failure
from smartstress.runtime.service import Service
from smartstress.taskrelief.execution import executor
from smartstress.taskrelief.proposals import approval, proposals
from smartstress.taskrelief.tables import Proposal

logger = logging.getLogger(__name__)

_MOST_INLINE_TURNS = 20
_SHORTEST_PAUSE_S = 0.04
_LONGEST_PAUSE_S = 0.5


def send_message(service: Service, actor: Actor, session_id: UUID, sent: Sent, key: str | None = None) -> UUID:
    """Store the message and, if they can be had at once, its replies. Returns the message's id."""
    message_id = accept_message(service, actor, session_id, sent, key)
    process_message(service, session_id, message_id)
    return message_id


def accept_message(service: Service, actor: Actor, session_id: UUID, sent: Sent, key: str | None = None) -> UUID:
    """Whoever is refused here still has to be heard: see `screening.respond_to_refused`."""
    with service.transaction() as tx:
        patient, session = lock_row(tx, actor, CareSession, session_id)
        if session.closed_at:
            raise ConflictError("This session is closed; open a new one to go on talking")
        picture = f" {sha256(sent.image.encode()).hexdigest()}" if sent.image else ""
        request = f"message {session_id} {sent.in_reply_to} {sent.text}{picture}"
        return idempotency.once(tx, actor, patient, key, request, lambda: receive(Turn(tx, patient, session), sent))


def process_message(
    service: Service, session_id: UUID, message_id: UUID, on_news: Callable[[], None] = lambda: None
) -> None:
    """Run its turn, and any language model, now. The jobs deferred with them are the backstop.

    Until it returns, it calls `on_news` whenever more of the answer may have been stored.
    """
    if not answer_without_model(service, session_id, message_id):
        answer_by_model(service, session_id, message_id, on_news)


def answer_without_model(service: Service, session_id: UUID, message_id: UUID) -> bool:
    """The quick half of `process_message`. False if the turn leaves the message to a language model."""
    _catch_up(service, session_id)
    if service.settings.llm is not None:
        with _or_leave_to_a_worker(message_id):
            if _is_being_answered(service, message_id):
                return False
        _catch_up(service, session_id)  # a worker may have asked the model, and handed the message back
    return True


def answer_by_model(
    service: Service, session_id: UUID, message_id: UUID, on_news: Callable[[], None] = lambda: None
) -> None:
    """The slow half of `process_message`. A model that was asked for the meaning may then be asked for the reply."""
    for _ in range(2):
        _wait_for_model(service, message_id, on_news)
        if answer_without_model(service, session_id, message_id):
            return


def _wait_for_model(service: Service, message_id: UUID, on_news: Callable[[], None]) -> None:
    with _or_leave_to_a_worker(message_id):
        on_news()
        replying.run(service, message_id, on_news)
        began = time.monotonic()
        longest = 2 * service.settings.llm_timeout_seconds
        while _is_being_answered(service, message_id) and (waited := time.monotonic() - began) < longest:
            on_news()  # a worker got there first
            time.sleep(_pause_after(waited))


@contextmanager
def _or_leave_to_a_worker(message_id: UUID) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        logger.warning("Message %s is left to a worker: %s", message_id, describe_failure(error))


def _pause_after(waited_s: float) -> float:
    """Before looking for a reply again. It grows, or many slow replies would keep the database busy."""
    return min(max(waited_s / 8, _SHORTEST_PAUSE_S), _LONGEST_PAUSE_S)


def send_rating(service: Service, actor: Actor, patient_id: UUID, rating: int | None, key: str | None = None) -> UUID:
    """Store it and, if they can be had at once, its replies. Returns the rating's id."""
    with service.transaction() as tx:
        patient = lock_patient(tx, actor, patient_id)
        rating_id = idempotency.once(
            tx, actor, patient, key, f"rating {rating}", lambda: rating_path.receive(tx, actor, patient, rating)
        )
        session = current_session(tx, patient_id)
    if session:
        _catch_up(service, session.id)
    return rating_id


def send_decision(
    service: Service, actor: Actor, proposal_id: UUID, verdict: approval.Verdict, key: str | None = None
) -> None:
    if actor.role == "patient" and verdict.comment:
        screen_aside(service, actor, verdict.comment)
    with service.transaction() as tx:
        patient, proposal = proposals.lock(tx, actor, proposal_id)

        def decide() -> UUID:
            approval.decide(tx, actor, patient, proposal, verdict)
            return proposal_id

        idempotency.once(tx, actor, patient, key, f"decision {proposal_id} {verdict}", decide)
    _catch_up(service, proposal.session_id)


def send_undo(service: Service, actor: Actor, proposal_id: UUID, only: int | None = None) -> None:
    """Tries at once, so that the reply can say how it went. In an outage the proposal stays `undoing`.

    It is a conflict if nothing that was asked for could be undone.
    """
    with service.transaction() as tx:
        before = proposals.changes_of(tx, proposals.lock(tx, actor, proposal_id)[1])
        executor.undo(tx, actor, proposal_id, only)
    executor.run_each(service, proposal_id)
    with service.transaction() as tx:
        after = proposals.changes_of(tx, tx.db.get_one(Proposal, proposal_id))
    asked = [change for index, change in enumerate(after) if only in (None, index) and before[index].status == "done"]
    if asked and all(change.status == "done" and not change.undoing for change in asked):
        doubt = any(change.unconfirmed for change in asked)
        outcome = "It may or may not have been undone" if doubt else "It was left as it is"
        raise ConflictError(f"{outcome}, because {asked[-1].reason}")


def screen_aside(service: Service, actor: Actor, text: str) -> None:
    """A comment or a note that shows danger counts as a message, and is kept even if what it came with is refused."""
    assert actor.patient_id is not None
    if screen(load_text_model(service.settings), text).level == "none":
        return
    with service.transaction() as tx:
        patient = lock_patient(tx, actor, actor.patient_id)
        if session := current_session(tx, patient.id):
            receive(Turn(tx, patient, session), Sent(text))
            return
    screening.respond_to_refused(service, actor, text)


def _is_being_answered(service: Service, message_id: UUID) -> bool:
    with service.transaction() as tx:
        return tx.db.scalar(select(Message.reply_status).filter_by(id=message_id)) is not None


def _catch_up(service: Service, session_id: UUID) -> None:
    try:
        run_turns(service, session_id, most=_MOST_INLINE_TURNS, only="people")
    except NotFoundError:
        return  # the record was erased, so there is nothing to leave to a worker
    except Exception as error:  # what was sent is committed, so the request has succeeded
        logger.warning("Session %s is left to a worker: %s", session_id, describe_failure(error))

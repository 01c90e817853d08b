"""What a voice call reads from, and writes to, the record. Its messages go through `intake` like any others."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import select, update
from sqlalchemy.orm import aliased

from smartstress.care import audit
from smartstress.care.access import Actor, get_patient, lock_patient, lock_row
from smartstress.care.tables import CareSession
from smartstress.errors import ForbiddenError
from smartstress.mindcare import transcript
from smartstress.mindcare.tables import Message
from smartstress.mindcare.utterances import CHECK_INS, OpenQuestion
from smartstress.runtime import feed
from smartstress.runtime.service import Service, Transaction
from smartstress.taskrelief.proposals import proposals

_STILL_FRESH = timedelta(hours=1)


class ConsentWithdrawnError(ForbiddenError):
    """Nothing more may be sent to the speech provider."""


@dataclass(frozen=True)
class Caller:
    actor: Actor
    patient_id: UUID
    session_id: UUID
    country: str | None
    hosted_by: str | None
    position: int
    """Our messages after this one are to be spoken."""


@dataclass(frozen=True)
class Said:
    id: UUID
    position: int
    text: str
    prompt: OpenQuestion | None
    reply_to: UUID | None
    is_whole: bool
    answers_typing: bool


def begin(
    service: Service, authenticate: Callable[[Transaction], Actor], session_id: UUID, provider: str | None
) -> Caller:
    """A closed session takes the call too: what is said on it is then refused, but screened."""
    with service.transaction() as tx:
        actor = authenticate(tx)
        if actor.role != "patient":
            raise ForbiddenError(f"This needs the role patient, not {actor.role}")
        patient, session = lock_row(tx, actor, CareSession, session_id)
        hosted_by = provider if patient.hosted_voice_consent == provider else None
        engines = hosted_by or service.settings.voice_recogniser
        audit.record(tx, patient.id, actor, "call.started", session_id=session.id, engines=engines)
        last = next(iter(transcript.latest(tx, session.id, 1)), None)
        position = last.position - _is_open_question(tx, last) if last else 0
        return Caller(actor, patient.id, session.id, patient.country, hosted_by, position)


def said_since(
    service: Service,
    caller: Caller,
    authenticate: Callable[[Transaction], Actor],
    position: int,
    growing: Collection[UUID],
) -> list[Said]:
    with service.transaction() as tx:
        # Checked on every read, so that a revoked token or consent ends the call.
        patient = get_patient(tx, authenticate(tx), caller.patient_id)
        if caller.hosted_by not in (None, patient.hosted_voice_consent):
            raise ConsentWithdrawnError("You withdrew your consent to the speech provider; call again to go without it")
        question = aliased(Message)
        ours = (
            select(Message, question.reply_status, question.spoken.is_(False))
            .outerjoin(question, question.id == Message.reply_to)
            .where(Message.session_id == caller.session_id, Message.role == "assistant")
        )
        wanted = (Message.position > position) | Message.id.in_(growing) if growing else Message.position > position
        return [
            Said(said.id, said.position, said.text, transcript.prompt_of(said), said.reply_to, writing is None, typed)
            for said, writing, typed in tx.db.execute(ours.where(wanted).order_by(Message.position))
        ]


def cut_off(service: Service, caller: Caller, heard: Mapping[UUID, int], unwanted: Collection[UUID]) -> None:
    """`heard` is how many characters of each reply were. A model stops writing replies to the `unwanted` messages."""
    with service.transaction() as tx:
        lock_patient(tx, caller.actor, caller.patient_id)
        own = update(Message).filter_by(session_id=caller.session_id)
        for message_id, characters in heard.items():
            tx.db.execute(own.filter_by(id=message_id).values(cut_off_at=characters))
            feed.publish(tx, caller.patient_id, "cut_off", {"id": str(message_id), "at": characters})
        being_answered = own.where(Message.id.in_(unwanted), Message.reply_status.is_not(None))
        tx.db.execute(being_answered.values(reply_status="unwanted"))


def _is_open_question(tx: Transaction, last: Message) -> bool:
    """If it is, the call begins with it."""
    prompt = transcript.prompt_of(last)
    pending = proposals.pending(tx, last.patient_id)
    if prompt and prompt.kind == "approval":
        return pending is not None and (pending.id, pending.version) == (prompt.proposal_id, prompt.version)
    return prompt is not None and prompt.kind in (*CHECK_INS, "risk") and tx.now - last.created_at < _STILL_FRESH

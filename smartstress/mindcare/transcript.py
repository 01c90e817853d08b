"""The stored conversation. Hold the patient's lock to add to it."""

from datetime import datetime
from uuid import UUID, uuid4

from sqlalchemy import Select, select

from smartstress.care.tables import CareSession
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.errors import InvalidInputError
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.tables import Message
from smartstress.runtime import feed
from smartstress.runtime.service import Transaction

_INTRODUCTION = "I'm MindCare, an AI assistant and not a clinician."


def hear(tx: Transaction, session: CareSession, text: str, in_reply_to: UUID | None = None) -> Message:
    """Store the person's message, tied to what they were answering when they sent it."""
    if in_reply_to and not tx.db.scalar(_ours(session.id).where(Message.id == in_reply_to)):
        raise InvalidInputError("is not one of the assistant's messages in this session", "in_reply_to")
    last = last_said(tx, session.id)
    return _add(tx, session, Message(role="user", text=text, reply_to=in_reply_to or (last.id if last else None)))


def say(tx: Transaction, session: CareSession, utterance: Utterance, reply_to: UUID | None = None) -> Message:
    text = utterance.text if last_said(tx, session.id) else f"{_INTRODUCTION} {utterance.text}"
    prompt = utterance.prompt.model_dump(mode="json", exclude_defaults=True) if utterance.prompt else None
    return _add(tx, session, Message(role="assistant", text=text, reply_to=reply_to, prompt=prompt))


def prompt_of(message: Message | None) -> Prompt | None:
    return Prompt.model_validate(message.prompt) if message and message.prompt else None


def answered(tx: Transaction, message: Message) -> Message | None:
    """Our message that the person's message follows."""
    return tx.db.get(Message, message.reply_to) if message.reply_to else None


def last_said(tx: Transaction, session_id: UUID) -> Message | None:
    return tx.db.scalar(_ours(session_id).order_by(Message.position.desc()).limit(1))


def awaits_risk_answer(tx: Transaction, session_id: UUID) -> bool:
    """Whether we asked about suicide after the person's last message, whatever else we have said since."""
    theirs = select(Message.id).where(Message.session_id == session_id, Message.role == "user")
    last = tx.db.scalar(theirs.order_by(Message.position.desc()).limit(1))
    prompts = [prompt_of(reply) for reply in replies(tx, last)] if last else []
    return any(prompt and prompt.kind == "risk" for prompt in prompts)


def check_in_times(tx: Transaction, patient_id: UUID, since: datetime) -> list[datetime]:
    recent = select(Message.created_at).where(Message.patient_id == patient_id, Message.created_at > since)
    return list(tx.db.scalars(recent.where(Message.prompt["kind"].astext == "check_in")))


def replies(tx: Transaction, message_id: UUID) -> list[Message]:
    answers = select(Message).where(Message.reply_to == message_id, Message.role == "assistant")
    return list(tx.db.scalars(answers.order_by(Message.position)))


def latest(tx: Transaction, session_id: UUID, count: int) -> list[Message]:
    newest = select(Message).where(Message.session_id == session_id).order_by(Message.position.desc())
    return list(tx.db.scalars(newest.limit(count)))[::-1]


def list_messages(tx: Transaction, session_id: UUID, page: PageRequest) -> Page[Message]:
    return fetch_page(tx.db, select(Message).where(Message.session_id == session_id), Message.position, page)


def _ours(session_id: UUID) -> Select[Message]:
    return select(Message).where(Message.session_id == session_id, Message.role == "assistant")


def _add(tx: Transaction, session: CareSession, message: Message) -> Message:
    message.id, message.created_at = uuid4(), tx.now
    message.patient_id, message.session_id = session.patient_id, session.id
    tx.db.add(message)
    shown = {"id": str(message.id), "role": message.role, "text": message.text}
    feed.publish(tx, session.patient_id, "message", shown | {"session_id": str(session.id)})
    return message

from typing import Literal, TypeAlias
from uuid import UUID

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from smartstress.care.tables import OfPatient
from smartstress.db.base import Json, Word

Speaker: TypeAlias = Literal["user", "assistant"]


class Message(OfPatient):
    __tablename__ = "messages"
    __table_args__ = (Index(None, "session_id", "position"), Index(None, "patient_id", "created_at"))

    session_id: Mapped[UUID] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"))
    role: Mapped[Speaker] = mapped_column(Word)
    text: Mapped[str]
    reply_to: Mapped[UUID | None] = mapped_column(index=True)
    """For the person's message, ours that they had last been sent; for ours, theirs that it answers."""
    prompt: Mapped[Json | None]
    """What our message asks or is about: a `Prompt`."""

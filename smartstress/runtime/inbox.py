"""Each session's queue of accepted events that no turn has processed yet."""

from datetime import datetime, timedelta
from typing import Literal, TypeAlias
from uuid import UUID

from sqlalchemy import BigInteger, ForeignKey, Identity, Index, Select, func, select
from sqlalchemy.orm import Mapped, mapped_column

from smartstress.db.base import Base, Json, Word
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction

EventKind: TypeAlias = Literal["samples", "message", "resume", "result"]
PEOPLE_LANE, SAMPLES_LANE = 0, 1
_BACKSTOP_AFTER = timedelta(seconds=1)


class InboxEvent(Base):
    __tablename__ = "inbox"
    __table_args__ = (Index(None, "session_id", "lane", "id"),)

    id: Mapped[int] = mapped_column(BigInteger, Identity(), primary_key=True)
    session_id: Mapped[UUID] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"))
    lane: Mapped[int]
    kind: Mapped[EventKind] = mapped_column(Word)
    payload: Mapped[Json]
    created_at: Mapped[datetime]
    failures: Mapped[int] = mapped_column(default=0)
    error: Mapped[str | None]
    set_aside_at: Mapped[datetime | None]


def enqueue(
    tx: Transaction, session_id: UUID, kind: EventKind, payload: Json | None = None, *, inline: bool = False
) -> None:
    """With `inline`, the caller will run the turn itself, so the job waits a moment rather than compete."""
    lane = SAMPLES_LANE if kind == "samples" else PEOPLE_LANE
    tx.db.add(InboxEvent(session_id=session_id, lane=lane, kind=kind, payload=payload or {}, created_at=tx.now))
    defer(tx, Job.RUN_TURNS, session_id, at=tx.now + _BACKSTOP_AFTER if inline else None, urgent=lane == PEOPLE_LANE)


def waiting(session_id: UUID) -> Select[InboxEvent]:
    """A session's events in the order that turns take them."""
    return (
        select(InboxEvent)
        .where(InboxEvent.session_id == session_id, InboxEvent.set_aside_at.is_(None))
        .order_by(InboxEvent.lane, InboxEvent.id)
    )


def count_events(tx: Transaction, session_id: UUID) -> tuple[int, int]:
    """How many events are waiting, and how many were set aside."""
    total, set_aside = tx.db.execute(
        select(func.count(), func.count(InboxEvent.set_aside_at)).where(InboxEvent.session_id == session_id)
    ).one()
    return total - set_aside, set_aside

"""Each session's queue of accepted events that no turn has processed yet."""

from datetime import datetime, timedelta
from typing import Literal, TypeAlias
from uuid import UUID

from psycopg.types.json import Jsonb
from sqlalchemy import BigInteger, ForeignKey, Identity, Index, Select, func, select, text
from sqlalchemy.orm import Mapped, mapped_column

from smartstress.db.base import Base, Json, Word, by_column
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction

EventKind: TypeAlias = Literal["samples", "message", "rating", "check_in", "resume", "result"]
PEOPLE_LANE = 0
SAMPLES_LANE = 1
WAITING_SAMPLES = f"lane = {SAMPLES_LANE} AND set_aside_at IS NULL"
BACKSTOP_AFTER = timedelta(seconds=1)
_GIVES_WAY_FOR = timedelta(seconds=10)
_INSERT = """
    INSERT INTO inbox (session_id, lane, kind, payload, created_at, ranked_at, failures)
    SELECT session_id, %s, %s, payload, %s, ranked_at, 0
    FROM unnest(%b::uuid[], %b::jsonb[], %b::timestamptz[]) AS new (session_id, payload, ranked_at)
"""


class InboxEvent(Base):
    __tablename__ = "inbox"
    __table_args__ = (
        Index(None, "session_id", "lane", "id"),
        Index("inbox_samples_in_line", "ranked_at", postgresql_where=text(WAITING_SAMPLES)),
    )

    id: Mapped[int] = mapped_column(BigInteger, Identity(), primary_key=True)
    session_id: Mapped[UUID] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"))
    lane: Mapped[int]
    kind: Mapped[EventKind] = mapped_column(Word)
    payload: Mapped[Json]
    created_at: Mapped[datetime]
    ranked_at: Mapped[datetime] = mapped_column(server_default=func.now())
    """Scorers serve sessions in this order. It delays nothing while there is nobody else to serve."""
    failures: Mapped[int] = mapped_column(default=0)
    error: Mapped[str | None]
    set_aside_at: Mapped[datetime | None]


def enqueue(
    tx: Transaction, session_id: UUID, kind: EventKind, payload: Json | None = None, *, inline: bool = False
) -> None:
    """With `inline`, the caller will run the turn itself, so the job waits a moment rather than compete."""
    tx.sql(_INSERT, [PEOPLE_LANE, kind, tx.now, [session_id], [Jsonb(payload or {})], [tx.now]])
    defer(tx, Job.RUN_TURNS, session_id, at=tx.now + BACKSTOP_AFTER if inline else None)


def enqueue_samples(tx: Transaction, events: list[tuple[UUID, Json, bool]]) -> None:
    """Each with its session, and whether it is live. They need no job, as scorers look in the inbox themselves."""
    now = tx.now
    rows = [(session, Jsonb(payload), now if live else now + _GIVES_WAY_FOR) for session, payload, live in events]
    if rows:
        tx.sql(_INSERT, [SAMPLES_LANE, "samples", now, *by_column(rows)])


def give_way(tx: Transaction, session_id: UUID) -> None:
    """Put a session's remaining samples behind other people's, for a while."""
    later = tx.now + _GIVES_WAY_FOR
    # Not those that are far enough back already, or a long backlog would be rewritten by each of its turns.
    moved = f"UPDATE inbox SET ranked_at = %s WHERE session_id = %s AND {WAITING_SAMPLES} AND ranked_at < %s"
    tx.sql(moved, [later, session_id, later - _GIVES_WAY_FOR / 2])


def other_samples(tx: Transaction, event: InboxEvent, most: int) -> list[tuple[int, Json]]:
    """The ids and payloads of the session's other waiting samples, unless they have failed."""
    others = f"SELECT id, payload FROM inbox WHERE session_id = %s AND {WAITING_SAMPLES} AND id <> %s AND failures = 0"
    return tx.sql(f"{others} ORDER BY id LIMIT %s", [event.session_id, event.id, most]).fetchall()


def remove(tx: Transaction, event: InboxEvent) -> None:
    tx.db.expunge(event)
    tx.sql("DELETE FROM inbox WHERE id = %s", [event.id])


def remove_all(tx: Transaction, event_ids: list[int]) -> None:
    if event_ids:
        tx.sql("DELETE FROM inbox WHERE id = ANY(%s::bigint[])", [event_ids])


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

from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

from sqlalchemy import ForeignKey, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from smartstress.care.tables import OfPatient
from smartstress.db.base import Base, Json, Word

ProposalStatus: TypeAlias = Literal[
    "pending",
    "approved",
    "executing",
    "done",
    "undone",
    "rejected",
    "expired",
    "superseded",
    "stale",
    "failed",
]
Approver: TypeAlias = Literal["patient", "clinician"]


class CalendarEntry(OfPatient):
    """One event or series of the built-in calendar."""

    __tablename__ = "calendar_entries"
    __table_args__ = (UniqueConstraint("patient_id", "uid"),)

    uid: Mapped[str]
    ics: Mapped[str]
    """A whole VCALENDAR: the components with this UID, and the zones that they define."""
    earliest: Mapped[datetime]
    latest: Mapped[datetime | None]
    """With `earliest`, loose bounds on its occurrences; None for a series with no end date."""
    imported_digest: Mapped[str | None]
    """Of the entry as last imported. It differs from that of `ics` once we have changed the entry."""


class Proposal(OfPatient):
    __tablename__ = "proposals"
    __table_args__ = (
        Index("proposals_one_pending", "session_id", unique=True, postgresql_where=text("status = 'pending'")),
        Index("proposals_untold", "session_id", postgresql_where=text("untold")),
        Index(
            "proposals_open",
            "patient_id",
            postgresql_where=text("status IN ('pending', 'approved', 'executing')"),
        ),
    )

    session_id: Mapped[UUID] = mapped_column(ForeignKey("sessions.id", ondelete="CASCADE"))
    version: Mapped[int]
    status: Mapped[ProposalStatus] = mapped_column(Word)
    action: Mapped[Json]
    summary: Mapped[str]
    needs_clinician: Mapped[bool]
    expires_at: Mapped[datetime]
    reason: Mapped[str | None]
    """Why it ended without a change, in words for the patient."""
    untold: Mapped[bool]
    """It has changed since the patient last heard about it."""
    written: Mapped[Json | None]
    """What undo needs: the entry, its text before the write, and its digest after."""


class Decision(Base):
    """One person's approval or rejection of one version. An edit's surviving approval is copied forward."""

    __tablename__ = "decisions"

    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("proposals.id", ondelete="CASCADE"), primary_key=True)
    version: Mapped[int] = mapped_column(primary_key=True)
    actor_id: Mapped[UUID] = mapped_column(primary_key=True)
    role: Mapped[Approver] = mapped_column(Word)
    approved: Mapped[bool]
    at: Mapped[datetime]

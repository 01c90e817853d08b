from datetime import datetime, time
from typing import Literal, TypeAlias
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from sqlalchemy import BigInteger, ForeignKey, Identity, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from smartstress.db.base import Base, Json, Word
from smartstress.settings import DEFAULT_COOLDOWN_MINUTES, DEFAULT_DAILY_BUDGET, DEFAULT_HYSTERESIS

Role: TypeAlias = Literal["admin", "clinician", "patient", "device"]
AlertStatus: TypeAlias = Literal["open", "acknowledged", "resolved"]


class Listed(Base):
    """A row with a public id, and a position that orders lists."""

    __abstract__ = True

    id: Mapped[UUID] = mapped_column(primary_key=True, default=uuid4, sort_order=-2)
    position: Mapped[int] = mapped_column(BigInteger, Identity(), sort_order=-2)
    created_at: Mapped[datetime] = mapped_column(sort_order=-2)


class OfPatient(Listed):
    __abstract__ = True

    patient_id: Mapped[UUID] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"), index=True, sort_order=-1)


class Clinician(Listed):
    __tablename__ = "clinicians"

    name: Mapped[str]


class Patient(Listed):
    __tablename__ = "patients"

    name: Mapped[str]
    timezone: Mapped[str]
    country: Mapped[str | None]
    quiet_start: Mapped[time | None]
    quiet_end: Mapped[time | None]
    daily_budget: Mapped[int] = mapped_column(default=DEFAULT_DAILY_BUDGET)
    cooldown_minutes: Mapped[int] = mapped_column(default=DEFAULT_COOLDOWN_MINUTES)
    hysteresis: Mapped[float] = mapped_column(default=DEFAULT_HYSTERESIS)
    threshold_raise: Mapped[float] = mapped_column(default=0)
    snoozed_until: Mapped[datetime | None]
    shares_transcript: Mapped[bool] = mapped_column(default=False)
    language_model_consent: Mapped[str | None]
    """The provider and host that the patient agreed to."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def in_quiet_hours(self, moment: datetime) -> bool:
        if self.quiet_start is None or self.quiet_end is None:
            return False
        local = moment.astimezone(self.zone).time()
        if self.quiet_start <= self.quiet_end:
            return self.quiet_start <= local < self.quiet_end
        return local >= self.quiet_start or local < self.quiet_end


class Assignment(Base):
    __tablename__ = "assignments"

    patient_id: Mapped[UUID] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"), primary_key=True)
    clinician_id: Mapped[UUID] = mapped_column(ForeignKey("clinicians.id"), primary_key=True, index=True)


class Device(OfPatient):
    __tablename__ = "devices"

    name: Mapped[str]


class Token(Listed):
    __tablename__ = "tokens"

    digest: Mapped[bytes] = mapped_column(unique=True)
    role: Mapped[Role] = mapped_column(Word)
    subject_id: Mapped[UUID] = mapped_column(index=True)
    """The clinician, patient or device. An administrator is known by this id alone."""
    patient_id: Mapped[UUID | None] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"), index=True)
    revoked_at: Mapped[datetime | None]


class CareSession(OfPatient):
    __tablename__ = "sessions"
    __table_args__ = (
        Index("sessions_one_open", "patient_id", unique=True, postgresql_where=text("closed_at IS NULL")),
    )

    closed_at: Mapped[datetime | None]


class Alert(OfPatient):
    __tablename__ = "alerts"

    kind: Mapped[str]
    status: Mapped[AlertStatus] = mapped_column(Word)
    message: Mapped[str]
    """What the patient wrote. It reaches their clinicians whether or not the transcript is shared."""

    @property
    def priority(self) -> Literal["high", "low"]:
        return "high" if self.kind == "crisis" else "low"


class AuditEntry(Base):
    __tablename__ = "audit"
    __table_args__ = (UniqueConstraint("patient_id", "number"),)

    id: Mapped[int] = mapped_column(BigInteger, Identity(), primary_key=True)
    patient_id: Mapped[UUID | None] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"))
    number: Mapped[int | None]
    """Counts from 1 in each patient's trail. Entries about staff have neither patient nor number."""
    at: Mapped[datetime]
    actor_role: Mapped[str]
    actor_id: Mapped[UUID | None]
    action: Mapped[str]
    details: Mapped[Json]


class RequestKey(Base):
    """An `Idempotency-Key` that has been used. It keeps ids only, never a request or a reply."""

    __tablename__ = "request_keys"

    patient_id: Mapped[UUID] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"), primary_key=True)
    actor_id: Mapped[UUID] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    fingerprint: Mapped[bytes]
    result_id: Mapped[UUID]

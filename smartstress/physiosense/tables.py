"""Sample and window times are microseconds since 1970, as in `signals`."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import BigInteger, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from smartstress.care.tables import OfPatient
from smartstress.db.base import Base, Word
from smartstress.physiosense.scoring import Status
from smartstress.physiosense.signals import Channel


class SampleChunk(Base):
    """New samples from one upload. Chunks are never rewritten, and no two hold the same instant."""

    __tablename__ = "sample_chunks"
    __table_args__ = (Index(None, "device_id", "first"),)

    device_id: Mapped[UUID] = mapped_column(ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True)
    channel: Mapped[Channel] = mapped_column(Word, primary_key=True)
    first: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    last: Mapped[int] = mapped_column(BigInteger)
    received_at: Mapped[datetime]
    data: Mapped[bytes]


class WindowScore(Base):
    __tablename__ = "scores"
    __table_args__ = (Index(None, "patient_id", "start"),)

    device_id: Mapped[UUID] = mapped_column(ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True)
    start: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    patient_id: Mapped[UUID] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"))
    status: Mapped[Status] = mapped_column(Word)
    probability: Mapped[float | None]
    reason: Mapped[str | None]
    measures: Mapped[bytes | None]
    """The window's share of the baseline, as little-endian doubles. From these any baseline is rebuilt."""
    model_version: Mapped[str]


class Episode(OfPatient):
    __tablename__ = "episodes"
    __table_args__ = (Index(None, "patient_id", "end"),)

    start: Mapped[datetime]
    end: Mapped[datetime]
    peak: Mapped[float]
    model_version: Mapped[str]
    checked_in_at: Mapped[datetime | None]

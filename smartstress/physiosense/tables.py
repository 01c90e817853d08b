"""Sample and window times are microseconds since 1970, as in `signal.series`."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, Double, ForeignKey, Index, Integer, SmallInteger, Text, text
from sqlalchemy.orm import Mapped, mapped_column

from smartstress.care.tables import OfPatient
from smartstress.db.base import Base, Word
from smartstress.physiosense.detection.baseline import Arousal
from smartstress.physiosense.detection.informed import Basis
from smartstress.physiosense.detection.scoring import Status
from smartstress.physiosense.signal.series import Channel


class SampleChunk(Base):
    """New samples from one upload. Chunks are never rewritten, and no two hold the same instant."""

    __tablename__ = "sample_chunks"
    __table_args__ = (Index(None, "device_id", "last"), {"postgresql_partition_by": "RANGE (received_at)"})

    device_id: Mapped[UUID] = mapped_column(ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True)
    channel: Mapped[Channel] = mapped_column(Word, primary_key=True)
    first: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    last: Mapped[int] = mapped_column(BigInteger)
    received_at: Mapped[datetime] = mapped_column(primary_key=True)
    data: Mapped[bytes]


class WindowScore(Base):
    """A window that a baseline may still need. Older ones move into a `ScoreBlock`."""

    __tablename__ = "scores"
    __table_args__ = (
        Index(None, "patient_id", "start"),
        Index("scores_usable", "patient_id", "start", postgresql_where=text("status = 'ok'")),
    )

    device_id: Mapped[UUID] = mapped_column(ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True)
    start: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    patient_id: Mapped[UUID] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"))
    status: Mapped[Status] = mapped_column(Word)
    probability: Mapped[float | None]
    reason: Mapped[str | None]
    measures: Mapped[bytes | None]
    """The window's share of the baseline, as little-endian doubles. From these any baseline is rebuilt."""
    arousal: Mapped[Arousal | None] = mapped_column(Word)
    model_version: Mapped[str]
    sample_count: Mapped[int | None]
    """How many samples it was scored from, if that is known."""
    informed: Mapped[int | None] = mapped_column(SmallInteger)
    """An `Informed`, if that is known."""
    threshold: Mapped[float | None]
    """Before the patient's `threshold_raise`."""


class ScoreBlock(Base):
    """Half an hour of a device's scores, without their measures. The arrays run in step, and are compressed."""

    __tablename__ = "score_blocks"
    __table_args__ = (Index(None, "patient_id", "start"), {"postgresql_partition_by": "RANGE (start)"})

    device_id: Mapped[UUID] = mapped_column(ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True)
    start: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    patient_id: Mapped[UUID] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"))
    first_usable: Mapped[int | None] = mapped_column(BigInteger)
    last_usable: Mapped[int | None] = mapped_column(BigInteger)
    starts: Mapped[list[int]] = mapped_column(ARRAY(BigInteger))
    statuses: Mapped[list[Status]] = mapped_column(ARRAY(Text))
    probabilities: Mapped[list[float | None]] = mapped_column(ARRAY(Double))
    reasons: Mapped[list[str | None]] = mapped_column(ARRAY(Text))
    arousals: Mapped[list[Arousal | None]] = mapped_column(ARRAY(Text))
    model_versions: Mapped[list[str]] = mapped_column(ARRAY(Text))
    sample_counts: Mapped[list[int | None]] = mapped_column(ARRAY(Integer))
    informeds: Mapped[list[int | None] | None] = mapped_column(ARRAY(SmallInteger))
    thresholds: Mapped[list[float | None] | None] = mapped_column(ARRAY(Double))


class LongBaseline(Base):
    """A device's long baseline before each ten minutes of its last day, so that late samples can be scored in order."""

    __tablename__ = "long_baselines"

    device_id: Mapped[UUID] = mapped_column(ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True)
    block: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    first_window: Mapped[int] = mapped_column(BigInteger)
    windows: Mapped[int]
    summary: Mapped[bytes]
    """JSON, kept as bytes so that every number reads back exactly."""


class ReadingSlot(Base):
    """Five minutes of a device's heart rate, steps and sleep."""

    __tablename__ = "reading_slots"

    # No patient's id: its foreign key would make an upload, which holds the device's lock, deadlock with an erasure.
    device_id: Mapped[UUID] = mapped_column(ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True)
    start: Mapped[datetime] = mapped_column(primary_key=True)
    updated_at: Mapped[datetime]
    heart_rate: Mapped[float | None]
    steps: Mapped[float]
    heart_readings: Mapped[int]
    minutes_asleep: Mapped[int]


class DeviceReport(Base):
    __tablename__ = "device_reports"

    device_id: Mapped[UUID] = mapped_column(ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True)
    received_at: Mapped[datetime | None]
    last_sample: Mapped[datetime | None]
    heart_rate: Mapped[int | None]
    lag_seconds: Mapped[float | None]
    """From the time of an upload's newest sample to its arrival."""
    lag_since: Mapped[datetime | None]
    lag_until: Mapped[datetime | None]
    """Between these two, every upload with new samples had about that lag."""
    warning: Mapped[str | None]
    """Why its last upload gives no score."""
    fault: Mapped[str | None]
    """Why some of what it sent was not kept."""
    fault_at: Mapped[datetime | None]


class OpenWearablesUser(Base):
    __tablename__ = "open_wearables_users"

    patient_id: Mapped[UUID] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"), primary_key=True)
    user_id: Mapped[UUID] = mapped_column(unique=True)


class Episode(OfPatient):
    __tablename__ = "episodes"
    __table_args__ = (Index(None, "patient_id", "end"),)

    start: Mapped[datetime]
    end: Mapped[datetime]
    peak: Mapped[float]
    drivers: Mapped[list[str]] = mapped_column(ARRAY(Text))
    threshold: Mapped[float]
    hysteresis: Mapped[float]
    basis: Mapped[Basis | None] = mapped_column(Word)
    model_version: Mapped[str]
    checked_in_at: Mapped[datetime | None]
    disputed_at: Mapped[datetime | None]
    confirmed_at: Mapped[datetime | None]
    """The patient said that they were stressed. Of this and `disputed_at`, only their later answer is set."""
    withdrawn: Mapped[bool] = mapped_column(default=False)
    """Late samples took away its support. It is kept so that its check-in is not repeated."""

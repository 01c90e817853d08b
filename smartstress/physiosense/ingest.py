"""Accepts uploads. It locks the device and not the patient, so it never waits for a turn."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import select

from smartstress.care.access import Actor
from smartstress.care.sessions import current_session
from smartstress.care.tables import Device
from smartstress.errors import ConflictError, NotAuthenticatedError
from smartstress.physiosense import samples
from smartstress.physiosense.features import LEAST_USEFUL_HZ
from smartstress.physiosense.signals import CHANNELS, Channel, Signals, extent, to_datetime
from smartstress.physiosense.tables import WindowScore
from smartstress.physiosense.windows import LONGEST_SILENCE, WINDOW
from smartstress.runtime import inbox
from smartstress.runtime.service import Transaction


@dataclass(frozen=True)
class Receipt:
    accepted: int
    duplicates: int
    server_time: datetime


@dataclass(frozen=True)
class ChannelStatus:
    last_sample: datetime | None
    least_useful_hz: float | None
    """None for a channel that is stored but not scored."""


@dataclass(frozen=True)
class DeviceStatus:
    channels: dict[Channel, ChannelStatus]
    unscored_reason: str | None
    unused_sensors: str | None
    """What the newest window was scored without, and why."""
    server_time: datetime


def ingest(tx: Transaction, uploader: Actor, signals: Signals) -> Receipt:
    device = tx.db.get(Device, uploader.id, with_for_update={"key_share": True})
    if device is None:
        raise NotAuthenticatedError("The record has been erased, and its tokens with it")
    session = current_session(tx, device.patient_id)
    if session is None:
        raise ConflictError("The patient has no open session, so nothing was stored")
    new = {channel: samples.store_new(tx, device.id, channel, series) for channel, series in signals.items()}
    accepted = sum(map(len, new.values()))
    if accepted:
        inbox.enqueue(tx, session.id, "samples", {"device_id": str(device.id), **_affected(tx, device.id, new)})
    return Receipt(accepted, sum(map(len, signals.values())) - accepted, tx.now)


def _affected(tx: Transaction, device_id: UUID, new: Signals) -> dict[str, int]:
    """The range of window starts that the new samples touch. Scoring follows any effect on later baselines."""
    first, last = extent(new)
    edges = samples.chunk_edges(tx, device_id, first - LONGEST_SILENCE - WINDOW, first)
    # Windows that were left hanging over the end of earlier data may now be complete.
    previous = int(max(edges[edges < first], default=first))
    return {"start": previous - WINDOW + 1, "end": last + LONGEST_SILENCE + 1}


def device_status(tx: Transaction, uploader: Actor) -> DeviceStatus:
    device = tx.db.get_one(Device, uploader.id)
    channels = {}
    for channel in CHANNELS:
        last = samples.last_sample(tx, device.id, channel)
        channels[channel] = ChannelStatus(to_datetime(last) if last else None, LEAST_USEFUL_HZ.get(channel))
    newest = select(WindowScore).where(WindowScore.device_id == device.id).order_by(WindowScore.start.desc())
    score = tx.db.scalar(newest.limit(1))
    scored = score if score and score.status == "ok" else None
    if current_session(tx, device.patient_id) is None:
        reason: str | None = "the patient has no open session"
    elif scored:
        reason = None
    else:
        reason = score.reason if score else "no full minute of samples has been processed yet"
    return DeviceStatus(channels, reason, scored.reason if scored else None, tx.now)

"""Accepts uploads. It locks the device and not the patient, so it never waits for a turn."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import IO, NamedTuple
from uuid import UUID

from sqlalchemy import select

from smartstress.care import tokens
from smartstress.care.access import Actor
from smartstress.care.sessions import current_session
from smartstress.care.tables import Device
from smartstress.errors import ConflictError, InvalidInputError, NotAuthenticatedError
from smartstress.physiosense.history import readings
from smartstress.physiosense.ingest import device_reports, samples
from smartstress.physiosense.ingest.coverage import why_unscored
from smartstress.physiosense.ingest.upload import WrongClockError, read_upload
from smartstress.physiosense.signal.series import CHANNELS, Channel, Signals, extent, sample_count, to_datetime
from smartstress.physiosense.signal.usable import LEAST_USEFUL_HZ
from smartstress.physiosense.signal.windows import LAST_SAMPLE_DUE, LONGEST_SILENCE, WINDOW
from smartstress.physiosense.tables import DeviceReport, WindowScore
from smartstress.runtime import inbox
from smartstress.runtime.service import Service, Transaction

_LIVE_WITHIN = timedelta(minutes=10)
# Fewer come about whenever an app sends its last average again, now complete.
_CONFLICTS_OF_A_FAULT = 3
_OPEN_SESSION = "(SELECT id FROM sessions WHERE patient_id = devices.patient_id AND closed_at IS NULL)"
_LOCK_DEVICE = f"SELECT {_OPEN_SESSION} FROM devices WHERE id = %s FOR NO KEY UPDATE"
_LOCK_FREE_DEVICES = f"""
    SELECT given, free.* FROM unnest(%b::bytea[]) AS given, LATERAL (
        SELECT devices.id, {_OPEN_SESSION} FROM tokens JOIN devices ON devices.id = subject_id
        WHERE digest = given AND revoked_at IS NULL AND role = 'device' FOR NO KEY UPDATE OF devices SKIP LOCKED
    ) AS free
"""


class Sent(NamedTuple):
    token: str
    body: bytes
    binary: bool


@dataclass(frozen=True)
class Receipt:
    accepted: int
    duplicates: int
    server_time: datetime
    conflicts: int
    """Those of the duplicates that differ from the sample which has their time."""
    warnings: list[str]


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
    warnings: list[str]


def accept(service: Service, token: str, body: bytes | IO[bytes], binary: bool) -> Receipt:
    with ExitStack() as outside, service.transaction() as tx:
        uploader = tokens.authenticate(tx, token)
        outside.enter_context(noting_refusal(service, uploader))
        content = body if isinstance(body, bytes) else body.read()
        return ingest(tx, uploader, read_upload(content, tx.now, binary=binary))


@contextmanager
def noting_refusal(service: Service, device: Actor) -> Iterator[None]:
    try:
        yield
    except InvalidInputError as error:
        fault = device_reports.WRONG_DATES if isinstance(error, WrongClockError) else f"An upload was refused: {error}"
        with service.transaction() as tx:
            device_reports.note_fault(tx, device.id, fault)
        raise


def conflict_warning(count: int) -> str | None:
    if not count:
        return None
    said = f"{count:,} of the readings had the time of an earlier one, but another value, and the earlier was kept."
    cause = " The device's clock may have been set back, or two devices may be sending as one."
    return said + cause * (count >= _CONFLICTS_OF_A_FAULT)


def accept_together(service: Service, uploads: list[Sent]) -> dict[str, Receipt]:
    """In one transaction, one for each token. Any that is faulty, or would have to wait, is left out for `accept`."""
    by_digest = {tokens.digest_of(sent.token): sent for sent in uploads}
    readable = {}
    senders = {}
    with service.transaction() as tx:
        for digest, device_id, session_id in tx.sql(_LOCK_FREE_DEVICES, [list(by_digest)]).fetchall():
            sent = by_digest[digest]
            with suppress(InvalidInputError):
                if session_id:
                    readable[device_id] = session_id, read_upload(sent.body, tx.now, binary=sent.binary)
                    senders[device_id] = sent.token
        return {senders[device_id]: receipt for device_id, receipt in _store(tx, readable).items()}


def ingest(tx: Transaction, uploader: Actor, signals: Signals, *, steps_may_grow: bool = False) -> Receipt:
    """With `steps_may_grow`, each count is the total of its 15 s, and replaces a lower one."""
    found = tx.sql(_LOCK_DEVICE, [uploader.id]).fetchone()
    if found is None or uploader.id is None:
        raise NotAuthenticatedError("The record has been erased, and its tokens with it")
    (session_id,) = found
    if session_id is None:
        raise ConflictError("The patient has no open session, so nothing was stored")
    if steps_may_grow and "steps" in signals:
        signals = dict(signals)
        if more := samples.steps_beyond_stored(tx, uploader.id, signals.pop("steps")):
            signals["steps"] = more
    return _store(tx, {uploader.id: (session_id, signals)})[uploader.id]


def _store(tx: Transaction, uploads: dict[UUID, tuple[UUID, Signals]]) -> dict[UUID, Receipt]:
    """For each locked device, its patient's open session and what it sent."""
    stored = samples.store_new(tx, {device_id: signals for device_id, (_, signals) in uploads.items()})
    events = []
    receipts = {}
    arrivals = []
    for device_id, (session_id, signals) in uploads.items():
        added = stored.get(device_id, samples.Added({}, None, 0))
        if accepted := sample_count(added.signals):
            first, last = extent(added.signals)
            payload = {"device_id": str(device_id), **_affected(first, last, added.previous)}
            events.append((session_id, payload, tx.now - to_datetime(first) < _LIVE_WITHIN))
        arrivals.append(
            device_reports.Arrival(device_id, added.signals, unscored := why_unscored(signals, added.previous))
        )
        conflict = conflict_warning(added.conflicts)
        if conflict and added.conflicts >= _CONFLICTS_OF_A_FAULT:
            device_reports.note_fault(tx, device_id, conflict)
        warnings = [text for text in (unscored, conflict) if text]
        receipts[device_id] = Receipt(accepted, sample_count(signals) - accepted, tx.now, added.conflicts, warnings)
    inbox.enqueue_samples(tx, events)
    readings.add(tx, {device_id: added.signals for device_id, added in stored.items()})
    device_reports.record(tx, arrivals)
    return receipts


def _affected(first: int, last: int, previous: int | None) -> dict[str, int]:
    """The range of window starts that new samples touch. Scoring follows any effect on later baselines."""
    start = first - WINDOW
    if previous is not None and previous >= first - LONGEST_SILENCE - WINDOW:
        # Windows that were left hanging over the end of earlier data may now be complete.
        start = min(start, previous - LAST_SAMPLE_DUE)
    return {"start": start + 1, "end": last + LONGEST_SILENCE + 1}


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
    report = tx.db.get(DeviceReport, device.id)
    warnings = device_reports.warnings(report, tx.now) if report else []
    return DeviceStatus(channels, reason, scored.reason if scored else None, tx.now, warnings)

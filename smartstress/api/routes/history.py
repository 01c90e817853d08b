"""A patient's readings as a whole: charts, patterns, and uploads of a device's export."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from tempfile import TemporaryFile
from typing import IO, Annotated
from uuid import UUID

import anyio
from fastapi import APIRouter, Query, Request
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from smartstress.api.dependencies import App, AsPatient, AsPatientOrClinician, check_known
from smartstress.api.openapi import takes
from smartstress.api.route_limits import RouteLimits
from smartstress.api.routes.signals import EpisodeOut
from smartstress.api.schemas import Listing
from smartstress.care import audit, check_ins
from smartstress.care.access import Actor, get_patient
from smartstress.errors import TooLargeError, UnavailableError
from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.history import episodes, timeline
from smartstress.physiosense.importers.zones import parse_zone
from smartstress.physiosense.ingest import export_upload
from smartstress.records import patterns
from smartstress.runtime.rate_limits import HEAVY_WORK
from smartstress.runtime.service import Service

router = APIRouter(prefix="/v1/patients/{patient_id}", tags=["signals"])
EXPORT_LIMIT = 500_000_000
_ANY_FILE = takes("application/octet-stream", {"type": "string", "format": "binary"})
_reading_an_export = anyio.CapacityLimiter(1)  # a large one takes a core for minutes, and gigabytes of disk


class DayOut(BaseModel):
    day: date
    start: datetime
    end: datetime


class TimelineOut(BaseModel):
    timezone: str
    now: datetime
    threshold: float
    days: list[DayOut]
    slots: list[timeline.Slot]
    episodes: list[EpisodeOut]


@router.get("/timeline")
def read_timeline(
    service: App,
    actor: AsPatientOrClinician,
    patient_id: UUID,
    last_day: Annotated[date | None, Query(ge=date(2000, 1, 1), le=date(2200, 1, 1))] = None,
    days: Annotated[int, Query(ge=1, le=31)] = 1,
) -> TimelineOut:
    """Whole days of the patient's own zone, in slots of five minutes."""
    with service.transaction() as tx:
        patient = audit.read_patient(tx, actor, patient_id, "timeline")
        now = tx.now
        first = (last_day or now.astimezone(patient.zone).date()) - timedelta(days=days - 1)
        edges = [datetime.combine(first + timedelta(days=n), time(), patient.zone) for n in range(days + 1)]
        return TimelineOut(
            timezone=patient.timezone,
            now=now,
            threshold=check_ins.threshold(patient, load_model(service.settings.models_dir).manifest.threshold),
            days=[DayOut(day=start.date(), start=start, end=end) for start, end in pairwise(edges)],
            slots=timeline.slots(tx, patient_id, edges[0], edges[-1], timedelta(minutes=5)),
            episodes=[EpisodeOut.model_validate(e) for e in episodes.between(tx, patient_id, edges[0], edges[-1])],
        )


@router.get("/patterns")
def read_patterns(service: App, actor: AsPatient, patient_id: UUID) -> Listing[patterns.Pattern]:
    with service.transaction() as tx:
        return Listing(items=patterns.find(tx, get_patient(tx, actor, patient_id)))


@router.post("/recordings", status_code=202, openapi_extra=_ANY_FILE)
@RouteLimits(most_bytes=EXPORT_LIMIT, rate=HEAVY_WORK)
async def upload_export(
    service: App, actor: AsPatient, patient_id: UUID, request: Request, name: str = "", timezone: str | None = None
) -> export_upload.Imported:
    """`name` is the file's own, by which some formats are told apart."""
    await run_in_threadpool(_check_own, service, actor, patient_id)
    zone = parse_zone(timezone, "timezone") if timezone else None
    async with _spooled_export(request) as file, _reading_an_export:
        await check_known(request)  # the token may have been revoked while the file came in, or waited
        return await run_in_threadpool(export_upload.store, service, actor, patient_id, file, name, zone)


@asynccontextmanager
async def _spooled_export(request: Request) -> AsyncIterator[IO[bytes]]:
    """In a file with no name, so that not even a killed process leaves an export on disk."""
    with ExitStack() as stack:
        try:
            file = stack.enter_context(TemporaryFile())
            async for chunk in request.stream():
                if file.tell() + len(chunk) > EXPORT_LIMIT:
                    raise TooLargeError(f"is over {EXPORT_LIMIT:,} bytes", "body")
                await run_in_threadpool(file.write, chunk)
            file.flush()
        except OSError:
            with suppress(OSError):
                stack.close()  # which would fail again on what is still buffered
            raise UnavailableError("The server has no room for this body, so nothing was stored") from None
        yield file


def _check_own(service: Service, actor: Actor, patient_id: UUID) -> None:
    with service.transaction() as tx:
        get_patient(tx, actor, patient_id)

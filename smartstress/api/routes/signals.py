"""Uploads in; scores and episodes out."""

from datetime import datetime
from uuid import UUID

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json

from smartstress.api.dependencies import (
    App,
    AsDevice,
    AsPatient,
    AsPatientOrClinician,
    GivenCredentials,
    Paging,
    PagingEitherWay,
    admit_uploader,
    spooled,
)
from smartstress.api.openapi import takes
from smartstress.api.route_limits import FILE_BODY, RouteLimits
from smartstress.api.schemas import Listing, Moment, Shown, check_range, listing
from smartstress.care import audit
from smartstress.physiosense.detection.informed import Basis
from smartstress.physiosense.detection.scoring import Status
from smartstress.physiosense.history import episodes, scores
from smartstress.physiosense.ingest import accepting
from smartstress.physiosense.ingest.upload import Signal
from smartstress.physiosense.signal.series import to_datetime
from smartstress.physiosense.signal.windows import WINDOW

router = APIRouter(prefix="/v1", tags=["signals"])
_MSGPACK = "application/msgpack"
_SIGNAL = msgspec.json.schema(Signal)["$defs"]["Signal"]
_SIGNAL["properties"]["values"] = {"type": "array", "items": {"type": ["number", "array", "null"]}}
UPLOAD_SCHEMA = {
    "type": "object",
    "required": ["signals"],
    "properties": {"signals": {"type": "array", "items": _SIGNAL}},
}


class ScoreOut(BaseModel):
    start: datetime
    end: datetime
    status: Status
    stress_probability: float | None
    basis: Basis | None
    reason: str | None
    model_version: str


class EpisodeOut(Shown):
    id: UUID
    start: datetime
    end: datetime
    peak: float
    drivers: list[str]
    basis: Basis | None
    checked_in_at: datetime | None
    disputed_at: datetime | None
    confirmed_at: datetime | None
    model_version: str


def _show_score(score: scores.StoredScore) -> ScoreOut:
    return ScoreOut(
        start=to_datetime(score.start),
        end=to_datetime(score.start + WINDOW),
        status=score.status,
        stress_probability=score.probability,
        basis=score.basis,
        reason=score.reason,
        model_version=score.model_version,
    )


@router.post(
    "/ingest", status_code=202, response_model=accepting.Receipt, openapi_extra=takes("application/json", UPLOAD_SCHEMA)
)
@RouteLimits(most_bytes=FILE_BODY)
async def upload(request: Request, proof: GivenCredentials) -> Response:
    """It also takes `application/msgpack`, in which `values` may be the bytes of little-endian 32-bit floats."""
    binary = request.headers.get("content-type", "").partition(";")[0].strip().lower() == _MSGPACK
    device = await admit_uploader(request, proof)
    async with spooled(request) as body:
        receipt = await request.app.state.uploads.accept(proof.secret, device, body, binary=binary)
    return Response(to_json(receipt), 202, media_type="application/json")


@router.get("/ingest/status")
def upload_status(service: App, actor: AsDevice) -> accepting.DeviceStatus:
    with service.transaction() as tx:
        return accepting.device_status(tx, actor)


@router.get("/patients/{patient_id}/scores")
def list_scores(
    service: App,
    actor: AsPatientOrClinician,
    patient_id: UUID,
    page: Paging,
    start: Moment | None = None,
    end: Moment | None = None,
) -> Listing[ScoreOut]:
    check_range(start, end)
    with service.transaction() as tx:
        return listing(
            scores.list_scores(tx, audit.read_patient(tx, actor, patient_id, "scores").id, start, end, page),
            _show_score,
        )


@router.get("/patients/{patient_id}/episodes")
def list_episodes(
    service: App, actor: AsPatientOrClinician, patient_id: UUID, page: PagingEitherWay
) -> Listing[EpisodeOut]:
    with service.transaction() as tx:
        found = episodes.list_episodes(tx, audit.read_patient(tx, actor, patient_id, "episodes").id, page)
        return listing(found, EpisodeOut.model_validate)


@router.post("/episodes/{episode_id}/dispute")
def dispute_episode(service: App, actor: AsPatient, episode_id: UUID) -> EpisodeOut:
    with service.transaction() as tx:
        return EpisodeOut.model_validate(episodes.dispute(tx, actor, episode_id))


@router.post("/episodes/{episode_id}/confirm")
def confirm_episode(service: App, actor: AsPatient, episode_id: UUID) -> EpisodeOut:
    with service.transaction() as tx:
        return EpisodeOut.model_validate(episodes.confirm(tx, actor, episode_id))

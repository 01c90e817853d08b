"""Uploads in; scores and episodes out."""

from datetime import datetime
from uuid import UUID

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from smartstress.api.dependencies import (
    App,
    AsDevice,
    AsPatient,
    AsPatientOrClinician,
    AsUploader,
    GivenCredentials,
    Paging,
    PagingEitherWay,
    SpooledBody,
)
from smartstress.api.problems import invalid_input
from smartstress.api.route_limits import FILE_BODY, RouteLimits
from smartstress.api.schemas import Listing, Moment, Shown, check_range, listing
from smartstress.api.upload_queue import upload_queue
from smartstress.care import audit
from smartstress.physiosense.detection.scoring import Status
from smartstress.physiosense.history import episodes, scores
from smartstress.physiosense.ingest import accepting
from smartstress.physiosense.ingest.upload import Signal, Upload, to_signals
from smartstress.physiosense.signal.series import to_datetime
from smartstress.physiosense.signal.windows import WINDOW
from smartstress.physiosense.tables import WindowScore

router = APIRouter(prefix="/v1", tags=["signals"])
_UPLOAD_SCHEMA = {
    "type": "object",
    "required": ["signals"],
    "properties": {"signals": {"type": "array", "items": Signal.model_json_schema()}},
}


class ScoreOut(BaseModel):
    start: datetime
    end: datetime
    status: Status
    stress_probability: float | None
    reason: str | None
    model_version: str


class EpisodeOut(Shown):
    id: UUID
    start: datetime
    end: datetime
    peak: float
    drivers: list[str]
    checked_in_at: datetime | None
    disputed_at: datetime | None
    model_version: str


def _show_score(score: WindowScore) -> ScoreOut:
    return ScoreOut(
        start=to_datetime(score.start),
        end=to_datetime(score.start + WINDOW),
        status=score.status,
        stress_probability=score.probability,
        reason=score.reason,
        model_version=score.model_version,
    )


@router.post(
    "/ingest",
    status_code=202,
    response_model=accepting.Receipt,
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": {"schema": _UPLOAD_SCHEMA}}}},
)
@RouteLimits(most_bytes=FILE_BODY)
async def upload(
    request: Request, service: App, proof: GivenCredentials, actor: AsUploader, body: SpooledBody
) -> Response:
    def accept(has_waited: bool) -> accepting.Receipt:
        service.right_of_way.wait_for_people()
        body.seek(0)
        # Parsed here, on a thread: the framework would parse ten megabytes on the event loop.
        try:
            signals = to_signals(Upload.model_validate_json(body.read()), service.clock())
        except ValidationError as error:
            raise invalid_input(error.errors(include_input=False)) from None
        with service.transaction() as tx:
            return accepting.ingest(tx, proof.actor(tx) if has_waited else actor, signals)

    receipt = await upload_queue().run(request, actor.id, body.tell(), accept)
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

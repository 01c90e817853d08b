"""What a patient says of their own stress."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import Field

from smartstress.api.dependencies import App, AsPatient, AsPatientOrClinician, IdempotencyKey, PagingEitherWay
from smartstress.api.route_limits import RouteLimits
from smartstress.api.routes.sessions import MessageOut
from smartstress.api.schemas import Body, Listing, Moment, Shown, check_range, listing
from smartstress.care import audit, self_ratings
from smartstress.care.access import get_row
from smartstress.care.sessions import current_session
from smartstress.care.tables import SelfRating
from smartstress.graph import intake
from smartstress.mindcare import transcript
from smartstress.runtime.rate_limits import MESSAGES

router = APIRouter(prefix="/v1/patients/{patient_id}/ratings", tags=["signals"])


class NewRating(Body):
    rating: Annotated[int, Field(strict=True, ge=0, le=self_ratings.HIGHEST)] | None = None
    """None says "I'm stressed now"."""


class RatingOut(Shown):
    id: UUID
    rating: int | None
    created_at: datetime


class RatingWithReplies(RatingOut):
    session_id: UUID | None
    messages: list[MessageOut]


@router.post("", status_code=201)
@RouteLimits(rate=MESSAGES)
def rate(
    service: App, actor: AsPatient, patient_id: UUID, body: NewRating, key: IdempotencyKey = None
) -> RatingWithReplies:
    rating_id = intake.send_rating(service, actor, patient_id, body.rating, key)
    with service.transaction() as tx:
        session = current_session(tx, patient_id)
        return RatingWithReplies(
            **vars(RatingOut.model_validate(get_row(tx, actor, SelfRating, rating_id))),
            session_id=session.id if session else None,
            messages=[MessageOut.model_validate(reply) for reply in transcript.replies(tx, rating_id)],
        )


@router.get("")
def list_ratings(
    service: App,
    actor: AsPatientOrClinician,
    patient_id: UUID,
    page: PagingEitherWay,
    start: Moment | None = None,
    end: Moment | None = None,
) -> Listing[RatingOut]:
    check_range(start, end)
    with service.transaction() as tx:
        patient = audit.read_patient(tx, actor, patient_id, "ratings")
        return listing(self_ratings.list_ratings(tx, patient.id, start, end, page), RatingOut.model_validate)

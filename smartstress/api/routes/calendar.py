from datetime import datetime, timedelta
from uuid import UUID

from fastapi import APIRouter

from smartstress.api.dependencies import App, AsPatient, Paging, RawBody
from smartstress.api.schemas import Listing, Moment, Shown, check_range, listing
from smartstress.care.access import get_patient
from smartstress.db.paging import slice_page
from smartstress.errors import InvalidInputError
from smartstress.taskrelief.calendar import importing, reader
from smartstress.taskrelief.requests import LOOKAHEAD

router = APIRouter(prefix="/v1/patients/{patient_id}/calendar", tags=["calendar"])
_LONGEST_RANGE_YEARS = 20


class EventOut(Shown):
    id: str
    title: str
    start: datetime
    end: datetime
    all_day: bool
    busy: bool


@router.post(
    "/import",
    openapi_extra={"requestBody": {"required": True, "content": {"text/calendar": {"schema": {"type": "string"}}}}},
)
def import_calendar(service: App, actor: AsPatient, patient_id: UUID, body: RawBody) -> importing.ImportReport:
    with service.transaction() as tx:
        get_patient(tx, actor, patient_id)
    checked = importing.check_file(body)
    with service.transaction() as tx:
        return importing.import_file(tx, actor, patient_id, checked)


@router.get("/events")
def list_events(
    service: App,
    actor: AsPatient,
    patient_id: UUID,
    page: Paging,
    start: Moment | None = None,
    end: Moment | None = None,
) -> Listing[EventOut]:
    start = start or service.clock()
    end = end or start + LOOKAHEAD
    check_range(start, end)
    if end - start > timedelta(days=366 * _LONGEST_RANGE_YEARS):
        raise InvalidInputError(f"is more than {_LONGEST_RANGE_YEARS} years after start", "end")
    with service.transaction() as tx:
        found = reader.occurrences(tx, get_patient(tx, actor, patient_id), start, end)
    return listing(slice_page(found, page), EventOut.model_validate)

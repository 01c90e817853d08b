"""Sign-in links, revoking access, and each person's address for notifications."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import Field

from smartstress.api.dependencies import App, AsAdmin, AsPatientOrClinician, AsPerson, AsStaff, BaseUrl
from smartstress.api.route_limits import RouteLimits
from smartstress.api.schemas import Body, Shown
from smartstress.care import sign_in, tokens
from smartstress.care.notifications import addresses
from smartstress.care.sign_in import Link
from smartstress.records import directory
from smartstress.runtime.rate_limits import HEAVY_WORK, TEST_NOTIFICATIONS

router = APIRouter(prefix="/v1", tags=["access"])


class NewAddress(Body):
    address: Annotated[str, Field(pattern=r"^\s*[!-~]{1,2000}\s*$")]


class AddressOut(Shown):
    """The address itself is never shown again: it may hold a password."""

    label: str | None = None
    delivered_at: datetime | None = None
    problem: str | None = None


@router.get("/directory")
def read_directory(service: App, actor: AsAdmin) -> directory.Directory:
    with service.transaction() as tx:
        return directory.everyone(tx)


@router.post("/patients/{patient_id}/link", status_code=201)
def issue_patient_link(service: App, actor: AsPerson, patient_id: UUID, base_url: BaseUrl) -> Link:
    with service.transaction() as tx:
        return sign_in.issue_link(tx, actor, "patient", patient_id, base_url)


@router.post("/clinicians/{clinician_id}/link", status_code=201)
def issue_clinician_link(service: App, actor: AsStaff, clinician_id: UUID, base_url: BaseUrl) -> Link:
    with service.transaction() as tx:
        return sign_in.issue_link(tx, actor, "clinician", clinician_id, base_url)


@router.delete("/patients/{patient_id}/token", status_code=204)
def revoke_patient(service: App, actor: AsPerson, patient_id: UUID) -> None:
    with service.transaction() as tx:
        tokens.revoke_access(tx, actor, "patient", patient_id)


@router.delete("/clinicians/{clinician_id}/token", status_code=204)
def revoke_clinician(service: App, actor: AsStaff, clinician_id: UUID) -> None:
    with service.transaction() as tx:
        tokens.revoke_access(tx, actor, "clinician", clinician_id)


@router.get("/me/notifications")
def read_address(service: App, actor: AsPatientOrClinician) -> AddressOut:
    with service.transaction() as tx:
        return AddressOut.model_validate(addresses.own(tx, actor) or {})


@router.put("/me/notifications")
@RouteLimits(rate=HEAVY_WORK)
def set_address(service: App, actor: AsPatientOrClinician, body: NewAddress, base_url: BaseUrl) -> AddressOut:
    addresses.set_own(service, actor, body.address, base_url)
    return read_address(service, actor)


@router.delete("/me/notifications", status_code=204)
def remove_address(service: App, actor: AsPatientOrClinician) -> None:
    with service.transaction() as tx:
        addresses.remove_own(tx, actor)


@router.post("/me/notifications/test")
@RouteLimits(rate=TEST_NOTIFICATIONS)
def test_address(service: App, actor: AsPatientOrClinician) -> AddressOut:
    addresses.try_own(service, actor)
    return read_address(service, actor)

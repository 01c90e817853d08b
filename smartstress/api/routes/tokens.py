from datetime import datetime
from uuid import UUID

from fastapi import APIRouter

from smartstress.api.dependencies import App, AsPerson, AsStaff, Paging
from smartstress.api.schemas import Listing, Shown, listing
from smartstress.care import tokens
from smartstress.care.access import Actor
from smartstress.care.tables import Role
from smartstress.records.enrolment import Credential
from smartstress.runtime.service import Service

router = APIRouter(prefix="/v1", tags=["tokens"])


class TokenOut(Shown):
    id: UUID
    role: Role
    subject_id: UUID
    created_at: datetime
    revoked_at: datetime | None


def _reissue(service: Service, actor: Actor, role: Role, subject_id: UUID) -> Credential:
    with service.transaction() as tx:
        return Credential(subject_id, tokens.issue(tx, actor, role, subject_id))


@router.get("/tokens")
def list_tokens(service: App, actor: AsPerson, page: Paging) -> Listing[TokenOut]:
    with service.transaction() as tx:
        return listing(tokens.list_tokens(tx, actor, page), TokenOut.model_validate)


@router.delete("/tokens/{token_id}", status_code=204)
def revoke_token(service: App, actor: AsPerson, token_id: UUID) -> None:
    with service.transaction() as tx:
        tokens.revoke(tx, actor, token_id)


@router.post("/clinicians/{clinician_id}/token", status_code=201)
def reissue_clinician_token(service: App, actor: AsStaff, clinician_id: UUID) -> Credential:
    return _reissue(service, actor, "clinician", clinician_id)


@router.post("/patients/{patient_id}/token", status_code=201)
def reissue_patient_token(service: App, actor: AsPerson, patient_id: UUID) -> Credential:
    return _reissue(service, actor, "patient", patient_id)


@router.post("/devices/{device_id}/token", status_code=201)
def reissue_device_token(service: App, actor: AsPerson, device_id: UUID) -> Credential:
    return _reissue(service, actor, "device", device_id)

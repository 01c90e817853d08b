from datetime import datetime
from uuid import UUID

from fastapi import APIRouter

from smartstress.api.dependencies import App, AsClinician, AsPatientOrClinician
from smartstress.api.schemas import Listing, Shown
from smartstress.care import audit
from smartstress.care.access import lock_patient
from smartstress.taskrelief.actions import ActionKind
from smartstress.taskrelief.proposals import approval, standing_approvals

router = APIRouter(prefix="/v1/patients/{patient_id}/standing-approvals", tags=["proposals"])


class StandingOut(Shown):
    kind: ActionKind
    clinician_id: UUID
    created_at: datetime


@router.get("")
def list_standing_approvals(service: App, actor: AsPatientOrClinician, patient_id: UUID) -> Listing[StandingOut]:
    with service.transaction() as tx:
        given = standing_approvals.of_patient(tx, audit.read_patient(tx, actor, patient_id, "standing approvals").id)
    return Listing(items=[StandingOut.model_validate(row) for row in given])


@router.put("/{kind}", status_code=204)
def give_standing_approval(service: App, actor: AsClinician, patient_id: UUID, kind: ActionKind) -> None:
    with service.transaction() as tx:
        standing_approvals.give(tx, actor, lock_patient(tx, actor, patient_id), kind)


@router.delete("/{kind}", status_code=204)
def withdraw_standing_approval(service: App, actor: AsClinician, patient_id: UUID, kind: ActionKind) -> None:
    with service.transaction() as tx:
        approval.withdraw_standing(tx, actor, lock_patient(tx, actor, patient_id), kind)

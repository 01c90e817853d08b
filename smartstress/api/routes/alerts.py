from datetime import datetime
from uuid import UUID

from fastapi import APIRouter

from smartstress.api.dependencies import App, AsClinician, AsPatient, Paging
from smartstress.api.schemas import Listing, Shown, listing
from smartstress.care import alerts
from smartstress.care.tables import AlertStatus

router = APIRouter(prefix="/v1", tags=["alerts"])


class AlertOut(Shown):
    id: UUID
    patient_id: UUID
    kind: str
    priority: str
    status: AlertStatus
    message: str
    created_at: datetime


@router.get("/alerts")
def list_alerts(service: App, actor: AsClinician, page: Paging, status: AlertStatus | None = None) -> Listing[AlertOut]:
    with service.transaction() as tx:
        return listing(alerts.list_alerts(tx, actor, status, page), AlertOut.model_validate)


@router.post("/alerts/{alert_id}/acknowledge")
def acknowledge(service: App, actor: AsClinician, alert_id: UUID) -> AlertOut:
    with service.transaction() as tx:
        return AlertOut.model_validate(alerts.acknowledge(tx, actor, alert_id))


@router.post("/alerts/{alert_id}/resolve")
def resolve(service: App, actor: AsClinician, alert_id: UUID) -> AlertOut:
    with service.transaction() as tx:
        return AlertOut.model_validate(alerts.resolve(tx, actor, alert_id))


@router.delete("/patients/{patient_id}/hold", status_code=204)
def lift_hold(service: App, actor: AsPatient, patient_id: UUID) -> None:
    with service.transaction() as tx:
        alerts.lift_own_hold(tx, actor, patient_id)

from datetime import datetime
from functools import partial
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import BaseModel, Field

from smartstress.api.dependencies import App, AsClinician, AsPatient, PagingEitherWay
from smartstress.api.route_limits import RouteLimits
from smartstress.api.schemas import Body, Comment, Listing, Shown, listing
from smartstress.care import alerts, audit
from smartstress.care.access import active_clinician_ids, get_patient
from smartstress.care.notifications import outbox
from smartstress.care.tables import Alert, AlertStatus
from smartstress.graph.crisis_path import respond_to_alert
from smartstress.records import erasure
from smartstress.records.listings import clinician_name
from smartstress.runtime.service import Transaction

router = APIRouter(prefix="/v1", tags=["alerts"])


class Acknowledgement(Body):
    messages_seen: Annotated[int, Field(ge=0, strict=True)] | None = None
    """How many of its messages were on screen. If there are more by now, the request is refused."""


class Resolution(Acknowledgement):
    note: Comment | None = None


class AlertMessageOut(Shown):
    text: str
    asked: str | None
    passage: str | None
    created_at: datetime


class AlertOut(Shown):
    id: UUID
    patient_id: UUID
    kind: str
    priority: str
    status: AlertStatus
    message: str
    messages: list[AlertMessageOut]
    note: str | None
    created_at: datetime
    seen_at: datetime | None = None
    seen_by_name: str | None = None
    resolved_at: datetime | None = None
    resolved_by_name: str | None = None
    escalated_at: datetime | None = None


class HoldOut(BaseModel):
    """`alert` is the one that matters most: a crisis, then another urgent one, and of these the oldest unseen."""

    on_hold: bool
    has_clinician: bool
    alert: AlertOut | None
    notified: bool
    """A notification of it was handed to someone's service. That does not mean that they have read it."""


def show_alert(tx: Transaction, alert: Alert) -> AlertOut:
    names = {
        "seen_by_name": clinician_name(tx, alert.seen_by),
        "resolved_by_name": clinician_name(tx, alert.resolved_by),
    }
    return AlertOut.model_validate(alert).model_copy(update=names)


@router.get("/alerts")
def list_alerts(
    service: App,
    actor: AsClinician,
    page: PagingEitherWay,
    status: AlertStatus | None = None,
    patient_id: UUID | None = None,
) -> Listing[AlertOut]:
    with service.transaction() as tx:
        found = alerts.list_alerts(tx, actor, status, page, patient_id)
        audit.note_reads(tx, actor, [alert.patient_id for alert in found.items], "alerts")
        return listing(found, partial(show_alert, tx))


@router.post("/alerts/{alert_id}/acknowledge")
def acknowledge(service: App, actor: AsClinician, alert_id: UUID, body: Acknowledgement | None = None) -> AlertOut:
    act = partial(alerts.acknowledge, messages_seen=body.messages_seen if body else None)
    with service.transaction() as tx:
        return show_alert(tx, respond_to_alert(tx, actor, alert_id, act))


@router.post("/alerts/{alert_id}/resolve")
def resolve(service: App, actor: AsClinician, alert_id: UUID, body: Resolution | None = None) -> AlertOut:
    body = body or Resolution()
    act = partial(alerts.resolve, messages_seen=body.messages_seen, note=(body.note or "").strip())
    with service.transaction() as tx, erasure.ending_any_handover(tx, actor, alert_id):
        return show_alert(tx, respond_to_alert(tx, actor, alert_id, act))


@router.get("/patients/{patient_id}/hold")
@RouteLimits(rate=None)
def read_hold(service: App, actor: AsPatient, patient_id: UUID) -> HoldOut:
    with service.transaction() as tx:
        alert = alerts.foremost(tx, get_patient(tx, actor, patient_id).id)
        return HoldOut(
            on_hold=alert is not None and alert.kind == "crisis",
            has_clinician=bool(active_clinician_ids(tx, patient_id)),
            alert=show_alert(tx, alert) if alert else None,
            notified=alert is not None and outbox.has_gone_out(tx, patient_id, alert.id),
        )


@router.delete("/patients/{patient_id}/hold", status_code=204)
def lift_hold(service: App, actor: AsPatient, patient_id: UUID) -> None:
    with service.transaction() as tx:
        alerts.lift_own_hold(tx, actor, patient_id)

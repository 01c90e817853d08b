"""Alerts to clinicians. A patient is on hold exactly while a crisis alert of theirs is unresolved."""

from typing import Literal
from uuid import UUID, uuid4

from sqlalchemy import Select, select

from smartstress.care import audit
from smartstress.care.access import SYSTEM, Actor, clinician_ids, lock_patient, lock_row, reachable
from smartstress.care.sessions import current_session
from smartstress.care.tables import Alert, AlertStatus
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.errors import ConflictError, ForbiddenError
from smartstress.runtime import feed, inbox
from smartstress.runtime.service import Transaction


def on_hold(tx: Transaction, patient_id: UUID) -> bool:
    return tx.db.scalar(_unresolved(patient_id).filter_by(kind="crisis").limit(1)) is not None


def raise_alert(
    tx: Transaction, patient_id: UUID, kind: Literal["crisis", "unanswered_risk_question"], message: str
) -> None:
    """Each disclosure is its own alert, so that resolving one cannot bury a newer one unread."""
    if tx.db.scalar(_unresolved(patient_id).filter_by(status="open", kind=kind, message=message).limit(1)):
        return
    alert = Alert(id=uuid4(), patient_id=patient_id, kind=kind, message=message, created_at=tx.now)
    _set_status(tx, SYSTEM, alert, "open")


def acknowledge(tx: Transaction, actor: Actor, alert_id: UUID) -> Alert:
    _, alert = lock_row(tx, actor, Alert, alert_id)
    if alert.status == "resolved":
        raise ConflictError("This alert is already resolved")
    _set_status(tx, actor, alert, "acknowledged")
    return alert


def resolve(tx: Transaction, actor: Actor, alert_id: UUID) -> Alert:
    _, alert = lock_row(tx, actor, Alert, alert_id)
    _set_status(tx, actor, alert, "resolved")
    return alert


def lift_own_hold(tx: Transaction, actor: Actor, patient_id: UUID) -> None:
    lock_patient(tx, actor, patient_id)
    if clinician_ids(tx, patient_id):
        raise ForbiddenError("One of your clinicians lifts the hold, by resolving the alert")
    for alert in tx.db.scalars(_unresolved(patient_id)).all():
        _set_status(tx, actor, alert, "resolved")


def list_alerts(tx: Transaction, actor: Actor, status: AlertStatus | None, page: PageRequest) -> Page[Alert]:
    query = select(Alert).where(reachable(actor, Alert.patient_id))
    return fetch_page(tx.db, query.where(Alert.status == status) if status else query, Alert.position, page)


def _unresolved(patient_id: UUID) -> Select[Alert]:
    return select(Alert).where(Alert.patient_id == patient_id, Alert.status != "resolved")


def _set_status(tx: Transaction, actor: Actor, alert: Alert, status: AlertStatus) -> None:
    if alert.status == status:
        return
    alert.status = status
    tx.db.add(alert)
    action = "alert.raised" if status == "open" else f"alert.{status}"
    audit.record(tx, alert.patient_id, actor, action, alert_id=alert.id, kind=alert.kind)
    feed.publish(tx, alert.patient_id, "alert", {"id": str(alert.id), "kind": alert.kind, "status": status})
    if status == "resolved" and (session := current_session(tx, alert.patient_id)):
        inbox.enqueue(tx, session.id, "result")  # news that was held back can now be told

"""Alerts to clinicians. A patient is on hold exactly while a crisis alert of theirs is unresolved."""

from datetime import timedelta
from typing import Literal
from uuid import UUID, uuid4

from sqlalchemy import Select, literal_column, select

from smartstress.care import audit
from smartstress.care.access import SYSTEM, Actor, clinician_ids, lock_patient, lock_row, reachable
from smartstress.care.notifications import coverage, outbox
from smartstress.care.sessions import current_session
from smartstress.care.tables import Alert, AlertStatus
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.errors import ConflictError, ForbiddenError
from smartstress.runtime import feed, inbox
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction

# With a literal, which the partial index needs.
UNRESOLVED = Alert.status != literal_column("'resolved'")


def on_hold(tx: Transaction, patient_id: UUID) -> bool:
    crisis = "SELECT 1 FROM alerts WHERE patient_id = %s AND status <> 'resolved' AND kind = 'crisis' LIMIT 1"
    return tx.sql(crisis, [patient_id]).fetchone() is not None


def unresolved(tx: Transaction, patient_id: UUID) -> list[Alert]:
    return list(tx.db.scalars(_unresolved(patient_id).order_by(Alert.position)))


def foremost(tx: Transaction, patient_id: UUID) -> Alert | None:
    """The one that the patient is told about: a crisis before any other, then the oldest unseen, or else the newest."""
    raised = unresolved(tx, patient_id)
    gravest = [alert for alert in raised if alert.kind == "crisis"] or raised
    return next((alert for alert in gravest if alert.status == "open"), gravest[-1] if gravest else None)


def raise_alert(
    tx: Transaction, patient_id: UUID, kind: Literal["crisis", "unanswered_risk_question"], message: str
) -> None:
    """Each disclosure is its own alert, so that resolving one cannot bury a newer one unread."""
    if tx.db.scalar(_unresolved(patient_id).filter_by(status="open", kind=kind, message=message).limit(1)):
        return
    alert = Alert(id=uuid4(), patient_id=patient_id, kind=kind, message=message, created_at=tx.now)
    _set_status(tx, SYSTEM, alert, "open")
    tell_clinicians(tx, alert)
    if kind == "crisis":
        defer(tx, Job.ESCALATE_ALERT, alert.id, at=tx.now + _patience(tx))
        if not coverage.is_covered(tx, patient_id):  # waiting for clinicians who cannot be reached helps nobody
            outbox.tell_backup(tx, patient_id, alert.id)


def tell_clinicians(tx: Transaction, alert: Alert) -> None:
    """Those who were told of it before are not told again."""
    outbox.tell_clinicians(tx, alert.patient_id, "crisis" if alert.kind == "crisis" else "alert", alert.id)


def overdue(tx: Transaction) -> Select[UUID]:
    """Crisis alerts that nobody has acknowledged in time, and that have not been escalated yet."""
    unread = select(Alert.id).filter_by(kind="crisis", status="open", escalated_at=None)
    return unread.where(UNRESOLVED, Alert.created_at <= tx.now - _patience(tx))


def escalate(tx: Transaction, alert_id: UUID) -> None:
    _, alert = lock_row(tx, SYSTEM, Alert, alert_id)
    if tx.db.scalar(overdue(tx).where(Alert.id == alert_id)):
        alert.escalated_at = tx.now
        outbox.tell_backup(tx, alert.patient_id, alert.id)
        outbox.tell_clinicians(tx, alert.patient_id, "escalation", alert.id)
        has_backup = tx.settings.backup_contact is not None
        audit.record(tx, alert.patient_id, SYSTEM, "alert.escalated", alert_id=alert.id, to_backup=has_backup)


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
    for alert in unresolved(tx, patient_id):
        _set_status(tx, actor, alert, "resolved")


def list_alerts(
    tx: Transaction, actor: Actor, status: AlertStatus | None, page: PageRequest, patient_id: UUID | None = None
) -> Page[Alert]:
    query = select(Alert).where(reachable(actor, Alert.patient_id))
    query = query.where(Alert.patient_id == patient_id) if patient_id else query
    return fetch_page(tx.db, query.where(Alert.status == status) if status else query, Alert.position, page)


def _patience(tx: Transaction) -> timedelta:
    return timedelta(seconds=tx.settings.escalate_after_seconds)


def _unresolved(patient_id: UUID) -> Select[Alert]:
    return select(Alert).where(Alert.patient_id == patient_id, UNRESOLVED)


def _set_status(tx: Transaction, actor: Actor, alert: Alert, status: AlertStatus) -> None:
    if alert.status == status:
        return
    alert.status = status
    tx.db.add(alert)
    if status != "open":
        outbox.withdraw(tx, alert.patient_id, alert.id)
    if actor.role == "clinician" and alert.seen_at is None:
        alert.seen_at, alert.seen_by = tx.now, actor.id
    if status == "resolved":
        alert.resolved_at, alert.resolved_by = tx.now, actor.id
    action = "alert.raised" if status == "open" else f"alert.{status}"
    audit.record(tx, alert.patient_id, actor, action, alert_id=alert.id, kind=alert.kind)
    feed.publish(tx, alert.patient_id, "alert", {"id": str(alert.id), "kind": alert.kind, "status": status})
    if status == "resolved" and (session := current_session(tx, alert.patient_id)):
        inbox.enqueue(tx, session.id, "result")  # news that was held back can now be told

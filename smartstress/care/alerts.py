"""Alerts to clinicians. A patient is on hold exactly while a crisis alert of theirs is unresolved."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from sqlalchemy import literal_column, select
from sqlalchemy.orm import selectinload

from smartstress.care import audit
from smartstress.care.access import SYSTEM, Actor, active_clinician_ids, lock_patient, lock_row, reachable
from smartstress.care.notifications import coverage, outbox
from smartstress.care.sessions import current_session
from smartstress.care.tables import Alert, AlertKind, AlertMessage, AlertStatus
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.errors import ConflictError, ForbiddenError
from smartstress.runtime import feed, inbox
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction

# With a literal, which the partial index needs.
UNRESOLVED = Alert.status != literal_column("'resolved'")
# A client that retries a refused message sends the same words again within this.
_RETRIED_WITHIN = timedelta(seconds=30)


@dataclass(frozen=True)
class Disclosure:
    """Something that the patient wrote or said, for their clinicians to read."""

    text: str
    at: datetime
    asked: str | None = None
    passage: str | None = None


def on_hold(tx: Transaction, patient_id: UUID) -> bool:
    crisis = "SELECT 1 FROM alerts WHERE patient_id = %s AND status <> 'resolved' AND kind = 'crisis' LIMIT 1"
    return tx.sql(crisis, [patient_id]).fetchone() is not None


def unresolved(tx: Transaction, patient_id: UUID) -> list[Alert]:
    found = select(Alert).where(Alert.patient_id == patient_id, UNRESOLVED)
    return list(tx.db.scalars(found.order_by(Alert.position)))


def foremost(tx: Transaction, patient_id: UUID) -> Alert | None:
    """The one that the patient is told about: the gravest, then the oldest unseen. A rising score is not one."""
    raised = [alert for alert in unresolved(tx, patient_id) if alert.kind != "worsening"]
    return min(raised, key=lambda alert: (-alert.gravity, alert.status != "open"), default=None)


def raise_alert(tx: Transaction, patient_id: UUID, kind: AlertKind, disclosures: Sequence[Disclosure]) -> Alert:
    """If one of that kind is unresolved, the words are added to it, and it alerts again."""
    alert = next((alert for alert in reversed(unresolved(tx, patient_id)) if alert.kind == kind), None)
    if alert is None:
        alert = Alert(id=uuid4(), patient_id=patient_id, kind=kind, message=disclosures[0].text, created_at=tx.now)
        alert.messages = [_message(alert, disclosure) for disclosure in disclosures]
        tx.db.add(alert)
        sound(tx, alert, "alert.raised")
    elif _append(alert, disclosures) or alert.status != "open" or tx.now - alert.sounded_at > _RETRIED_WITHIN:
        sound(tx, alert, "alert.added_to")
    return alert


def add_quietly(tx: Transaction, alert: Alert, disclosures: Sequence[Disclosure]) -> None:
    """For what a clinician should know but need not be woken for, such as that help has come."""
    if _append(alert, disclosures):
        _announce(tx, SYSTEM, alert, "alert.added_to")


def sound(tx: Transaction, alert: Alert, action: str) -> None:
    """Make it wait for an acknowledgement, afresh if it had one, and notify whoever should give it."""
    if alert.status != "open":
        alert.status = "open"
        alert.opened_at = tx.now
        alert.seen_at = None
        alert.seen_by = None
    alert.sounded_at = tx.now
    _announce(tx, SYSTEM, alert, action)
    outbox.tell_clinicians(tx, alert.patient_id, "crisis" if alert.is_urgent else "alert", alert.id, again=True)
    if alert.is_urgent:
        if alert.escalate_at is None:  # further messages do not put it off
            plan_escalation(tx, alert)
        if not coverage.is_covered(tx, alert.patient_id):  # waiting for clinicians who cannot be reached helps nobody
            outbox.tell_backup(tx, alert.patient_id, alert.id)


def plan_escalation(tx: Transaction, alert: Alert, at: datetime | None = None) -> None:
    alert.escalate_at = at or tx.now + timedelta(seconds=tx.settings.escalate_after_seconds)
    defer(tx, Job.ESCALATE_ALERT, alert.id, at=alert.escalate_at)


def acknowledge(tx: Transaction, actor: Actor, alert_id: UUID, messages_seen: int | None = None) -> Alert:
    alert = _as_seen(tx, actor, alert_id, messages_seen)
    if alert.status == "resolved":
        raise ConflictError("This alert is already resolved")
    _settle(tx, actor, alert, "acknowledged")
    return alert


def resolve(
    tx: Transaction, actor: Actor, alert_id: UUID, messages_seen: int | None = None, note: str | None = None
) -> Alert:
    alert = _as_seen(tx, actor, alert_id, messages_seen)
    if note and alert.status == "resolved" and note != alert.note:
        raise ConflictError("This alert is already resolved, so your note was not saved")
    alert.note = note or alert.note
    _settle(tx, actor, alert, "resolved")
    return alert


def lift_own_hold(tx: Transaction, actor: Actor, patient_id: UUID) -> None:
    lock_patient(tx, actor, patient_id)
    if active_clinician_ids(tx, patient_id):
        raise ForbiddenError("One of your clinicians lifts the hold, by resolving the alert")
    for alert in unresolved(tx, patient_id):
        # A threat or a child at risk is not the patient's to call off, while a backup contact can still answer it.
        is_kept = alert.kind == "worsening" or (alert.kind in ("threat", "abuse") and tx.settings.backup_contact)
        if not is_kept:
            _settle(tx, actor, alert, "resolved")


def list_alerts(
    tx: Transaction, actor: Actor, status: AlertStatus | None, page: PageRequest, patient_id: UUID | None = None
) -> Page[Alert]:
    query = select(Alert).options(selectinload(Alert.messages)).where(reachable(actor, Alert.patient_id))
    query = query.where(Alert.patient_id == patient_id) if patient_id else query
    return fetch_page(tx.db, query.where(Alert.status == status) if status else query, Alert.position, page)


def _as_seen(tx: Transaction, actor: Actor, alert_id: UUID, messages_seen: int | None) -> Alert:
    _, alert = lock_row(tx, actor, Alert, alert_id)
    if messages_seen is not None and messages_seen < len(alert.messages):
        raise ConflictError("The patient has said more since you read this alert; read that first")
    return alert


def _append(alert: Alert, disclosures: Sequence[Disclosure]) -> bool:
    new = [said for said in disclosures if not any(_repeats(said, kept) for kept in alert.messages)]
    alert.messages += [_message(alert, disclosure) for disclosure in new]
    return bool(new)


def _repeats(said: Disclosure, kept: AlertMessage) -> bool:
    return (said.text, said.asked) == (kept.text, kept.asked) and abs(said.at - kept.created_at) <= _RETRIED_WITHIN


def _message(alert: Alert, said: Disclosure) -> AlertMessage:
    return AlertMessage(
        patient_id=alert.patient_id, created_at=said.at, text=said.text, asked=said.asked, passage=said.passage
    )


def _settle(tx: Transaction, actor: Actor, alert: Alert, status: AlertStatus) -> None:
    if alert.status == status:
        return
    alert.status = status
    alert.escalate_at = None
    outbox.withdraw(tx, alert.patient_id, alert.id)
    if actor.role == "clinician" and alert.seen_at is None:
        alert.seen_at = tx.now
        alert.seen_by = actor.id
    if status == "resolved":
        alert.resolved_at = tx.now
        alert.resolved_by = actor.id
    _announce(tx, actor, alert, f"alert.{status}")
    if status == "resolved" and (session := current_session(tx, alert.patient_id)):
        inbox.enqueue(tx, session.id, "result")  # news that was held back can now be told


def _announce(tx: Transaction, actor: Actor, alert: Alert, action: str) -> None:
    audit.record(tx, alert.patient_id, actor, action, alert_id=alert.id, kind=alert.kind)
    feed.publish(tx, alert.patient_id, "alert", {"id": str(alert.id), "kind": alert.kind, "status": alert.status})

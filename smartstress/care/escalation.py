"""Keeps an alert in front of someone: when nobody answers it, and when the people who could have are gone."""

from contextlib import suppress
from uuid import UUID

from sqlalchemy import Select, exists, select

from smartstress.care import alerts, audit
from smartstress.care.access import SYSTEM, active_clinician_ids, lock_patient, lock_row
from smartstress.care.notifications import coverage, outbox
from smartstress.care.tables import URGENT_ALERTS, Alert, Assignment, Token
from smartstress.errors import NotFoundError
from smartstress.runtime import feed
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction

_HAS_ACCESS = (Token.subject_id == Assignment.clinician_id) & Token.revoked_at.is_(None)
_ABANDONED = (Alert.status == "acknowledged") & ~exists().where(
    Assignment.patient_id == Alert.patient_id, Assignment.clinician_id == Alert.seen_by, _HAS_ACCESS
)


def due(tx: Transaction) -> Select[UUID]:
    """Urgent alerts that have waited too long, and any whose acknowledger can no longer act on it."""
    return select(Alert.id).where(alerts.UNRESOLVED, (Alert.escalate_at <= tx.now) | _ABANDONED)


def patients_with_no_reader(tx: Transaction) -> list[UUID]:
    """They have an urgent alert, and no clinician who could sign in to read it."""
    has_reader = exists().where(Assignment.patient_id == Alert.patient_id, _HAS_ACCESS)
    unread = select(Alert.patient_id).where(alerts.UNRESOLVED, Alert.kind.in_(URGENT_ALERTS), ~has_reader)
    return list(tx.db.scalars(unread.distinct().order_by(Alert.patient_id)))


def escalate(tx: Transaction, alert_id: UUID) -> None:
    _, alert = lock_row(tx, SYSTEM, Alert, alert_id)
    if not tx.db.scalar(due(tx).where(Alert.id == alert_id)):
        return
    if alert.status == "acknowledged":
        alerts.sound(tx, alert, "alert.reopened")
        _tell_patient_if_alone(tx, alert)
        return
    alert.escalated_at = tx.now
    alerts.plan_escalation(tx, alert)
    outbox.tell_backup(tx, alert.patient_id, alert.id)
    outbox.tell_clinicians(tx, alert.patient_id, "escalation", alert.id, again=True)
    has_backup = tx.settings.backup_contact is not None
    audit.record(tx, alert.patient_id, SYSTEM, "alert.escalated", alert_id=alert.id, to_backup=has_backup)


def clinician_joined(tx: Transaction, patient_id: UUID, clinician_id: UUID) -> None:
    for alert in alerts.unresolved(tx, patient_id):
        is_pressing = alert.is_urgent and alert.status == "open"  # otherwise a colleague has it in hand
        outbox.tell(tx, patient_id, [clinician_id], "crisis" if is_pressing else "alert", alert.id, again=True)


def clinician_left(tx: Transaction, patient_id: UUID, clinician_id: UUID) -> None:
    """They could read this patient's alerts until now."""
    raised = alerts.unresolved(tx, patient_id)
    for alert in raised:
        if alert.seen_by == clinician_id:
            alerts.sound(tx, alert, "alert.reopened")
        elif alert.is_urgent and alert.status == "open" and not coverage.is_covered(tx, patient_id):
            outbox.tell_backup(tx, patient_id, alert.id)
    if raised:
        _tell_patient_if_alone(tx, raised[0])


def access_revoked(tx: Transaction, clinician_id: UUID) -> None:
    theirs = select(Assignment.patient_id).filter_by(clinician_id=clinician_id)
    waiting = select(Alert.patient_id).where(alerts.UNRESOLVED, Alert.patient_id.in_(theirs)).distinct()
    for patient_id in tx.db.scalars(waiting.order_by(Alert.patient_id)).all():
        with suppress(NotFoundError):  # erased meanwhile
            clinician_left(tx, lock_patient(tx, SYSTEM, patient_id).id, clinician_id)


def _tell_patient_if_alone(tx: Transaction, alert: Alert) -> None:
    if not active_clinician_ids(tx, alert.patient_id):
        feed.publish(tx, alert.patient_id, "notified", {"alert_id": str(alert.id)})  # so that their page looks again
        defer(tx, Job.TELL_OF_NO_CLINICIAN, alert.patient_id)

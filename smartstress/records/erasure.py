"""Removes everything about a patient, in one transaction. If they are in danger, a handover is left in its place."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID, uuid4

from sqlalchemy import delete, select

from smartstress.care import alerts, audit
from smartstress.care.access import Actor, active_clinician_ids, clinician_ids, get_patient, get_row, reachable
from smartstress.care.tables import Alert, Assignment, CareSession, Device, Patient
from smartstress.db.checkpoints import saver_on
from smartstress.errors import ConflictError, NotFoundError
from smartstress.mindcare.safety import danger
from smartstress.observability.logs import describe_failure
from smartstress.runtime import jobs
from smartstress.runtime.service import Service, Transaction
from smartstress.taskrelief.calendar import connections

logger = logging.getLogger(__name__)

_HANDED_OVER = "name", "timezone", "country", "phone", "emergency_name", "emergency_phone"
_HANDOVER = (
    "Their record was erased while this was unresolved. Only their name and contact details are kept, until you "
    "resolve it. They can no longer be reached through SmartStress."
)


def erase(service: Service, actor: Actor, patient_id: UUID) -> None:
    with service.transaction() as tx:
        patient = _lock_everyone_out(tx, actor, patient_id)
        if patient.erased_at:
            raise ConflictError("This is only the handover of an alert. It goes when a clinician resolves that")
        revocations = [connections.revocation(tx, patient, found) for found in connections.active(tx, patient_id)]
        _hand_over(tx, patient)
        _delete(tx, patient_id)
        audit.record(tx, None, Actor("patient") if actor.role == "patient" else actor, "patient.erased")
    for revoke in revocations:
        try:
            if not revoke():
                logger.warning("A calendar provider could not be told to revoke an erased patient's access")
        except Exception as error:  # the erasure is committed, so the request has succeeded
            logger.warning("An erased patient's calendar access was not revoked: %s", describe_failure(error))


@contextmanager
def ending_any_handover(tx: Transaction, clinician: Actor, alert_id: UUID) -> Iterator[None]:
    """Resolve an alert within this. If it was the last of an erased patient's, the rest of them goes too."""
    patient = get_patient(tx, clinician, get_row(tx, clinician, Alert, alert_id).patient_id)
    if patient.erased_at:  # taken later, this lock could deadlock with an audited read
        _lock_everyone_out(tx, clinician, patient.id)
    yield
    if patient.erased_at and not alerts.unresolved(tx, patient.id):
        _delete(tx, patient.id)
        audit.record(tx, None, clinician, "handover.closed", subject_id=clinician.id)


def _hand_over(tx: Transaction, patient: Patient) -> None:
    """A record under a new id, with what it takes to reach them and none of their words."""
    kinds = danger.unattended(tx, patient.id)
    if not kinds or not (active_clinician_ids(tx, patient.id) or tx.settings.backup_contact):
        return
    kept = {name: getattr(patient, name) for name in _HANDED_OVER}
    tx.db.add(handover := Patient(id=uuid4(), created_at=tx.now, erased_at=tx.now, **kept))
    tx.db.flush()
    tx.db.add_all(Assignment(patient_id=handover.id, clinician_id=id) for id in clinician_ids(tx, patient.id))
    planned = {alert.kind: alert.escalate_at for alert in alerts.unresolved(tx, patient.id) if alert.escalate_at}
    for kind in kinds:
        alert = alerts.raise_alert(tx, handover.id, kind, [alerts.Disclosure(_HANDOVER, tx.now)])
        if kind in planned:  # the erasure does not put it off
            alerts.plan_escalation(tx, alert, planned[kind])


def _delete(tx: Transaction, patient_id: UUID) -> None:
    targets = jobs.targets_of(tx, patient_id)
    for session_id in tx.db.scalars(select(CareSession.id).filter_by(patient_id=patient_id)).all():
        saver_on(tx.driver_connection).delete_thread(str(session_id))  # which no cascade reaches
    tx.db.execute(delete(Patient).filter_by(id=patient_id))  # which cascades to every table of ours
    jobs.delete_queued(tx, targets)  # last, as the cascade waited for whoever was still deferring one


def _lock_everyone_out(tx: Transaction, actor: Actor, patient_id: UUID) -> Patient:
    """Stronger than the usual lock: it also waits for audited reads, and then for uploads."""
    wanted = select(Patient).where(Patient.id == patient_id, reachable(actor, Patient.id))
    patient = tx.db.scalar(wanted.with_for_update())
    if patient is None:
        raise NotFoundError("No such patient")
    tx.db.execute(select(Device.id).filter_by(patient_id=patient_id).with_for_update())
    return patient

"""Removes everything about a patient, in one transaction."""

import logging
from uuid import UUID

from sqlalchemy import delete, select

from smartstress.care import audit
from smartstress.care.access import Actor, reachable
from smartstress.care.tables import CareSession, Device, Patient
from smartstress.errors import NotFoundError
from smartstress.runtime.logs import describe_failure
from smartstress.runtime.service import Service, Transaction
from smartstress.sessions import jobs, upkeep
from smartstress.taskrelief.calendar import connections

logger = logging.getLogger(__name__)


def erase(service: Service, actor: Actor, patient_id: UUID) -> None:
    with service.transaction() as tx:
        patient = _lock_everyone_out(tx, actor, patient_id)
        revocations = [connections.revocation(tx, patient, found) for found in connections.active(tx, patient_id)]
        targets = jobs.targets_of(tx, patient_id)
        upkeep.delete_checkpoints(tx, tx.db.scalars(select(CareSession.id).filter_by(patient_id=patient_id)).all())
        tx.db.execute(delete(Patient).filter_by(id=patient_id))  # which cascades to every table of ours
        jobs.delete_queued(tx, targets)  # last, as the cascade waited for whoever was still deferring one
        audit.record(tx, None, Actor("patient") if actor.role == "patient" else actor, "patient.erased")
    for revoke in revocations:
        try:
            if not revoke():
                logger.warning("A calendar provider could not be told to revoke an erased patient's access")
        except Exception as error:  # the erasure is committed, so the request has succeeded
            logger.warning("An erased patient's calendar access was not revoked: %s", describe_failure(error))


def _lock_everyone_out(tx: Transaction, actor: Actor, patient_id: UUID) -> Patient:
    """Stronger than the usual lock: it also waits for audited reads, and then for uploads."""
    wanted = select(Patient).where(Patient.id == patient_id, reachable(actor, Patient.id))
    patient = tx.db.scalar(wanted.with_for_update())
    if patient is None:
        raise NotFoundError("No such patient")
    tx.db.execute(select(Device.id).filter_by(patient_id=patient_id).with_for_update())
    return patient

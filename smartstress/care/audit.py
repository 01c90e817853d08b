"""The audit trail. Append to a patient's trail only while holding their lock; reads alone go without."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from psycopg.types.json import Jsonb
from pydantic_core import to_jsonable_python
from sqlalchemy import insert, select, text

from smartstress.care.access import Actor, get_patient
from smartstress.care.tables import AuditEntry, Patient
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.runtime.service import Transaction

# A page that keeps itself up to date would otherwise bury everything else in the trail.
SAME_READ_WITHIN = timedelta(minutes=15)

# Moving the head locks it, which orders the chain. `audit_chain` computes the same digest by itself.
_APPEND = """
WITH entry AS (
    SELECT convert_to(concat_ws(
        E'\\n', (extract(epoch FROM %(at)s::timestamptz) * 1000000)::bigint, %(role)s::text,
        coalesce(%(actor)s::uuid::text, ''), %(action)s::text, %(details)s::jsonb::text
    ), 'UTF8') AS content
), head AS (
    INSERT INTO audit_heads AS head (patient_id, number, digest)
    SELECT id, 1, sha256(uuid_send(id) || content) FROM unnest(%(patients)s::uuid[]) AS id, entry ORDER BY id
    ON CONFLICT (patient_id) DO UPDATE
    SET number = head.number + 1, digest = sha256(head.digest || (SELECT content FROM entry))
    RETURNING patient_id, number, digest
)
INSERT INTO audit (patient_id, number, digest, at, actor_role, actor_id, action, details)
SELECT patient_id, number, digest, %(at)s, %(role)s, %(actor)s, %(action)s, %(details)s FROM head
"""


def record(tx: Transaction, patient_id: UUID | None, actor: Actor, action: str, **details: object) -> None:
    if patient_id:
        _append(tx, [patient_id], actor, action, details)
        return
    who = {"actor_role": actor.role, "actor_id": actor.id}
    tx.db.execute(insert(AuditEntry).values(at=tx.now, action=action, details=to_jsonable_python(details), **who))


def note_reads(tx: Transaction, actor: Actor, patient_ids: Collection[UUID], what: str) -> None:
    """Record that a clinician was shown this of these patients. It commits with the read, or neither does."""
    if actor.role != "clinician" or not patient_ids:
        return
    lately = select(AuditEntry.patient_id).where(
        text("action = 'record.read'"),  # as a literal, which the partial index needs
        AuditEntry.actor_id == actor.id,
        AuditEntry.at > tx.now - SAME_READ_WITHIN,
        AuditEntry.details["what"].astext == what,
    )
    if new := set(patient_ids) - set(tx.db.scalars(lately)):
        # This lock waits for an erasure, and not for a turn.
        kept = select(Patient.id).where(Patient.id.in_(new)).with_for_update(read=True, key_share=True)
        _append(tx, list(tx.db.scalars(kept.order_by(Patient.id))), actor, "record.read", {"what": what})


def read_patient(tx: Transaction, actor: Actor, patient_id: UUID, what: str) -> Patient:
    """The patient, for showing `what` of their record to the actor."""
    patient = get_patient(tx, actor, patient_id)
    note_reads(tx, actor, [patient.id], what)
    return patient


def patient_trail(tx: Transaction, patient_id: UUID, page: PageRequest) -> Page[AuditEntry]:
    return fetch_page(tx.db, select(AuditEntry).where(AuditEntry.patient_id == patient_id), AuditEntry.number, page)


def staff_trail(tx: Transaction, actor: Actor, page: PageRequest) -> Page[AuditEntry]:
    """Enrolment and tokens of staff, and erasures: all of it for an administrator, their own for a clinician."""
    entries = select(AuditEntry).where(AuditEntry.patient_id.is_(None))
    if actor.role != "admin":
        entries = entries.where(AuditEntry.details["subject_id"].astext == str(actor.id))
    return fetch_page(tx.db, entries, AuditEntry.id, page)


def _append(tx: Transaction, patient_ids: list[UUID], actor: Actor, action: str, details: dict[str, object]) -> None:
    entry = {"at": tx.now, "role": actor.role, "actor": actor.id, "action": action}
    tx.sql(_APPEND, entry | {"patients": patient_ids, "details": Jsonb(to_jsonable_python(details))})

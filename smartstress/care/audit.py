"""The audit trail. Append to a patient's trail only while holding their lock."""

from uuid import UUID

from pydantic_core import to_jsonable_python
from sqlalchemy import func, insert, select

from smartstress.care.access import Actor
from smartstress.care.tables import AuditEntry
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.runtime.service import Transaction


def record(tx: Transaction, patient_id: UUID | None, actor: Actor, action: str, **details: object) -> None:
    following = select(func.coalesce(func.max(AuditEntry.number), 0) + 1).where(AuditEntry.patient_id == patient_id)
    tx.db.execute(
        insert(AuditEntry).values(
            patient_id=patient_id,
            number=following.scalar_subquery() if patient_id else None,
            at=tx.now,
            actor_role=actor.role,
            actor_id=actor.id,
            action=action,
            details=to_jsonable_python(details),
        )
    )


def patient_trail(tx: Transaction, patient_id: UUID, page: PageRequest) -> Page[AuditEntry]:
    return fetch_page(tx.db, select(AuditEntry).where(AuditEntry.patient_id == patient_id), AuditEntry.number, page)


def staff_trail(tx: Transaction, actor: Actor, page: PageRequest) -> Page[AuditEntry]:
    """Enrolment and tokens of staff: all of it for an administrator, their own for a clinician."""
    entries = select(AuditEntry).where(AuditEntry.patient_id.is_(None))
    if actor.role != "admin":
        entries = entries.where(AuditEntry.details["subject_id"].astext == str(actor.id))
    return fetch_page(tx.db, entries, AuditEntry.id, page)

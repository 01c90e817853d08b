"""What a patient has agreed to."""

from typing import Literal
from uuid import UUID

from smartstress.care import audit
from smartstress.care.access import Actor, lock_patient
from smartstress.care.tables import NOTICE_VERSION
from smartstress.errors import ConflictError
from smartstress.mindcare.llm.models import destination
from smartstress.runtime.service import Transaction


def confirm_notice(tx: Transaction, actor: Actor, patient_id: UUID) -> None:
    """The patient has read what reaches their clinicians whatever they consent to."""
    patient = lock_patient(tx, actor, patient_id)
    if patient.notice_version != NOTICE_VERSION:
        patient.welcomed_at = tx.now
        patient.notice_version = NOTICE_VERSION
        audit.record(tx, patient_id, actor, "notice.confirmed", version=NOTICE_VERSION)


def share_transcript(tx: Transaction, actor: Actor, patient_id: UUID, shared: bool) -> None:
    patient = lock_patient(tx, actor, patient_id)
    if patient.shares_transcript != shared:
        patient.shares_transcript = shared
        audit.record(tx, patient_id, actor, "consent.given" if shared else "consent.withdrawn", consent="transcript")


def allow_language_model(tx: Transaction, actor: Actor, patient_id: UUID, allowed: bool) -> None:
    allow_provider(tx, actor, patient_id, "language_model", destination(tx.settings), allowed=allowed)


def allow_provider(
    tx: Transaction,
    actor: Actor,
    patient_id: UUID,
    consent: Literal["language_model", "hosted_voice"],
    provider: str | None,
    *,
    allowed: bool,
) -> None:
    """The consent is to that very provider, so it lapses if the operator chooses another."""
    patient = lock_patient(tx, actor, patient_id)
    wanted = provider if allowed else None
    if allowed and wanted is None:
        raise ConflictError(f"This server has no {consent.replace('_', ' ')} to consent to")
    if getattr(patient, f"{consent}_consent") != wanted:
        setattr(patient, f"{consent}_consent", wanted)
        action = "consent.given" if allowed else "consent.withdrawn"
        audit.record(tx, patient_id, actor, action, consent=consent, destination=wanted)

from uuid import UUID

from smartstress.mindcare.tables import ConversationState
from smartstress.runtime.service import Transaction


def of_patient(tx: Transaction, patient_id: UUID) -> ConversationState:
    """Made when first needed, so hold the patient's lock."""
    kept = tx.db.get(ConversationState, patient_id)
    if kept is None:
        tx.db.add(kept := ConversationState(patient_id=patient_id, summary={}, safety_plan={}))
        tx.db.flush()
    return kept

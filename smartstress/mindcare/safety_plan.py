"""A patient's own plan for a crisis, written ahead by them or with their clinician."""

from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field, StringConstraints

from smartstress.care import audit
from smartstress.care.access import Actor, lock_patient
from smartstress.mindcare import state
from smartstress.mindcare.tables import ConversationState
from smartstress.runtime.service import Transaction

_Items = Annotated[
    list[Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f]{1,200}$")]],
    Field(max_length=10),
]
_LEADS = {
    "coping": "what helps you",
    "distractions": "places and people that take your mind off it",
    "people": "who to ask for help",
    "professionals": "professionals to call",
    "safe_surroundings": "to keep yourself safe",
    "reasons": "what matters to you",
}


class SafetyPlan(BaseModel, extra="forbid"):
    warning_signs: _Items = []
    coping: _Items = []
    distractions: _Items = []
    people: _Items = []
    professionals: _Items = []
    safe_surroundings: _Items = []
    reasons: _Items = []

    def in_words(self) -> str:
        """Empty if there is no plan. Warning signs are left out: by now they have shown."""
        parts = [f"{lead}: {', '.join(items)}" for name, lead in _LEADS.items() if (items := getattr(self, name))]
        return f"Your own safety plan says {'; '.join(parts).rstrip('.')}." if parts else ""


def read(tx: Transaction, patient_id: UUID) -> SafetyPlan:
    kept = tx.db.get(ConversationState, patient_id)
    return SafetyPlan.model_validate(kept.safety_plan if kept else {})


def write(tx: Transaction, actor: Actor, patient_id: UUID, plan: SafetyPlan) -> None:
    lock_patient(tx, actor, patient_id)
    state.of_patient(tx, patient_id).safety_plan = plan.model_dump()
    audit.record(tx, patient_id, actor, "safety_plan.changed")

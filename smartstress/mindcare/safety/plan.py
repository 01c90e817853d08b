"""A patient's own plan for a crisis, written ahead by them or with their clinician."""

import re
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from smartstress.care import audit
from smartstress.care.access import Actor, lock_patient
from smartstress.errors import ConflictError
from smartstress.mindcare import state
from smartstress.mindcare.tables import ConversationState
from smartstress.runtime import feed
from smartstress.runtime.service import Transaction

MOST_LINES = 10
LONGEST_LINE = 200


def _one_line(text: str) -> str:
    if not 0 < len(text) <= LONGEST_LINE:
        raise ValueError(f"should be a line of 1 to {LONGEST_LINE} characters, and this one has {len(text):,}")
    if re.search("[\x00-\x1f\ud800-\udfff]", text):
        raise ValueError("should be one line of plain text")
    return text


_Lines = Annotated[
    list[Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_one_line)]],
    Field(max_length=MOST_LINES),
]


class SafetyPlan(BaseModel, extra="forbid"):
    warning_signs: _Lines = []
    coping: _Lines = []
    distractions: _Lines = []
    people: _Lines = []
    professionals: _Lines = []
    safe_surroundings: _Lines = []
    reasons: _Lines = []

    @property
    def is_empty(self) -> bool:
        return not any(lines for _, lines in self)


def read(tx: Transaction, patient_id: UUID) -> SafetyPlan:
    kept = tx.db.get(ConversationState, patient_id)
    return SafetyPlan.model_validate(kept.safety_plan if kept else {})


def write(tx: Transaction, actor: Actor, patient_id: UUID, plan: SafetyPlan, based_on: SafetyPlan | None) -> SafetyPlan:
    """With `based_on`, the plan as its editor last saw it, what someone else has changed since then stays changed."""
    lock_patient(tx, actor, patient_id)
    stored = read(tx, patient_id)
    seen = stored if based_on is None else based_on
    merged = {part: _merged(part, getattr(plan, part), getattr(seen, part), lines) for part, lines in stored}
    state.of_patient(tx, patient_id).safety_plan = merged
    audit.record(tx, patient_id, actor, "safety_plan.changed")
    feed.publish(tx, patient_id, "safety_plan", {})
    return SafetyPlan(**merged)


def _merged(part: str, wanted: list[str], seen: list[str], stored: list[str]) -> list[str]:
    lines = [line for line in wanted if line in stored or line not in seen]
    lines += [line for line in stored if line not in seen and line not in wanted]
    if len(lines) > MOST_LINES:
        raise ConflictError(
            f"With what was added meanwhile, “{part.replace('_', ' ')}” would have over {MOST_LINES} lines. "
            "Nothing was saved"
        )
    return lines

"""What MindCare can decide to do about a message. The graph carries it out."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal, TypeAlias
from uuid import UUID

from smartstress.mindcare.prompts import Utterance
from smartstress.runtime.relief import ReliefRequest


@dataclass(frozen=True)
class Relief:
    request: ReliefRequest
    stressor: str | None = None


@dataclass(frozen=True)
class Answer:
    """The person's yes or no to exactly this version."""

    proposal_id: UUID
    version: int
    agrees: bool
    reason: str | None = None


@dataclass(frozen=True)
class Withdraw:
    """What is approved, but not yet made."""

    proposal_id: UUID


@dataclass(frozen=True)
class Undo:
    proposal_id: UUID


class NotStressed:
    """The last check-in was a false alarm."""


@dataclass(frozen=True)
class Snooze:
    length: timedelta


@dataclass(frozen=True)
class Forget:
    memory_ids: list[UUID] | None
    """None for everything, the summary included."""
    confirmation: str


Response: TypeAlias = Utterance | Relief | Answer | Withdraw | Undo | NotStressed | Snooze | Forget
Intent: TypeAlias = Literal[
    "safety",
    "approval",
    "calendar_change",
    "check_ins",
    "exercise",
    "medical_question",
    "memory",
    "about_mindcare",
    "schedule",
    "stress_history",
    "recall",
    "advice",
    "support",
    "small_talk",
]
# The rest decide, change or protect something, and are never left to a language model.
OPEN_INTENTS: frozenset[Intent] = frozenset(("schedule", "stress_history", "recall", "advice", "support", "small_talk"))

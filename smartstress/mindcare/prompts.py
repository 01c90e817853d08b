"""What MindCare says, and what kind of answer it then expects."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from pydantic import BaseModel

from smartstress.runtime.relief import ReliefKind


class Prompt(BaseModel):
    """Stored with the message that asks it, so that a "yes" can only answer that very question."""

    kind: Literal["check_in", "cause", "which_event", "approval", "news", "risk", "crisis"]
    proposal_id: UUID | None = None
    version: int | None = None
    event_ids: list[str] = []
    destination: str = ""
    """Where the person asked for the event to go, in their words."""
    wanted: ReliefKind = "move"


@dataclass(frozen=True)
class Utterance:
    text: str
    prompt: Prompt | None = None

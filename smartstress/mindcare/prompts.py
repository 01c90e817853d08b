"""What MindCare says, and what kind of answer it then expects."""

from dataclasses import dataclass
from datetime import date
from typing import Literal
from uuid import UUID

from pydantic import BaseModel


class Prompt(BaseModel):
    """Stored with the message that asks it, so that a "yes" can only answer that very question."""

    kind: Literal["check_in", "cause", "which_event", "approval", "news", "risk", "crisis"]
    proposal_id: UUID | None = None
    version: int | None = None
    event_ids: list[str] = []
    day: date | None = None


@dataclass(frozen=True)
class Utterance:
    text: str
    prompt: Prompt | None = None

"""What MindCare says, and what kind of answer it then expects."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal, TypeAlias
from uuid import UUID

from pydantic import BaseModel

from smartstress.db.base import Json
from smartstress.runtime.relief import ReliefKind

PromptKind: TypeAlias = Literal[
    "check_in",
    "cause",
    "which_event",
    "approval",
    "news",
    "risk",
    "crisis",
    "explore",
    "offer",
    "exercise",
    "outcome",
    "follow_up",
    "chat",
]


class Link(BaseModel):
    """A number in a reply, and what a tap on it opens."""

    text: str
    href: str


class Prompt(BaseModel):
    """Stored with the message that asks it, so that a "yes" can only answer that very question.

    The last few are also the working memory: what "it" and "the other one" mean, and what has been offered.
    """

    kind: PromptKind
    proposal_id: UUID | None = None
    version: int | None = None
    event_ids: list[str] = []
    destination: str = ""
    """Where the person asked for the event to go, in their words."""
    wanted: ReliefKind = "move"
    repeated: bool = False
    theme: str | None = None
    help: str | None = None
    """What is offered, under way or asked about."""
    step: int = 0
    article: str | None = None
    safety: bool = False
    links: list[Link] = []


@dataclass(frozen=True)
class Lookup:
    """Data behind an answer."""

    tool: str
    arguments: Json
    result: Json
    chart: Json | None = None


@dataclass(frozen=True)
class Fact:
    kind: Literal["preference", "stressor", "note"]
    key: str
    """A later fact with the same key replaces it."""
    text: str


@dataclass(frozen=True)
class FollowUp:
    after: timedelta
    question: str
    help: str | None = None
    theme: str | None = None


@dataclass(frozen=True)
class Utterance:
    text: str
    prompt: Prompt | None = None
    lookup: Lookup | None = None
    learned: Fact | None = None
    follow_up: FollowUp | None = None
    introduced: str | None = None
    """The text for when we must say that we are an AI, if that is not to come first or in English."""

"""What MindCare may know about a patient. A layer above supplies it, and nothing here can change it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Protocol
from uuid import UUID
from zoneinfo import ZoneInfo

from smartstress.mindcare.library import Library
from smartstress.mindcare.prompts import Utterance
from smartstress.mindcare.understanding.model import TextModel
from smartstress.runtime.relief import ReliefKind, ReliefRequest


class Event(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def uid(self) -> str: ...
    @property
    def guests(self) -> Sequence[str]: ...
    @property
    def organiser(self) -> str | None: ...
    @property
    def title(self) -> str: ...
    @property
    def start(self) -> datetime: ...
    @property
    def end(self) -> datetime: ...
    @property
    def all_day(self) -> bool: ...
    @property
    def task(self) -> bool: ...


class StressDay(Protocol):
    @property
    def day(self) -> date: ...
    @property
    def minutes(self) -> int: ...
    @property
    def episodes(self) -> int: ...


@dataclass(frozen=True)
class Remembered:
    id: UUID
    key: str
    text: str
    mentions: int


@dataclass(frozen=True)
class Said:
    at: datetime
    text: str


@dataclass(frozen=True)
class ProposalBrief:
    id: UUID
    version: int
    status: str
    change: str
    summary: str
    """The change and its consequences."""
    why: str
    calendar: str
    draft_message: str | None
    kind: ReliefKind
    request: ReliefRequest
    title: str
    event_id: str | None
    """The event that it was asked for, if any."""
    start: datetime
    end: datetime
    waiting_for: Sequence[str]
    needs_clinician: bool
    expires_at: datetime
    reason: str | None
    undoing: bool
    unconfirmed: bool
    """A write was sent, and it is not known whether it took effect."""


class PatientView(Protocol):
    @property
    def now(self) -> datetime: ...
    @property
    def zone(self) -> ZoneInfo: ...
    @property
    def text_model(self) -> TextModel: ...
    @property
    def library(self) -> Library: ...
    def may_need_an_ambulance(self) -> bool:
        """A crisis or medical alert is unresolved, even if they have since said that it was nothing."""

    def stress_by_day(self, first: date, days: int) -> Sequence[StressDay]: ...
    def events_between(self, start: datetime, end: datetime) -> Sequence[Event]: ...
    def memories(self) -> Sequence[Remembered]: ...
    def summary(self) -> str: ...
    def search_messages(self, query: str) -> Sequence[Said]:
        """The person's own earlier ones."""

    def lately_said(self) -> Sequence[Utterance]:
        """By us, in the last few hours, newest first."""

    def lately_heard(self) -> Sequence[str]:
        """Newest first."""

    def upcoming_events(self) -> Sequence[Event]: ...
    def pending_proposal(self) -> ProposalBrief | None: ...
    def recent_proposals(self) -> Sequence[ProposalBrief]:
        """Newest first."""

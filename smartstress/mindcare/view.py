"""What MindCare may know about a patient. A layer above supplies it, and nothing here can change it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol
from uuid import UUID
from zoneinfo import ZoneInfo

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
    def upcoming_events(self) -> Sequence[Event]: ...
    def pending_proposal(self) -> ProposalBrief | None: ...
    def recent_proposals(self) -> Sequence[ProposalBrief]:
        """Newest first."""

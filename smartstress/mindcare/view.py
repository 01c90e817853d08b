"""What MindCare may know about a patient. A layer above supplies it, and nothing here can change it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol
from uuid import UUID
from zoneinfo import ZoneInfo


class Event(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def series_id(self) -> UUID: ...
    @property
    def title(self) -> str: ...
    @property
    def start(self) -> datetime: ...


@dataclass(frozen=True)
class ProposalBrief:
    id: UUID
    version: int
    status: str
    summary: str
    title: str
    event_id: str | None
    """None for a break."""
    waiting_for: Sequence[str]
    needs_clinician: bool
    expires_at: datetime
    reason: str | None


class PatientView(Protocol):
    @property
    def now(self) -> datetime: ...
    @property
    def zone(self) -> ZoneInfo: ...
    def upcoming_events(self) -> Sequence[Event]: ...
    def pending_proposal(self) -> ProposalBrief | None: ...
    def recent_proposals(self) -> Sequence[ProposalBrief]:
        """Newest first."""

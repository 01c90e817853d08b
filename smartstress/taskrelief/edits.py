"""What any action comes to in a calendar: one event's time, before and after."""

from dataclasses import dataclass

from smartstress.taskrelief.occurrences import Occurrence, Span
from smartstress.taskrelief.providers.base import Live


@dataclass(frozen=True)
class Edit:
    title: str
    before: Span | None
    """None if the event is to be added."""
    after: Span | None
    """None if it is to be removed, which only the undoing of an addition does."""
    revision: str | None

    def reversed(self) -> "Edit":
        return Edit(self.title, self.after, self.before, self.revision)

    def is_shown_by(self, live: Live | None) -> bool:
        return (live and live.occurrence.span) == self.after

    def can_start_from(self, live: Live | None) -> bool:
        return self.applies_to(live.occurrence) if live else self.before is None

    def applies_to(self, found: Occurrence) -> bool:
        """Whether the event is still the one that people looked at, and still ours to change."""
        same = (found.span, found.title) == (self.before, self.title) and self.revision in (None, found.revision)
        # A series made of an event that we added is no longer only ours.
        return same and not (found.locked or found.organiser or (found.recurring and self.after is None))

"""Expands one stored entry into the occurrences that a person sees."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

# Covers every offset, for dates and floating times whose zone the expansion does not know.
ZONE_SLACK = timedelta(days=2)


@dataclass(frozen=True)
class Occurrence:
    id: str
    """The entry's id; in a series, also the occurrence's original time, so it survives a move."""
    title: str
    start: datetime
    end: datetime
    all_day: bool
    busy: bool
    recurring: bool
    has_guests: bool

    @property
    def series_id(self) -> UUID:
        return entry_id_of(self.id)

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return self.start < end and (self.end > start or self.start >= start)


def entry_id_of(occurrence_id: str) -> UUID:
    return UUID(occurrence_id.partition("_")[0])


def in_utc(value: date, zone: ZoneInfo) -> datetime:
    """Dates and floating times are the owner's local ones."""
    moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)


def is_series(calendar: icalendar.Calendar) -> bool:
    return any(name in event for event in calendar.events for name in ("RRULE", "RDATE", "RECURRENCE-ID"))


def expand(
    entry_id: UUID, calendar: icalendar.Calendar, zone: ZoneInfo, start: datetime, end: datetime
) -> Iterator[tuple[Occurrence, Any]]:
    """The occurrences that overlap [start, end) and are not cancelled, each with its component."""
    recurring = is_series(calendar)
    for event in recurring_ical_events.of(calendar).between(start - ZONE_SLACK, end + ZONE_SLACK):
        suffix = f"_{in_utc(event['RECURRENCE-ID'].dt, zone):%Y%m%dT%H%M%SZ}" if recurring else ""
        occurrence = Occurrence(
            id=f"{entry_id}{suffix}",
            title=str(event.get("SUMMARY", "")),
            start=in_utc(event["DTSTART"].dt, zone),
            end=in_utc(event["DTEND"].dt, zone),
            all_day=not isinstance(event["DTSTART"].dt, datetime),
            busy=str(event.get("TRANSP", "")).upper() != "TRANSPARENT",
            recurring=recurring,
            has_guests="ATTENDEE" in event,
        )
        if str(event.get("STATUS", "")).upper() != "CANCELLED" and occurrence.overlaps(start, end):
            yield occurrence, event

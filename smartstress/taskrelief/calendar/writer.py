"""Changes the built-in calendar. Only the executor may import this, which CI enforces."""

from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

import icalendar

from smartstress.care.tables import Patient
from smartstress.db.base import Json
from smartstress.errors import ConflictError
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.actions import Action, AddBreak, MoveEvent
from smartstress.taskrelief.calendar.checking import checked_bounds
from smartstress.taskrelief.calendar.occurrences import entry_id_of, expand, in_utc
from smartstress.taskrelief.calendar.splitting import digest, wrap_calendar
from smartstress.taskrelief.tables import CalendarEntry


def apply(tx: Transaction, patient: Patient, action: Action, key: UUID) -> Json:
    """Make the change and return what `revert` needs. A new event takes `key` as its UID."""
    if isinstance(action, MoveEvent):
        entry = tx.db.get_one(CalendarEntry, entry_id_of(action.event_id))
        before: str | None = entry.ics
        _store(entry, _moved(entry, patient, action, tx.now))
    else:
        entry = CalendarEntry(id=uuid4(), patient_id=patient.id, uid=str(key), created_at=tx.now)
        before = None
        _store(entry, _new_event(action, key, tx.now))
        tx.db.add(entry)
    return {"entry_id": str(entry.id), "before": before, "digest": digest(entry.ics)}


def revert(tx: Transaction, written: Json) -> None:
    entry = tx.db.get(CalendarEntry, UUID(written["entry_id"]))
    if entry is None or digest(entry.ics) != written["digest"]:
        raise ConflictError("The event has been changed since, so it was left as it is")
    if written["before"] is None:
        tx.db.delete(entry)
    else:
        _store(entry, written["before"])


def _store(entry: CalendarEntry, ics: str) -> None:
    entry.ics = ics
    entry.earliest, entry.latest = checked_bounds(ics)


def _new_event(action: AddBreak, key: UUID, now: datetime) -> str:
    event = icalendar.Event.new(
        uid=key,
        summary=action.title,
        start=action.start.astimezone(UTC),
        end=action.end.astimezone(UTC),
        stamp=now,
    )
    return wrap_calendar(event.to_ical().decode().splitlines())


def _moved(entry: CalendarEntry, patient: Patient, move: MoveEvent, now: datetime) -> str:
    calendar = icalendar.Calendar.from_ical(entry.ics.encode())
    around = expand(entry.id, calendar, patient.zone, move.previous_start, move.previous_end + timedelta(seconds=1))
    expanded = next(component for occurrence, component in around if occurrence.id == move.event_id)
    if move.recurring:
        event = _override(calendar, patient, expanded)
    else:
        event = max(calendar.events, key=lambda candidate: int(candidate.get("SEQUENCE", 0)))
    for name, moment in (("DTSTART", move.start), ("DTEND", move.end)):
        event[name] = _written_like(expanded["DTSTART"], moment, patient)
    event.pop("DURATION", None)
    event["SEQUENCE"] = icalendar.vInt(max(int(other.get("SEQUENCE", 0)) for other in calendar.events) + 1)
    event["DTSTAMP"] = icalendar.vDDDTypes(now.astimezone(UTC))
    return str(calendar.to_ical().decode())


def _override(calendar: Any, patient: Patient, expanded: Any) -> Any:
    """The component that stands for this one occurrence, added if the series has none yet."""
    original = in_utc(expanded["RECURRENCE-ID"].dt, patient.zone)
    for event in calendar.events:
        if "RECURRENCE-ID" in event and in_utc(event["RECURRENCE-ID"].dt, patient.zone) == original:
            return event
    calendar.add_component(expanded)
    return expanded


def _written_like(model: Any, moment: datetime, patient: Patient) -> icalendar.vDDDTypes:
    """The moment in the event's own zone, or in UTC where that zone's clock shows it twice."""
    local = moment.astimezone(model.dt.tzinfo or patient.zone)
    if local.fold:
        return icalendar.vDDDTypes(moment.astimezone(UTC))
    return icalendar.vDDDTypes(local if model.dt.tzinfo else local.replace(tzinfo=None))

from datetime import datetime

import icalendar
from sqlalchemy import or_, select

from smartstress.care.tables import Patient
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.calendar.occurrences import Occurrence, expand
from smartstress.taskrelief.tables import CalendarEntry


def occurrences(tx: Transaction, patient: Patient, start: datetime, end: datetime) -> list[Occurrence]:
    """Everything that overlaps [start, end), in order."""
    entries = select(CalendarEntry.id, CalendarEntry.ics).where(
        CalendarEntry.patient_id == patient.id,
        CalendarEntry.earliest < end,
        or_(CalendarEntry.latest.is_(None), CalendarEntry.latest > start),
    )
    found = [
        occurrence
        for entry_id, ics in tx.db.execute(entries)
        for occurrence, _ in expand(entry_id, icalendar.Calendar.from_ical(ics.encode()), patient.zone, start, end)
    ]
    return sorted(found, key=lambda occurrence: (occurrence.start, occurrence.end, occurrence.id))

"""The built-in calendar. It works inside the caller's transaction, which holds the patient's lock."""

from datetime import datetime
from uuid import UUID

from smartstress.care.tables import Patient
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.calendar import entries, listing, preferences
from smartstress.taskrelief.ical import cancelling, composing, editing
from smartstress.taskrelief.ical.checking import check_entry
from smartstress.taskrelief.ical.expanding import entry_of, locate, parse
from smartstress.taskrelief.ical.splitting import digest
from smartstress.taskrelief.occurrences import Owner, Reading, Span
from smartstress.taskrelief.providers.base import ChangedError, Live, Provider, refusing_unusable_text
from smartstress.taskrelief.tables import CalendarEntry

LABEL = "your SmartStress calendar"


class BuiltInCalendar(Provider):
    def __init__(self, tx: Transaction, patient: Patient) -> None:
        self._tx = tx
        self._patient = patient
        self._owner = preferences.owner(tx, patient)

    def read(self, start: datetime, end: datetime) -> Reading:
        found = listing.events(self._tx, self._patient, start, end)
        return Reading([occurrence for occurrence in found if occurrence.connection_id is None])

    def find(self, ref: str) -> Live | None:
        entry = self._entry(ref)
        found = entry and locate(ref, parse(entry.ics), self._owner_of(entry))
        return Live(found[0], digest(entry.ics), entry.ics) if entry and found else None

    def new_ref(self, key: UUID) -> str:
        return str(key)

    def add_event(self, ref: str, title: str, span: Span) -> None:
        if self._entry(ref):
            raise ChangedError("the event is there already")
        entry = CalendarEntry(id=UUID(ref), patient_id=self._patient.id, uid=ref, created_at=self._tx.now)
        self._store(entry, composing.new_event(ref, title, span, self._tx.now))

    def retime_event(self, live: Live, span: Span) -> None:
        self._store(self._unchanged(live), self.edited(live.text, live.occurrence.ref, span))

    def remove_event(self, live: Live) -> None:
        self._tx.db.delete(self._unchanged(live))
        self._tx.db.flush()

    def cancel_event(self, live: Live) -> None:
        self._store(self._unchanged(live), self.edited(live.text, live.occurrence.ref, None))

    def find_cancelled(self, ref: str, text: str) -> Live | None:
        if (entry := self._entry(ref)) is None:
            return None
        with refusing_unusable_text():
            found = cancelling.restore(entry.ics, ref, text, self._owner_of(entry), self._tx.now)
        return Live(found[0], digest(entry.ics), found[1], cancelled=True) if found else None

    def restore_event(self, cancelled: Live) -> None:
        self._store(self._unchanged(cancelled), cancelled.text)

    def text_of(self, ref: str) -> str | None:
        entry = self._entry(ref)
        return entry.ics if entry else None

    def edited(self, ics: str, ref: str, span: Span | None) -> str:
        """That text of its entry, with the occurrence at a new time or, for None, cancelled. It is not stored."""
        entry = self._entry(ref)
        owner = self._owner_of(entry) if entry else self._owner
        with refusing_unusable_text():
            if span is None:
                return cancelling.cancel(ics, ref, owner, self._tx.now)
            return editing.retime(ics, ref, span, owner, self._tx.now)

    def _entry(self, ref: str) -> CalendarEntry | None:
        entry = self._tx.db.get(CalendarEntry, UUID(entry_of(ref)))
        return entry if entry and entry.patient_id == self._patient.id else None

    def _unchanged(self, live: Live) -> CalendarEntry:
        entry = self._entry(live.occurrence.ref)
        if entry is None or digest(entry.ics) != live.tag:
            raise ChangedError("the event has changed")
        return entry

    def _owner_of(self, entry: CalendarEntry) -> Owner:
        return entries.known_as(self._owner, entry.owner)

    def _store(self, entry: CalendarEntry, ics: str) -> None:
        expanded = entries.expand_ahead(ics, check_entry(ics), self._owner_of(entry), self._tx.now)
        entries.store(self._tx, [(entry, expanded)])

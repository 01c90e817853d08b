"""Stores the built-in calendar's entries with their occurrences around the present, and any calendar's stand-ins."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, and_, delete, func, insert, or_, select

from smartstress.care.access import SYSTEM, lock_patient
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.calendar import preferences
from smartstress.taskrelief.ical.checking import Checked
from smartstress.taskrelief.ical.expanding import expand, parse
from smartstress.taskrelief.occurrences import Occurrence, Owner, Span, StandIn
from smartstress.taskrelief.tables import CalendarEntry, ListedOccurrence, UnreadableEvent

LISTED_BEHIND = timedelta(days=35)
LISTED_AHEAD = timedelta(days=120)
# Less than is listed, so that a listing is renewed before planning could run past its end.
PLANNED_AHEAD = timedelta(days=90)
_RENEWED_AT = timedelta(days=100)
_RENEWED_AT_ONCE = 100


@dataclass(frozen=True)
class Expanded:
    ics: str
    earliest: datetime
    latest: datetime | None
    window: Span
    occurrences: list[Occurrence]
    """Their refs lack the entry's id, which may not be known yet."""


def listed_window(now: datetime) -> Span:
    return Span(now - LISTED_BEHIND, now + LISTED_AHEAD)


def known_as(owner: Owner, address: str | None) -> Owner:
    return replace(owner, names=owner.names | {address.casefold()}) if address else owner


def expand_ahead(ics: str, checked: Checked, owner: Owner, now: datetime) -> Expanded:
    window = listed_window(now)
    nearby = checked.earliest < window.end and (checked.latest is None or checked.latest > window.start)
    found = list(expand("", checked.calendar, owner, *window)) if nearby else []
    return Expanded(ics, checked.earliest, checked.latest, window, found)


def store(tx: Transaction, changes: Iterable[tuple[CalendarEntry, Expanded]]) -> None:
    rows = []
    ids = []
    for entry, expanded in changes:
        entry.ics = expanded.ics
        entry.earliest = expanded.earliest
        entry.latest = expanded.latest
        entry.listed_from, entry.listed_until = expanded.window
        tx.db.add(entry)
        ids.append(entry.id)
        whose = {"patient_id": entry.patient_id, "entry_id": entry.id}
        rows += [found._asdict() | whose | {"ref": f"{entry.id}{found.ref}"} for found in expanded.occurrences]
    tx.db.execute(delete(ListedOccurrence).where(ListedOccurrence.entry_id == func.any(ids)))
    if rows:
        tx.db.execute(insert(ListedOccurrence), rows)


def replace_stand_ins(
    tx: Transaction,
    patient_id: UUID,
    connection_id: UUID | None,
    stand_ins: list[StandIn],
    only_uids: list[str] | None = None,
) -> None:
    """Of one calendar's skipped events, or of only some of them. `listing.unreadable` reads them."""
    whose = {"patient_id": patient_id, "connection_id": connection_id}
    old = delete(UnreadableEvent).filter_by(**whose)
    tx.db.execute(old if only_uids is None else old.where(UnreadableEvent.uid == func.any(only_uids)))
    if stand_ins:
        tx.db.execute(insert(UnreadableEvent), [asdict(stand_in) | whose for stand_in in stand_ins])


def may_occur(start: datetime, end: datetime) -> ColumnElement[bool]:
    return and_(CalendarEntry.earliest < end, or_(CalendarEntry.latest.is_(None), CalendarEntry.latest > start))


def is_unlisted(start: datetime, end: datetime) -> ColumnElement[bool]:
    """Entries that may occur in that time, outside what is listed for them."""
    short = or_(
        CalendarEntry.listed_until.is_(None),
        CalendarEntry.listed_from > func.greatest(start, CalendarEntry.earliest),
        CalendarEntry.listed_until < func.least(end, CalendarEntry.latest),
    )
    return and_(may_occur(start, end), short)


def patients_to_relist(tx: Transaction) -> list[UUID]:
    return list(tx.db.scalars(select(CalendarEntry.patient_id).where(_needs_renewal(tx.now)).distinct()))


def relist(tx: Transaction, patient_id: UUID) -> None:
    """Renew a few listings at a time, so that the lock is not held for long."""
    owner = preferences.owner(tx, lock_patient(tx, SYSTEM, patient_id))
    own = select(CalendarEntry).where(CalendarEntry.patient_id == patient_id, _needs_renewal(tx.now))
    due = tx.db.scalars(own.limit(_RENEWED_AT_ONCE)).all()
    checked = [(entry, Checked(parse(entry.ics), entry.earliest, entry.latest)) for entry in due]
    store(tx, [(e, expand_ahead(e.ics, known, known_as(owner, e.owner), tx.now)) for e, known in checked])
    if len(due) == _RENEWED_AT_ONCE:
        defer(tx, Job.RELIST_CALENDAR, patient_id, urgent=False)


def _needs_renewal(now: datetime) -> ColumnElement[bool]:
    return is_unlisted(now, now + _RENEWED_AT)

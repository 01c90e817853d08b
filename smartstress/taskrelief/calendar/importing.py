"""Fills the built-in calendar from a patient's own iCalendar file."""

import time
from dataclasses import dataclass, field
from datetime import datetime
from typing import IO
from uuid import UUID, uuid4

from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import Actor, get_patient, lock_patient
from smartstress.care.tables import Patient
from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.runtime.service import Service, Transaction
from smartstress.runtime.wording import day_and_time
from smartstress.taskrelief.actions import Action, CancelEvent, load_action
from smartstress.taskrelief.calendar import entries, listing, preferences
from smartstress.taskrelief.calendar.entries import Expanded
from smartstress.taskrelief.ical.checking import check_entry
from smartstress.taskrelief.ical.expanding import entry_of
from smartstress.taskrelief.ical.splitting import Piece, digest, split_calendar
from smartstress.taskrelief.ical.stand_ins import stand_ins_for
from smartstress.taskrelief.occurrences import Occurrence, Owner, Problem, StandIn, check_count
from smartstress.taskrelief.tables import CalendarEntry, Proposal

_LONGEST_UID = 500
# Each event is bounded, but a file may hold tens of thousands of the slowest kind.
_MOST_CPU_S = 120
# The time is only looked at between events.
_LONGEST_EVENT = 10 * 1024 * 1024


@dataclass(frozen=True)
class CheckedFile:
    usable: list[tuple[Piece, Expanded]]
    skipped: list[Problem]
    stand_ins: list[StandIn]


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0
    skipped: list[Problem] = field(default_factory=list)
    clashes: list[Problem] = field(default_factory=list)


def run(service: Service, actor: Actor, patient_id: UUID, file: IO[bytes], replace: bool) -> ImportReport:
    with service.transaction() as tx:
        owner = preferences.owner(tx, get_patient(tx, actor, patient_id))
    file.seek(0)
    checked = check_file(file.read(), owner, service.clock())
    with service.transaction() as tx:
        return import_file(tx, actor, patient_id, checked, replace=replace)


def check_file(body: bytes, owner: Owner, now: datetime) -> CheckedFile:
    """The slow half of an import, which needs no transaction."""
    checked = CheckedFile([], [], [])
    count = 0
    deadline = time.thread_time() + _MOST_CPU_S
    pieces = split_calendar(body)
    if any(len(piece.ics) > _LONGEST_EVENT for piece in pieces):
        raise TooLargeError(f"has an event or series of over {_LONGEST_EVENT:,} characters", "body")
    for piece in pieces:
        if time.thread_time() > deadline:
            raise TooLargeError("takes too long to read; import part of it at a time", "body")
        try:
            if len(piece.uid) > _LONGEST_UID:
                raise InvalidInputError(f"its UID is over {_LONGEST_UID} characters")
            expanded = _expand(piece, owner, now)
        except InvalidInputError as error:
            checked.skipped.append(Problem(piece.uid[:_LONGEST_UID], piece.title, error.reason))
            checked.stand_ins.extend(stand_ins_for(piece, entries.listed_window(now)))
            continue
        check_count(count := count + len(expanded.occurrences))
        checked.usable.append((piece, expanded))
    if checked.skipped and not checked.usable:
        raise InvalidInputError(f"has no usable event; in the first, {checked.skipped[0].reason}", "body")
    return checked


def _expand(piece: Piece, owner: Owner, now: datetime) -> Expanded:
    checked = check_entry(piece.ics)
    try:
        return entries.expand_ahead(piece.ics, checked, entries.known_as(owner, piece.owner), now)
    except Exception as error:  # in an occurrence that the check did not reach
        raise InvalidInputError(f"it is malformed ({type(error).__name__})") from None


def import_file(
    tx: Transaction, actor: Actor, patient_id: UUID, checked: CheckedFile, *, replace: bool = False
) -> ImportReport:
    """Add or update entries by UID. One that is unchanged at its source keeps an approved change.

    With `replace`, the file wins even then, and imported entries that it lacks are removed.
    """
    patient = lock_patient(tx, actor, patient_id)
    stored = {e.uid: e for e in tx.db.scalars(select(CalendarEntry).where(CalendarEntry.patient_id == patient_id))}
    approved = [proposal for proposal in _changes_ahead(tx, patient) if _is_in_place(tx, patient, proposal)]
    report = ImportReport(skipped=checked.skipped)
    changes = []
    kept = {}
    for piece, expanded in checked.usable:
        entry = stored.pop(piece.uid, None)
        incoming = digest(piece.ics)
        if entry is None:
            entry = CalendarEntry(id=uuid4(), patient_id=patient_id, uid=piece.uid, created_at=tx.now)
            report.added += 1
        elif incoming == digest(entry.ics) or (incoming == entry.imported_digest and not replace):
            report.unchanged += 1
            entry.imported_at = tx.now
            entry.imported_digest = incoming
            kept[str(entry.id)] = expanded
            continue
        else:
            report.updated += 1
        entry.imported_at = tx.now
        entry.imported_digest = incoming
        entry.owner = piece.owner
        changes.append((entry, expanded))
    entries.store(tx, changes)
    skipped = {problem.uid for problem in checked.skipped}
    in_file = [*(piece.uid for piece, _ in checked.usable), *(stand_in.uid for stand_in in checked.stand_ins)]
    entries.replace_stand_ins(tx, patient_id, None, checked.stand_ins, only_uids=None if replace else in_file)
    for entry in stored.values() if replace else ():
        if entry.imported_digest and entry.uid not in skipped:
            tx.db.delete(entry)
            report.removed += 1
    brought = {str(entry.id) for entry, _ in changes}
    report.clashes = [clash for proposal in approved if (clash := _clash(tx, patient, proposal, kept, brought))]
    counts = {name: getattr(report, name) for name in ("added", "updated", "removed")}
    problems = {"skipped": len(report.skipped), "clashes": len(report.clashes)}
    audit.record(tx, patient_id, actor, "calendar.imported", **counts, **problems)
    return report


def _changes_ahead(tx: Transaction, patient: Patient) -> list[Proposal]:
    made = select(Proposal).filter_by(patient_id=patient.id, status="done", connection_id=None)
    return [
        proposal
        for proposal in tx.db.scalars(made)
        if not proposal.has_parts and load_action(proposal.action).end > tx.now
    ]


def _is_in_place(tx: Transaction, patient: Patient, proposal: Proposal) -> bool:
    action = load_action(proposal.action)
    own = [event for event in listing.around(tx, patient, action.span) if event.ref == proposal.ref]
    return _shows(own, action)


def _shows(occurrences: list[Occurrence], action: Action) -> bool:
    return any(found.span == action.span for found in occurrences) != isinstance(action, CancelEvent)


def _clash(
    tx: Transaction, patient: Patient, proposal: Proposal, kept: dict[str, Expanded], brought: set[str]
) -> Problem | None:
    action = load_action(proposal.action)
    entry_id = entry_of(proposal.ref or "")
    what = "cancellation for" if isinstance(action, CancelEvent) else "change to"
    change = f"the approved {what} {day_and_time(action.start, patient.zone)}"
    in_the_way = [
        event
        for event in listing.events(tx, patient, *action.span)
        if event.busy and event.ref != proposal.ref and entry_of(event.ref) in brought
    ]
    if not _is_in_place(tx, patient, proposal):
        reason = f"the file replaced {change}"
    elif in_the_way and action.takes_new_time:
        reason = f"“{in_the_way[0].title}” in the file overlaps {change}"
    elif entry_id in kept and not _shows(kept[entry_id].occurrences, action):
        reason = f"the file does not have {change}, which was kept"
    else:
        return None
    entry = tx.db.get(CalendarEntry, UUID(entry_id))
    return Problem(entry.uid if entry else "", action.title, reason)

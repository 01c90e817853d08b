"""Fills the built-in calendar from a patient's own iCalendar file."""

from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import Actor, lock_patient
from smartstress.errors import InvalidInputError
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.calendar.checking import checked_bounds
from smartstress.taskrelief.calendar.splitting import Piece, digest, split_calendar
from smartstress.taskrelief.tables import CalendarEntry

_LONGEST_UID = 500


@dataclass(frozen=True)
class Problem:
    uid: str
    title: str
    reason: str


@dataclass(frozen=True)
class CheckedFile:
    usable: list[tuple[Piece, datetime, datetime | None]]
    skipped: list[Problem]


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    skipped: list[Problem] = field(default_factory=list)
    clashes: list[Problem] = field(default_factory=list)


def check_file(body: bytes) -> CheckedFile:
    """The slow half of an import, which needs no transaction."""
    checked = CheckedFile([], [])
    for piece in split_calendar(body):
        try:
            if len(piece.uid) > _LONGEST_UID:
                raise InvalidInputError(f"its UID is over {_LONGEST_UID} characters")
            checked.usable.append((piece, *checked_bounds(piece.ics)))
        except InvalidInputError as error:
            checked.skipped.append(Problem(piece.uid[:_LONGEST_UID], piece.title, error.reason))
    if checked.skipped and not checked.usable:
        raise InvalidInputError(f"has no usable event; in the first, {checked.skipped[0].reason}", "body")
    return checked


def import_file(tx: Transaction, actor: Actor, patient_id: UUID, checked: CheckedFile) -> ImportReport:
    """Add or update entries by UID. An entry that is unchanged at its source keeps any approved change."""
    lock_patient(tx, actor, patient_id)
    stored = {e.uid: e for e in tx.db.scalars(select(CalendarEntry).where(CalendarEntry.patient_id == patient_id))}
    report = ImportReport(skipped=checked.skipped)
    for piece, earliest, latest in checked.usable:
        entry = stored.get(piece.uid)
        if entry is None:
            entry = CalendarEntry(patient_id=patient_id, uid=piece.uid, created_at=tx.now)
            tx.db.add(entry)
            report.added += 1
        elif entry.imported_digest == digest(piece.ics):
            report.unchanged += 1
            continue
        else:
            report.updated += 1
            if entry.imported_digest != digest(entry.ics):
                report.clashes.append(Problem(piece.uid, piece.title, "the file's version replaced an approved change"))
        entry.ics, entry.imported_digest = piece.ics, digest(piece.ics)
        entry.earliest, entry.latest = earliest, latest
    counts = {"added": report.added, "updated": report.updated, "skipped": len(report.skipped)}
    audit.record(tx, patient_id, actor, "calendar.imported", **counts, clashes=len(report.clashes))
    return report

"""The built-in calendar as a file, and as a feed that calendar programs subscribe to."""

import secrets

from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import Actor
from smartstress.care.tables import Patient
from smartstress.care.tokens import digest_of
from smartstress.errors import ConflictError, NotFoundError
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.actions import load_action
from smartstress.taskrelief.calendar.preferences import settings_of
from smartstress.taskrelief.ical import composing
from smartstress.taskrelief.providers.base import ProviderError
from smartstress.taskrelief.providers.built_in import BuiltInCalendar
from smartstress.taskrelief.tables import CalendarEntry, CalendarSettings, Proposal


def stored_entries(tx: Transaction, patient: Patient) -> list[str]:
    own = select(CalendarEntry.ics).where(CalendarEntry.patient_id == patient.id)
    return list(tx.db.scalars(own.order_by(CalendarEntry.position)))


def open_feed(tx: Transaction, actor: Actor, locked: Patient) -> str:
    """A new secret, which ends any earlier feed. Only its digest is stored."""
    secret = secrets.token_urlsafe(32)
    settings_of(tx, locked).feed_digest = digest_of(secret)
    audit.record(tx, locked.id, actor, "calendar.feed_opened")
    return secret


def close_feed(tx: Transaction, actor: Actor, locked: Patient) -> None:
    settings = settings_of(tx, locked)
    if settings.feed_digest:
        settings.feed_digest = None
        audit.record(tx, locked.id, actor, "calendar.feed_closed")


def feed_owner(tx: Transaction, secret: str) -> Patient:
    patient = tx.db.scalar(select(Patient).join(CalendarSettings).filter_by(feed_digest=digest_of(secret)))
    if patient is None:
        raise NotFoundError("No such feed")
    return patient


def change_file(tx: Transaction, patient: Patient, proposal: Proposal) -> str:
    """The one event with the proposal's change, for the patient to open in the calendar that it came from."""
    if proposal.connection_id:
        raise ConflictError("This change is for a connected calendar, so it needs no file")
    if proposal.status not in ("pending", "approved", "executing", "done"):
        raise ConflictError(f"The proposal is {proposal.status}, so there is no change to make")
    action, calendar = load_action(proposal.action), BuiltInCalendar(tx, patient)
    edit = action.edit(proposal.revision)
    if edit.before is None:
        return composing.new_event(str(proposal.id), action.title, action.span, tx.now)
    live = calendar.find(proposal.ref or "")
    if live is None or not (edit.is_shown_by(live) or edit.can_start_from(live)):
        raise ConflictError("The event has changed since")
    try:
        return composing.merge([live.text if edit.is_shown_by(live) else calendar.retimed(live, action.span)])
    except ProviderError as error:
        raise ConflictError(f"There is no file, because {error}") from None

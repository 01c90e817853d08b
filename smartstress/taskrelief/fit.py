"""Whether an action still fits the calendars, as the local copy has them."""

from smartstress.care.tables import Patient
from smartstress.runtime.service import Transaction
from smartstress.runtime.wording import day_and_time
from smartstress.taskrelief.actions import Action, MoveEvent, ReservePreparation, Retiming, ShortenEvent, load_action
from smartstress.taskrelief.calendar import listing, preferences
from smartstress.taskrelief.occurrences import Occurrence, Span
from smartstress.taskrelief.tables import Proposal


def has_changed(title: str) -> str:
    return f"“{title}” has changed in the calendar"


def obstacle(tx: Transaction, patient: Patient, proposal: Proposal, action: Action) -> str | None:
    moving = None
    if isinstance(action, Retiming):
        moving = _find(tx, patient, action.event_id, Span(action.previous_start, action.previous_end))
        if moving is None or not action.edit(proposal.revision).applies_to(moving):
            return has_changed(action.title)
        if preferences.read(tx, patient.id).protects(moving):
            return f"you have protected “{action.title}”"
    elif isinstance(action, ReservePreparation):
        event = _find(tx, patient, action.event_id, Span(action.event_start, action.event_start))
        if event is None or event.start != action.event_start:
            return has_changed(action.event_title)
    if action.takes_new_time:
        for event in listing.events(tx, patient, *action.span):
            if event.busy and event != moving:
                return f"{day_and_time(action.start, patient.zone)} is not free"
    return None


def overlap_after_undo(tx: Transaction, proposal: Proposal) -> str | None:
    """A warning, if something else has taken the event's old time meanwhile."""
    action = load_action(proposal.action)
    if not isinstance(action, MoveEvent | ShortenEvent):
        return None
    there = listing.events(tx, tx.db.get_one(Patient, proposal.patient_id), action.previous_start, action.previous_end)
    return next((f"It now overlaps “{e.title}”." for e in there if e.busy and e.id != action.event_id), None)


def _find(tx: Transaction, patient: Patient, event_id: str, near: Span) -> Occurrence | None:
    return next(
        (e for e in (*listing.around(tx, patient, near), *listing.tasks(tx, patient)) if e.id == event_id), None
    )

"""Proposals made directly, with no conversation or planner. An event is named by its title and start."""

from datetime import timedelta
from uuid import UUID

from smartstress.care.access import SYSTEM, lock_patient
from smartstress.runtime import inbox
from smartstress.taskrelief.actions import AddBlock, CancelEvent, MoveEvent
from smartstress.taskrelief.calendar import connections, listing
from smartstress.taskrelief.proposals import proposals
from smartstress.taskrelief.proposals.changes import PlannedChange
from smartstress.taskrelief.proposals.rationale import Rationale


def cancel(title, on=None, **context):
    def plan(events, connected):
        event = _find(events, title, on)
        return _of(event, CancelEvent(**_about(event), start=event.start, end=event.end), connected, context)

    return plan


def move(title, to, on=None, **context):
    def plan(events, connected):
        event = _find(events, title, on)
        times = {"previous_start": event.start, "previous_end": event.end, "end": to + (event.end - event.start)}
        return _of(event, MoveEvent(**_about(event), **times, start=to), connected, context)

    return plan


def block(title, start, minutes=60, *, built_in=False, **context):
    def plan(_, connected):
        target = None if built_in else next(iter(connected), None)
        action = AddBlock(title=title, start=start, end=start + timedelta(minutes=minutes))
        return PlannedChange(action, Rationale(calendar=connections.label(target), **context), target and target.id)

    return plan


def propose(patient, *wanted):
    with patient.clinic.service.transaction() as tx:
        locked = lock_patient(tx, SYSTEM, UUID(patient.id))
        events = [*listing.events(tx, locked, tx.now, tx.now + timedelta(days=60)), *listing.tasks(tx, locked)]
        changes = [plan(events, connections.active(tx, locked.id)) for plan in wanted]
        proposal = proposals.create(tx, locked, patient.session_id, {"kind": "help"}, changes)
        inbox.enqueue(tx, patient.session_id, "result")
    return patient.proposal({"id": proposal.id})


def statuses(proposal):
    return proposal["status"], [change["status"] for change in proposal["changes"]]


def _find(events, title, on):
    return next(event for event in events if event.title == title and on in (None, event.start))


def _about(event):
    return {"event_id": event.id, "title": event.title, "recurring": event.recurring, "has_guests": bool(event.guests)}


def _of(event, action, connected, context):
    target = next((connection for connection in connected if connection.id == event.connection_id), None)
    told = Rationale(calendar=connections.label(target), notified=event.guests if target else [], **context)
    return PlannedChange(action, told, event.connection_id, event.ref, event.revision)

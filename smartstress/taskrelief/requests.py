"""Turns a person's request into a proposal, and checks actions against the live calendar."""

from datetime import datetime, time, timedelta

from smartstress.care.access import clinician_ids
from smartstress.care.tables import CareSession, Patient
from smartstress.runtime.service import Transaction
from smartstress.taskrelief import planner, proposals
from smartstress.taskrelief.actions import Action, MoveEvent, load_action
from smartstress.taskrelief.calendar.occurrences import Occurrence
from smartstress.taskrelief.calendar.reader import occurrences
from smartstress.taskrelief.planner import NoPlanError, Situation, Wish
from smartstress.taskrelief.tables import Proposal

LOOKAHEAD = timedelta(days=30)
_NOTICE_ALONE = timedelta(minutes=15)
_NOTICE_WITH_CLINICIAN = timedelta(hours=1)


def upcoming_events(tx: Transaction, patient: Patient) -> list[Occurrence]:
    return occurrences(tx, patient, tx.now, tx.now + LOOKAHEAD)


def propose(tx: Transaction, patient: Patient, session: CareSession, event_id: str | None, wish: Wish) -> Proposal:
    """Propose moving that event or, with none, a break. Raises `NoPlanError` if nothing fits."""
    if session.closed_at:
        raise NoPlanError("This session has been closed, so I can't suggest a change in it.")
    now = tx.now
    searched_from = max(now + LOOKAHEAD, datetime.combine(wish.day or now, time(), patient.zone))
    situation = Situation(
        now=now,
        zone=patient.zone,
        calendar=occurrences(tx, patient, now, searched_from + timedelta(days=planner.SEARCH_DAYS + 2)),
        notice=_NOTICE_WITH_CLINICIAN if clinician_ids(tx, patient.id) else _NOTICE_ALONE,
        # The pending one counts too: whoever asks again wants something else.
        refused=[
            load_action(p.action) for p in proposals.recent(tx, patient.id) if p.status in ("rejected", "pending")
        ],
    )
    if event_id is None:
        return proposals.create(tx, patient, session.id, planner.plan_break(situation, wish))
    event = next((event for event in situation.calendar if event.id == event_id), None)
    if event is None:
        raise NoPlanError("That event is no longer ahead in your calendar.")
    return proposals.create(tx, patient, session.id, planner.plan_move(situation, event, wish))


def live_obstacle(tx: Transaction, patient: Patient, action: Action) -> str | None:
    spans = [(action.start, action.end)]
    if isinstance(action, MoveEvent):
        spans.append((action.previous_start, action.previous_end))
    nearby = [found for start, end in spans for found in occurrences(tx, patient, start, end + timedelta(seconds=1))]
    return planner.obstacle(action, nearby, patient.zone)

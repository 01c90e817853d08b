"""Events that keep failing are put aside, where they block nothing and can be tried again."""

from sqlalchemy import select

from smartstress.care import audit
from smartstress.care.access import SYSTEM, Actor, lock_row
from smartstress.care.tables import CareSession
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.errors import NotFoundError
from smartstress.graph.state import Turn
from smartstress.mindcare import transcript
from smartstress.mindcare.utterances import Utterance
from smartstress.observability import metrics
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction

MOST_FAILURES = 3
_SET_ASIDE = select(InboxEvent).where(InboxEvent.set_aside_at.is_not(None))
_APOLOGY = Utterance("I'm sorry: your message is saved, but something went wrong and I couldn't answer it.")


def note_failure(turn: Turn, event: InboxEvent, error: str) -> None:
    metrics.TURN_FAILURES.inc()
    event.failures += 1
    event.error = error
    if event.failures >= MOST_FAILURES:
        event.set_aside_at = turn.tx.now
        audit.record(turn.tx, turn.patient.id, SYSTEM, "event.set_aside", event_id=event.id, kind=event.kind)
        if event.kind == "message":
            transcript.say(turn.tx, turn.session, _APOLOGY)


def list_set_aside(tx: Transaction, page: PageRequest) -> Page[InboxEvent]:
    return fetch_page(tx.db, _SET_ASIDE, InboxEvent.id, page)


def retry(tx: Transaction, actor: Actor, event_id: int) -> None:
    wanted = _SET_ASIDE.where(InboxEvent.id == event_id).execution_options(populate_existing=True)
    if event := tx.db.scalar(wanted):
        patient, _ = lock_row(tx, actor, CareSession, event.session_id)
        if tx.db.scalar(wanted):
            event.failures = 0
            event.set_aside_at = None
            audit.record(tx, patient.id, actor, "event.retried", event_id=event.id)
            defer(tx, Job.RUN_TURNS, event.session_id)
            return
    raise NotFoundError("No such event is set aside")

"""One turn: lock, take the next event, run the graph, and commit it all together or not at all."""

import logging
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import Literal, TypeAlias
from uuid import UUID

from langchain_core.runnables import RunnableConfig
from langsmith import tracing_context
from sqlalchemy import bindparam, select

from smartstress.care.access import SYSTEM, lock_row
from smartstress.care.tables import CareSession, Patient
from smartstress.db.base import Json
from smartstress.db.checkpoints import keep_only_latest, saver_on
from smartstress.db.connection import is_servers_trouble
from smartstress.errors import NotFoundError
from smartstress.graph.assembly import GATE, Graph, build_graph
from smartstress.graph.set_aside import note_failure
from smartstress.graph.state import SmartStressState, Turn
from smartstress.observability import metrics
from smartstress.observability.logs import describe_failure
from smartstress.physiosense.detection.monitor import TURN_BUDGET
from smartstress.runtime import inbox
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.service import Service, Transaction

logger = logging.getLogger(__name__)

# A backlog is served early when it had given way, and nothing else was waiting.
Served: TypeAlias = Literal["due", "early"]

_END_OF_TIME = datetime.max.replace(tzinfo=UTC)
_unbound_graph = cache(build_graph)
# Twice the steps of a turn that spends its budget on the smallest uploads.
_MOST_STEPS = 50

_PATIENT_OF = "FROM sessions JOIN patients ON patients.id = sessions.patient_id WHERE sessions.id ="
# A job often finds nothing left to do, and then need not queue for the lock.
_LOCK_SESSION = f"""
    SELECT sessions.id, false {_PATIENT_OF} %(session)s
    AND EXISTS (SELECT FROM inbox WHERE session_id = %(session)s AND lane <= %(lane)s AND set_aside_at IS NULL)
    FOR NO KEY UPDATE OF patients
"""
# Lateral, so that it walks the line and stops at the first free patient, whatever the planner believes of its length.
_LOCK_NEXT_IN_LINE = f"""
    SELECT free.id, line.ranked_at > %(now)s FROM (
        SELECT session_id, ranked_at FROM inbox WHERE {inbox.WAITING_SAMPLES} AND ranked_at <= %(latest)s
        ORDER BY ranked_at
    ) AS line,
    LATERAL (SELECT sessions.id {_PATIENT_OF} line.session_id FOR NO KEY UPDATE OF patients SKIP LOCKED) AS free LIMIT 1
"""
_NEXT_EVENT = (
    select(InboxEvent, CareSession, Patient)
    .join_from(InboxEvent, CareSession)
    .join(Patient)
    .where(InboxEvent.session_id == bindparam("session"), InboxEvent.lane <= bindparam("lane"))
    .where(InboxEvent.set_aside_at.is_(None))
    .order_by(InboxEvent.lane, InboxEvent.id)
    .limit(1)
)


def graph_on(tx: Transaction) -> Graph:
    return _unbound_graph().copy({"checkpointer": saver_on(tx.driver_connection)})


def thread_of(session_id: UUID) -> RunnableConfig:
    return {"configurable": {"thread_id": str(session_id)}, "recursion_limit": _MOST_STEPS}


def run_turns(service: Service, session_id: UUID, *, most: int, samples: bool = True) -> bool:
    """Run up to `most` turns. Returns whether the inbox ran empty."""
    return not all(run_turn(service, session_id, samples=samples) for _ in range(most))


def run_turn(service: Service, session_id: UUID, *, samples: bool = True) -> bool:
    """Process the session's next event, leaving out `samples` if asked to. Returns whether there was one."""
    wanted = {"session": session_id, "lane": inbox.SAMPLES_LANE if samples else inbox.PEOPLE_LANE}
    return _run(service, _LOCK_SESSION, wanted) is not None


def run_scoring_turn(service: Service, *, early_too: bool = True, early_budget: int = TURN_BUDGET) -> Served | None:
    """A turn of the session whose samples are next in line, if there is one that nobody else is at."""
    now = service.clock()
    wanted = {"lane": inbox.SAMPLES_LANE, "now": now, "latest": _END_OF_TIME if early_too else now}
    return _run(service, _LOCK_NEXT_IN_LINE, wanted, early_budget)


def _run(service: Service, locking: str, wanted: Json, early_budget: int = TURN_BUDGET) -> Served | None:
    taken = None
    began = time.perf_counter()
    try:
        with service.transaction(for_person=wanted["lane"] == inbox.PEOPLE_LANE) as tx:
            if (locked := tx.sql(locking, wanted).fetchone()) is None:
                return None
            session_id, is_early = locked
            # Read after the lock, since whoever held it may have taken the event.
            found = tx.db.execute(_NEXT_EVENT, wanted | {"session": session_id}).first()
            if found is None:
                return None
            event, session, patient = found
            taken = (session.id, event.id)
            connection = tx.driver_connection
            _process(Turn(tx, patient, session), event, early_budget if is_early else TURN_BUDGET)
        metrics.TURN_SECONDS.labels(event.kind).observe(time.perf_counter() - began)
    except Exception as error:
        if taken is None or connection.closed or is_servers_trouble(error):
            raise  # not the event's fault; it is taken again
        _note_failure(service, *taken, describe_failure(error))
    return "early" if is_early else "due"


def _note_failure(service: Service, session_id: UUID, event_id: int, failure: str) -> None:
    logger.error("Event %s of session %s failed: %s", event_id, session_id, failure)
    with suppress(NotFoundError), service.transaction() as tx:  # the record was erased
        turn = Turn(tx, *lock_row(tx, SYSTEM, CareSession, session_id))
        if (event := tx.db.get(InboxEvent, event_id)) and event.set_aside_at is None:
            note_failure(turn, event, failure)


def _process(turn: Turn, event: InboxEvent, samples_budget: int) -> None:
    graph = graph_on(turn.tx)
    thread = thread_of(turn.session.id)
    fresh: SmartStressState = {
        "user_id": str(turn.patient.id),
        "session_id": str(turn.session.id),
        "event": {"id": event.id, "kind": event.kind, "payload": event.payload},
        "samples_budget": samples_budget,
    }
    if event.kind != "samples":  # PhysioSense removes its own, once their whole range is scored
        inbox.remove(turn.tx, event)

    def run(graph_input: SmartStressState | None) -> None:
        # Off whatever the environment says: a trace would send the conversation to a hosted service.
        with tracing_context(enabled=False):
            # Only "exit" is safe here: other modes save from a second thread while nodes use the connection.
            graph.invoke(graph_input, thread, context=turn, durability="exit")

    if event.kind != "resume":
        run(fresh)
    else:
        # Resuming a thread that is not paused silently does nothing, so first let it find its way to the gate.
        if graph.get_state(thread).next != (GATE,):
            run(fresh)
        run(None)
    keep_only_latest(turn.tx.driver_connection, str(turn.session.id))

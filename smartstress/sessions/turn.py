"""One turn: lock, take the next event, run the graph, and commit it all together or not at all."""

import logging
from functools import cache
from uuid import UUID

from langchain_core.runnables import RunnableConfig
from langsmith import tracing_context

from smartstress.care.access import SYSTEM, lock_row
from smartstress.care.tables import CareSession
from smartstress.db.checkpoints import saver_on
from smartstress.graph.assembly import GATE, Graph, build_graph
from smartstress.graph.state import SmartStressState, Turn
from smartstress.physiosense.monitor import TURN_BUDGET
from smartstress.runtime import inbox
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.logs import describe_failure
from smartstress.runtime.service import Service, Transaction
from smartstress.sessions.set_aside import note_failure

logger = logging.getLogger(__name__)

_unbound_graph = cache(build_graph)
# Twice the steps of a turn that spends its budget on the smallest uploads.
_MOST_STEPS = 50


def graph_on(tx: Transaction) -> Graph:
    return _unbound_graph().copy({"checkpointer": saver_on(tx.driver_connection)})


def thread_of(session_id: UUID) -> RunnableConfig:
    return {"configurable": {"thread_id": str(session_id)}, "recursion_limit": _MOST_STEPS}


def run_turns(service: Service, session_id: UUID, *, most: int, samples: bool = True) -> bool:
    """Run up to `most` turns. Returns whether the inbox ran empty."""
    return not all(run_turn(service, session_id, samples=samples) for _ in range(most))


def run_turn(service: Service, session_id: UUID, *, samples: bool = True) -> bool:
    """Process the session's next event, leaving out `samples` if asked to. Returns whether there was one."""
    following = inbox.waiting(session_id).limit(1).execution_options(populate_existing=True)
    if not samples:
        following = following.where(InboxEvent.lane == inbox.PEOPLE_LANE)
    with service.transaction() as tx:
        if tx.db.scalar(following) is None:
            return False  # the usual end of a job, which need not queue for the lock
        turn = Turn(tx, *lock_row(tx, SYSTEM, CareSession, session_id))
        event = tx.db.scalar(following)
        if event is None:
            return False
        connection = tx.driver_connection
        try:
            with tx.db.begin_nested():
                _process(turn, event)
        except Exception as error:
            if connection.closed:
                raise  # not the event's fault; its job is retried
            failure = describe_failure(error)
            logger.error("Event %s of session %s failed: %s", event.id, session_id, failure)
            note_failure(turn, event, failure)
        return True


def _process(turn: Turn, event: InboxEvent) -> None:
    graph, thread = graph_on(turn.tx), thread_of(turn.session.id)
    fresh: SmartStressState = {
        "user_id": str(turn.patient.id),
        "session_id": str(turn.session.id),
        "event": {"id": event.id, "kind": event.kind, "payload": event.payload},
        "samples_budget": TURN_BUDGET,
    }
    if event.kind != "samples":  # PhysioSense removes its own, once their whole range is scored
        turn.tx.db.delete(event)

    def run(graph_input: SmartStressState | None) -> None:
        # Off whatever the environment says: a trace would send the conversation to a hosted service.
        with tracing_context(enabled=False):
            # Only "exit" is safe here: other modes save from a second thread while nodes use the connection.
            graph.invoke(graph_input, thread, context=turn, durability="exit")

    if event.kind != "resume":
        run(fresh)
        return
    # Resuming a thread that is not paused silently does nothing, so first let it find its way to the gate.
    if graph.get_state(thread).next != (GATE,):
        run(fresh)
    run(None)

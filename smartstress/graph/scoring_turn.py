"""Takes the uploads that are next in line. Live ones are scored together, in one run of the graph.

Most leave MindCare nothing to say, and a checkpoint for each would cost as much as scoring it. So the run stops after
`physio_sense`, and only a session with an episode or other news goes on, in the same transaction, from its checkpoint.
"""

import logging
import time
from enum import IntEnum
from typing import cast
from uuid import UUID

from langsmith import tracing_context

from smartstress.care.tables import CareSession, Patient
from smartstress.db.base import by_column
from smartstress.db.connection import CONNECTION_ERRORS, is_servers_trouble
from smartstress.graph import turn
from smartstress.graph.state import Batch, Turn
from smartstress.observability import metrics
from smartstress.observability.logs import describe_failure
from smartstress.physiosense.detection.monitor import Upload, joined
from smartstress.runtime.inbox import PEOPLE_LANE, WAITING_SAMPLES
from smartstress.runtime.service import Service, Transaction
from smartstress.taskrelief.proposals import proposals

logger = logging.getLogger(__name__)

# Their wearers' messages wait for the whole batch.
MOST_IN_A_BATCH = 16
# A session that is a few minutes behind still joins one. Or, after an outage, turns of their own would never catch up.
_MOST_EVENTS = 8
# That goes first, and is left to a process of normal priority.
_FROM_A_PERSON = f"lane = {PEOPLE_LANE} AND set_aside_at IS NULL"
# Lateral, so that it walks the line and stops at the first free patients, whatever the planner believes of its length.
_LOCK_NEXT_IN_LINE = f"""
    SELECT free.* FROM (SELECT session_id FROM inbox WHERE {WAITING_SAMPLES} ORDER BY ranked_at) AS line, LATERAL (
        SELECT sessions.id, patients.id {turn.PATIENT_OF} line.session_id
        AND NOT EXISTS (SELECT FROM inbox WHERE session_id = line.session_id AND {_FROM_A_PERSON} OFFSET 0)
        FOR NO KEY UPDATE OF patients SKIP LOCKED
    ) AS free LIMIT {MOST_IN_A_BATCH}
"""
# Read after the lock, since whoever held it may have taken an event.
_WAITING = f"""
    SELECT session, waiting.*, {proposals.HAS_NEWS} FROM unnest(%b::uuid[], %b::uuid[]) AS locked (session, patient),
    LATERAL (
        SELECT id, payload, kind = 'samples' AND failures = 0 FROM inbox
        WHERE session_id = session AND set_aside_at IS NULL ORDER BY lane, id LIMIT {_MOST_EVENTS + 1}
    ) AS waiting
"""


class Served(IntEnum):
    NOBODY = 0
    EVERYONE = 1
    SOME = 2
    """More may be waiting."""


def run_scoring_turn(service: Service) -> Served:
    """The session at the head of the line is always served, unless somebody else is at it."""
    began = time.perf_counter()
    sessions: dict[UUID, UUID] = {}
    try:
        with service.transaction() as tx:
            line = tx.sql(_LOCK_NEXT_IN_LINE).fetchall()
            sessions = dict(line)
            batch, with_news = _batch_among(tx, sessions)
            if batch:
                _score_together(tx, batch, with_news)
    except Exception as error:
        if not sessions or isinstance(error, CONNECTION_ERRORS) or is_servers_trouble(error):
            raise
        logger.warning("A batch failed, so its uploads are taken one by one: %s", describe_failure(error))
        for session_id in sessions:
            turn.run_turn(service, session_id, only="samples")
        return Served.SOME
    for _ in batch:
        metrics.TURN_SECONDS.labels("samples").observe((time.perf_counter() - began) / len(batch))
    if not sessions:
        return Served.NOBODY
    if not batch:
        turn.run_turn(service, next(iter(sessions)), only="samples")
    return Served.EVERYONE if len(batch) == len(line) < MOST_IN_A_BATCH else Served.SOME


def _batch_among(tx: Transaction, sessions: dict[UUID, UUID]) -> tuple[list[Upload], set[UUID]]:
    """Empty if the first session has a backlog, a message or a failure, and so needs a turn of its own."""
    if not sessions:
        return [], set()
    rows = tx.sql(_WAITING, [list(sessions), list(sessions.values())]).fetchall()
    batch = {}
    for session_id, patient_id in reversed(sessions.items()):  # so that a patient's first session is the one kept
        own = [row[1:4] for row in rows if row[0] == session_id]
        if 0 < len(own) <= _MOST_EVENTS:
            event_ids, payloads, are_sound_uploads = by_column(own)
            if all(are_sound_uploads) and (payload := joined(payloads)):
                batch[patient_id] = Upload(event_ids, session_id, patient_id, payload)
    if next(iter(sessions)) not in (upload.session_id for upload in batch.values()):
        return [], set()
    return list(batch.values()), {session_id for session_id, *_, has_news in rows if has_news}


def _score_together(tx: Transaction, batch: list[Upload], with_news: set[UUID]) -> None:
    with tracing_context(enabled=False):
        context = cast(Turn, Batch(tx, batch))  # only the first node runs, and that takes either
        scored = turn.unsaved_graph().invoke({"event": None}, context=context, interrupt_after=["physio_sense"])
    for upload in batch:
        due = scored["due_by_session"].get(str(upload.session_id), [])
        if due or upload.session_id in with_news:
            own = Turn(tx, tx.db.get_one(Patient, upload.patient_id), tx.db.get_one(CareSession, upload.session_id))
            turn.run_graph(own, {"event": None, "due_episodes": due})

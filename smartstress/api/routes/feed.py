"""The live feed, as server-sent events."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated
from uuid import UUID

from anyio import to_thread
from fastapi import APIRouter, Header
from sse_starlette import EventSourceResponse, ServerSentEvent

from smartstress.api.dependencies import App, AsPatientOrClinician, Credentials, GivenCredentials
from smartstress.api.feed_watch import wait_for_entries
from smartstress.api.open_streams import OpenStreams, Streams
from smartstress.api.openapi import EVENT_STREAM
from smartstress.care import audit
from smartstress.care.access import get_patient, get_row, may_read_transcript
from smartstress.care.tables import CareSession
from smartstress.db.connection import CONNECTION_ERRORS
from smartstress.errors import SmartStressError
from smartstress.runtime import feed
from smartstress.runtime.service import Service

router = APIRouter(prefix="/v1", tags=["sessions"])
# So that a quiet stream also ends, once its reader has lost access.
ACCESS_CHECKED_EVERY_S = 5.0


@router.get(
    "/sessions/{session_id}/events", response_class=EventSourceResponse, status_code=200, responses=EVENT_STREAM
)
def follow(
    service: App,
    actor: AsPatientOrClinician,
    proof: GivenCredentials,
    streams: Streams,
    session_id: UUID,
    last_seen: Annotated[int | None, Header(alias="Last-Event-ID", ge=0, lt=2**31)] = None,
) -> EventSourceResponse:
    with service.transaction() as tx:
        session = get_row(tx, actor, CareSession, session_id)
        audit.note_reads(tx, actor, [session.patient_id], "live feed")
        newest = feed.latest_number(tx, session.patient_id)
    after = newest if last_seen is None else last_seen
    if after > newest:  # from before a restore, so there is no telling what its reader has missed
        after = 0
    return EventSourceResponse(_stream(service, proof, session, after, streams))


async def _stream(
    service: Service, proof: Credentials, session: CareSession, after: int, streams: OpenStreams
) -> AsyncIterator[ServerSentEvent]:
    yield ServerSentEvent(comment="connected", id=str(after))
    # Ending the stream is all that can be done once it has begun. A client that reconnects learns why.
    with suppress(SmartStressError, *CONNECTION_ERRORS):
        while True:
            events, newest = await to_thread.run_sync(_read, service, proof, session, after, limiter=streams.reading)
            for event in events:
                yield event
            if newest - after < feed.BATCH:
                await wait_for_entries(service, session.patient_id, newest, streams.spaced(ACCESS_CHECKED_EVERY_S))
            after = newest


def _read(service: Service, proof: Credentials, session: CareSession, after: int) -> tuple[list[ServerSentEvent], int]:
    with service.transaction() as tx:
        entries = feed.entries_after(tx, session.patient_id, after)
        # Checked on every read, so that a revoked token, assignment or consent takes effect mid-stream.
        actor = proof.actor(tx)
        with_messages = may_read_transcript(actor, get_patient(tx, actor, session.patient_id))
        if entries:
            audit.note_reads(
                tx, actor, [session.patient_id], "live feed and conversation" if with_messages else "live feed"
            )
    events = [
        ServerSentEvent(json.dumps(entry.data), event=entry.kind, id=str(entry.number))
        for entry in entries
        if entry.kind != "message" or (with_messages and entry.data["session_id"] == str(session.id))
    ]
    return events, entries[-1].number if entries else after

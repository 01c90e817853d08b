"""One message's answer, as server-sent events. The work does not depend on anyone listening."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from contextvars import copy_context
from threading import Thread
from uuid import UUID

from sqlalchemy.exc import NoResultFound
from sse_starlette import ServerSentEvent
from starlette.concurrency import run_in_threadpool

from smartstress.api.dependencies import Credentials
from smartstress.db.base import Json
from smartstress.db.connection import CONNECTION_ERRORS
from smartstress.errors import NotAuthenticatedError
from smartstress.graph import intake
from smartstress.mindcare import transcript
from smartstress.mindcare.tables import Message
from smartstress.runtime.service import Service


def stream_answer(
    service: Service, session_id: UUID, message_id: UUID, exchange: Callable[[], Json], proof: Credentials | None = None
) -> AsyncIterator[ServerSentEvent]:
    return _events(_Progress(service, message_id, proof), _Work(service, session_id, message_id), session_id, exchange)


class _Work:
    """The answering thread. It says when to look, since fifty streams that polled would take a third of a core."""

    def __init__(self, service: Service, session_id: UUID, message_id: UUID) -> None:
        self._loop = asyncio.get_running_loop()
        self._has_news = asyncio.Event()
        self.is_finished = False

        def answer() -> None:
            try:
                intake.process_message(service, session_id, message_id, self._announce)
            finally:
                self.is_finished = True
                self._announce()

        # In a copy of the context, so that its logs name the request.
        Thread(target=copy_context().run, args=[answer], name="answer", daemon=True).start()

    async def wait_for_news(self) -> None:
        await self._has_news.wait()
        self._has_news.clear()

    def _announce(self) -> None:
        with suppress(RuntimeError):  # the loop may be gone by now
            self._loop.call_soon_threadsafe(self._has_news.set)


async def _events(
    progress: "_Progress", work: _Work, session_id: UUID, exchange: Callable[[], Json]
) -> AsyncIterator[ServerSentEvent]:
    yield _event("session_start", {"session_id": str(session_id), "message_id": str(progress.message_id)})
    yield _event("classifying", {})
    try:
        while True:
            finished = work.is_finished
            for event in await run_in_threadpool(progress.news):
                yield event
            if finished:
                break
            await work.wait_for_news()
        whole = await run_in_threadpool(exchange)
        if whole["proposal"]:
            yield _event("proposal", whole["proposal"])
        if whole["messages"] or progress.steps:
            yield _event("done", whole)
            return
    except NoResultFound:
        yield _event("error", {"detail": "This record has been erased"})
        return
    except (NotAuthenticatedError, *CONNECTION_ERRORS):
        pass
    yield _event("error", {"detail": "Your message is kept, and its reply will follow in the conversation"})


class _Progress:
    def __init__(self, service: Service, message_id: UUID, proof: Credentials | None) -> None:
        self._service = service
        self.message_id = message_id
        self._proof = proof
        self.steps = 0
        self._sent: dict[UUID, int] = {}

    def news(self) -> list[ServerSentEvent]:
        with self._service.transaction() as tx:
            # In this order, so that no text is seen before the steps that led to it.
            replies = transcript.replies(tx, self.message_id)
            steps = tx.db.get_one(Message, self.message_id).steps or []
            if self._proof:
                self._proof.actor(tx)
        events = []
        for step in steps[self.steps :]:
            events.append(_event(step["event"], step["data"]))
            events += [_event("turn_start", {})] * (step["event"] == "classified")
        self.steps = len(steps)
        for reply in replies:
            if unsent := reply.text[self._sent.get(reply.id, 0) :]:
                events.append(_event("content", {"id": str(reply.id), "text": unsent}))
            self._sent[reply.id] = len(reply.text)
        return events


def _event(name: str, data: Json) -> ServerSentEvent:
    return ServerSentEvent(json.dumps(data), event=name)

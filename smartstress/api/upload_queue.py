"""Takes each device's uploads one at a time, and has those of different devices stored together."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import IO
from weakref import WeakValueDictionary

import anyio

from smartstress.api.offload import Lane, Offload, OffloadedWorkError
from smartstress.api.route_limits import SMALL_BODY
from smartstress.care.access import Actor
from smartstress.errors import NotAuthenticatedError, UnavailableError
from smartstress.physiosense.ingest import accepting, posted
from smartstress.physiosense.ingest.accepting import Receipt, Sent

LONGEST_WAIT_S = 30
MOST_BYTES_IN_LINE = 128 * 1024 * 1024
_MOST_KNOWN = 200_000
# Storing uploads together halves their cost. A device that is the only one sending does not wait.
GATHERS_FOR_S = 0.15
_MOST_TOGETHER = 32


@dataclass
class _Line:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    size: int = 0


@dataclass
class _Batch:
    uploads: list[Sent]
    receipts: asyncio.Task[dict[str, Receipt]]


class UploadQueue:
    def __init__(self, offload: Offload) -> None:
        self.known: dict[str, Actor] = {}
        """Tokens that were valid when last seen. Each is checked again in the transaction that stores its upload."""
        self._offload = offload
        self._lines: WeakValueDictionary[str, _Line] = WeakValueDictionary()
        self._open_batch: _Batch | None = None
        self._last_sender = ""
        self._last_sent_at = -math.inf

    async def accept(self, token: str, device: Actor, body: IO[bytes], *, binary: bool) -> Receipt:
        async with self._in_turn(token, device, body) as (content, lane, deadline):
            if isinstance(content, bytes) and (receipt := await self._in_a_batch(Sent(token, content, binary))):
                return receipt
            return await self._offload.run(lane, accepting.accept, token, content, binary, deadline=deadline)

    async def accept_from_app(self, token: str, device: Actor, body: IO[bytes], app: posted.PhoneApp) -> Receipt:
        async with self._in_turn(token, device, body) as (content, lane, deadline):
            return await self._offload.run(lane, posted.from_phone_app, token, app, content, deadline=deadline)

    @asynccontextmanager
    async def _in_turn(
        self, token: str, device: Actor, body: IO[bytes]
    ) -> AsyncIterator[tuple[bytes | IO[bytes], Lane, float]]:
        """Yields the body, its lane, and when its wait must end."""
        size = max(body.tell(), SMALL_BODY)
        line = self._lines.setdefault(token, _Line())
        if line.size + size > MOST_BYTES_IN_LINE:
            raise UnavailableError("Too much from this device is waiting, so nothing was stored; send fewer at once")
        if len(self.known) >= _MOST_KNOWN:
            self.known.clear()
        self.known[token] = device
        line.size += size
        try:
            with anyio.fail_after(LONGEST_WAIT_S) as waiting:
                await line.turn.acquire()
            try:
                is_large = body.tell() > SMALL_BODY
                body.seek(0)
                yield (
                    (body, "large uploads", waiting.deadline)
                    if is_large
                    else (body.read(), "uploads", waiting.deadline)
                )
            finally:
                line.turn.release()
        except TimeoutError:
            raise UnavailableError("Too many uploads are waiting, so nothing was stored; send it again") from None
        except NotAuthenticatedError:
            self.known.pop(token, None)
            raise
        finally:
            line.size -= size

    async def _in_a_batch(self, sent: Sent) -> Receipt | None:
        """None if it has to go by itself."""
        now = anyio.current_time()
        has_company = self._last_sender != sent.token and now < self._last_sent_at + GATHERS_FOR_S
        self._last_sender = sent.token
        self._last_sent_at = now
        batch = self._open_batch
        if batch is None or batch.receipts.done() or len(batch.uploads) >= _MOST_TOGETHER:
            if not has_company:
                return None
            uploads: list[Sent] = []
            batch = self._open_batch = _Batch(uploads, asyncio.create_task(self._store(uploads)))
        batch.uploads.append(sent)
        try:
            return (await asyncio.shield(batch.receipts)).get(sent.token)
        except OffloadedWorkError:  # one of them may be the cause
            return None

    async def _store(self, uploads: list[Sent]) -> dict[str, Receipt]:
        async def close() -> None:
            if self._open_batch and self._open_batch.uploads is uploads:
                self._open_batch = None

        deadline = anyio.current_time() + LONGEST_WAIT_S
        await asyncio.sleep(GATHERS_FOR_S)
        return await self._offload.run("uploads", accepting.accept_together, uploads, deadline=deadline, check=close)

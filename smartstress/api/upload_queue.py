"""Uploads wait their turn on the event loop, for a limited time and for threads of their own.

However many there are, a message then finds a thread and a database connection free.
"""

import time
from asyncio import Lock, Semaphore, Timeout, sleep, timeout
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import UUID
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar
from starlette.requests import ClientDisconnect, Request

from smartstress.api.pacing import pacing_of
from smartstress.api.route_limits import SMALL_BODY
from smartstress.errors import UnavailableError

THREADS = 8
LONGEST_ADMISSION_S = 10
LONGEST_WAIT_S = 30
# This long after admission, the client may have given up, or lost its token.
STALE_AFTER_S = 0.5
# Parsing takes some twenty times a body's size in memory, so those above this are taken one at a time.
LARGE_BODY = 1024 * 1024
MOST_BYTES_IN_LINE = 128 * 1024 * 1024

_Result = TypeVar("_Result")


@dataclass
class _Line:
    """One caller's uploads, of which only the first competes with other people's."""

    turn: Lock = field(default_factory=Lock)
    size: int = 0

    @contextmanager
    def holding(self, size: int) -> Iterator[None]:
        if self.size + size > MOST_BYTES_IN_LINE:
            raise UnavailableError("Too much from this device is waiting, so nothing was stored; send fewer at once")
        self.size += size
        try:
            yield
        finally:
            self.size -= size


class UploadQueue:
    def __init__(self) -> None:
        self._usual = Semaphore(THREADS)
        self._large = Semaphore(1)
        self._threads = CapacityLimiter(THREADS + 1)
        self._lines: WeakValueDictionary[Hashable, _Line] = WeakValueDictionary()
        self._deadlines: set[Timeout] = set()
        self._is_closed = False

    async def admit(self, token: str, identify: Callable[[], _Result]) -> _Result:
        """Overload is refused here, before any work has gone into the upload."""
        line = self._lines.setdefault(token, _Line())
        async with AsyncExitStack() as held:
            async with self._waiting(LONGEST_ADMISSION_S):
                await held.enter_async_context(line.turn)
                await held.enter_async_context(self._usual)
            return await to_thread.run_sync(identify, limiter=self._threads)

    async def run(self, request: Request, device: UUID | None, size: int, work: Callable[[bool], _Result]) -> _Result:
        """After the device's earlier uploads, and any wait that they earned it. `work` is told if it is stale."""
        line = self._lines.setdefault(device, _Line())
        pacing = pacing_of(request)

        def charged(is_stale: bool) -> _Result:
            began = time.thread_time()
            try:
                return work(is_stale)
            finally:
                pacing.charge(device, time.thread_time() - began)

        async with AsyncExitStack() as held:
            held.enter_context(line.holding(max(size, SMALL_BODY)))
            async with self._waiting(LONGEST_WAIT_S):
                await held.enter_async_context(line.turn)
                if wait_s := pacing.wait_for(device):
                    await sleep(wait_s)
                await held.enter_async_context(self._large if size > LARGE_BODY else self._usual)
            is_stale = time.monotonic() - request.state.admitted_at >= STALE_AFTER_S
            if is_stale and await request.is_disconnected():
                raise ClientDisconnect  # or each attempt that timed out would lengthen the wait of the next
            return await to_thread.run_sync(charged, is_stale, limiter=self._threads)

    def close(self) -> None:
        """Refuses whatever waits, now or later, so that it can be sent to another process."""
        self._is_closed = True
        for deadline in self._deadlines:
            if not deadline.expired():
                deadline.reschedule(0)

    @asynccontextmanager
    async def _waiting(self, longest_s: float) -> AsyncIterator[None]:
        try:
            async with timeout(0 if self._is_closed else longest_s) as deadline:
                self._deadlines.add(deadline)
                try:
                    yield
                finally:
                    self._deadlines.remove(deadline)
        except TimeoutError:
            cause = "The service is stopping" if self._is_closed else "Too many uploads are waiting"
            raise UnavailableError(f"{cause}, so nothing was stored; send it again") from None


_of_this_loop: RunVar[UploadQueue] = RunVar("upload_queue")


def upload_queue() -> UploadQueue:
    """One for each event loop, as its locks belong to one."""
    if _of_this_loop.get(None) is None:
        _of_this_loop.set(UploadQueue())
    return _of_this_loop.get()

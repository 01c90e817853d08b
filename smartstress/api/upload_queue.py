"""Uploads wait their turn on the event loop, for threads of their own.

However many there are, a message then finds a thread and a database connection free.
"""

import time
from asyncio import Lock, Semaphore, sleep, timeout
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import UUID
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

from smartstress.api.pacing import Pacing
from smartstress.api.terms import SMALL_BODY
from smartstress.errors import UnavailableError

THREADS = 8
LONGEST_WAIT_S = 10
# Parsing takes some twenty times a body's size in memory, so those above this are taken one at a time.
LARGE_BODY = 1024 * 1024
LONGEST_LARGE_WAIT_S = 30
MOST_BYTES_IN_LINE = 128 * 1024 * 1024

_Result = TypeVar("_Result")


class _Lane:
    def __init__(self, threads: int) -> None:
        self._places, self._threads = Semaphore(threads), CapacityLimiter(threads)

    async def run(self, work: Callable[[], _Result], longest_wait_s: float | None) -> _Result:
        try:
            async with timeout(longest_wait_s):
                await self._places.acquire()
        except TimeoutError:
            raise UnavailableError("Too many uploads are waiting, so nothing was stored; send it again") from None
        try:
            return await to_thread.run_sync(work, limiter=self._threads)
        finally:
            self._places.release()


@dataclass
class _Line:
    """One device's uploads, which would otherwise each hold a connection while they wait for its row."""

    turn: Lock = field(default_factory=Lock)
    size: int = 0


class UploadQueue:
    def __init__(self) -> None:
        self._usual, self._large = _Lane(THREADS), _Lane(1)
        self._lines: WeakValueDictionary[UUID | None, _Line] = WeakValueDictionary()

    async def admit(self, identify: Callable[[], _Result]) -> _Result:
        """Overload is refused here, before any work has gone into the upload."""
        return await self._usual.run(identify, LONGEST_WAIT_S)

    async def run_in_turn(self, device: UUID | None, size: int, pacing: Pacing, work: Callable[[], _Result]) -> _Result:
        """After the device's earlier uploads, and any wait that they earned it."""

        def charged() -> _Result:
            began = time.thread_time()
            try:
                return work()
            finally:
                pacing.charge(device, time.thread_time() - began)

        line, held = self._lines.setdefault(device, _Line()), max(size, SMALL_BODY)
        if line.size + held > MOST_BYTES_IN_LINE:
            raise UnavailableError("Too much from this device is waiting, so nothing was stored; send fewer at once")
        line.size += held
        try:
            async with line.turn:
                if wait_s := pacing.wait_for(device):
                    await sleep(wait_s)
                if size > LARGE_BODY:
                    return await self._large.run(charged, LONGEST_LARGE_WAIT_S)
                return await self._usual.run(charged, None)
        finally:
            line.size -= held


_of_this_loop: RunVar[UploadQueue] = RunVar("upload_queue")


def upload_queue() -> UploadQueue:
    """One for each event loop, as its locks belong to one."""
    if _of_this_loop.get(None) is None:
        _of_this_loop.set(UploadQueue())
    return _of_this_loop.get()

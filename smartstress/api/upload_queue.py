"""Takes each device's uploads one at a time, so that only one of them competes with other people's."""

from asyncio import Lock
from dataclasses import dataclass, field
from typing import IO
from weakref import WeakValueDictionary

import anyio

from smartstress.api.offload import Lane, Offload
from smartstress.api.route_limits import SMALL_BODY
from smartstress.care.access import Actor
from smartstress.errors import NotAuthenticatedError, UnavailableError
from smartstress.physiosense.ingest import accepting

LONGEST_WAIT_S = 30
MOST_BYTES_IN_LINE = 128 * 1024 * 1024
_MOST_KNOWN = 200_000


@dataclass
class _Line:
    turn: Lock = field(default_factory=Lock)
    size: int = 0


class UploadQueue:
    def __init__(self, offload: Offload) -> None:
        self.known: dict[str, Actor] = {}
        """Tokens that were valid when last seen. Each is checked again in the transaction that stores its upload."""
        self._offload = offload
        self._lines: WeakValueDictionary[str, _Line] = WeakValueDictionary()

    async def accept(self, token: str, device: Actor, body: IO[bytes], *, binary: bool) -> accepting.Receipt:
        size = max(body.tell(), SMALL_BODY)
        line = self._lines.setdefault(token, _Line())
        if line.size + size > MOST_BYTES_IN_LINE:
            raise UnavailableError("Too much from this device is waiting, so nothing was stored; send fewer at once")
        if len(self.known) >= _MOST_KNOWN:
            self.known.clear()
        self.known[token] = device
        line.size += size
        try:
            return await self._in_turn(line, token, body, binary)
        except TimeoutError:
            raise UnavailableError("Too many uploads are waiting, so nothing was stored; send it again") from None
        except NotAuthenticatedError:
            self.known.pop(token, None)
            raise
        finally:
            line.size -= size

    async def _in_turn(self, line: _Line, token: str, body: IO[bytes], binary: bool) -> accepting.Receipt:
        with anyio.fail_after(LONGEST_WAIT_S) as waiting:
            await line.turn.acquire()
        try:
            is_large = body.tell() > SMALL_BODY
            body.seek(0)
            given = token, body if is_large else body.read(), binary
            lane: Lane = "large uploads" if is_large else "uploads"
            return await self._offload.run(lane, accepting.accept, *given, deadline=waiting.deadline)
        finally:
            line.turn.release()

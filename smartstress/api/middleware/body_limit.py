"""Holds a body to its route's limits while it is being read. One that no route asks for is never read."""

import asyncio
import re
import time
from contextlib import suppress
from itertools import accumulate

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from smartstress.api.dependencies import check_known
from smartstress.api.problems import TooSlowError
from smartstress.api.route_limits import SMALL_BODY, route_limits_of, without_picture
from smartstress.errors import InvalidInputError, TooLargeError

DEEPEST_JSON = 32
LONGEST_PAUSE_S = 60
SLOWEST_BYTES_A_SECOND = 1000
_LINGER_S = 5
# The closing quotation mark is optional, or an unclosed string would be scanned again from each one inside it.
_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            await self._app(scope, receive, send)
            return
        body = _Body(scope, receive, send)
        await self._app(scope, body.receive, body.send)


class _Body:
    """What `receive` raises comes out in the route that is reading, and is answered like its other errors."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope = scope
        self._receive = receive
        self._send = send
        self._state = scope.setdefault("state", {})
        headers = Headers(scope=scope)
        length = headers.get("content-length", "0")
        self._declared = int(length) if length.isdecimal() and "transfer-encoding" not in headers else None
        self._awaits_leave = "expect" in headers  # once refused, such a client never sends its body
        self._size = 0
        self._json = bytearray()
        self._patience_s = float(LONGEST_PAUSE_S)
        self._is_read = False

    async def receive(self) -> Message:
        if self._is_read:
            return await self._receive()
        limit = route_limits_of(self._scope).most_bytes
        _check_size(self._declared or 0, limit)
        message = await self._next_in_time()
        chunk = message.get("body", b"")
        was_small = self._size <= SMALL_BODY
        self._size += len(chunk)
        self._is_read = not message.get("more_body", False)
        _check_size(self._size, limit)
        # The framework parses JSON before it asks who is calling.
        if getattr(self._scope.get("route"), "body_field", None):
            if was_small and self._size > SMALL_BODY:
                await check_known(Request(self._scope))
            self._json += chunk
            if self._is_read:
                self._check_json(bytes(self._json))
        return message

    async def send(self, message: Message) -> None:
        if self._is_read or self._declared == 0:
            await self._send(message)
        elif message["type"] == "http.response.start":
            if self._declared is None or self._declared > SMALL_BODY or self._patience_s <= 0 or self._awaits_leave:
                MutableHeaders(scope=message)["Connection"] = "close"
            await self._send(message)
        else:
            await self._send({**message, "more_body": True})
            if not message.get("more_body", False):
                await self._discard_the_rest()
                await self._send({"type": "http.response.body", "body": b""})

    async def _next_in_time(self) -> Message:
        """Waiting uses up our patience, and each byte restores a little of it."""
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._patience_s):
                message = await self._receive()
        except TimeoutError:
            self._patience_s = 0
            raise TooSlowError("arrived too slowly; send it again", "body") from None
        earned = len(message.get("body", b"")) / SLOWEST_BYTES_A_SECOND
        self._patience_s = min(self._patience_s - (time.monotonic() - began) + earned, LONGEST_PAUSE_S)
        return message

    def _check_json(self, body: bytes) -> None:
        rest = without_picture(body)
        self._state["body"] = body  # so that a refused message can still be screened
        _check_size(len(rest), SMALL_BODY)
        depths = accumulate(1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", rest))
        if any(depth > DEEPEST_JSON for depth in depths):
            raise InvalidInputError(f"is nested more than {DEEPEST_JSON} deep", "body")

    async def _discard_the_rest(self) -> None:
        """A client that is still sending would see a reset instead of the answer, if we closed now."""
        with suppress(TimeoutError):
            async with asyncio.timeout(min(_LINGER_S, self._patience_s)):
                while (await self._receive()).get("more_body", False):
                    pass


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLargeError(f"is over {limit:,} bytes", "body")

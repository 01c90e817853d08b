"""Refuses an oversized body while it is being read."""

import re

import anyio
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from smartstress.api.problems import carries_words, problem_response
from smartstress.errors import TooLargeError

UPLOAD_LIMIT = 10 * 1024 * 1024
MESSAGE_LIMIT = 5 * 1024 * 1024  # with a picture
EXPORT_LIMIT = 500_000_000  # held by its route, which spools it to disk
DEFAULT_LIMIT = 128 * 1024
_LINGER_S = 5


class BodyLimit:
    """Also keeps the body in the request's state, so that a refused message can still be screened."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or re.fullmatch(r"/v1/patients/[^/]+/recordings", scope["path"]):
            await self._app(scope, receive, send)
            return
        limit = UPLOAD_LIMIT if scope["path"].endswith(("/ingest", "/calendar/import")) else DEFAULT_LIMIT
        limit = MESSAGE_LIMIT if scope["path"].endswith("/messages") else limit
        declared = Headers(scope=scope).get("content-length", "")
        too_large = declared.isdecimal() and int(declared) > limit
        body = bytearray()
        more = True
        while more and len(body) <= limit and (carries_words(scope) or not too_large):
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            more = message.get("more_body", False)
        whole = scope.setdefault("state", {})["body"] = bytes(body)
        limit = DEFAULT_LIMIT if limit == MESSAGE_LIMIT and b'"image"' not in whole else limit
        if too_large or len(whole) > limit:
            response = await problem_response(Request(scope), TooLargeError(f"is over {limit:,} bytes", "body"))
            await send({"type": "http.response.start", "status": 413, "headers": response.raw_headers})
            await send({"type": "http.response.body", "body": response.body, "more_body": True})
            # A client that is still sending would see a reset instead of the answer, if we closed now.
            with anyio.move_on_after(_LINGER_S):
                while more:
                    more = (await receive()).get("more_body", False)
            await send({"type": "http.response.body", "body": b""})
            return
        unread: list[Message] = [{"type": "http.request", "body": whole}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send)

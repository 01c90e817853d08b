"""Answers a request that outlasts the grace period of a shutdown, which the server would end with a bare 500."""

import asyncio

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from smartstress.api import disclosures
from smartstress.api.problems import problem_for
from smartstress.api.route_limits import route_limits_of
from smartstress.errors import UnavailableError


class CutOff:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def note_and_send(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        try:
            await self._app(scope, receive, note_and_send)
        except asyncio.CancelledError:
            if scope["type"] == "http" and not has_begun:
                error = UnavailableError("The service stopped before answering, and may have kept this; try again")
                # There is no time left to screen a patient's words.
                resources = disclosures.resources(Request(scope)) if route_limits_of(scope).words else None
                await problem_for(error, resources)(scope, receive, send)
            raise

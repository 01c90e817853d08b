"""Gives each request an id, a log line and its place in the metrics.

They name the route's template. The path and the query may hold ids, or the secret of a link.
"""

import logging
import os
import re
import time
from http import HTTPMethod

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from smartstress.observability import metrics
from smartstress.observability.logs import log_context

logger = logging.getLogger("smartstress.api.request_log")  # the name that operators filter logs by

_HEADER = b"x-request-id"
_SANE_ID = re.compile(rb"[\w.:-]{1,64}")
_METHODS = frozenset(method.value for method in HTTPMethod)
_POLLED = ("/healthz", "/readyz", "/v1/metrics")
_OPENED = {"websocket.accept": 101, "websocket.close": 403}


class RequestLog:
    """It reports when a response begins, since a stream or a call may go on for hours."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        began = time.perf_counter()
        request_id = _request_id(scope)
        reported = False
        # Never reset, so that the server's own line about an error, which comes after this call, has it too.
        log_context.set({"request_id": request_id.decode()})

        async def send_and_report(message: Message) -> None:
            nonlocal reported
            if not reported:
                reported = True
                message["headers"] = [*message.get("headers", ()), (_HEADER, request_id)]
                _report(scope, message.get("status") or _OPENED[message["type"]], time.perf_counter() - began)
            await send(message)

        await self._app(scope, receive, send_and_report)


def _request_id(scope: Scope) -> bytes:
    given: bytes = next((value for name, value in scope["headers"] if name == _HEADER), b"")
    return given if _SANE_ID.fullmatch(given) else os.urandom(12).hex().encode()


def _report(scope: Scope, status: int, seconds: float) -> None:
    method = scope.get("method", "GET")
    method = method if method in _METHODS else "other"
    route = getattr(scope.get("route"), "path", "/static" if scope["path"].startswith("/static/") else "unmatched")
    metrics.REQUESTS.labels(method, route, status).inc()
    metrics.REQUEST_SECONDS.labels(method, route).observe(seconds)
    level = logging.WARNING if status >= 500 else logging.DEBUG if route in _POLLED else logging.INFO
    fields = {"method": method, "route": route, "status": status, "ms": round(1000 * seconds, 1)}
    logger.log(level, "Request", extra={"fields": fields})

"""The `smartstress` command with one of its guards taken out: `python -m tests.faults.guards GUARD ARGUMENTS...`.

`patch.object` refuses a name that does not exist, so a guard that has moved is noticed.
"""

import asyncio
import runpy
import sys
from unittest.mock import patch

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from smartstress.taskrelief.edits import Edit
from smartstress.taskrelief.execution import executor
from smartstress.taskrelief.providers.webdav import WebDav

_STORED_AFTER_S = 1


def without_approval():
    """Whatever resumes the graph releases the proposal, as if the pause were enough."""
    patch.object(executor, "is_released", lambda tx, proposal: proposal.status in ("pending", "approved")).start()


def without_write_once():
    """A write that got no answer is sent again, with no look at the calendar and no condition."""
    send = WebDav.send

    def send_unconditionally(dav, method, url, body="", headers=None, accept=()):
        plain = {name: value for name, value in (headers or {}).items() if not name.startswith("If-")}
        return send(dav, method, url, body, plain, accept)

    patch.object(WebDav, "send", send_unconditionally).start()
    patch.object(executor, "_is_unchanged_since_sent", lambda *_: True).start()
    patch.object(executor, "obstacle", lambda *_: None).start()
    patch.object(Edit, "can_start_from", lambda *_: True).start()


def without_commit():
    """An upload is acknowledged first, and stored a moment later."""
    handle = FastAPI.__call__

    async def acknowledge_first(app, scope, receive, send):
        # The check asks with this header what is stored, and needs the true answer.
        if scope.get("path") != "/v1/ingest" or "x-check" in Request(scope).headers:
            return await handle(app, scope, receive, send)
        body = await Request(scope, receive).body()
        await JSONResponse({}, 202)(scope, receive, send)
        await asyncio.sleep(_STORED_AFTER_S)

        async def receive_again():
            return {"type": "http.request", "body": body}

        async def discard(message):
            pass

        return await handle(app, scope, receive_again, discard)

    patch.object(FastAPI, "__call__", acknowledge_first).start()


GUARDS = {"approval": without_approval, "write-once": without_write_once, "commit": without_commit}

if __name__ == "__main__":
    GUARDS[sys.argv.pop(1)]()
    runpy.run_module("smartstress", run_name="__main__")

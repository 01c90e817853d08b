"""Runs the application under uvicorn."""

import math
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.datastructures import State

from smartstress.api.app import create_app, state_for
from smartstress.runtime.listening import address_of, listen
from smartstress.runtime.service import Service
from smartstress.voice.protocol import LARGEST_MESSAGE


class Server(uvicorn.Server):
    stopping_since = -math.inf

    def __init__(self, state: State, grace_s: float) -> None:
        config = uvicorn.Config(
            create_app(state),
            log_config=None,
            access_log=False,
            ws_max_size=LARGEST_MESSAGE,
            timeout_graceful_shutdown=math.ceil(grace_s),
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.stopping_since = time.monotonic()
        await super().shutdown(sockets)


@contextmanager
def serving_in_background(service: Service) -> Iterator[str]:
    """Serve the API from this process on a free loopback port, and yield its address."""
    server = Server(state_for(service), grace_s=5)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), name="api", daemon=True)
        thread.start()
        try:
            while thread.is_alive() and not server.started:
                time.sleep(0.01)
            yield address_of(listener)
        finally:
            server.should_exit = True
            thread.join()

import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import uvicorn

from smartstress.api.app import create_app
from smartstress.errors import UnavailableError
from smartstress.records import shortlist
from smartstress.runtime.service import Service
from smartstress.runtime.startup import open_service
from smartstress.sessions.readiness import get_ready
from smartstress.sessions.worker import running_worker
from smartstress.settings import Settings
from smartstress.voice.line import LARGEST_MESSAGE


def serve(settings: Settings, host: str, port: int, *, with_worker: bool) -> None:
    with open_service(settings) as service:
        get_ready(service)
        with (
            _listen(host, port) as listener,
            running_worker(service, [shortlist.SEARCH]) if with_worker else nullcontext(),
        ):
            print(f"SmartStress is serving at {_address(listener)}", file=sys.stderr, flush=True)
            _server(service).run([listener])


def work(settings: Settings) -> None:
    with open_service(settings) as service:
        get_ready(service)
        with running_worker(service, [shortlist.SEARCH]):
            print("A SmartStress worker is running", file=sys.stderr, flush=True)
            threading.Event().wait()


@contextmanager
def serving_in_background(service: Service) -> Iterator[str]:
    """Serve the API on a free loopback port, and yield its address."""
    server = _server(service)
    with _listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), name="api", daemon=True)
        thread.start()
        try:
            while thread.is_alive() and not server.started:
                time.sleep(0.01)
            yield _address(listener)
        finally:
            server.should_exit = True
            thread.join()


def _server(service: Service) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(service), log_config=None, access_log=False, ws_max_size=LARGEST_MESSAGE, timeout_graceful_shutdown=5
    )
    return uvicorn.Server(config)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise UnavailableError(f"Cannot listen on {host}:{port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # inherited; saves 40 ms a request
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

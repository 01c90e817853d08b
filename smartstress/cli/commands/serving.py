import logging
import math
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TypeAlias

import uvicorn
from prometheus_client import start_http_server

from smartstress.api.app import create_app
from smartstress.api.upload_queue import upload_queue
from smartstress.errors import UnavailableError
from smartstress.graph.loading import get_ready
from smartstress.observability.exposition import Exposition
from smartstress.observability.logs import configure_service_logging
from smartstress.records import shortlist
from smartstress.runtime.service import Service
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from smartstress.voice.protocol import LARGEST_MESSAGE
from smartstress.worker import shutdown
from smartstress.worker.job_runner import running_worker

logger = logging.getLogger(__name__)

Address: TypeAlias = tuple[str, int]


def serve(settings: Settings, host: str, port: int, *, with_worker: bool, metrics_at: Address | None = None) -> None:
    with _running(settings, metrics_at) as service:
        server = _server(service, settings.shutdown_seconds)
        with (
            _listen(host, port) as listener,
            running_worker(service, [shortlist.SEARCH]) if with_worker else nullcontext(),
        ):
            shutdown.on_signal(lambda: setattr(server, "should_exit", True))
            _announce(f"SmartStress is serving at {_address(listener)}")
            server.run([listener])
            # A streamed reply is still written after its stream has closed, in what is left of the same grace period.
            shutdown.wait_for_threads("answer", server.stopping_since + settings.shutdown_seconds - time.monotonic())


def work(settings: Settings, metrics_at: Address | None = None) -> None:
    with _running(settings, metrics_at) as service, running_worker(service, [shortlist.SEARCH]):
        shutdown.wait_for_signal(lambda: _announce("A SmartStress worker is running"))


@contextmanager
def _running(settings: Settings, metrics_at: Address | None) -> Iterator[Service]:
    configure_service_logging(settings)
    shutdown.on_signal(shutdown.leave_now)
    with open_service(settings) as service:
        get_ready(service)
        with _serving_metrics(service, *metrics_at) if metrics_at else nullcontext():
            yield service
    logger.info("SmartStress has stopped")
    shutdown.abandon_stragglers()


@contextmanager
def _serving_metrics(service: Service, host: str, port: int) -> Iterator[None]:
    try:
        server, _ = start_http_server(port, host, Exposition(service))
    except OSError as error:
        raise UnavailableError(f"Cannot listen on {host}:{port}: {error.strerror}") from None
    with server:
        _announce(f"Metrics are at {_address(server.socket)}/metrics")
        try:
            yield
        finally:
            server.shutdown()


def _announce(line: str) -> None:
    """As plain text in any log format, since scripts wait for it. One write, so that no log line can split it."""
    sys.stderr.write(f"{line}\n")
    sys.stderr.flush()


@contextmanager
def serving_in_background(service: Service) -> Iterator[str]:
    """Serve the API on a free loopback port, and yield its address."""
    server = _server(service, grace_s=5)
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


class _Server(uvicorn.Server):
    stopping_since = -math.inf

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.stopping_since = time.monotonic()
        upload_queue().close()
        await super().shutdown(sockets)


def _server(service: Service, grace_s: float) -> _Server:
    config = uvicorn.Config(
        create_app(service),
        log_config=None,
        access_log=False,
        ws_max_size=LARGEST_MESSAGE,
        timeout_graceful_shutdown=math.ceil(grace_s),
    )
    return _Server(config)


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

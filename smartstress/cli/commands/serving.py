"""The `serve` and `worker` commands, and what each of their processes does.

Our modules are imported late, since the metrics library must first be told where processes share their counts.
"""

import logging
import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import enumerate as all_threads
from typing import TypeAlias

from smartstress.db.connection import create_engine
from smartstress.errors import UnavailableError
from smartstress.observability.logs import configure_service_logging
from smartstress.runtime import process_tuning
from smartstress.runtime.listening import address_of, listen
from smartstress.runtime.service import Service, system_clock
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from smartstress.worker import shutdown
from smartstress.worker.supervisor import Child, supervise

logger = logging.getLogger(__name__)

Address: TypeAlias = tuple[str, int]
_Ready: TypeAlias = Callable[[], None]
_MOST_SCORING_PROCESSES = 8
_SCORING_NICENESS = 10
_IN_MEMORY = Path("/dev/shm")


@dataclass(frozen=True)
class _Site:
    """What a child needs to know."""

    settings: Settings
    database_url: str

    def service(self) -> Service:
        from smartstress.graph.loading import warm_up

        configure_service_logging(self.settings)
        warm_up(self.settings)  # which a forked child finds done
        return Service(self.settings, self.database_url, create_engine(self.database_url), system_clock)


def serve(settings: Settings, host: str, port: int, *, with_worker: bool, metrics_at: Address | None = None) -> None:
    with _prepared(settings) as site, listen(host, port) as listener:
        api = Child("API", partial(_answer_requests, site, listener, metrics_at), listener)
        workers = _workers(site, None) if with_worker else []
        serving = partial(_announce, f"SmartStress is serving at {address_of(listener)}")
        supervise([[api], workers], settings.shutdown_seconds, serving)


def work(settings: Settings, metrics_at: Address | None = None) -> None:
    with _prepared(settings) as site:
        workers = _workers(site, metrics_at)
        supervise([workers], settings.shutdown_seconds, partial(_announce, "A SmartStress worker is running"))


def _workers(site: _Site, metrics_at: Address | None) -> list[Child]:
    """Scoring is about half of an upload's cost."""
    scoring = min((process_tuning.usable_cores() + 1) // 2, _MOST_SCORING_PROCESSES)
    jobs = Child("jobs", partial(_run_jobs, site, metrics_at))
    return [jobs, *(Child("scoring", partial(_score, site)) for _ in range(scoring))]


@contextmanager
def _prepared(settings: Settings) -> Iterator[_Site]:
    """With the database running and migrated, and the models loaded, so that forked children share one copy."""
    configure_service_logging(settings)
    shutdown.on_signal(shutdown.leave_now)
    process_tuning.raise_file_limit()
    in_memory = _IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else None
    with TemporaryDirectory(prefix="smartstress-metrics-", dir=in_memory) as counts:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = counts  # which is read as the library is imported
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small, and idle threads spin
        os.environ["TOKENIZERS_PARALLELISM"] = "false"  # its threads would not survive a fork
        with open_service(settings) as service:
            from smartstress.graph.loading import warm_up

            import_module("smartstress.worker.job_runner")  # with the graph and its libraries
            warm_up(settings)
            process_tuning.settle()
            _say_if_key_is_lost(service)
            service.engine.dispose()  # a child must not share a connection
            yield _Site(settings, service.database_url)
    logger.info("SmartStress has stopped")


def _say_if_key_is_lost(service: Service) -> None:
    """It serves all the same, since someone in crisis must still get an answer."""
    from smartstress.observability.readiness import check_key

    try:
        with service.transaction() as tx:
            check_key(tx)
    except UnavailableError as error:
        logger.error("%s", error)


def _answer_requests(site: _Site, listener: socket.socket, metrics_at: Address | None, ready: _Ready) -> None:
    from smartstress.api.app import state_for
    from smartstress.api.server import Server

    service = site.service()
    grace_s = site.settings.shutdown_seconds
    most_streams = process_tuning.raise_file_limit() // 2
    server = Server(state_for(service, in_processes=sys.platform == "linux", most_streams=most_streams), grace_s)
    process_tuning.settle()
    with _serving_metrics(service, *metrics_at) if metrics_at else nullcontext():
        shutdown.on_signal(lambda: setattr(server, "should_exit", True))
        ready()
        server.run([listener])
        # A streamed reply is still written after its stream has closed, in what is left of the same grace period.
        shutdown.join_by(server.stopping_since + grace_s, [each for each in all_threads() if each.name == "answer"])


def _run_jobs(site: _Site, metrics_at: Address | None, ready: _Ready) -> None:
    from smartstress.worker.job_runner import running_jobs

    service = site.service()
    process_tuning.settle()
    with _serving_metrics(service, *metrics_at) if metrics_at else nullcontext(), running_jobs(service):
        shutdown.wait_for_signal(ready)


def _score(site: _Site, ready: _Ready) -> None:
    from smartstress.worker.scoring_loop import running_scorers

    process_tuning.lower_priority(_SCORING_NICENESS)
    process_tuning.settle()
    with running_scorers(site.service()):
        shutdown.wait_for_signal(ready)


@contextmanager
def _serving_metrics(service: Service, host: str, port: int) -> Iterator[None]:
    from prometheus_client import start_http_server

    from smartstress.observability.backlog_metrics import Exposition

    try:
        server, _ = start_http_server(port, host, Exposition(service))
    except OSError as error:
        raise UnavailableError(f"Cannot listen on {host}:{port}: {error.strerror}") from None
    with server:
        _announce(f"Metrics are at {address_of(server.socket)}/metrics")
        try:
            yield
        finally:
            server.shutdown()


def _announce(line: str) -> None:
    """As plain text in any log format, since scripts wait for it. One write, so that no log line can split it."""
    sys.stderr.write(f"{line}\n")
    sys.stderr.flush()

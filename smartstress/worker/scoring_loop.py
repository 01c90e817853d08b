"""Threads that take uploads from the inbox, a turn at a time. Processes share nothing but the patient's lock."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from smartstress.graph.scoring_turn import Served, run_scoring_turn
from smartstress.observability.logs import describe_failure
from smartstress.runtime.service import Service
from smartstress.worker.shutdown import join_by

logger = logging.getLogger(__name__)

# Polled, since announcing each upload would cost more than this does, and would not pass through a pooler.
# Meanwhile uploads gather, and each costs less in a batch.
_GATHERS_FOR_S = 0.25
_HELPS_EVERY_S = 2.0
_WAIT_AFTER_FAILURE_S = 1.0


@contextmanager
def running_scorers(service: Service) -> Iterator[None]:
    leaving = threading.Event()
    # A second thread would only halve the batches, unless the first is held up.
    threads = [
        threading.Thread(
            target=_score, args=(service, leaving, _HELPS_EVERY_S if number else _GATHERS_FOR_S), daemon=True
        )
        for number in range(service.settings.worker_concurrency)
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        leaving.set()
        join_by(time.monotonic() + service.settings.shutdown_seconds, threads)


def _score(service: Service, leaving: threading.Event, pause_s: float) -> None:
    wait = 0.0
    failing = False
    while not leaving.wait(wait):
        try:
            wait = 0 if run_scoring_turn(service) is Served.SOME else pause_s
            failing = False
        except Exception as error:
            if not failing:
                logger.error("Scoring has stopped and will go on by itself: %s", describe_failure(error))
            wait = _WAIT_AFTER_FAILURE_S
            failing = True

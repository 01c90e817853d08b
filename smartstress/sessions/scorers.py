"""Threads that take uploads from the inbox, a turn at a time. The patient's lock is all that they share."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from smartstress.runtime.logs import describe_failure
from smartstress.runtime.service import Service
from smartstress.sessions.turn import run_scoring_turn

logger = logging.getLogger(__name__)

# Polled, since announcing each upload would cost more than this does, and would not pass through a pooler.
_SHORTEST_WAIT_S, _LONGEST_WAIT_S = 0.05, 0.25
_WAIT_AFTER_FAILURE_S = 1.0


@contextmanager
def running_scorers(service: Service, grace_s: float) -> Iterator[None]:
    leaving = threading.Event()
    threads = [
        threading.Thread(target=_score, args=(service, leaving), name="scorer", daemon=True)
        for _ in range(service.settings.worker_concurrency)
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        leaving.set()
        for thread in threads:
            thread.join(grace_s / len(threads))


def _score(service: Service, leaving: threading.Event) -> None:
    wait, failing = 0.0, False
    while not leaving.wait(wait):
        try:
            wait = 0 if run_scoring_turn(service) else min(max(2 * wait, _SHORTEST_WAIT_S), _LONGEST_WAIT_S)
            failing = False
        except Exception as error:
            if not failing:
                logger.error("Scoring has stopped and will go on by itself: %s", describe_failure(error))
            wait, failing = _WAIT_AFTER_FAILURE_S, True

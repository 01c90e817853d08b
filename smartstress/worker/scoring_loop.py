"""Threads that take uploads from the inbox, a turn at a time. Processes share nothing but the patient's lock."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from smartstress.graph.turn import run_scoring_turn
from smartstress.observability.logs import describe_failure
from smartstress.physiosense.detection.monitor import TURN_BUDGET
from smartstress.physiosense.signal.series import SECOND
from smartstress.runtime.service import Service
from smartstress.runtime.threads import join_by

logger = logging.getLogger(__name__)

# Polled, since announcing each upload would cost more than this does, and would not pass through a pooler.
_SHORTEST_WAIT_S = 0.05
_LONGEST_WAIT_S = 0.25
_WAIT_AFTER_FAILURE_S = 1.0
BACKLOG_SHARE = 1 / 3
BUSY_FOR_S = 1.0
# Short turns cost more in all, but the wearer's messages wait for whichever turn holds their lock.
_BACKLOG_BUDGET_WHEN_BUSY = 3 * 60 * SECOND


class Scoring:
    """While live uploads keep coming, backlogs get one thread for a share of the time. Otherwise they get it all.

    Going last in line is not enough: a backlog would fill every gap, and whatever came next would find no core free.
    """

    def __init__(self, service: Service, clock: Callable[[], float] = time.monotonic) -> None:
        self._service = service
        self._clock = clock
        self._busy_until = self._rested_at = -math.inf
        self._at_backlog = threading.Lock()

    def take_turn(self) -> bool:
        """Returns whether there was one that may be taken now."""
        self._service.right_of_way.wait_for_people()
        began = self._clock()
        alone = self._at_backlog.acquire(blocking=False)
        try:
            is_busy = began < self._busy_until
            served = run_scoring_turn(
                self._service,
                early_too=not is_busy or (alone and began >= self._rested_at),
                early_budget=_BACKLOG_BUDGET_WHEN_BUSY if is_busy else TURN_BUDGET,
            )
            if served == "due":
                self._busy_until = self._clock() + BUSY_FOR_S
            elif served == "early":
                self._rested_at = began + (self._clock() - began) / BACKLOG_SHARE
            return served is not None
        finally:
            if alone:
                self._at_backlog.release()


@contextmanager
def running_scorers(service: Service, grace_s: float) -> Iterator[None]:
    scoring = Scoring(service)
    leaving = threading.Event()
    threads = [
        threading.Thread(target=_score, args=(scoring, leaving), name="scorer", daemon=True)
        for _ in range(service.settings.worker_concurrency)
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        leaving.set()
        join_by(time.monotonic() + grace_s, threads)


def _score(scoring: Scoring, leaving: threading.Event) -> None:
    wait = 0.0
    failing = False
    while not leaving.wait(wait):
        try:
            wait = 0 if scoring.take_turn() else min(max(2 * wait, _SHORTEST_WAIT_S), _LONGEST_WAIT_S)
            failing = False
        except Exception as error:
            if not failing:
                logger.error("Scoring has stopped and will go on by itself: %s", describe_failure(error))
            wait = _WAIT_AFTER_FAILURE_S
            failing = True

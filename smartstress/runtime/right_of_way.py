"""Lets work that a person is waiting for go before uploads and scoring in the same process.

Threads share one interpreter. A reply takes dozens of statements, and after each it would queue for that again.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LONGEST_HOLD_UP_S = 0.3
# For each second without a claim, so that people hold up the rest for a third of the time at most.
_EARNED_S = 0.5


class RightOfWay:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._changed = threading.Condition()
        self._claims = 0
        self._credit_s = LONGEST_HOLD_UP_S
        self._since = clock()

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self._count(1)
        try:
            yield
        finally:
            self._count(-1)

    def wait_for_people(self) -> None:
        """Call it while holding no lock, since a person's work may need that."""
        with self._changed:
            self._changed.wait_for(lambda: not self._claims, self.hold_up_left_s)

    @property
    def hold_up_left_s(self) -> float:
        return max(self._credit_s - (self._clock() - self._since), 0) if self._claims else 0

    def _count(self, change: int) -> None:
        with self._changed:
            now = self._clock()
            earned = min(self._credit_s + (now - self._since) * _EARNED_S, LONGEST_HOLD_UP_S)
            self._credit_s = self.hold_up_left_s if self._claims else earned
            self._since = now
            self._claims += change
            if not self._claims:
                self._changed.notify_all()

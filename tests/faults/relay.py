"""Between SmartStress and Radicale: notes every write, and loses or holds back some."""

import queue
import random
import threading
import time
from collections import defaultdict
from dataclasses import dataclass

from tests.support.radicale import Relay
from tests.support.servers import HANG_UP

_LOST_REQUESTS, _LOST_ANSWERS = 0.03, 0.06


@dataclass(frozen=True)
class Write:
    at: float
    path: str
    body: bytes


class FaultyRelay(Relay):
    def __init__(self, radicale, seed, tally):
        super().__init__(radicale)
        self._http.handle_error = lambda *_: None  # a client that is killed leaves in mid-request
        self._random, self._tally, self._traps = random.Random(seed), tally, queue.SimpleQueue()
        self.faulty, self.carried_out = False, defaultdict(list)

    def hold_next_answer(self, seconds):
        """The event is set once the next write has taken effect. Its sender hears so that much later."""
        self._traps.put((sprung := threading.Event(), seconds))
        return sprung

    def serve(self, request):
        if not request.is_write:
            return self.answer(request)
        luck, arrived = self._random.random() if self.faulty else 1, time.monotonic()
        if luck < _LOST_REQUESTS:
            self._tally.count("Faults", "calendar write lost on its way")
            return HANG_UP
        answer = self.answer(request)
        if answer[0] < 300:
            self.carried_out[request.path.split("/")[1]].append(Write(arrived, request.path, request.body))
        if luck < _LOST_REQUESTS + _LOST_ANSWERS:
            self._tally.count("Faults", "answer to a calendar write lost")
            return HANG_UP
        try:
            sprung, seconds = self._traps.get_nowait()
        except queue.Empty:
            return answer
        self._tally.count("Faults", "answer to a calendar write held back")
        sprung.set()
        time.sleep(seconds)
        return answer

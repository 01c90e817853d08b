"""Holds a device that sends without pause to a share of the process, while anyone else is using it."""

import math
import time
from collections.abc import Callable
from uuid import UUID

from starlette.requests import Request

SHARE_OF_A_CORE = 0.1
# How far ahead of its share a device may get, so that a few uploads in a row never wait.
HEAD_START_S = 1.0
COMPANY_FOR_S = 5.0


class Pacing:
    """Its dictionaries are replaced and never changed, since several threads read them."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last_callers: dict[UUID | None, float] = {}
        self._paid_off_at: dict[UUID | None, float] = {}

    def note_caller(self, caller: UUID | None) -> None:
        """The last two are enough to tell whether a device is alone."""
        others = [(other, at) for other, at in self._last_callers.items() if other != caller]
        self._last_callers = dict([*others[-1:], (caller, self._clock())])

    def charge(self, device: UUID | None, processor_s: float) -> None:
        now = self._clock()
        if any(other != device and at > now - COMPANY_FOR_S for other, at in self._last_callers.items()):
            owing = {other: at for other, at in self._paid_off_at.items() if at > now}
            self._paid_off_at = owing | {device: owing.get(device, now) + processor_s / SHARE_OF_A_CORE}

    def wait_for(self, device: UUID | None) -> float:
        """The seconds until the device's next upload may begin."""
        return max(self._paid_off_at.get(device, -math.inf) - HEAD_START_S - self._clock(), 0)


def pacing_of(request: Request) -> Pacing:
    state = request.app.state
    if not hasattr(state, "pacing"):
        state.pacing = Pacing()
    pacing: Pacing = state.pacing
    return pacing

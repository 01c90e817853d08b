"""Counts the event streams that are open, so that they can never take the connections that a message needs."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from anyio import CapacityLimiter
from fastapi import Depends, Request

from smartstress.errors import UnavailableError

MOST_STREAMS = 5000
_POLLS_A_SECOND = 5


@dataclass
class OpenStreams:
    most: int = MOST_STREAMS
    count: int = 0
    reading: CapacityLimiter = field(default_factory=partial(CapacityLimiter, 1))
    """They take turns on one thread, so that hundreds waking at once leave the others to people."""

    def spaced(self, usual_s: float) -> float:
        """How long a quiet stream waits between its own queries. The more there are, the longer."""
        return max(usual_s, self.count / _POLLS_A_SECOND)


async def _take_a_place(request: Request) -> AsyncIterator[OpenStreams]:
    streams: OpenStreams = request.app.state.streams
    if streams.count >= streams.most:
        raise UnavailableError("Too many pages are open on this server; try again shortly")
    streams.count += 1
    try:
        yield streams
    finally:
        streams.count -= 1


Streams = Annotated[OpenStreams, Depends(_take_a_place)]

"""A connection that notices a frozen server, which keeps its sockets open and answers nothing."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

_SUSPECT_AFTER_S = 2
_Result = TypeVar("_Result")


class WatchedConnection(psycopg.Connection[Any]):
    """A statement may take as long as it needs, provided that the server still greets a new connection."""

    is_server_silent: Callable[[], bool]

    def wait(self, gen: PQGen[_Result], *args: Any, **options: Any) -> _Result:
        return super().wait(self._watching(gen), *args, **options)

    def _watching(self, steps: PQGen[_Result]) -> PQGen[_Result]:
        heard_at = time.monotonic()
        try:
            awaited = next(steps)
            while True:
                if ready := (yield awaited):  # the driver also calls in, with nothing ready, ten times a second
                    heard_at = time.monotonic()
                elif time.monotonic() > heard_at + _SUSPECT_AFTER_S:
                    if self.is_server_silent():
                        self.pgconn.finish()
                        raise psycopg.OperationalError("the server does not answer")
                    heard_at = time.monotonic()
                awaited = steps.send(ready)
        except StopIteration as finished:
            result: _Result = finished.value
            return result

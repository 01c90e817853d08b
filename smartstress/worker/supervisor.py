"""Starts the processes of `serve` and `worker`, starts again any that ends, and stops them in order."""

import logging
import multiprocessing
import os
import socket
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeAlias

from smartstress.errors import SmartStressError, UnavailableError
from smartstress.observability.logs import describe_failure
from smartstress.worker import shutdown

logger = logging.getLogger(__name__)

# It calls its argument once it is at work, and returns when a signal asks it to.
Work: TypeAlias = Callable[[Callable[[], None]], None]

_RESTART_EVERY_S = 1
_KILLED_AFTER_GRACE_S = 6
# Elsewhere, forking is unsafe or impossible.
_processes: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")


class Child:
    def __init__(self, name: str, work: Work, listener: socket.socket | None = None) -> None:
        """`listener` is kept open between this child's lives, so that callers wait and are not refused."""
        self.name = name
        self.listener = listener
        self.has_worked = False
        self._work = work

    def start(self, lifeline: tuple[Connection, Connection], unused: Sequence[socket.socket]) -> None:
        self._reports, reporting = _processes.Pipe(duplex=False)
        self.process = _processes.Process(target=_live, args=(self._work, reporting, lifeline, unused))
        self.process.start()
        self.started_at = time.monotonic()
        reporting.close()

    def check(self) -> None:
        """A failure before it has ever worked is the command's failure."""
        try:
            while self._reports.poll():
                if (failure := self._reports.recv()) is None:
                    self.has_worked = True
                elif self.has_worked:
                    logger.error("%s", failure)
                else:
                    raise UnavailableError(failure)
        except EOFError:
            if not self.has_worked:
                raise UnavailableError(f"The {self.name} process ended as it started") from None


def supervise(stages: Sequence[Sequence[Child]], grace_s: float, once_working: Callable[[], None]) -> None:
    """Until a signal comes. Each stage then gets the grace period, once the one before it has ended."""
    children = [child for stage in stages for child in stage]
    lifeline = _processes.Pipe(duplex=False)
    running: list[Child] = []

    def start(child: Child) -> None:
        child.start(lifeline, [other.listener for other in children if other.listener and other is not child])

    def start_all() -> None:
        for child in children:
            start(child)
            running.append(child)

    def watch() -> None:
        was_starting = not all(child.has_worked for child in children)
        for child in children:
            status = child.process.exitcode
            child.check()
            if status is not None and time.monotonic() > child.started_at + _RESTART_EVERY_S:
                logger.error("The %s process ended with status %s, and is started again", child.name, status)
                start(child)
        if was_starting and all(child.has_worked for child in children):
            once_working()

    try:
        shutdown.wait_for_signal(start_all, watch)
    finally:
        for stage in stages:
            _stop([child for child in stage if child in running], grace_s)


def _stop(stage: Sequence[Child], grace_s: float) -> None:
    deadline = time.monotonic() + grace_s + _KILLED_AFTER_GRACE_S
    for child in stage:
        if child.listener:
            child.listener.close()
        # One that is still starting has nothing in hand, and might not hear a request.
        (child.process.terminate if child.has_worked else child.process.kill)()
    for child in stage:
        child.process.join(max(deadline - time.monotonic(), 0))
        child.process.kill()
        child.process.join()


def _live(
    work: Work, reporting: Connection, lifeline: tuple[Connection, Connection], unused: Sequence[socket.socket]
) -> None:
    shutdown.on_signal(lambda: os._exit(0))
    watched, held = lifeline
    held.close()
    for listener in unused:
        listener.close()
    threading.Thread(target=_end_with_the_supervisor, args=(watched,), daemon=True).start()
    try:
        work(lambda: reporting.send(None))
    except Exception as error:
        is_safe_to_show = isinstance(error, SmartStressError)
        reporting.send(str(error) if is_safe_to_show else f"A process failed with {describe_failure(error)}")
        os._exit(1)
    shutdown.abandon_stragglers()


def _end_with_the_supervisor(lifeline: Connection) -> None:
    """However that ends. An orphan would keep the port, and whatever is in hand survives a crash."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(1)

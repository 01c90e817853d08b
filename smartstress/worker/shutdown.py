"""How a process ends when it is asked to: in good order, in bounded time and with status 0."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable

_LAST_MOMENT_S = 2


def on_signal(stop: Callable[[], object]) -> None:
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):  # as under nohup
            signal.signal(number, lambda *_: stop())


def leave_now() -> None:
    """For while nothing is in flight yet. A second signal must not cut short the stopping of Postgres."""
    on_signal(lambda: None)
    sys.exit(0)


def wait_for_signal(once_listening: Callable[[], object], meanwhile: Callable[[], object] = lambda: None) -> None:
    signals: list[bool] = []  # not an Event, whose lock the handler could find held by the code that it interrupted
    on_signal(lambda: signals.append(True))
    once_listening()
    while not signals:
        meanwhile()
        time.sleep(0.1)


def join_by(deadline: float, threads: Iterable[threading.Thread]) -> None:
    """`deadline` is by `time.monotonic`. Those that outlast it are left running."""
    for thread in threads:
        thread.join(max(deadline - time.monotonic(), 0))


def abandon_stragglers() -> None:
    """Python would wait without end for a thread that outlasted its grace. Another worker takes up what it leaves."""
    timer = threading.Timer(_LAST_MOMENT_S, os._exit, [0])
    timer.daemon = True
    timer.start()

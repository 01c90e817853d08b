"""Waiting for several threads within one grace period."""

import time
from collections.abc import Iterable
from threading import Thread


def join_by(deadline: float, threads: Iterable[Thread]) -> None:
    """`deadline` is by `time.monotonic`. Those that outlast it are left running."""
    for thread in threads:
        thread.join(max(deadline - time.monotonic(), 0))

"""Fits a long-running process to its machine: its cores, its open files, its memory and its priority."""

import ctypes
import gc
import math
import os
import platform
import sys
from contextlib import suppress
from pathlib import Path

_M_ARENA_MAX = -8
_MOST_FILES = 65_536


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # a container may have a share of them
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, math.ceil(quota / period))
    return cores


def raise_file_limit() -> int:
    """As far as the system allows, since each open page holds a connection. Returns the limit."""
    if sys.platform == "win32":
        return _MOST_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _MOST_FILES)), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def lower_priority(by: int) -> None:
    """Before any thread is started, as Linux keeps a priority for each."""
    if sys.platform != "win32":
        os.nice(by)


def settle() -> None:
    """Once, when the libraries and models are loaded."""
    gc.freeze()  # each full collection would otherwise walk every library's objects, and stall a request
    gc.set_threshold(10_000)  # above the lists that one upload is parsed into, which are gone a moment later
    sys.setswitchinterval(0.001)  # a turn waits for the interpreter after each of its dozens of statements
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)  # or each of many threads keeps what its largest task needed
    return_memory()


def return_memory() -> None:
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)

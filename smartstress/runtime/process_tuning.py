"""Keeps a long-running process small, and its pauses short."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8


def settle() -> None:
    """Once, when the libraries and models are loaded."""
    gc.freeze()  # each full collection would otherwise walk every library's objects, and stall a request
    gc.set_threshold(10_000)  # above the lists that one upload is parsed into, which are gone a moment later
    if platform.libc_ver()[0] == "glibc":
        allocator = ctypes.CDLL(None)
        allocator.mallopt(_M_ARENA_MAX, 2)  # or each of many threads keeps what its largest upload needed
        allocator.malloc_trim(0)

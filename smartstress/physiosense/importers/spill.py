"""Keeps what is too large for memory in a temporary file. It has no name, so not even a crash leaves it behind."""

import pickle
from array import array
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import Any, Generic, Protocol, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from smartstress.errors import UnavailableError
from smartstress.physiosense.signal.series import Series

_IN_MEMORY_BYTES = 1 << 20
_RUN_SAMPLES = 1 << 18
_PAGE_SAMPLES = 1 << 10
_PAGES_AT_ONCE = 64
_BATCH_ITEMS = 1 << 12

Block = TypeVar("Block")


class Keep(Protocol):
    """Takes in all the blocks, to be gone through any number of times: `list`, or a spill's `keep`."""

    def __call__(self, blocks: Iterable[Block], /) -> Iterable[Block]: ...


class Spill:
    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115
        self._size = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # a write that failed is tried again on closing
            self._file.close()

    def write(self, content: bytes) -> int:
        """Returns where it begins."""
        try:
            self._file.seek(self._size)
            self._file.write(content)
            self._file.flush()
        except OSError:
            raise UnavailableError("The temporary directory has no room to read this export") from None
        self._size += len(content)
        return self._size - len(content)

    def read(self, start: int, size: int) -> bytes:
        self._file.seek(start)
        return self._file.read(size)

    def keep(self, blocks: Iterable[Block] = (), /) -> "Tape[Block]":
        tape = Tape[Block](self)
        for block in blocks:
            tape.append(block)
        return tape


class Tape(Generic[Block]):
    """Blocks in the order that they came."""

    def __init__(self, spill: Spill) -> None:
        self._spill = spill
        self._starts = array("q")
        self._sizes = array("q")

    def append(self, block: Block) -> None:
        content = pickle.dumps(block, pickle.HIGHEST_PROTOCOL)
        self._starts.append(self._spill.write(content))
        self._sizes.append(len(content))

    def __iter__(self) -> Iterator[Block]:
        return map(pickle.loads, map(self._spill.read, self._starts, self._sizes))


class Sorter:
    """Takes samples in any order, and gives them in blocks by time. Those at one time stay in the order they came.

    It writes sorted runs in pages. Reading the pages by their first time leaves at most one of each run waiting.
    """

    def __init__(self, spill: Spill, parts: Iterable[Series] = ()) -> None:
        self._spill = spill
        self._unsorted = bytearray()
        self._pages = array("q")
        """The first time, start and size of each."""
        self._sample: np.dtype[Any] = np.dtype([("time", np.int64), ("value", np.float32)])
        self.count = 0
        for series in parts:
            self.add(series)

    def add(self, series: Series) -> None:
        self._sample = np.dtype([("time", np.int64), ("value", np.float32, series.values.shape[1:])])
        samples = np.empty(len(series), self._sample)
        samples["time"] = series.times
        samples["value"] = series.values
        self._unsorted += samples.tobytes()
        self.count += len(series)
        if len(self._unsorted) >= _RUN_SAMPLES * self._sample.itemsize:
            self._write_run()

    def __iter__(self) -> Iterator[Series]:
        self._write_run()
        pages = np.array(self._pages).reshape(-1, 3)
        pages = pages[np.argsort(pages[:, 0], kind="stable")]
        waiting = np.empty(0, self._sample)
        origins = np.empty(0, np.int64)  # where each sample's page starts, which is further on for a later one
        while len(pages):
            # More at once while many wait, or a shuffled file would be sorted over and over.
            batch, pages = np.split(pages, [max(_PAGES_AT_ONCE, len(waiting) // _PAGE_SAMPLES // 4)])
            content = b"".join([waiting.tobytes(), *(self._spill.read(*page) for page in batch[:, 1:].tolist())])
            samples = np.frombuffer(content, self._sample)
            origins = np.concatenate([origins, np.repeat(batch[:, 1], batch[:, 2] // self._sample.itemsize)])
            order = np.lexsort((origins, samples["time"]))
            samples = samples.take(order)
            origins = origins[order]
            ready = _before(pages[0], samples["time"], origins) if len(pages) else len(samples)
            yield Series(samples["time"][:ready].copy(), samples["value"][:ready].copy())
            waiting = samples[ready:]
            origins = origins[ready:]

    def _write_run(self) -> None:
        if not self._unsorted:
            return
        samples = np.frombuffer(self._unsorted, self._sample)
        samples = samples.take(np.argsort(samples["time"], kind="stable"))
        self._unsorted = bytearray()
        start = self._spill.write(samples.tobytes())
        for first in range(0, len(samples), _PAGE_SAMPLES):
            page = samples[first : first + _PAGE_SAMPLES]
            self._pages.extend([int(page["time"][0]), start + first * page.itemsize, page.nbytes])


def batched(items: Iterable[Block]) -> Iterator[list[Block]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH_ITEMS)):
        yield batch


def _before(page: NDArray[np.int64], times: NDArray[np.int64], origins: NDArray[np.int64]) -> int:
    """How many of these samples come before all of that page."""
    return int(np.count_nonzero((times < page[0]) | ((times == page[0]) & (origins < page[1]))))

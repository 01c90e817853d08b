"""What reading an export yields, and the place where a reader gathers it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import tzinfo

import numpy as np
from numpy.typing import NDArray

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers.spill import Sorter, Spill
from smartstress.physiosense.signal.series import CHANNELS, SAME_INSTANT, SECOND, Channel, Series, Signals

MAX_SAMPLES = 500_000_000
"""Bounds the temporary file."""
_YEAR_2100 = 4_102_444_800 * SECOND


@dataclass(frozen=True)
class Recording:
    signals: Signals
    warnings: list[str] = field(default_factory=list)
    """Parts of the export that were left out or had to be interpreted, and why."""
    format: str = ""


@dataclass(frozen=True)
class SpilledRecording:
    """A recording that is still on disk. Each channel's blocks come by time, and can be gone through once."""

    blocks: Mapping[Channel, Iterator[Series]]
    warnings: list[str]
    format: str


class Collector:
    """Gathers samples from any number of files, which may overlap and come in any order."""

    def __init__(self, timezone: tzinfo | None, spill: Spill) -> None:
        self.timezone = timezone
        """The zone of times that name none, if the user gave one."""
        self._samples = {channel: Sorter(spill) for channel in CHANNELS}
        self._warnings: list[str] = []
        self._count = 0

    def add(self, channel: Channel, blocks: Iterable[Series]) -> None:
        for series in filter(len, blocks):
            self._count += len(series)
            if self._count > MAX_SAMPLES:
                raise TooLargeError(f"the export has more than {MAX_SAMPLES:,} samples; give part of it at a time")
            if series.times[0] < 0 or series.times[-1] >= _YEAR_2100:
                raise InvalidInputError(f"has {channel} samples before 1970 or after 2099; check the device's clock")
            self._samples[channel].add(series)

    def has(self, channel: Channel) -> bool:
        return self._samples[channel].count > 0

    def warn(self, warning: str) -> None:
        self._warnings.append(warning)

    def finish(self, format_name: str) -> SpilledRecording:
        """The service keeps the first of samples at one instant, and a file must score as its upload does."""
        blocks = {}
        for channel in filter(self.has, CHANNELS):
            if clashes := sum(map(len, clashing_times(self._samples[channel]))):
                self.warn(f"{channel}: {clashes:,} of the times have a second, different value; the first was kept")
            blocks[channel] = _without_repeats(self._samples[channel])
        return SpilledRecording(blocks, self._warnings, format_name)


def clashing_times(blocks: Iterable[Series]) -> Iterator[NDArray[np.int64]]:
    """The times of the samples that are at their predecessor's instant, and differ from it."""
    for series in _overlapping(blocks):
        repeats = np.flatnonzero(np.diff(series.times) <= SAME_INSTANT) + 1
        differs = series.values[repeats] != series.values[repeats - 1]
        yield series.times[repeats[differs if differs.ndim == 1 else differs.any(axis=1)]]


def _without_repeats(blocks: Iterable[Series]) -> Iterator[Series]:
    for number, series in enumerate(_overlapping(blocks)):
        yield series.without_repeats()[1 if number else 0 :]


def _overlapping(blocks: Iterable[Series]) -> Iterator[Series]:
    """Each block after the first begins with the last sample of the one before."""
    last: list[Series] = []
    for series in blocks:
        yield Series.join([*last, series])
        last = [series[-1:]]

"""What reading an export yields, and the place where a reader gathers it."""

from dataclasses import dataclass, field
from datetime import tzinfo

import numpy as np
from numpy.typing import NDArray

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.signal.series import CHANNELS, SAME_INSTANT, SECOND, Channel, Series, Signals

MAX_SAMPLES = 100_000_000
_YEAR_2100 = 4_102_444_800 * SECOND


@dataclass(frozen=True)
class Recording:
    signals: Signals
    warnings: list[str] = field(default_factory=list)
    """Parts of the export that were left out or had to be interpreted, and why."""
    format: str = ""


class Collector:
    """Gathers samples from any number of files, which may overlap and come in any order."""

    def __init__(self, timezone: tzinfo | None) -> None:
        self.timezone = timezone
        """The zone of times that name none, if the user gave one."""
        self._parts: dict[Channel, list[Series]] = {}
        self._warnings: list[str] = []
        self._count = 0

    def add(self, channel: Channel, series: Series) -> None:
        self._count += len(series)
        if self._count > MAX_SAMPLES:
            raise TooLargeError(f"the export has more than {MAX_SAMPLES:,} samples; give part of it at a time")
        if len(series):
            if series.times[0] < 0 or series.times[-1] >= _YEAR_2100:
                raise InvalidInputError(f"has {channel} samples before 1970 or after 2099; check the device's clock")
            self._parts.setdefault(channel, []).append(series)

    def warn(self, warning: str) -> None:
        self._warnings.append(warning)

    def finish(self) -> Recording:
        signals: Signals = {}
        for channel in CHANNELS:
            if parts := self._parts.pop(channel, None):
                signals[channel] = self._without_repeats(channel, Series.join(parts) if parts[1:] else parts[0])
        return Recording(signals, self._warnings)

    def _without_repeats(self, channel: Channel, series: Series) -> Series:
        """The service keeps the first of samples at one instant, and a file must score as its upload does."""
        repeats, clashes = repeated_samples(series)
        if len(clashes):
            self.warn(f"{channel}: {len(clashes):,} of the times have a second, different value; the first was kept")
        return series.without_repeats() if len(repeats) else series


def repeated_samples(series: Series) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Positions of the samples at their predecessor's instant, and of those among them that differ from it."""
    repeats = np.flatnonzero(np.diff(series.times) <= SAME_INSTANT) + 1
    differs = series.values[repeats] != series.values[repeats - 1]
    return repeats, repeats[differs if differs.ndim == 1 else differs.any(axis=1)]

"""The units that a table may give each channel in, and their conversion to ours."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers.spill import Sorter, Spill
from smartstress.physiosense.signal.series import Channel, Floats, Series


class Unit(NamedTuple):
    name: str
    spellings: str
    """In lower case, with u for µ and only letters and digits."""
    scale: float = 1
    zero: float = 0
    telltale: bool = True
    """Whether the size of the values is enough to recognise it."""

    def convert(self, values: Floats) -> Floats:
        return (values - self.zero) * self.scale


# Our own unit comes first. The pulse wave may be in any.
UNITS: dict[Channel, list[Unit]] = {
    "hr": [Unit("bpm", "bpm 1min min1 countmin beatsmin beatsperminute"), Unit("Hz", "hz", 60, telltale=False)],
    "ibi": [Unit("s", "s sec secs seconds"), Unit("ms", "ms msec millis milliseconds", 1e-3)],
    "eda": [
        Unit("µS", "us microsiemens usiemens umho"),
        Unit("nS", "ns nanosiemens", 1e-3, telltale=False),
        Unit("mS", "ms millisiemens", 1e3, telltale=False),
        Unit("S", "s siemens", 1e6, telltale=False),
    ],
    "temp": [
        Unit("°C", "c degc celsius"),
        Unit("°F", "f degf fahrenheit", 5 / 9, 32),
        Unit("K", "k kelvin", 1, 273.15, telltale=False),
    ],
    "acc": [
        Unit("g", "g"),
        Unit("m/s²", "ms2 mps2 mss", 1 / 9.80665),
        Unit("mg", "mg millig", 1e-3),
        Unit("1/64 g", "164g", 1 / 64),
    ],
    "steps": [Unit("count", "count steps n")],
}
# Where a worn sensor's median lies, in our unit. For acceleration it is that of the magnitude.
_USUAL: dict[Channel, tuple[float, float]] = {
    "hr": (20, 250),
    "ibi": (0.2, 3),
    "eda": (0.001, 100),
    "temp": (10, 45),
    "acc": (0.5, 2.5),
}


def find_unit(channel: Channel, spelling: str) -> Unit | None:
    return next((unit for unit in UNITS.get(channel, []) if spelling in unit.spellings.split()), None)


def unit_of(channel: Channel, blocks: Iterable[Floats], spelling: str) -> tuple[Unit, str | None]:
    """The unit that the values are in, and a remark if it had to be inferred or looks wrong."""
    if channel not in UNITS:
        return Unit("any", ""), None
    stated = find_unit(channel, spelling)
    if spelling and not stated:
        raise InvalidInputError(f"has an unknown unit; use {' or '.join(unit.name for unit in UNITS[channel])}")
    unit = stated or UNITS[channel][0]
    sizes = (np.linalg.norm(values, axis=1) if channel == "acc" else values for values in blocks)
    if channel not in _USUAL or (median := _median_of_positive(sizes)) is None:
        return unit, None
    low, high = _USUAL[channel]
    if low <= unit.convert(median)[0] <= high:
        return unit, None
    likely = next((u for u in UNITS[channel] if u.telltale and low <= u.convert(median)[0] <= high), None)
    about = f"values around {median[0]:.4g}"
    if not likely:
        return unit, f"has {about}, which is unusual for {unit.name}; check the unit in its header"
    if stated:
        raise InvalidInputError(f"has {about}, which look like {likely.name}, not {stated.name}; correct its header")
    return likely, f"names no unit, and was read as {likely.name} because it has {about}"


def _median_of_positive(blocks: Iterable[Floats]) -> Floats | None:
    with Spill() as spill:
        # Read as integers, positive floats keep their order, so they can be sorted as times are.
        keys = (values[values > 0].view(np.int64) for values in blocks)
        ordered = Sorter(spill, (Series(key, np.zeros(len(key), np.float32)) for key in keys))
        middle: list[float] = []
        ranks = np.array([ordered.count - 1, ordered.count]) // 2
        for series in ordered:
            middle.extend(series.times.view(np.float64)[ranks[(ranks >= 0) & (ranks < len(series))]])
            ranks -= len(series)
    return np.array([np.mean(middle)]) if middle else None

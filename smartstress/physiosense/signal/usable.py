"""Whether a window's samples are dense and plausible enough to be measured."""

import numpy as np

from smartstress.physiosense.signal.maths import WINDOW_S, Minute
from smartstress.physiosense.signal.series import SECOND, Channel, Series, Times
from smartstress.physiosense.signal.windows import HEART_LOOK_BACK, WINDOW

# The longest silence, in seconds, that a channel may have inside a window and still be used.
LONGEST_GAP_S: dict[Channel, float] = {"bvp": 2, "eda": 3, "temp": 10, "acc": 3, "hr": 20, "ibi": 10}
LEAST_USEFUL_HZ: dict[Channel, float] = {"bvp": 16, "eda": 1, "temp": 0.2, "acc": 4, "hr": 1 / 60, "ibi": 0.3}
# A minute, and room for a watch that is not punctual.
SPARSEST_HEART_RATE = 70 * SECOND
_DENSE_HEART_RATE_HZ = 0.1
PLAUSIBLE: dict[Channel, tuple[float, float]] = {
    "eda": (0.02, 90),  # outside this the electrodes are off the skin, or shorted
    "temp": (20, 45),
    "hr": (30, 230),
    "ibi": (0.26, 2),
}
TOO_LOW = "is too low; is it on the skin?"
SPARSE = "has gaps or is too sparse"


def plausible(channel: Channel, series: Series) -> Series:
    low, high = PLAUSIBLE[channel]
    return series[(series.values >= low) & (series.values <= high)]


def usable_minute(channel: Channel, minute: Minute, around: Series) -> Minute | str:
    """Its plausible samples, or why they will not do. `around` is the series that it was cut from."""
    start, times, values = minute
    if channel == "hr" and is_sparse(minute) and (sparse := _sparse_heart_rate(minute, around)):
        return sparse
    if not _covers(channel, start, times):
        every = 1 / LEAST_USEFUL_HZ[channel]
        needed = f"a reading every {every:.0f} s" if every >= 1 else f"{LEAST_USEFUL_HZ[channel]} readings a second"
        return f"{SPARSE}; it needs {needed}"
    if channel not in PLAUSIBLE:
        return minute
    low, high = PLAUSIBLE[channel]
    too_high = values[values.argmax()] > high
    if not too_high and values[values.argmin()] >= low:
        return minute
    kept = plausible(channel, Series(times, values))
    if _covers(channel, start, kept.times):
        return Minute(start, kept.times, kept.values)
    return "is implausibly high or saturated" if too_high else TOO_LOW


def is_sparse(heart_rates: Minute) -> bool:
    return len(heart_rates.times) <= _DENSE_HEART_RATE_HZ * WINDOW_S


def _sparse_heart_rate(own: Minute, around: Series) -> Minute | None:
    """If it comes every 13 to 70 s, that of three minutes, on the time scale of one. One reading may be missed."""
    first = own.start - HEART_LOOK_BACK
    rates = plausible("hr", around.between(first, own.start + WINDOW))
    intervals = np.diff(rates.times)
    if not len(intervals) or rates.times[-1] < own.start or intervals.max() > 2 * SPARSEST_HEART_RATE:
        return None
    if intervals.min() > SPARSEST_HEART_RATE or np.median(intervals) <= 1.25 * SECOND / _DENSE_HEART_RATE_HZ:
        return None
    return Minute(0, (rates.times - first) * WINDOW // (HEART_LOOK_BACK + WINDOW), rates.values)


def _covers(channel: Channel, start: int, times: Times) -> bool:
    if len(times) < 0.8 * (_DENSE_HEART_RATE_HZ if channel == "hr" else LEAST_USEFUL_HZ[channel]) * WINDOW_S:
        return False
    gaps = times[1:] - times[:-1]
    longest = max(int(times[0]) - start, start + WINDOW - int(times[-1]), int(gaps[gaps.argmax()]))
    return longest <= LONGEST_GAP_S[channel] * SECOND

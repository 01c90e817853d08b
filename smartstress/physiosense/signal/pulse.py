"""The pulse wave at the wrist, and the beats in it."""

from collections.abc import Sequence
from math import log

import numpy as np
from numpy import fft

from smartstress.physiosense.signal.heart import heart_rate
from smartstress.physiosense.signal.maths import (
    TRACE_TIMES,
    WINDOW_S,
    Described,
    Fault,
    Mask,
    Minute,
    median_of_known,
    per_second,
    quantiles,
    resample,
    smooth,
    total,
)
from smartstress.physiosense.signal.series import SECOND, Floats

_HZ = 32
# Over one minute, each frequency bin is one beat a minute.
_RATES = np.arange(WINDOW_S * _HZ // 2 + 1)
_BAND = 1 / (1 + (40 / np.maximum(_RATES, 1)) ** 8) / (1 + (_RATES / 210) ** 8)
_SLOWEST = 40
_FASTEST = 200
_OFFSETS = _RATES[: _FASTEST + 12, None] - _RATES[_SLOWEST:_FASTEST]
_BELLS = np.exp(-0.5 * (_OFFSETS / 4) ** 2) * (np.abs(_OFFSETS) <= 12)
_FEWEST_BEATS = 15
_MOST_CLIPPED = 0.4
_STILL = log(0.035)  # g

COVERED = Fault("shows no pulse; the sensor may be covered or loose", is_not_worn=True)


def pulse_wave(minutes: Sequence[Minute]) -> Described:
    raw = resample(minutes, 2 * _HZ)
    lowest = raw.min(1, keepdims=True)
    highest = raw.max(1, keepdims=True)
    clipped = np.array([np.count_nonzero(row) for row in (raw == lowest) | (raw == highest)])
    spectrum = fft.rfft(raw[:, ::2] + raw[:, 1::2])
    power = spectrum.real**2 + spectrum.imag**2
    wave = fft.irfft(spectrum * _BAND)
    envelope = np.sqrt(smooth(per_second(wave * wave), 3))
    low, size = quantiles(envelope, 0.2, 0.5)
    is_noise = (size <= 0) | (total(power[:, _SLOWEST:_FASTEST], 1) < total(power[:, _FASTEST * 2 :], 1))

    # Levelling the wave stops one jolt of the wrist from outweighing a minute of beats.
    level = wave / (envelope + 0.1 * size[:, None]).repeat(_HZ, 1)
    level_power = np.abs(fft.rfft(level[:, ::2])[:, : 2 * _FASTEST + 11]) ** 2
    rate = _SLOWEST + (level_power[:, : len(_BELLS)] @ _BELLS).argmax(1)
    times = _beat_times(level, 60 / rate)
    intervals = times[:, 1:] - times[:, :-1]
    plausible = np.abs(intervals * (rate[:, None] / 60) - 1) < 0.3
    is_steady = total(plausible, 1) >= _FEWEST_BEATS
    traces = np.full((len(raw), WINDOW_S), np.nan)
    for row in is_steady.nonzero()[0].tolist():
        kept = plausible[row]
        traces[row] = np.interp(TRACE_TIMES, times[row, 1:][kept] * SECOND, 60 / intervals[row][kept])
    steady = np.where(plausible, intervals, np.nan)
    regular = np.abs(intervals / median_of_known(intervals)[:, None] - 1) < 0.15
    fundamental = _around(power, rate, 10)
    measures = heart_rate(traces) | {
        "pulse_size": np.log(1.01 * size),
        "pulse_size_low": np.log(low + 0.01 * size),
        "pulse_rate": rate.astype(np.float64),
        "pulse_purity": _around(level_power, rate, 10) / total(level_power, 1),
        "pulse_overtone": np.log(_around(power, 2 * rate, 20) / fundamental + 1e-3),
        "beat_variation": np.log(median_of_known(np.abs(steady[:, 1:] - steady[:, :-1])) + 0.005),
        "beat_regularity": total(regular, 1) / total(intervals == intervals, 1),
    }
    faults = [
        (Fault("is flat", is_not_worn=True), (lowest == highest)[:, 0]),
        (Fault("is saturated or flat"), clipped > _MOST_CLIPPED * raw.shape[1]),
        (Fault("shows only noise", is_not_worn=True), is_noise),
        (Fault("shows no steady pulse"), ~is_steady),
    ]
    return Described(measures, faults)


def is_covered(purity: Floats, motion_high: Floats) -> Mask:
    """Movement can hide the heart's rhythm. On a wrist that is still, only the lack of a pulse can."""
    return np.asarray(purity < np.where(motion_high < _STILL, 0.28, 0.17))


def _around(power: Floats, rates: np.ndarray, reach: int) -> Floats:
    return np.asarray(total(power[np.arange(len(power))[:, None], rates[:, None] + np.arange(-reach, reach + 1)], 1))


def _beat_times(level: Floats, periods: Floats) -> Floats:
    """Of each row's peaks, placed between samples by a parabola through each and its neighbours, and then NaN."""
    inner = level[:, 1:-1]
    is_peak = (inner > level[:, :-2]) & (inner >= level[:, 2:]) & (inner > 0.3)
    rows, peaks = np.divmod(is_peak.ravel().nonzero()[0], inner.shape[1])
    heights = inner[rows, peaks]
    # Of two peaks within half a beat, the lower is the wave's echo.
    close = (peaks[1:] - peaks[:-1] <= 0.5 * _HZ * periods[rows[1:]]) & (rows[1:] == rows[:-1])
    rising = heights[1:] > heights[:-1]
    kept = np.ones(len(peaks), dtype=bool)
    kept[:-1] = ~(close & rising)
    kept[1:] &= ~close | rising
    rows = rows[kept]
    peaks = peaks[kept] + 1
    before = level[rows, peaks - 1]
    after = level[rows, peaks + 1]
    places = np.arange(len(rows)) - rows.searchsorted(rows)
    times = np.full((len(level), places.max(initial=0) + 3), np.nan)
    times[rows, places] = (peaks + 0.5 * (before - after) / (before - 2 * heights[kept] + after - 1e-12)) / _HZ
    return times

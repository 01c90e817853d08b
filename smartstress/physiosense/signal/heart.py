"""The pulse wave, and heart rate from it or from the device."""

from math import asinh, log

import numpy as np
from numpy import fft

from smartstress.physiosense.signal.maths import (
    TRACE_LENGTH,
    TRACE_TIMES,
    WINDOW_S,
    Found,
    NotWornError,
    UnusableError,
    mean,
    per_step,
    quantiles,
    resample,
    smooth,
    spread,
    total,
    trend,
)
from smartstress.physiosense.signal.series import Floats

_HZ = 32
# Over one minute, each frequency bin is one beat a minute.
_RATES = np.arange(WINDOW_S * _HZ // 2 + 1)
_BAND = 1 / (1 + (40 / np.maximum(_RATES, 1)) ** 8) / (1 + (_RATES / 210) ** 8)
_BELL = np.exp(-0.5 * (np.arange(-12, 13) / 4) ** 2)
_SLOWEST = 40
_FASTEST = 200
_FEWEST_BEATS = 15
_MOST_CLIPPED = 0.4
_STILL = log(0.035)  # g


def heart_rate(seconds: Floats, rates: Floats) -> Found:
    trace = smooth(np.interp(TRACE_TIMES, seconds, rates), 3)
    return {
        "heart_rate": trace,
        "heart_spread": log(spread(trace) + 0.5),
        "heart_trend": asinh(trend(trace) / 3),
    }


def reported_rate(seconds: Floats, rates: Floats) -> Found:
    if len(rates) >= 50 and rates.min() == rates.max():
        raise UnusableError("is flat")
    return {"reported_rate": mean(rates), "reported_trend": asinh(trend(resample(seconds, rates, 1)) / 3)}


def beat_intervals(seconds: Floats, intervals: Floats) -> Found:
    return heart_rate(seconds, 60 / intervals)


def pulse_wave(seconds: Floats, values: Floats) -> Found:
    lowest = values.min()
    highest = values.max()
    if lowest == highest:
        raise NotWornError("is flat")
    if np.count_nonzero((values == lowest) | (values == highest)) > _MOST_CLIPPED * len(values):
        raise UnusableError("is saturated or flat")
    raw = resample(seconds, values, 2 * _HZ)
    spectrum = fft.rfft(raw[::2] + raw[1::2])
    power = (spectrum * spectrum.conj()).real
    wave = fft.irfft(spectrum * _BAND)
    envelope = np.sqrt(smooth(per_step(wave * wave), 3))
    floor = 0.1 * quantiles(envelope, 0.5)[0]
    if floor <= 0 or total(power[_SLOWEST:_FASTEST]) < total(power[_FASTEST * 2 :]):
        raise NotWornError("shows only noise")

    # Levelling the wave stops one jolt of the wrist from outweighing a minute of beats.
    level = (wave.reshape(TRACE_LENGTH, -1) / (envelope + floor)[:, None]).ravel()
    level_power = np.abs(fft.rfft(level[::2])[: 2 * _FASTEST + 11]) ** 2
    rate = _SLOWEST + int(np.correlate(level_power, _BELL, "same")[_SLOWEST:_FASTEST].argmax())
    times = _beat_times(level, 60 / rate)
    intervals = times[1:] - times[:-1]
    plausible = np.abs(intervals * rate / 60 - 1) < 0.3
    if np.count_nonzero(plausible) < _FEWEST_BEATS:
        raise UnusableError("shows no steady pulse")
    successive = np.abs(intervals[1:] - intervals[:-1])[plausible[1:] & plausible[:-1]]
    fundamental = total(power[rate - 10 : rate + 11])
    overtone = total(power[2 * rate - 20 : 2 * rate + 21])
    return heart_rate(times[1:][plausible], 60 / intervals[plausible]) | {
        "pulse_size": np.log(envelope + 0.1 * floor),
        "pulse_size_low": log(quantiles(envelope, 0.2)[0] + 0.1 * floor),
        "pulse_rate": float(rate),
        "pulse_purity": float(total(level_power[rate - 10 : rate + 11]) / total(level_power)),
        "pulse_overtone": log((overtone + 1e-3 * fundamental) / fundamental),
        "beat_variation": log(quantiles(successive, 0.5)[0] + 0.005) if len(successive) else np.nan,
        "beat_regularity": np.count_nonzero(np.abs(intervals / quantiles(intervals, 0.5)[0] - 1) < 0.15)
        / len(intervals),
    }


def check_uncovered(pulse: Found, motion_high: Floats | float | None) -> None:
    """Movement can hide the heart's rhythm. On a wrist that is still, only the lack of a pulse can."""
    least_purity = 0.28 if motion_high is not None and motion_high < _STILL else 0.17
    if pulse["pulse_purity"] < least_purity:
        raise NotWornError("shows no pulse; the sensor may be covered or loose")


def _beat_times(level: Floats, period: float) -> Floats:
    """Of the wave's peaks, placed between samples by a parabola through each and its neighbours."""
    inner = level[1:-1]
    peaks = ((inner > level[:-2]) & (inner >= level[2:]) & (inner > 0.3)).nonzero()[0] + 1
    # Of two peaks within half a beat, the lower is the wave's echo.
    close = peaks[1:] - peaks[:-1] <= 0.5 * period * _HZ
    rising = level[peaks[1:]] > level[peaks[:-1]]
    kept = np.ones(len(peaks), dtype=bool)
    kept[:-1] = ~(close & rising)
    kept[1:] &= ~close | rising
    peaks = peaks[kept]
    before = level[peaks - 1]
    top = level[peaks]
    after = level[peaks + 1]
    return np.asarray((peaks + 0.5 * (before - after) / (before - 2 * top + after - 1e-12)) / _HZ)

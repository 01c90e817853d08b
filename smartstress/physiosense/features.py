"""Turns the samples of one 60 s window into traces and measures.

Everything here sees that window alone, which is why chunking and order of arrival cannot change a score.
A sensor that is absent or unusable leaves NaN.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage, signal

from smartstress.physiosense.signals import SECOND, Channel, Floats, Series, Signals

WINDOW_S = 60
TRACE_HZ = 2
TRACE_LENGTH = WINDOW_S * TRACE_HZ

# Each trace is also a measure, by its median, so that it can be centred on the wearer's baseline.
TRACES = ("heart_rate", "pulse_size", "conductance", "sweat_rise", "temperature", "motion")
MEASURES = (
    *TRACES,
    *("heart_spread", "beat_variation", "beat_regularity", "pulse_purity"),
    *("sweat_activity", "conductance_trend", "temperature_trend"),
    *("motion_low", "motion_high", "motion_rhythm", "posture_change"),
)

# The longest silence, in seconds, that a channel may have inside a window and still be used.
LONGEST_GAP_S: dict[Channel, float] = {"bvp": 2, "eda": 3, "temp": 10, "acc": 3, "hr": 15, "ibi": 10}
LEAST_USEFUL_HZ: dict[Channel, float] = {"bvp": 16, "eda": 1, "temp": 0.2, "acc": 4, "hr": 0.1, "ibi": 0.3}
_PLAUSIBLE: dict[Channel, tuple[float, float]] = {
    "eda": (0.02, 100),  # below this the electrodes are not on skin
    "temp": (20, 45),
    "hr": (30, 230),
    "ibi": (0.26, 2),
}
_PULSE_HZ = 64
_PULSE_BAND = signal.butter(3, (0.7, 3.5), "bandpass", fs=_PULSE_HZ, output="sos")
_ACC_HZ = 16
_TRACE_TIMES = (np.arange(TRACE_LENGTH) + 0.5) / TRACE_HZ

_Found = dict[str, Floats | float]


@dataclass(frozen=True)
class WindowFeatures:
    traces: Floats
    """One row for each of `TRACES`."""
    measures: Floats
    """One value for each of `MEASURES`."""
    problems: dict[Channel, str]
    """Why a channel that had samples was not used."""


def can_show_stress(measures: Floats) -> bool:
    """Motion and temperature alone say nothing about stress."""
    return not np.isnan(measures[[TRACES.index("heart_rate"), TRACES.index("conductance")]]).all()


class _UnusableError(Exception):
    pass


def window_features(window: Signals, start: int) -> WindowFeatures:
    found: _Found = {}
    problems: dict[Channel, str] = {}
    for channel, describe in _DESCRIBERS.items():
        if channel not in window or (channel in ("ibi", "hr") and "heart_rate" in found):
            continue
        try:
            found |= describe(*_usable(channel, window[channel], start))
        except _UnusableError as reason:
            problems[channel] = str(reason)
    if "bvp" in problems and "eda" in problems:
        # The band's own heart rate comes from the sensor that has just failed.
        found.pop("heart_rate", None)
        found.pop("heart_spread", None)
    traces = np.array([found.get(name, np.full(TRACE_LENGTH, np.nan)) for name in TRACES])
    others = np.array([found.get(name, np.nan) for name in MEASURES[len(TRACES) :]])
    return WindowFeatures(traces, np.concatenate([np.median(traces, axis=1), others]), problems)


def _usable(channel: Channel, series: Series, start: int) -> tuple[Floats, Floats]:
    seconds, values = (series.times - start) / SECOND, series.values.astype(np.float64)
    if not _covers(channel, seconds):
        raise _UnusableError("has gaps or too few samples")
    if channel in _PLAUSIBLE:
        low, high = _PLAUSIBLE[channel]
        plausible = (values >= low) & (values <= high)
        seconds, values = seconds[plausible], values[plausible]
        if not _covers(channel, seconds):
            raise _UnusableError("is out of range; the sensor may be off the skin")
    return seconds, values


def _covers(channel: Channel, seconds: Floats) -> bool:
    longest_gap = np.diff(seconds, prepend=0, append=WINDOW_S).max()
    enough = len(seconds) >= 0.8 * LEAST_USEFUL_HZ[channel] * WINDOW_S
    return bool(enough and longest_gap <= LONGEST_GAP_S[channel])


def _resample(seconds: Floats, values: Floats, hz: int) -> Floats:
    return np.asarray(np.interp(np.arange(WINDOW_S * hz) / hz, seconds, values))


def _per_step(values: Floats) -> Floats:
    return np.asarray(values.reshape(TRACE_LENGTH, -1).mean(axis=1))


def _trend(trace: Floats) -> float:
    third = TRACE_LENGTH // 3
    return float(trace[-third:].mean() - trace[:third].mean())


def _heart(seconds: Floats, rates: Floats) -> _Found:
    trace = ndimage.uniform_filter1d(np.interp(_TRACE_TIMES, seconds, rates), 3 * TRACE_HZ, mode="nearest")
    return {"heart_rate": trace, "heart_spread": float(np.log(trace.std() + 0.5))}


def _pulse(seconds: Floats, values: Floats) -> _Found:
    raw = _resample(seconds, values, _PULSE_HZ)
    raw -= raw.mean()
    wave = signal.sosfiltfilt(_PULSE_BAND, raw)
    envelope = np.sqrt(np.maximum(ndimage.uniform_filter1d(wave**2, 2 * _PULSE_HZ), 0))
    if np.ptp(values) == 0 or np.median(envelope) < 1e-4 * np.ptp(values):
        raise _UnusableError("is flat")
    # Levelling the wave stops one jolt of the wrist from outweighing a minute of beats.
    level = wave / (envelope + 0.1 * np.median(envelope))
    power = np.abs(np.fft.rfft(level)) ** 2
    rate_bin = int(np.argmax(ndimage.gaussian_filter1d(power, 4)))  # one bin is one beat a minute
    purity = power[max(rate_bin - 10, 0) : rate_bin + 11].sum() / power.sum()

    expected = 60 / np.clip(rate_bin, 40, 200)
    peaks = signal.find_peaks(level, distance=0.6 * expected * _PULSE_HZ, prominence=0.8)[0]
    intervals = np.diff(peaks) / _PULSE_HZ
    regular = np.abs(intervals / expected - 1) < 0.3
    jitter = np.diff(raw).std() / wave.std()  # high for sensor noise, low for a pulse
    if regular.sum() < 15 or jitter > 2:
        raise _UnusableError("shows no pulse")
    successive = np.abs(np.diff(intervals))[regular[1:] & regular[:-1]]
    return _heart(peaks[1:][regular] / _PULSE_HZ, 60 / intervals[regular]) | {
        "pulse_size": np.log(_per_step(envelope) + 0.01 * np.median(envelope)),
        "beat_variation": float(np.log(successive.mean() + 0.005)) if len(successive) else np.nan,
        "beat_regularity": float((np.abs(intervals / np.median(intervals) - 1) < 0.15).mean()),
        "pulse_purity": float(purity),
    }


def _sweat(seconds: Floats, values: Floats) -> _Found:
    smooth = ndimage.gaussian_filter1d(_resample(seconds, values, 4), 2, mode="nearest")
    conductance = np.log(_per_step(smooth) + 0.1)
    slope = np.gradient(conductance) * TRACE_HZ
    return {
        "conductance": conductance,
        "sweat_rise": np.arcsinh(slope / 0.003),
        "sweat_activity": float(np.log(np.maximum(slope, 0).mean() + 1e-4)),
        "conductance_trend": float(np.arcsinh(_trend(conductance) / 0.02)),
    }


def _temperature(seconds: Floats, values: Floats) -> _Found:
    trace = _per_step(_resample(seconds, values, 4))
    return {"temperature": trace, "temperature_trend": float(np.arcsinh(_trend(trace) / 0.05))}


def _motion(seconds: Floats, values: Floats) -> _Found:
    axes = np.array([_resample(seconds, axis, _ACC_HZ) for axis in values.T])
    posture = ndimage.uniform_filter1d(axes, 2 * _ACC_HZ, axis=1, mode="nearest")
    movement = axes - posture
    trace = np.log(_per_step(np.linalg.norm(movement, axis=0)) + 0.005)
    power = (np.abs(np.fft.rfft(movement)) ** 2).sum(axis=0)[WINDOW_S // 2 :] + 1e-9
    low, high = np.percentile(trace, (10, 90))
    return {
        "motion": trace,
        "motion_low": low,
        "motion_high": high,
        "motion_rhythm": float(np.log(ndimage.uniform_filter1d(power, 5).max() / power.mean())),
        "posture_change": float(np.log(posture.std(axis=1).sum() + 0.005)),
    }


# In order of trust: heart rate is taken from the first channel that gives one.
_DESCRIBERS: dict[Channel, Callable[[Floats, Floats], _Found]] = {
    "bvp": _pulse,
    "ibi": lambda seconds, intervals: _heart(seconds, 60 / intervals),
    "hr": _heart,
    "eda": _sweat,
    "temp": _temperature,
    "acc": _motion,
}

"""Turns the samples of one 60 s window into traces and measures.

Everything here sees that window alone, and for a sparse heart rate the two minutes before it. That is why chunking and
order of arrival cannot change a score.
A sensor that is absent or unusable leaves NaN.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from smartstress.physiosense.signal import heart, motion, skin
from smartstress.physiosense.signal.maths import TRACE_LENGTH, WINDOW_S, Found, NotWornError, UnusableError
from smartstress.physiosense.signal.series import SECOND, Channel, Floats, Series, Signals
from smartstress.physiosense.signal.windows import HEART_LOOK_BACK, WINDOW

# Each trace is also a measure, by its median, so that it can be centred on the wearer's baseline.
TRACES = ("heart_rate", "pulse_size", "conductance", "sweat_rise", "temperature", "motion")
MEASURES = (
    *TRACES,
    *("heart_spread", "heart_trend", "reported_rate", "reported_trend"),
    *("pulse_rate", "pulse_size_low", "pulse_purity", "pulse_overtone", "beat_variation", "beat_regularity"),
    *("sweat_activity", "sweat_balance", "sweat_burst", "sweat_responses", "sweat_waves", "conductance_trend"),
    "temperature_trend",
    *("motion_low", "motion_high", "motion_rhythm", "motion_speed", "posture_change"),
)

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
_DESCRIBERS: dict[Channel, Callable[[Floats, Floats], Found]] = {
    "acc": motion.motion,
    "eda": skin.conductance,
    "temp": skin.temperature,
    "bvp": heart.pulse_wave,
    "ibi": heart.beat_intervals,
    "hr": heart.reported_rate,
}
_TOO_LOW = "is too low; is it on the skin?"
_SPARSE = "has gaps or is too sparse"
_BARELY_CONDUCTING = 0.1  # µS
_SKIN: tuple[Channel, ...] = ("temp", "eda")
_NO_TRACE = np.full(TRACE_LENGTH, np.nan)
_SIGNS_OF_STRESS = [MEASURES.index("heart_rate"), MEASURES.index("conductance")]


@dataclass(frozen=True)
class WindowFeatures:
    traces: Floats
    """One row for each of `TRACES`."""
    measures: Floats
    """One value for each of `MEASURES`."""
    problems: dict[Channel, str]
    """Why a channel that had samples was not used."""
    steps: float = 0


def can_show_stress(measures: Floats) -> bool:
    """Motion and temperature alone say nothing about stress."""
    return not np.isnan(measures[_SIGNS_OF_STRESS]).all()


def window_features(window: Signals, start: int, heart_rates: Series | None = None) -> WindowFeatures:
    """`heart_rates` may reach back before the window."""
    found: Found = {}
    problems: dict[Channel, str] = {}
    no_pulse = False
    for channel, describe in _DESCRIBERS.items():
        if channel not in window or (channel == "ibi" and "heart_rate" in found):
            continue
        # A band's own beats and heart rate come from its pulse sensor, and go on when that reads nothing.
        if no_pulse and channel in ("ibi", "hr"):
            continue
        try:
            sparse = _sparse_heart_rate(window[channel], heart_rates, start) if channel == "hr" else None
            seconds, values = sparse or _usable(channel, window[channel], start)
            described = describe(seconds, values)
            if channel == "bvp":
                heart.check_uncovered(described, found.get("motion_high"))
        except UnusableError as reason:
            problems[channel] = str(reason)
            no_pulse = no_pulse or isinstance(reason, NotWornError)
            continue
        found |= described
        if channel == "hr" and "heart_rate" not in found:
            found |= heart.heart_rate(seconds, values)
    if _is_off_the_wrist(problems, window):
        found = {name: value for name, value in found.items() if name.startswith(("motion", "posture"))}
    traces = np.array([found.get(name, _NO_TRACE) for name in TRACES])
    others = np.array([found.get(name, np.nan) for name in MEASURES[len(TRACES) :]])
    steps = float(window["steps"].values.sum()) if "steps" in window else 0
    return WindowFeatures(traces, np.concatenate([np.sort(traces)[:, TRACE_LENGTH // 2], others]), problems, steps)


def _is_off_the_wrist(problems: dict[Channel, str], window: Signals) -> bool:
    """One sensor may simply be faulty. When a second agrees, whatever the others report is not the wearer's."""
    cold, dry = (problems.get(channel) == _TOO_LOW for channel in _SKIN)
    if cold and "eda" in window and window["eda"].values.max(initial=0) < _BARELY_CONDUCTING:
        return True
    return (cold or dry) and not problems.get("bvp", _SPARSE).startswith(_SPARSE)


def _sparse_heart_rate(own: Series, around: Series | None, start: int) -> tuple[Floats, Floats] | None:
    """If it comes every 13 to 70 s, that of three minutes, on the time scale of one. One reading may be missed."""
    if around is None or len(own) > _DENSE_HEART_RATE_HZ * WINDOW_S:
        return None
    rates = around.between(start - HEART_LOOK_BACK, start + WINDOW)
    low, high = PLAUSIBLE["hr"]
    rates = rates[(rates.values >= low) & (rates.values <= high)]
    intervals = np.diff(rates.times)
    if not len(intervals) or rates.times[-1] < start or intervals.max() > 2 * SPARSEST_HEART_RATE:
        return None
    if intervals.min() > SPARSEST_HEART_RATE or np.median(intervals) <= 1.25 * SECOND / _DENSE_HEART_RATE_HZ:
        return None
    seconds = (rates.times - start + HEART_LOOK_BACK) * WINDOW_S / (HEART_LOOK_BACK + WINDOW)
    return seconds, rates.values.astype(np.float64)


def _usable(channel: Channel, series: Series, start: int) -> tuple[Floats, Floats]:
    seconds = (series.times - start) / SECOND
    values = series.values.astype(np.float64)
    if not _covers(channel, seconds):
        every = 1 / LEAST_USEFUL_HZ[channel]
        needed = f"a reading every {every:.0f} s" if every >= 1 else f"{LEAST_USEFUL_HZ[channel]} readings a second"
        raise UnusableError(f"{_SPARSE}; it needs {needed}")
    if channel in PLAUSIBLE:
        low, high = PLAUSIBLE[channel]
        plausible = (values >= low) & (values <= high)
        if not plausible.all():
            too_high = values.max() > high
            seconds = seconds[plausible]
            values = values[plausible]
            if not _covers(channel, seconds):
                raise UnusableError("is implausibly high or saturated" if too_high else _TOO_LOW)
    return seconds, values


def _covers(channel: Channel, seconds: Floats) -> bool:
    if len(seconds) < 0.8 * (_DENSE_HEART_RATE_HZ if channel == "hr" else LEAST_USEFUL_HZ[channel]) * WINDOW_S:
        return False
    return bool(max(seconds[0], WINDOW_S - seconds[-1], (seconds[1:] - seconds[:-1]).max()) <= LONGEST_GAP_S[channel])

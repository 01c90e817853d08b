"""Wrist motion. Nothing here depends on which way the band is worn."""

from math import log

import numpy as np

from smartstress.physiosense.signal.maths import (
    TRACE_LENGTH,
    WINDOW_S,
    Found,
    UnusableError,
    mean,
    per_step,
    quantiles,
    resample,
    smooth,
    total,
)
from smartstress.physiosense.signal.series import Floats

_HZ = 16
_NOISE_G = 0.005


def motion(seconds: Floats, values: Floats) -> Found:
    axes = np.array([resample(seconds, axis, _HZ) for axis in values.T])
    steps = axes.reshape(3, TRACE_LENGTH, -1)
    posture = total(steps, 2) / steps.shape[2]
    if not 0.1**2 < quantiles(total(posture * posture), 0.5)[0] < 3**2:
        raise UnusableError("does not show gravity; it is flat, saturated or not in g")
    movement = (steps - posture[:, :, None]).reshape(3, -1)
    trace = np.log(per_step(np.sqrt(total(movement * movement))) + _NOISE_G)
    spectrum = np.fft.rfft(axes)[:, WINDOW_S // 2 :]  # from half a cycle a second
    power = total((spectrum * spectrum.conj()).real) + 1e-9
    low, high = quantiles(trace, 0.1, 0.9)
    sway = posture - total(posture, 1, keepdims=True) / TRACE_LENGTH
    return {
        "motion": trace,
        "motion_low": low,
        "motion_high": high,
        "motion_rhythm": log(smooth(power, 5).max() / mean(power)),
        "motion_speed": float(total(power[WINDOW_S * 2 :]) / total(power)),
        "posture_change": log(mean(total(sway * sway)) ** 0.5 + _NOISE_G),
    }

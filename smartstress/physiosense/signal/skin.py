"""Skin conductance and temperature."""

from math import asinh, log

import numpy as np

from smartstress.physiosense.signal.maths import (
    Found,
    UnusableError,
    mean,
    per_step,
    quantiles,
    resample,
    smooth,
    spread,
    trend,
)
from smartstress.physiosense.signal.series import Floats

_HZ = 4


def conductance(seconds: Floats, values: Floats) -> Found:
    if np.count_nonzero(values == values.max()) > 0.9 * len(values):
        raise UnusableError("is saturated or flat")
    level = np.log(smooth(smooth(resample(seconds, values, _HZ), 5), 3) + 0.1)
    slope = np.append(level[1:] - level[:-1], 0) * _HZ
    rising = mean(np.maximum(slope, 0))
    moving = mean(np.abs(slope))
    trace = per_step(level)
    typical, steep = quantiles(slope, 0.5, 0.9)
    responses = np.count_nonzero((slope[1:] > 0.004) & (slope[:-1] <= 0.004))
    return {
        "conductance": trace,
        "sweat_rise": np.arcsinh(per_step(slope) / 0.003),
        "sweat_activity": log(rising + 1e-4),
        "sweat_balance": rising / (moving + 1e-6),
        "sweat_burst": log(steep - typical + 1e-4),
        "sweat_responses": float(responses) ** 0.5,
        "sweat_waves": log(spread((trace - smooth(trace, 9))[4:-4]) + 1e-4),
        "conductance_trend": asinh(trend(trace) / 0.02),
    }


def temperature(seconds: Floats, values: Floats) -> Found:
    trace = per_step(resample(seconds, values, _HZ))
    return {"temperature": trace, "temperature_trend": asinh(trend(trace) / 0.05)}

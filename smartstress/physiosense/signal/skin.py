"""Skin conductance and temperature."""

from collections.abc import Sequence

import numpy as np

from smartstress.physiosense.signal.maths import (
    Described,
    Fault,
    Minute,
    mean,
    per_second,
    quantiles,
    resample,
    smooth,
    spread,
    total,
    trend,
)

_HZ = 4


def conductance(minutes: Sequence[Minute]) -> Described:
    values = resample(minutes, _HZ)
    is_stuck = total(values == values.max(1, keepdims=True), 1) > 0.9 * values.shape[1]
    level = np.log(smooth(smooth(values, 5), 3) + 0.1)
    slope = np.zeros_like(level)
    slope[:, :-1] = (level[:, 1:] - level[:, :-1]) * _HZ
    rising = mean(np.maximum(slope, 0))
    trace = per_second(level)
    typical, steep = quantiles(slope, 0.5, 0.9)
    is_steep = slope > 0.004
    measures = {
        "conductance": quantiles(trace, 0.5)[0],
        "sweat_rise": np.arcsinh(quantiles(per_second(slope), 0.5)[0] / 0.003),
        "sweat_activity": np.log(rising + 1e-4),
        "sweat_balance": rising / (mean(np.abs(slope)) + 1e-6),
        "sweat_burst": np.log(steep - typical + 1e-4),
        "sweat_responses": np.sqrt(total(is_steep[:, 1:] > is_steep[:, :-1], 1)),
        "sweat_waves": np.log(spread((trace - smooth(trace, 9))[:, 4:-4]) + 1e-4),
        "conductance_trend": np.arcsinh(trend(trace) / 0.02),
    }
    return Described(measures, [(Fault("is saturated or flat"), is_stuck)])


def temperature(minutes: Sequence[Minute]) -> Described:
    trace = per_second(resample(minutes, _HZ))
    return Described({"temperature": quantiles(trace, 0.5)[0], "temperature_trend": np.arcsinh(trend(trace) / 0.05)})

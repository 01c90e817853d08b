"""Heart rate, from a device's own readings or from its beats."""

from collections.abc import Sequence
from math import log, nan

import numpy as np

from smartstress.physiosense.signal.maths import (
    TRACE_TIMES,
    Described,
    Fault,
    Minute,
    quantiles,
    resample,
    smooth,
    spread,
    trend,
)
from smartstress.physiosense.signal.series import SECOND, Floats

# A beat that differs more from the last was missed, doubled or ectopic.
_LARGEST_STEP = 0.2
_FEWEST_PAIRS = 20


def heart_rate(traces: Floats) -> dict[str, Floats]:
    """From the rate at each of `TRACE_TIMES`."""
    traces = smooth(traces, 3)
    return {
        "heart_rate": quantiles(traces, 0.5)[0],
        "heart_spread": np.log(spread(traces) + 0.5),
        "heart_trend": np.arcsinh(trend(traces) / 3),
    }


def rate_traces(minutes: Sequence[Minute]) -> Floats:
    return np.array([np.interp(TRACE_TIMES, times - start, rates) for start, times, rates in minutes])


def reported_rate(minutes: Sequence[Minute]) -> Described:
    is_flat = np.array([len(rates) >= 50 and rates.min() == rates.max() for _, _, rates in minutes])
    measures = {
        "reported_rate": np.array([rates.sum(dtype=np.float64) / len(rates) for _, _, rates in minutes]),
        "reported_trend": np.arcsinh(trend(resample(minutes, 1)) / 3),
    }
    return Described(measures, [(Fault("is flat"), is_flat)])


def beat_intervals(minutes: Sequence[Minute]) -> Described:
    """The beats stand in for a reported rate too, for a strap that sends nothing else."""
    rates = [minute._replace(values=np.float32(60) / minute.values) for minute in minutes]
    variability = {"rmssd": np.array([_log_rmssd(minute) for minute in minutes])}
    return Described(heart_rate(rate_traces(rates)) | reported_rate(rates).measures | variability)


def _log_rmssd(beats: Minute) -> float:
    """The root mean square of successive differences. Beats that are all alike were made from a rate, and have none."""
    intervals = beats.values.astype(np.float64)
    steps = intervals[1:] - intervals[:-1]
    follows = (beats.times[1:] - beats.times[:-1]) / SECOND < 1.5 * intervals[1:]
    steps = steps[follows & (np.abs(steps) < _LARGEST_STEP * intervals[1:])]
    if len(steps) < _FEWEST_PAIRS or np.count_nonzero(steps) < len(steps) / 2:
        return nan
    return log(float(steps @ steps / len(steps))) / 2

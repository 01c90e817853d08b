"""What the network is shown of a window: how it differs from the wearer's usual, and a little of the recent past."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.detection.baseline import Comparison
from smartstress.physiosense.signal.features import MEASURES, TRACES, WindowFeatures

# These mean the same for everyone, so the network sees them uncentred as well.
_ABSOLUTE = (
    *("heart_trend", "reported_trend", "pulse_purity", "beat_regularity", "temperature_trend"),
    *("sweat_rise", "sweat_activity", "sweat_balance", "sweat_responses", "conductance_trend"),
    *("motion", "motion_high", "motion_speed", "motion_rhythm", "posture_change"),
)
_ABSOLUTE_AT = [MEASURES.index(name) for name in _ABSOLUTE]

# Each number beside the traces, as (how it is compared, measure).
SUMMARY = (
    *((view, name) for view in ("change", "rank", "lately", "onset") for name in MEASURES),
    *(("absolute", name) for name in _ABSOLUTE),
)
# Each sensor, by the prefixes of its traces and measures.
SENSORS = {
    "heart": ("heart", "reported", "pulse_rate"),
    "pulse": ("pulse_size", "pulse_purity", "pulse_overtone", "beat"),
    "sweat": ("conductance", "sweat"),
    "temperature": ("temperature",),
    "motion": ("motion", "posture"),
}


class Inputs(NamedTuple):
    traces: NDArray[np.float32]
    summary: NDArray[np.float32]


def network_inputs(features: WindowFeatures, against: Comparison) -> Inputs:
    measures = features.measures
    usual = against.usual
    parts = measures - usual, against.rank, against.lately - usual, measures - against.earlier, measures[_ABSOLUTE_AT]
    traces = features.traces - usual[: len(TRACES), None]
    return Inputs(traces.astype(np.float32), np.concatenate(parts, dtype=np.float32))

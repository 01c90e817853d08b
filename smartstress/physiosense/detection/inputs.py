"""What the network is shown: how this minute and the last quarter of an hour differ from the wearer's usual."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smartstress.physiosense.detection.baseline import Comparison
from smartstress.physiosense.detection.profile import PROFILED, Differences
from smartstress.physiosense.detection.recent import AVERAGED, Means
from smartstress.physiosense.signal.features import AT, MEASURES
from smartstress.physiosense.signal.series import Floats

# These go to the convolutions and the LSTM, every 30 s.
TRACES = ("heart_rate", "pulse_size", "conductance", "sweat_activity", "sweat_responses", "temperature", "motion")
TRACE_LENGTH = 30
# These mean the same for everyone, so the network sees them uncentred as well.
_ABSOLUTE = (
    *("heart_trend", "reported_trend", "pulse_purity", "beat_regularity", "temperature_trend"),
    *("sweat_rise", "sweat_activity", "sweat_balance", "sweat_responses", "conductance_trend"),
    *("motion", "motion_high", "motion_speed", "motion_rhythm", "posture_change"),
)
_SUSTAINED = ("motion", "motion_high", "posture_change")
SHORT_VIEWS = ("change", "rank", "lately", "onset")
LONG_VIEWS = ("now", "last_hour")

# Each number beside the traces, as (how it is compared, measure). No labelled study has steps, so they are left out.
SUMMARY = (
    *((view, name) for view in SHORT_VIEWS for name in MEASURES[: AT["steps"]]),
    *(("absolute", name) for name in _ABSOLUTE),
    *(("ten_minutes", name) for name in _SUSTAINED),
    *((view, name) for name in PROFILED for view in LONG_VIEWS),
)
# Each sensor, by the prefixes of its measures.
SENSORS = {
    "heart": ("heart", "reported", "pulse_rate"),
    "variability": ("rmssd",),
    "pulse": ("pulse_size", "pulse_purity", "pulse_overtone", "beat"),
    "sweat": ("conductance", "sweat"),
    "temperature": ("temperature",),
    "motion": ("motion", "posture"),
}
_TRACES_AT = np.array([AT[name] for name in TRACES])
_ABSOLUTE_AT = np.array([AT[name] for name in _ABSOLUTE])
_SUSTAINED_AT = np.array([AVERAGED.index(name) for name in _SUSTAINED])
_COMPARED = slice(AT["steps"])


class Inputs(NamedTuple):
    traces: NDArray[np.float32]
    summary: NDArray[np.float32]


def network_inputs(recent: Floats, means: Means, short: Comparison, long: list[Differences]) -> Inputs:
    """The last row of `recent` is the window that is scored, and `long` has an entry for each of `PROFILED`."""
    measures = recent[-1]
    others = [difference * one.trust for one in long for difference in one[: len(LONG_VIEWS)]]
    views = measures - short.usual, short.rank, short.lately - short.usual, measures - short.earlier
    parts = *(view[_COMPARED] for view in views), measures[_ABSOLUTE_AT], means.ten_minutes[_SUSTAINED_AT], others
    traces = (recent[1 - 2 * TRACE_LENGTH :: 2] - short.usual).T[_TRACES_AT]
    return Inputs(traces.astype(np.float32), np.concatenate(parts, dtype=np.float32))

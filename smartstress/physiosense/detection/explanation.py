"""Says in plain words what drove a score, by asking the model what it would say had each sensor read as usual."""

from collections.abc import Callable, Mapping
from math import exp, log

import numpy as np

from smartstress.physiosense.detection.inputs import SENSORS, SUMMARY, TRACES, Inputs
from smartstress.physiosense.detection.model import StressModel
from smartstress.physiosense.detection.scoring import Score

_MOST_DRIVERS = 3
# A sensor is named if it adds at least this share of what the strongest one adds to the log odds.
_LEAST_SHARE = 0.3
_LEVELS = ("absolute", "ten_minutes")


def _heart(change: float) -> str:
    if abs(change) < 3:
        return "heart rate changing more than usual"
    return f"heart rate {abs(change):.0f} {'above' if change > 0 else 'below'} your usual"


def _temperature(change: float) -> str:
    if abs(change) < 0.1:
        return "skin temperature changing"
    return f"skin {abs(change):.1f} °C {'warmer' if change > 0 else 'cooler'} than your usual"


def _compared(what: str, more: str, less: str) -> Callable[[float], str]:
    """For measures that are logarithms, where a tenth is too little to call a difference."""
    return lambda change: (
        f"{what} {more if change > 0 else less} than your usual"
        if abs(exp(change) - 1) >= 0.1
        else f"a change in the pattern of {what}"
    )


_WORDING: dict[str, tuple[str, Callable[[float], str]]] = {
    "heart": ("heart_rate", _heart),
    "variability": ("rmssd", _compared("beat-to-beat variation", "higher", "lower")),
    "pulse": ("pulse_size", _compared("pulse at the wrist", "stronger", "weaker")),
    "sweat": ("conductance", _compared("sweat at the wrist", "higher", "lower")),
    "temperature": ("temperature", _temperature),
    "motion": ("motion", _compared("wrist movement", "higher", "lower")),
}


def drivers(model: StressModel, score: Score) -> list[str]:
    """For an `ok` window, strongest first."""
    assert score.inputs is not None
    assert score.probability is not None
    given = dict(zip(SUMMARY, score.inputs.summary.tolist(), strict=True))
    changes = {sensor: _change(given, score.above_usual, measure) for sensor, (measure, _) in _WORDING.items()}
    effects = {
        sensor: _log_odds(score.probability) - _log_odds(model.probability(_as_usual(score.inputs, given, sensor)))
        for sensor, change in changes.items()
        if change == change
    }
    strongest = sorted(effects, key=effects.__getitem__, reverse=True)[:_MOST_DRIVERS]
    named = [sensor for sensor in strongest if effects[sensor] > max(0, _LEAST_SHARE * effects[strongest[0]])]
    return [_WORDING[sensor][1](changes[sensor]) for sensor in named]


def _change(given: dict[tuple[str, str], float], above_usual: Mapping[str, float], measure: str) -> float:
    """Against the short baseline or the long one, whichever shows more."""
    known = [change for change in (given["change", measure], above_usual.get(measure, np.nan)) if change == change]
    return max(known, key=abs, default=np.nan)


def _as_usual(inputs: Inputs, given: dict[tuple[str, str], float], sensor: str) -> Inputs:
    summary = inputs.summary.copy()
    for place, (view, name) in enumerate(SUMMARY):
        if name.startswith(SENSORS[sensor]):
            # What is not itself a difference loses the difference.
            summary[place] -= np.nan_to_num(given.get(("change", name), 0)) if view in _LEVELS else summary[place]
    own = np.array([name.startswith(SENSORS[sensor]) for name in TRACES])
    return Inputs(inputs.traces - inputs.traces * own[:, None], summary)


def _log_odds(probability: float) -> float:
    return log((probability + 1e-4) / (1 - probability + 1e-4))

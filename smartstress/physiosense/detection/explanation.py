"""Says in plain words what drove a score, by asking the model what it would say had each sensor read as usual."""

from collections.abc import Callable
from dataclasses import replace
from math import exp, log

import numpy as np

from smartstress.physiosense.detection.inputs import SENSORS, network_inputs
from smartstress.physiosense.detection.model import StressModel
from smartstress.physiosense.detection.scoring import Reading
from smartstress.physiosense.signal.features import MEASURES, TRACES

_MOST_DRIVERS = 3
# A sensor is named if it adds at least this share of what the strongest one adds to the log odds.
_LEAST_SHARE = 0.3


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
    "pulse": ("pulse_size", _compared("pulse at the wrist", "stronger", "weaker")),
    "sweat": ("conductance", _compared("sweat at the wrist", "higher", "lower")),
    "temperature": ("temperature", _temperature),
    "motion": ("motion", _compared("wrist movement", "higher", "lower")),
}


def drivers(model: StressModel, reading: Reading) -> list[str]:
    """For an `ok` window, strongest first."""
    features = reading.features
    against = reading.comparison
    assert features is not None
    assert against is not None
    change = features.measures - against.usual
    actual = _log_odds(model.probability(network_inputs(features, against)))
    effects = {}
    for sensor, prefixes in SENSORS.items():
        if np.isnan(change[MEASURES.index(_WORDING[sensor][0])]):
            continue
        reset = np.array([name.startswith(prefixes) for name in MEASURES]) & ~np.isnan(change)
        measures = np.where(reset, against.usual, features.measures)
        traces = np.where(reset[: len(TRACES), None], measures[: len(TRACES), None], features.traces)
        calm_past = replace(
            against,
            rank=np.where(reset, 0, against.rank),
            lately=np.where(reset, against.usual, against.lately),
            earlier=np.where(reset, against.usual, against.earlier),
        )
        as_usual = network_inputs(replace(features, traces=traces, measures=measures), calm_past)
        effects[sensor] = actual - _log_odds(model.probability(as_usual))
    strongest = sorted(effects, key=effects.__getitem__, reverse=True)[:_MOST_DRIVERS]
    named = [_WORDING[sensor] for sensor in strongest if effects[sensor] > max(0, _LEAST_SHARE * effects[strongest[0]])]
    return [words(float(change[MEASURES.index(measure)])) for measure, words in named]


def _log_odds(probability: float) -> float:
    return log((probability + 1e-4) / (1 - probability + 1e-4))

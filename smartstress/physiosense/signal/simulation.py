"""A simulated wristband recording, for the demo and for tests. Nothing is trained or measured on it."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage, signal

from smartstress.physiosense.signal.series import SECOND, Floats, Series, Signals, regular_times

_HZ = 64


def simulate(
    start: int,
    minutes: float,
    stress: Sequence[tuple[float, float]] = (),
    exercise: Sequence[tuple[float, float]] = (),
    seed: int = 0,
) -> Signals:
    """A wearer at rest, except in the given spans of minutes."""
    random = np.random.default_rng(seed)
    seconds = np.arange(int(minutes * 60 * _HZ)) / _HZ

    def during(spans: Sequence[tuple[float, float]]) -> Floats:
        inside = sum(((seconds >= a * 60) & (seconds < b * 60) for a, b in spans), np.zeros(len(seconds)))
        return np.asarray(ndimage.uniform_filter1d(inside, 10 * _HZ, mode="nearest")).clip(0, 1)

    def wander(period_s: float) -> Floats:
        knots = np.arange(0, seconds[-1] + period_s, period_s)
        return np.asarray(np.interp(seconds, knots, random.normal(size=len(knots))))

    def decaying(impulses: Floats, time_constant_s: float) -> Floats:
        return np.asarray(signal.lfilter([1], [1, -np.exp(-1 / (time_constant_s * _HZ))], impulses))

    stressed = during(stress)
    running = during(exercise)
    aroused = np.maximum(stressed, running)
    breathing = np.sin(2 * np.pi * seconds / 4.5) * (4 - 3 * aroused)
    heart_rate = 68 + 22 * stressed + 65 * running + 1.5 * wander(20)
    phase = 2 * np.pi * np.cumsum(heart_rate + breathing) / 60 / _HZ
    pulse = (np.sin(phase) + 0.3 * np.sin(2 * phase + 1)) * (60 - 25 * stressed) + 2 * wander(0.1)
    bursts = (random.random(len(seconds)) < (0.2 + 10 * aroused) / 60 / _HZ) * (0.04 + 0.2 * aroused)
    sweat = 2 * np.exp(-seconds / 7200) + 1 + decaying(bursts, 4) - decaying(bursts, 1)
    sweat += 0.3 * decaying(bursts, 150)
    temperature = 33 - 0.5 * decaying(stressed, 120) / (120 * _HZ) + 0.01 * wander(60)
    swing = 0.6 * running * np.sin(2 * np.pi * 2.6 * seconds)
    motion = np.stack([gravity + swing + 0.008 * wander(0.2) for gravity in (0.1, -0.3, 0.95)], axis=1)

    def sampled(values: Floats, hz: int) -> Series:
        kept = values[:: _HZ // hz].round(4)
        return Series.of(regular_times(start // SECOND * SECOND, hz, len(kept)), kept)

    return {
        "bvp": sampled(pulse, 64),
        "eda": sampled(sweat, 4),
        "temp": sampled(temperature, 4),
        "acc": sampled(motion, 32),
        "hr": sampled(heart_rate, 1),
    }

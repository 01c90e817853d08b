"""Simulated days of a device's slow channels, which are quick to make and to score."""

import numpy as np

from smartstress.physiosense.signal.series import MINUTE, SECOND, Series

HOUR = 60 * MINUTE


def wear(start, *spells, seed=0):
    """Each spell is its minutes, a heart rate or None, and perhaps `eda`, `steps` a minute and `asleep`."""
    random = np.random.default_rng(seed)
    parts = {}
    for minutes, rate, *more in spells:
        others = more[0] if more else {}
        for channel, every, level, noise in (
            ("hr", 5 * SECOND, rate, 0.02),
            ("eda", SECOND, others.get("eda"), 0.002),
            ("steps", 15 * SECOND, others.get("steps", 0) / 4, 0),
            ("sleep", MINUTE, others.get("asleep"), 0),
        ):
            if level:
                times = np.arange(start, start + minutes * MINUTE, every)
                values = level * (1 + noise * random.normal(size=len(times))) if noise else np.full(len(times), level)
                parts.setdefault(channel, []).append(Series.of(times, values.round(3)))
        start += minutes * MINUTE
    return {channel: Series.join(series) for channel, series in parts.items()}

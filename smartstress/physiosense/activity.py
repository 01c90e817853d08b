"""Tells exercise from stillness, since exercise looks like stress to every other sensor."""

import numpy as np
from pydantic import BaseModel

from smartstress.physiosense.features import MEASURES
from smartstress.physiosense.signals import Floats

MOTION_MEASURES = [
    MEASURES.index(name) for name in ("motion", "motion_low", "motion_high", "motion_rhythm", "posture_change")
]
_HEART_RATE = MEASURES.index("heart_rate")


class ActivityDetector(BaseModel):
    """A logistic regression on wrist motion. With no motion sensor, only a very fast heart tells."""

    weights: list[float]
    bias: float
    heart_rate_limit: float

    def is_active(self, measures: Floats) -> bool:
        motion = measures[MOTION_MEASURES]
        if np.isnan(motion).any():
            return bool(measures[_HEART_RATE] > self.heart_rate_limit)
        return bool(motion @ self.weights + self.bias > 0)

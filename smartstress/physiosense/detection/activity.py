"""Tells exercise from stillness, since exercise looks like stress to every other sensor."""

import numpy as np
from pydantic import BaseModel

from smartstress.physiosense.signal.features import MEASURES, WindowFeatures

MOTION_MEASURES = [
    MEASURES.index(name)
    for name in ("motion", "motion_low", "motion_high", "motion_rhythm", "motion_speed", "posture_change")
]
_HEART_RATE = MEASURES.index("heart_rate")
# In a minute. Chosen, not fitted: the studies have no step counts.
_WALKING_STEPS = 40
# In log odds. Gestures get the benefit of the doubt; pauses in real exercise are caught as recovery.
_MARGIN = 1.5


class ActivityDetector(BaseModel):
    """A logistic regression on wrist motion. With no motion sensor, only steps or a very fast heart tell."""

    weights: list[float]
    bias: float
    heart_rate_limit: float

    def movement(self, features: WindowFeatures) -> str | None:
        """The sign of exercise, in words, if there is one."""
        motion = features.measures[MOTION_MEASURES]
        if not np.isnan(motion).any():
            return "exercise or heavy movement" if motion @ self.weights + self.bias > _MARGIN else None
        if features.steps >= _WALKING_STEPS:
            return "walking or running"
        if features.measures[_HEART_RATE] > self.heart_rate_limit:
            return f"heart rate over {self.heart_rate_limit:.0f}, and no motion data to rule out exercise"
        return None

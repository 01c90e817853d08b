"""Tells exercise from an ordinary day's movement, since exercise looks like stress to every other sensor."""

from math import log

import numpy as np
from pydantic import BaseModel

from smartstress.physiosense.detection.recent import MOTION, Means
from smartstress.physiosense.signal.features import AT
from smartstress.physiosense.signal.series import Floats

_MOTION_AT = np.array([AT[name] for name in MOTION])
_QUIETEST = MOTION.index("motion_low")
# The rest are chosen, not fitted: the studies' only exercise is cycling, and they have no step counts.
WALKING_STEPS = 40
# In g, for the quietest seconds of a minute: of this one, and of the last three.
_RUNNING = log(0.25)
_STEADY_WALK = log(0.12)
# In log odds. A miss calls exercise stress, while a false one only costs some minutes.
_MARGIN = -0.85


def motion_inputs(measures: Floats, means: Means) -> Floats:
    """This minute's and the last three's, since a gesture ends and exercise goes on."""
    return np.concatenate([measures[_MOTION_AT], means.three_minutes[: len(MOTION)]])


class ActivityDetector(BaseModel):
    """A logistic regression on wrist motion. With no motion sensor, only steps or a very fast heart tell."""

    weights: list[float]
    bias: float
    heart_rate_limit: float

    def movement(self, measures: Floats, means: Means) -> str | None:
        """The sign of exercise, in words, if there is one."""
        if (quietest := measures[AT["motion_low"]]) == quietest:
            if quietest > _RUNNING or means.three_minutes[_QUIETEST] > _STEADY_WALK:
                return "steady walking, running or other exercise"
            return "exercise" if motion_inputs(measures, means) @ self.weights + self.bias > _MARGIN else None
        if measures[AT["steps"]] >= WALKING_STEPS:
            return "walking or running"
        if measures[AT["heart_rate"]] > self.heart_rate_limit:
            return f"heart rate over {self.heart_rate_limit:.0f}, and no motion data to rule out exercise"
        return None

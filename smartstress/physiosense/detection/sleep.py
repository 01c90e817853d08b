"""Tells sleep from waking where the device does not say. The rule was chosen, not fitted: no study has sleep labels.

It goes by stillness and by a pulse under the wearer's waking one. The clock only makes it readier, so that someone who
works nights is scored at night, and is still found asleep by day.
"""

from math import isnan

from smartstress.physiosense.detection.profile import AN_HOUR_OF_WINDOWS, PROFILED, Profile
from smartstress.physiosense.detection.recent import AVERAGED, PER_MINUTE, Means

_RATE = AVERAGED.index("heart_rate")
_MOTION = AVERAGED.index("motion")
_STIRRING = AVERAGED.index("stirring")
_NIGHT_FROM = 23
_NIGHT_UNTIL = 8
_LEAST_WAKING_WEAR = 2 * AN_HOUR_OF_WINDOWS
_FEWEST_WINDOWS = 5 * PER_MINUTE
# The pulse as a share of the waking one, by whether it is night and whether movement is sensed.
_FALLS_ASLEEP_UNDER = {(True, True): 1.0, (True, False): 0.92, (False, True): 0.82, (False, False): 0.72}
_WAKES_ABOVE_BY = 0.12
# Shares of windows. Turning over in bed is not waking.
_SETTLED_STIRRING = 0.15
_WAKES_STIRRING = 0.5


def seems_asleep(start: int, means: Means, profile: Profile, hour: int, *, was_asleep: bool) -> bool:
    if max(map(profile.windows_with, PROFILED)) < _LEAST_WAKING_WEAR:
        return False
    is_night = not _NIGHT_UNTIL <= hour < _NIGHT_FROM
    senses_movement = not isnan(means.twenty_minutes[_MOTION]) or profile.counts_steps(start)
    limit = _FALLS_ASLEEP_UNDER[is_night, senses_movement]
    waking = profile.measures["heart_rate"].overall[1]
    pulse = (means.three_minutes if was_asleep else means.ten_minutes)[_RATE]
    if not waking or isnan(pulse):
        is_low = is_night and senses_movement
    else:
        is_low = bool(pulse < waking * (limit + _WAKES_ABOVE_BY * was_asleep))
    if was_asleep:
        return is_low and bool(means.ten_minutes[_STIRRING] <= _WAKES_STIRRING)
    return is_low and bool(means.windows >= _FEWEST_WINDOWS and means.twenty_minutes[_STIRRING] <= _SETTLED_STIRRING)

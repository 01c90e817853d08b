"""Wrist motion. Nothing here depends on which way the band is worn."""

from collections.abc import Sequence

import numpy as np

from smartstress.physiosense.signal.maths import (
    WINDOW_S,
    Described,
    Fault,
    Minute,
    mean,
    per_second,
    quantiles,
    resample,
    smooth,
    total,
)

_HZ = 16
_NOISE_G = 0.005
_NO_GRAVITY = Fault("does not show gravity; it is flat, saturated or not in g")


def motion(minutes: Sequence[Minute]) -> Described:
    axes = resample(minutes, _HZ)
    posture = per_second(axes)
    (gravity,) = quantiles(total(posture * posture, 1), 0.5)
    movement = axes - posture.repeat(_HZ, 2)
    trace = np.log(per_second(np.sqrt(total(movement * movement, 1))) + _NOISE_G)
    spectrum = np.fft.rfft(axes)[:, :, WINDOW_S // 2 :]  # from half a cycle a second
    power = total(spectrum.real**2 + spectrum.imag**2, 1) + 1e-9
    low, typical, high = quantiles(trace, 0.1, 0.5, 0.9)
    sway = posture - mean(posture)[:, :, None]
    measures = {
        "motion": typical,
        "motion_low": low,
        "motion_high": high,
        "motion_rhythm": np.log(smooth(power, 5).max(1) / mean(power)),
        "motion_speed": total(power[:, WINDOW_S * 2 :], 1) / total(power, 1),
        "posture_change": np.log(np.sqrt(mean(total(sway * sway, 1))) + _NOISE_G),
    }
    return Described(measures, [(_NO_GRAVITY, (gravity <= 0.1**2) | (gravity >= 3**2))])

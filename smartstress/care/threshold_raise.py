"""How far a patient's answers, or a setting, move their threshold. What answers add or take away fades."""

from datetime import datetime, timedelta

from smartstress.care.tables import Patient

MOST = 0.3
LEAST = -0.15
NOT_STRESSED = 0.05
STRESSED = -0.025
_HALF_LIFE = timedelta(days=7)
_HIGHEST_THRESHOLD = 0.97
# Much lower, and an ordinary hour would be one long episode.
_LEAST_SHARE = 0.85


def current(patient: Patient, now: datetime) -> float:
    age = max(now - (patient.threshold_answered_at or now), timedelta())
    learned = patient.threshold_raise - patient.threshold_raise_set
    return round(patient.threshold_raise_set + learned * float(0.5 ** (age / _HALF_LIFE)), 3)


def applied(threshold: float, raised_by: float) -> float:
    return round(max(_LEAST_SHARE * threshold, min(threshold + raised_by, max(threshold, _HIGHEST_THRESHOLD))), 4)


def learn(locked: Patient, step: float, now: datetime) -> None:
    locked.threshold_raise = round(max(LEAST, min(current(locked, now) + step, MOST)), 3)
    locked.threshold_answered_at = now

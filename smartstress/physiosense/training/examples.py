"""The windows that the detector learns from, and how far each is believed."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from smartstress.errors import InvalidInputError
from smartstress.physiosense.detection.activity import ActivityDetector, motion_inputs
from smartstress.physiosense.detection.inputs import Inputs
from smartstress.physiosense.detection.recent import Recent
from smartstress.physiosense.detection.scoring import judge_windows
from smartstress.physiosense.detection.threshold import Defaults, Thresholds
from smartstress.physiosense.detection.wearer import Wearer
from smartstress.physiosense.signal.features import AT
from smartstress.physiosense.signal.series import Floats
from smartstress.physiosense.training.dataset import DEVICES, WRISTBAND, LabelledRecording

_NO_THRESHOLDS: Thresholds = dict.fromkeys(("skin", "heart"), Defaults(at_first=1, daily=1))
_WRISTBAND_WEIGHT = 8.0
# The share of such windows that is taken to be stress. Ratings came afterwards, and time without one may be stress too.
_TARGETS = {"stress": 1, "rest": 0, "high": 0.95, "medium": 0.7, "none": 0.05, "unreported": 0.1}
_DAILY_WEIGHT = 0.5
# For the exercise detector. Most of a working day is not exercise, but some is.
_DAILY_MOVEMENT_WEIGHT = 0.15
# Windows overlap, and days have many.
DAILY_WINDOWS_APART = 3


class Example(NamedTuple):
    recording: LabelledRecording
    device: str
    start: int
    label: str
    inputs: Inputs

    @property
    def target(self) -> float:
        return _TARGETS[self.label]

    @property
    def stressed(self) -> bool:
        return self.target > 0.5


def fit_activity(recordings: list[LabelledRecording]) -> ActivityDetector:
    rows = []
    seated_rates = []
    for recording in recordings:
        recent = Recent()
        for start, (measures, *_) in recording.windows.get(WRISTBAND, ()):
            motion = motion_inputs(measures, recent.add(start, measures))
            if (span := recording.spans.get(start)) and not np.isnan(motion).any():
                rows.append((motion, span.label == "exercise", _DAILY_MOVEMENT_WEIGHT if recording.is_daily else 1))
                if span.label in ("rest", "stress"):
                    seated_rates.append(measures[AT["reported_rate"]])
    if not seated_rates:
        raise InvalidInputError("Training needs laboratory recordings of a wristband with motion data")
    motion, exercising, weights = map(np.array, zip(*rows, strict=True))
    limit = float(np.nanpercentile(seated_rates, 97))
    if not exercising.any():  # then only steady movement can count as exercise
        return ActivityDetector(weights=[0.0] * motion.shape[1], bias=-10, heart_rate_limit=limit)
    regression = LogisticRegression(max_iter=1000).fit(motion, exercising, sample_weight=weights)
    return ActivityDetector(weights=regression.coef_[0].tolist(), bias=regression.intercept_[0], heart_rate_limit=limit)


def examples(recordings: list[LabelledRecording], activity: ActivityDetector) -> list[Example]:
    """With no model yet to say which windows are aroused, every usable one counts towards the short baseline."""
    found = []
    for recording in recordings:
        for device, windows in recording.windows.items():
            if device in DEVICES and any(span.label in _TARGETS for span in recording.spans.values()):
                scores = judge_windows(windows, Wearer(recording.zone), activity, lambda _: None, _NO_THRESHOLDS)
                found += [
                    Example(recording, device, score.start, span.label, score.inputs)
                    for score in scores
                    if score.inputs and (span := recording.spans.get(score.start)) and span.label in _TARGETS
                ][:: DAILY_WINDOWS_APART if recording.is_daily else 1]
    if len({example.stressed for example in found if example.device == WRISTBAND}) < 2:
        raise InvalidInputError("Training needs usable windows of both stress and rest")
    return found


def balancing_weights(given: list[Example]) -> Floats:
    """Equal stress and rest within each study and device, so that recognising those earns nothing."""
    counts = Counter((e.recording.study, e.device, e.stressed) for e in given)
    weights = np.array(
        [
            (_WRISTBAND_WEIGHT if e.device == WRISTBAND else 1)
            * (_daily_weight(e.device) if e.recording.is_daily else 1)
            / counts[e.recording.study, e.device, e.stressed]
            for e in given
        ]
    )
    return np.asarray(weights / weights.mean())


def _daily_weight(device: str) -> float:
    """Nothing tells a pulse alone that someone is walking, so such days would teach that no rise is ever stress."""
    return _DAILY_WEIGHT if "acc" in DEVICES[device].needs else 0


def assign_folds(recordings: list[LabelledRecording], count: int, seed: int) -> dict[str, int]:
    """Deal each study's people evenly into the folds."""
    random = np.random.default_rng(seed)
    people: list[str] = []
    for study in sorted({recording.study for recording in recordings}):
        people += random.permutation(sorted({r.person for r in recordings if r.study == study})).tolist()
    if len(people) < count:
        raise InvalidInputError(f"Folds by person need at least {count} people")
    return {person: index % count for index, person in enumerate(people)}

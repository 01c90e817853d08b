"""The windows that a classifier learns from."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from smartstress.errors import InvalidInputError
from smartstress.physiosense.detection.activity import MOTION_MEASURES, ActivityDetector
from smartstress.physiosense.detection.baseline import Baseline
from smartstress.physiosense.detection.inputs import Inputs
from smartstress.physiosense.detection.scoring import judge_windows
from smartstress.physiosense.signal.features import MEASURES
from smartstress.physiosense.signal.series import Floats
from smartstress.physiosense.training.dataset import DEVICES, HEART_RATE_ALONE, WRISTBAND, LabelledRecording
from smartstress.physiosense.training.spans import Span

_WRISTBAND_WEIGHT = 4.0


@dataclass(frozen=True)
class Example:
    recording: LabelledRecording
    device: str
    start: int
    stressed: bool
    inputs: Inputs


def fit_activity(recordings: list[LabelledRecording]) -> ActivityDetector:
    labelled = [
        (features.measures, recording.spans[start].label == "exercise")
        for recording in recordings
        for start, features in recording.windows[WRISTBAND]
        if start in recording.spans and not np.isnan(features.measures[MOTION_MEASURES]).any()
    ]
    if not labelled:
        raise InvalidInputError("Training needs recordings with motion data")
    measures, exercising = (np.array(column) for column in zip(*labelled, strict=True))
    motion = measures[:, MOTION_MEASURES]
    limit = float(np.nanpercentile(measures[~exercising, MEASURES.index("reported_rate")], 97))
    if not exercising.any():  # then only more motion than was ever seen seated can count as exercise
        weights = [1.0, *[0.0] * (motion.shape[1] - 1)]
        return ActivityDetector(weights=weights, bias=-float(motion[:, 0].max()), heart_rate_limit=limit)
    regression = LogisticRegression(max_iter=1000).fit(motion, exercising)
    return ActivityDetector(weights=regression.coef_[0].tolist(), bias=regression.intercept_[0], heart_rate_limit=limit)


def examples(recordings: list[LabelledRecording], activity: ActivityDetector) -> list[Example]:
    """With no model yet to say which windows are aroused, every usable one counts towards the baseline."""
    found = [
        Example(recording, device, reading.start, span.label == "stress", inputs)
        for recording in recordings
        for device, windows in recording.windows.items()
        if device in DEVICES and any(_teaches(span, device) for span in recording.spans.values())
        for reading, _ in judge_windows(windows, activity, lambda _: None, Baseline())
        if (span := recording.spans.get(reading.start)) and _teaches(span, device) and (inputs := reading.inputs)
    ]
    if len({example.stressed for example in found}) < 2:
        raise InvalidInputError("Training needs usable windows of both stress and rest")
    return found


def _teaches(span: Span, device: str) -> bool:
    """With no motion to show it, much exercise reaches the network, which must learn that it is not stress."""
    return span.label != "exercise" or device == HEART_RATE_ALONE


def balancing_weights(given: list[Example]) -> Floats:
    """Equal stress and rest within each study, so that recognising the study earns nothing."""
    seated = (example for example in given if example.recording.spans[example.start].label != "exercise")
    counts = Counter((example.recording.study, example.stressed) for example in seated)
    weights = np.array(
        [
            (_WRISTBAND_WEIGHT if e.device == WRISTBAND else 1) / max(counts[e.recording.study, e.stressed], 1)
            for e in given
        ]
    )
    return np.asarray(weights / weights.mean())


def assign_folds(recordings: list[LabelledRecording], count: int, seed: int) -> dict[str, int]:
    """Deal each study's people evenly into the folds."""
    random = np.random.default_rng(seed)
    people: list[str] = []
    for study in sorted({recording.study for recording in recordings}):
        people += random.permutation(sorted({r.person for r in recordings if r.study == study})).tolist()
    if len(people) < count:
        raise InvalidInputError(f"Folds by person need at least {count} people")
    return {person: index % count for index, person in enumerate(people)}

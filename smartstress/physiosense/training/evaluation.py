"""Measures the training recipe on people and studies that it has not seen, through the code that serves it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from smartstress.physiosense.detection.inputs import SUMMARY, Inputs
from smartstress.physiosense.detection.model import StressModel
from smartstress.physiosense.detection.runs import ScoredWindow
from smartstress.physiosense.detection.scoring import score_windows
from smartstress.physiosense.detection.wearer import Wearer
from smartstress.physiosense.training.dataset import WRISTBAND, LabelledRecording
from smartstress.physiosense.training.examples import assign_folds, balancing_weights
from smartstress.physiosense.training.export import to_served
from smartstress.physiosense.training.fitting import fit
from smartstress.physiosense.training.metrics import Scored

FOLDS = 5


@dataclass
class Outcomes:
    network: dict[str, list[Scored]] = field(default_factory=lambda: defaultdict(list))
    """By device."""
    boosting: list[Scored] = field(default_factory=list)
    """Gradient boosting on the wristband, given the same summary inputs, weights and abstentions."""


def across_people(recordings: list[LabelledRecording], seed: int, progress: Callable[[str], None]) -> Outcomes:
    folds = assign_folds(recordings, FOLDS, seed)
    outcomes = Outcomes()
    for fold in range(FOLDS):
        progress(f"Fold {fold + 1} of {FOLDS}")
        held_out = [recording for recording in recordings if folds[recording.person] == fold]
        train_and_score([r for r in recordings if r not in held_out], held_out, seed, outcomes)
    return outcomes


def across_studies(recordings: list[LabelledRecording], seed: int, progress: Callable[[str], None]) -> Outcomes:
    studies = sorted({recording.study for recording in recordings if not recording.is_daily})
    outcomes = Outcomes()
    for study in studies if len(studies) > 1 else ():
        progress(f"Training without {study}")
        held_out = [recording for recording in recordings if recording.study == study]
        train_and_score([r for r in recordings if r not in held_out], held_out, seed, outcomes)
    return outcomes


def train_and_score(
    training: list[LabelledRecording], held_out: list[LabelledRecording], seed: int, outcomes: Outcomes
) -> None:
    fitted = fit(training, seed)
    model = StressModel(*to_served(fitted))
    on_the_wrist = [example for example in fitted.examples if example.device == WRISTBAND]
    trees = HistGradientBoostingClassifier(max_depth=4, learning_rate=0.06, max_features=0.3, random_state=seed).fit(
        _for_trees([example.inputs for example in on_the_wrist]),
        [example.stressed for example in on_the_wrist],
        sample_weight=balancing_weights(on_the_wrist),
    )
    for recording in held_out:
        for device, windows in recording.windows.items():
            scores = list(score_windows(model, windows, Wearer(recording.zone)))
            kept = [ScoredWindow(s.start, s.status, s.probability, s.threshold) for s in scores]
            outcomes.network[device].append(Scored(recording, kept))
            if device == WRISTBAND:
                inputs = [score.inputs for score in scores if score.inputs]
                boosted = iter(trees.predict_proba(_for_trees(inputs))[:, 1].tolist() if inputs else ())
                same = [w if w.probability is None else w._replace(probability=next(boosted)) for w in kept]
                outcomes.boosting.append(Scored(recording, same))


def _for_trees(inputs: list[Inputs]) -> np.ndarray:
    """Without the strap's measures, which no window of a wristband may have."""
    return np.stack([one.summary for one in inputs])[:, [name != "rmssd" for _, name in SUMMARY]]

"""Measures the training recipe on people it has not seen."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from sklearn.metrics import roc_auc_score

from smartstress.errors import InvalidInputError
from smartstress.physiosense.training.dataset import DEVICES, Example, LabelledRecording, examples
from smartstress.physiosense.training.fitting import fit, stack_inputs

FOLDS = 5
_RESAMPLES = 500


@dataclass(frozen=True)
class Result:
    study: str
    device: str
    people: int
    auroc: float
    """Stress against rest. A window with no probability counts as 0, so abstaining earns nothing."""
    auroc_interval: tuple[float, float]
    """95%, from resampling people."""
    scored: float
    """The share of stress and rest windows that got a probability."""
    exercise_called_stress: float | None


def assign_folds(recordings: list[LabelledRecording], seed: int) -> dict[str, int]:
    """Deal each study's people evenly into the folds."""
    random = np.random.default_rng(seed)
    people: list[str] = []
    for study in sorted({recording.study for recording in recordings}):
        people += random.permutation(sorted({r.person for r in recordings if r.study == study})).tolist()
    if len(people) < FOLDS:
        raise InvalidInputError(f"Evaluation needs at least {FOLDS} people")
    return {person: index % FOLDS for index, person in enumerate(people)}


def evaluate(recordings: list[LabelledRecording], seed: int, progress: Callable[[str], None]) -> list[Result]:
    folds = assign_folds(recordings, seed)
    outcomes: list[tuple[Example, float]] = []
    for fold in range(FOLDS):
        progress(f"Fold {fold + 1} of {FOLDS}")
        activity, ensemble = fit([r for r in recordings if folds[r.person] != fold], seed)
        held_out = examples([r for r in recordings if folds[r.person] == fold], activity)
        if scored := [example for example in held_out if example.inputs]:
            with torch.no_grad():
                outcomes += zip(scored, ensemble(*stack_inputs(scored)).tolist(), strict=True)
        outcomes += [(example, 0.0) for example in held_out if not example.inputs]
    return [
        _summarise([(e, p) for e, p in outcomes if (e.study, e.device) == (study, device)], seed)
        for device in DEVICES
        for study in sorted({example.study for example, _ in outcomes})
    ]


def _summarise(outcomes: list[tuple[Example, float]], seed: int) -> Result:
    seated = [(example, probability) for example, probability in outcomes if example.label != "exercise"]
    exercise = [probability > 0.5 for example, probability in outcomes if example.label == "exercise"]
    stressed = np.array([example.label == "stress" for example, _ in seated])
    if stressed.all() or not stressed.any():
        raise InvalidInputError(f"Evaluation needs both stress and rest in {outcomes[0][0].study}")
    probabilities = np.array([probability for _, probability in seated])
    people, person_of = np.unique([example.person for example, _ in seated], return_inverse=True)
    draws = np.random.default_rng(seed).multinomial(len(people), [1 / len(people)] * len(people), _RESAMPLES)
    resampled = [roc_auc_score(stressed, probabilities, sample_weight=draw[person_of]) for draw in draws]
    low, high = np.nanpercentile(resampled, (2.5, 97.5))
    return Result(
        study=seated[0][0].study,
        device=seated[0][0].device,
        people=len(people),
        auroc=float(roc_auc_score(stressed, probabilities)),
        auroc_interval=(float(low), float(high)),
        scored=float(np.mean([example.inputs is not None for example, _ in seated])),
        exercise_called_stress=float(np.mean(exercise)) if exercise else None,
    )

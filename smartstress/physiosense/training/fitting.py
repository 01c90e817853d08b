"""Fits the activity detector and the networks to a set of recordings."""

from collections import Counter

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from smartstress.errors import InvalidInputError
from smartstress.physiosense.activity import MOTION_MEASURES, ActivityDetector
from smartstress.physiosense.features import MEASURES, TRACES
from smartstress.physiosense.scoring import ABSOLUTE_MEASURES
from smartstress.physiosense.training.dataset import WRISTBAND, Example, LabelledRecording, examples
from smartstress.physiosense.training.network import CnnLstm, Ensemble, Standardise

_MEMBERS = 3
_EPOCHS = 8
_BATCH = 128
_SENSOR_DROPOUT = 0.1
_WRISTBAND_WEIGHT = 3.0
# Sensors that fail one at a time in real wear, by the prefixes of the inputs that they give.
_SENSORS = (("conductance", "sweat"), ("temperature",), ("motion", "posture"), ("heart", "pulse", "beat"))


def fit(recordings: list[LabelledRecording], seed: int) -> tuple[ActivityDetector, Ensemble]:
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # as fast at this size, and the result does not depend on the core count
    activity = _fit_activity(recordings)
    usable = [e for e in examples(recordings, activity) if e.inputs and e.label != "exercise"]
    if len({example.label for example in usable}) < 2:
        raise InvalidInputError("Training needs usable windows of both stress and rest")
    traces, measures = stack_inputs(usable)
    targets = torch.tensor([float(example.label == "stress") for example in usable])
    weights = _weights(usable)
    ensemble = Ensemble(
        _standardiser(traces.numpy(), axis=(0, 2)),
        _standardiser(measures.numpy(), axis=(0,)),
        [CnnLstm(2 * traces.shape[1], 2 * measures.shape[1]) for _ in range(_MEMBERS)],
    )
    batches = -(-len(usable) // _BATCH)
    for member in ensemble.members:
        optimiser = torch.optim.AdamW(member.parameters(), weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=_EPOCHS * batches)
        for _ in range(_EPOCHS):
            for batch in torch.split(torch.randperm(len(usable)), _BATCH):
                some_traces, some_measures = _drop_sensors(traces[batch], measures[batch])
                logits = member(ensemble.standardise_traces(some_traces), ensemble.standardise_measures(some_measures))
                loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, targets[batch], weights[batch])
                optimiser.zero_grad()
                torch.autograd.backward(loss)
                optimiser.step()
                schedule.step()
    return activity, ensemble.eval()


def stack_inputs(scored: list[Example]) -> tuple[Tensor, Tensor]:
    traces, measures = zip(*(example.inputs for example in scored if example.inputs), strict=True)
    return torch.from_numpy(np.stack(traces)), torch.from_numpy(np.stack(measures))


def _fit_activity(recordings: list[LabelledRecording]) -> ActivityDetector:
    labelled = [
        (features.measures, recording.labels[start] == "exercise")
        for recording in recordings
        for start, features in recording.windows[WRISTBAND]
        if start in recording.labels and not np.isnan(features.measures[MOTION_MEASURES]).any()
    ]
    if len({exercising for _, exercising in labelled}) < 2:
        raise InvalidInputError("Training needs motion data with and without exercise, to tell the two apart")
    measures, exercising = (np.array(column) for column in zip(*labelled, strict=True))
    regression = LogisticRegression(max_iter=1000).fit(measures[:, MOTION_MEASURES], exercising)
    return ActivityDetector(
        weights=regression.coef_[0].tolist(),
        bias=float(regression.intercept_[0]),
        heart_rate_limit=float(np.nanpercentile(measures[~exercising, MEASURES.index("heart_rate")], 99.5)),
    )


def _weights(usable: list[Example]) -> Tensor:
    """Equal stress and rest within each study, so that recognising the study earns nothing."""
    counts = Counter((example.study, example.label) for example in usable)
    weights = torch.tensor(
        [(_WRISTBAND_WEIGHT if e.device == WRISTBAND else 1) / counts[e.study, e.label] for e in usable]
    )
    return weights / weights.mean()


def _standardiser(values: np.ndarray, axis: tuple[int, ...]) -> Standardise:
    centre = np.nan_to_num(np.nanmedian(values, axis=axis, keepdims=True))
    scale = np.nan_to_num(np.nanstd(values, axis=axis, keepdims=True)) + 1e-3
    return Standardise(torch.from_numpy(centre), torch.from_numpy(scale))


def _drop_sensors(traces: Tensor, measures: Tensor) -> tuple[Tensor, Tensor]:
    dropped = (torch.rand(len(traces), len(_SENSORS)) < _SENSOR_DROPOUT).float()

    def lost(names: tuple[str, ...]) -> Tensor:
        gives = torch.tensor([[float(name.startswith(sensor)) for name in names] for sensor in _SENSORS])
        return dropped @ gives > 0

    return (
        traces.masked_fill(lost(TRACES)[:, :, None], torch.nan),
        measures.masked_fill(lost(MEASURES + ABSOLUTE_MEASURES), torch.nan),
    )

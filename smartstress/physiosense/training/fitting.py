"""Fits the whole detector to a set of recordings, and looks at no others.

Each network leaves out a share of the people. Its scores for them calibrate the ensemble and choose the threshold.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from smartstress.physiosense.detection.activity import ActivityDetector
from smartstress.physiosense.detection.inputs import SENSORS, SUMMARY
from smartstress.physiosense.signal.features import TRACES
from smartstress.physiosense.training.dataset import WRISTBAND, LabelledRecording
from smartstress.physiosense.training.examples import Example, assign_folds, balancing_weights, examples, fit_activity
from smartstress.physiosense.training.metrics import Scored, choose_threshold
from smartstress.physiosense.training.network import CnnLstm, Ensemble, Standardise, fill_missing

MEMBERS = 5
STEPS = 300
_BATCH = 128
# Pulse shape and temperature are hidden often: under stress they move one way in one study, and not in the other.
_SENSOR_DROPOUT = torch.tensor([0.5 if sensor in ("pulse", "temperature") else 0.1 for sensor in SENSORS])
# Hiding the recent past teaches that stress which has stopped rising is still stress.
_ONSET_DROPOUT = 0.3
_GAIN_JITTER = 0.3
_NOISE = 0.2

_SENSOR_TRACES = torch.tensor([[float(name.startswith(sensor)) for name in TRACES] for sensor in SENSORS.values()])
_SENSOR_SUMMARY = torch.tensor([[float(name.startswith(sensor)) for _, name in SUMMARY] for sensor in SENSORS.values()])
_ONSET = torch.tensor([view == "onset" for view, _ in SUMMARY])


@dataclass(frozen=True)
class Fitted:
    activity: ActivityDetector
    ensemble: Ensemble
    threshold: float
    seed: int
    recordings: list[LabelledRecording]
    examples: list[Example]


def fit(recordings: list[LabelledRecording], seed: int) -> Fitted:
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # as fast at this size, and the result does not depend on the core count
    activity = fit_activity(recordings)
    usable = examples(recordings, activity)
    raw_traces, raw_summary = (np.stack(part) for part in zip(*(example.inputs for example in usable), strict=True))
    wristband = np.array([example.device == WRISTBAND for example in usable])
    scalers = _standardiser(raw_traces[wristband], (0, 2)), _standardiser(raw_summary[wristband], (0,))
    traces = scalers[0](torch.from_numpy(raw_traces))
    summary = scalers[1](torch.from_numpy(raw_summary))
    stressed = torch.tensor([float(example.stressed) for example in usable])
    weights = torch.from_numpy(balancing_weights(usable))

    folds = assign_folds([example.recording for example in usable], MEMBERS, seed)
    members = []
    logits = torch.zeros(len(usable))
    for fold in range(MEMBERS):
        unseen = torch.tensor([folds[example.recording.person] == fold for example in usable])
        members.append(_train(traces, summary, stressed, weights * ~unseen))
        with torch.no_grad():
            logits[unseen] = members[-1](*fill_missing(traces[unseen], summary[unseen]))

    column = logits.numpy()[wristband, None]
    platt = LogisticRegression().fit(column, stressed.numpy()[wristband])
    calibrated = platt.predict_proba(column)[:, 1].tolist()
    threshold = choose_threshold(_by_recording([e for e in usable if e.device == WRISTBAND], calibrated))
    ensemble = Ensemble(*scalers, members, float(platt.coef_[0, 0]), float(platt.intercept_[0]))
    return Fitted(activity, ensemble.eval(), threshold, seed, recordings, usable)


def _train(traces: Tensor, summary: Tensor, stressed: Tensor, weights: Tensor) -> CnnLstm:
    network = CnnLstm()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=STEPS)
    for batch in torch.multinomial(weights, STEPS * _BATCH, replacement=True).view(STEPS, _BATCH):
        logits = network(*fill_missing(*_augment(traces[batch], summary[batch])))
        optimiser.zero_grad()
        torch.autograd.backward(torch.nn.functional.binary_cross_entropy_with_logits(logits, stressed[batch]))
        optimiser.step()
        schedule.step()
    return network.eval()


def _augment(traces: Tensor, summary: Tensor) -> tuple[Tensor, Tensor]:
    """People react more or less strongly in each sensor, and sensors fail one at a time."""
    gain = (torch.randn(len(traces), len(SENSORS)) * _GAIN_JITTER).exp()
    lost = (torch.rand(len(traces), len(SENSORS)) < _SENSOR_DROPOUT).float()
    traces = traces * (gain @ _SENSOR_TRACES)[:, :, None]
    summary = summary * (gain @ _SENSOR_SUMMARY) + torch.randn_like(summary) * _NOISE
    summary = summary.masked_fill((torch.rand(len(summary), 1) < _ONSET_DROPOUT) & _ONSET, 0)
    return (
        traces.masked_fill((lost @ _SENSOR_TRACES > 0)[:, :, None], torch.nan),
        summary.masked_fill(lost @ _SENSOR_SUMMARY > 0, torch.nan),
    )


def _standardiser(values: np.ndarray, axis: tuple[int, ...]) -> Standardise:
    """By percentiles, since a few artefacts would stretch a standard deviation."""
    low, centre, high = np.nan_to_num(np.nanpercentile(values, (10, 50, 90), axis, keepdims=True)).astype(np.float32)
    return Standardise(torch.from_numpy(centre), torch.from_numpy((high - low) / 2.56 + 1e-3))


def _by_recording(scored: list[Example], probabilities: list[float]) -> list[Scored]:
    grouped: dict[LabelledRecording, dict[int, float]] = defaultdict(dict)
    for example, probability in zip(scored, probabilities, strict=True):
        grouped[example.recording][example.start] = probability
    return [Scored(recording, scores) for recording, scores in grouped.items()]

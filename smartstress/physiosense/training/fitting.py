"""Fits the whole detector to a set of recordings, and looks at no others.

Each network leaves out a share of the people. Its scores for them calibrate the ensemble and choose the threshold.
"""

import warnings
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from smartstress.physiosense.detection.activity import ActivityDetector
from smartstress.physiosense.detection.inputs import SENSORS, SUMMARY, TRACE_LENGTH, TRACES
from smartstress.physiosense.detection.threshold import Thresholds
from smartstress.physiosense.training.dataset import WRISTBAND, LabelledRecording
from smartstress.physiosense.training.examples import Example, assign_folds, balancing_weights, examples, fit_activity
from smartstress.physiosense.training.network import (
    LONG,
    LONG_CLIP,
    CnnLstm,
    Ensemble,
    LongBaseline,
    Standardise,
    lacks_skin,
)
from smartstress.physiosense.training.thresholds import choose_thresholds

MEMBERS = 5
STEPS = 900
_BATCH = 128
# Pulse shape and temperature are hidden often: under stress they move one way in one study, and not in the other.
_SENSOR_DROPOUT = torch.tensor([0.5 if sensor in ("pulse", "temperature") else 0.1 for sensor in SENSORS])
# Hiding the recent past teaches that stress which has stopped rising is still stress.
_ONSET_DROPOUT = 0.3
_GAIN_JITTER = 0.3
_NOISE = 0.2
# The daily labels are too few and too weak to teach the hidden layers much. But a pattern that is common in an
# ordinary day is poor evidence of stress, so their output is penalised for varying there.
_DAILY_STEADINESS = 0.2
_RIDGE = 1.0
# Unreported stress and late ratings flatten the slope that is fitted to the daily labels.
_WEAK_LABEL_GAIN = 2
# Probabilities assume that this share of windows is stress. A raised pulse has more other causes.
_PREVALENCE = 0.25
_PREVALENCE_BY_PULSE = 0.15

_SENSOR_TRACES = torch.tensor([[float(name.startswith(sensor)) for name in TRACES] for sensor in SENSORS.values()])
_SENSOR_SUMMARY = torch.tensor([[float(name.startswith(sensor)) for _, name in SUMMARY] for sensor in SENSORS.values()])
_ONSET = torch.tensor([view == "onset" for view, _ in SUMMARY])
_LONG_MEASURES = np.array([SUMMARY[place][1] for place in LONG])


@dataclass(frozen=True)
class Fitted:
    activity: ActivityDetector
    ensemble: Ensemble
    thresholds: Thresholds
    seed: int
    recordings: list[LabelledRecording]
    examples: list[Example]


class _Table(NamedTuple):
    """A row for each example."""

    traces: Tensor
    summary: Tensor
    targets: Tensor
    is_daily: Tensor
    is_daily_wristband: Tensor


def fit(recordings: list[LabelledRecording], seed: int) -> Fitted:
    activity = fit_activity(recordings)
    usable = examples(recordings, activity)
    return Fitted(activity, *fit_network(usable, seed), seed, recordings, usable)


def fit_network(usable: list[Example], seed: int) -> tuple[Ensemble, Thresholds]:
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # as fast at this size, and the result does not depend on the core count
    raw_traces, raw_summary = (np.stack(part) for part in zip(*(example.inputs for example in usable), strict=True))
    wristband = np.array([example.device == WRISTBAND for example in usable])
    daily = np.array([example.recording.is_daily for example in usable])
    stressed = np.array([example.stressed for example in usable])
    scalers = (
        _standardiser(raw_traces, wristband & ~daily, (0, 2)),
        _standardiser(raw_summary, wristband & ~daily, (0,)),
    )
    # The laboratory sets the scale of what is brief, and all recordings that of the long baseline.
    scalers[1].centre[:, LONG] = 0
    scalers[1].scale[:, LONG] = _standardiser(raw_summary[:, LONG], wristband, (0,)).scale
    table = _Table(
        scalers[0](torch.from_numpy(raw_traces)),
        scalers[1](torch.from_numpy(raw_summary)),
        torch.tensor([float(example.target) for example in usable]),
        torch.from_numpy(daily),
        torch.from_numpy(daily & wristband),
    )
    weights = balancing_weights(usable)
    # A laboratory's hour says little of a baseline over days, so it is used only where there is nothing else.
    has_ratings = bool(stressed[daily & wristband].any())
    for_skin = daily & wristband if has_ratings else wristband
    long = table.summary[:, LONG].nan_to_num().clamp(-LONG_CLIP, LONG_CLIP).numpy()
    of_skin = _LONG_MEASURES == "conductance"
    long_weights = _long_weights(long * of_skin, stressed, weights * for_skin)
    long_weights += _long_weights(long * ~of_skin, stressed, weights * ~wristband)
    long_baseline = LongBaseline(torch.from_numpy(long_weights).float())

    folds = assign_folds([example.recording for example in usable], MEMBERS, seed)
    members = []
    logits = torch.zeros(len(usable))
    for fold in range(MEMBERS):
        unseen = torch.tensor([folds[example.recording.person] == fold for example in usable])
        members.append(_train(table, long_baseline, torch.from_numpy(weights) * ~unseen))
        with torch.no_grad():
            logits[unseen] = members[-1](table.traces[unseen], table.summary[unseen])

    if has_ratings:  # only now, or the hidden layers would learn to take it back
        long_baseline.weights[:, 0] *= _WEAK_LABEL_GAIN
    logits += long_baseline(table.summary)

    without_skin = lacks_skin(table.summary).numpy()
    studies = np.array([example.recording.study for example in usable])
    # In daily life a pulse told nothing of stress. Calibrated there, it would not even show that it was raised.
    of_pulse = ~wristband & ~daily
    calibration = torch.tensor(
        [
            _calibration(logits.numpy(), stressed, np.where(chosen, studies, ""), prevalence)
            for chosen, prevalence in ((~without_skin, _PREVALENCE), (of_pulse, _PREVALENCE_BY_PULSE))
        ]
    )
    slopes, shifts = calibration[without_skin.astype(int)].T
    thresholds = choose_thresholds(usable, (logits * slopes + shifts).sigmoid().tolist())
    return Ensemble(scalers, members, long_baseline, calibration).eval(), thresholds


def _calibration(logits: np.ndarray, stressed: np.ndarray, studies: np.ndarray, prevalence: float) -> list[float]:
    """A slope and a shift. Each study that has both kinds of window counts the same, and "" is left out."""
    weights = np.zeros(len(logits))
    for study in np.unique(studies[studies != ""]):
        sides = [(studies == study) & side for side in (stressed, ~stressed)]
        if all(side.any() for side in sides):
            for side, share in zip(sides, (prevalence, 1 - prevalence), strict=True):
                weights[side] = share * len(logits) / side.sum()
    if not weights.any():
        return [1.0, 0.0]
    platt = LogisticRegression().fit(logits[:, None], stressed, sample_weight=weights)
    return [float(platt.coef_[0, 0]), float(platt.intercept_[0])]


def _long_weights(long: np.ndarray, stressed: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Stress raises pulse and sweat, and lowers variability. A strong ridge shares the weight among the views."""
    used = weights > 0
    if len(set(stressed[used])) < 2:
        return np.zeros(long.shape[1])
    long, stressed, weights = long[used], stressed[used], weights[used] / weights[used].mean()
    ridge = LogisticRegression(C=1 / (_RIDGE * len(long))).fit(long, stressed, sample_weight=weights)
    signs = np.where(_LONG_MEASURES == "rmssd", -1, 1)
    direction = (ridge.coef_[0] * signs).clip(0) * signs
    scale = LogisticRegression(C=1e6).fit((long @ direction)[:, None], stressed, sample_weight=weights).coef_[0, 0]
    return np.asarray(direction * max(scale, 0))


def _train(table: _Table, long_baseline: LongBaseline, weights: Tensor) -> CnnLstm:
    network = CnnLstm()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=STEPS)
    for batch in torch.multinomial(weights, STEPS * _BATCH, replacement=True).view(STEPS, _BATCH):
        traces, summary = _augment(table.traces[batch], table.summary[batch], table.is_daily[batch])
        own = network(traces, summary)
        loss = torch.nn.functional.binary_cross_entropy_with_logits(own + long_baseline(summary), table.targets[batch])
        if len(in_daily_life := own[table.is_daily_wristband[batch]]) > 1:
            loss = loss + _DAILY_STEADINESS * in_daily_life.var()
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
    return network.eval()


def _augment(traces: Tensor, summary: Tensor, is_daily: Tensor) -> tuple[Tensor, Tensor]:
    """People react more or less strongly in each sensor, and sensors fail one at a time."""
    gain = (torch.randn(len(traces), len(SENSORS)) * _GAIN_JITTER).exp()
    lost = (torch.rand(len(traces), len(SENSORS)) < _SENSOR_DROPOUT).float()
    lost[is_daily, list(SENSORS).index("motion")] = 0  # which is what explains a day's reactions
    traces = traces * (gain @ _SENSOR_TRACES)[:, :, None]
    summary = summary * (gain @ _SENSOR_SUMMARY) + torch.randn_like(summary) * _NOISE
    summary = summary.masked_fill((torch.rand(len(summary), 1) < _ONSET_DROPOUT) & _ONSET, 0)
    # Half begin at a random point, or their length would show how long ago the recording began.
    before_start = torch.arange(TRACE_LENGTH) < torch.randint(-TRACE_LENGTH, TRACE_LENGTH - 2, (len(traces), 1, 1))
    return (
        traces.masked_fill((lost @ _SENSOR_TRACES > 0)[:, :, None] | before_start, torch.nan),
        summary.masked_fill(lost @ _SENSOR_SUMMARY > 0, torch.nan),
    )


def _standardiser(values: np.ndarray, chosen: np.ndarray, axis: tuple[int, ...]) -> Standardise:
    """By percentiles, since a few artefacts would stretch a standard deviation. What the chosen lack, the rest set."""
    with warnings.catch_warnings(action="ignore"):  # of a measure that is never known
        own, other = (
            np.nan_to_num(np.nanpercentile(part, (10, 50, 90), axis, keepdims=True))
            for part in (values[chosen][::3], values[::7])
        )
    low, centre, high = np.where(own[2] > own[0], own, other).astype(np.float32)
    return Standardise(torch.from_numpy(centre), torch.from_numpy(np.where(high > low, (high - low) / 2.56, 1)))

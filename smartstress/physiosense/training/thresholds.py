"""Chooses the thresholds from which every wearer starts, from scores of people whom the networks did not see."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeAlias

from smartstress.physiosense.detection.informed import Basis
from smartstress.physiosense.detection.runs import ScoredWindow, episodes_of
from smartstress.physiosense.detection.threshold import Defaults, Thresholds, episodes_an_hour
from smartstress.physiosense.signal.windows import STEP
from smartstress.physiosense.training.dataset import WRISTBAND, LabelledRecording
from smartstress.physiosense.training.examples import DAILY_WINDOWS_APART, Example
from smartstress.physiosense.training.metrics import Scored, episode_counts, hours_of

_MOST_FALSE_AN_HOUR_OF_REST = 0.5

_Scores: TypeAlias = dict[LabelledRecording, dict[int, float]]


def choose_thresholds(examples: list[Example], probabilities: list[float]) -> Thresholds:
    """They must suit every study of daily life, and those for a pulse alone every device that gives one."""
    grouped: dict[str, _Scores] = defaultdict(lambda: defaultdict(dict))
    for example, probability in zip(examples, probabilities, strict=True):
        for offset in range(DAILY_WINDOWS_APART if example.recording.is_daily else 1):
            grouped[example.device][example.recording][example.start + offset * STEP] = probability
    skin = _defaults("skin", grouped.pop(WRISTBAND))
    others = [_defaults("heart", scores) for scores in grouped.values()] or [skin]
    heart = Defaults(at_first=max(one.at_first for one in others), daily=max(one.daily for one in others))
    return {"skin": skin, "heart": heart}


def _defaults(basis: Basis, scored: _Scores) -> Defaults:
    def at(threshold: float, *, daily: bool) -> Iterable[Scored]:
        for recording, scores in scored.items():
            if recording.is_daily == daily:
                yield Scored(recording, [ScoredWindow(start, "ok", p, threshold) for start, p in scores.items()])

    def is_rare_at_rest(threshold: float) -> bool:
        counts = [episode_counts(item) for item in at(threshold, daily=False)]
        return sum(c.false for c in counts) <= _MOST_FALSE_AN_HOUR_OF_REST * sum(c.hours_of_rest for c in counts)

    def is_rare_in_a_day(threshold: float) -> bool:
        spare: dict[str, float] = defaultdict(float)
        for item in at(threshold, daily=True):
            allowed = episodes_an_hour(basis) * hours_of(len(item.windows))
            spare[item.recording.study] += allowed - len(episodes_of(item.windows))
        return all(left >= 0 for left in spare.values())

    at_first = lowest_for_which(is_rare_at_rest)
    return Defaults(at_first=at_first, daily=max(lowest_for_which(is_rare_in_a_day), at_first))


def lowest_for_which(is_allowed: Callable[[float], bool]) -> float:
    """From the top, since a very low threshold also gives few episodes, each of them endless."""
    chosen = 0.95
    for threshold in (level / 100 for level in range(94, 29, -1)):
        if not is_allowed(threshold):
            break
        chosen = threshold
    return chosen

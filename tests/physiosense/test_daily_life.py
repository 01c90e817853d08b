"""The long baseline, sleep and the threshold, over simulated days."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from smartstress.bundled import bundled_folder
from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.detection.runs import ScoredWindow, episodes_of
from smartstress.physiosense.detection.scoring import score_recording
from smartstress.physiosense.detection.threshold import Defaults, EpisodeCounts, episodes_an_hour
from smartstress.physiosense.detection.wearer import Wearer
from smartstress.physiosense.signal.series import MINUTE, Series, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.physiosense.signal.windows import BLOCK, STEP
from tests.support.days import HOUR, wear

NOON = to_micros(datetime(2027, 3, 1, 12, tzinfo=UTC))
ABOUT = {"steps": 12}


def scored(signals, zone=UTC):
    return list(score_recording(load_model(bundled_folder("models")), signals, Wearer(zone)))


def statuses(scores, first_hour, last_hour):
    return {score.status for score in scores if first_hour * HOUR <= score.start - NOON < last_hour * HOUR}


@pytest.mark.parametrize("gap_days", [1, 90])
def test_someone_who_puts_the_band_on_while_stressed_is_compared_with_earlier_days(gap_days):
    before = (180, 70, {"eda": 0.8}), (gap_days * 24 * 60, None)
    usual, sweating = (scored(wear(NOON, *before, (15, 70, {"eda": eda})))[-57:] for eda in (0.8, 5))
    assert {score.status for score in usual + sweating} == {"ok"}
    assert max(score.probability for score in usual) < 0.35 < 0.7 < min(score.probability for score in sweating)


def test_the_usual_pulse_depends_on_the_activity_and_the_time_of_day():
    day = (60, 65), (60, 90, ABOUT), (120, None), (240, 80), (16 * 60, None)
    *_, sitting = scored(wear(NOON, *day[:2], (5, 90)))
    *_, strolling = scored(wear(NOON, *day[:2], (5, 90, ABOUT)))
    assert sitting.above_usual["heart_rate"] > 20 > 5 > strolling.above_usual["heart_rate"]
    at_noon, in_the_evening = (scored(wear(NOON, *day * 3, (hours * 60, None), (2, 80)))[-1] for hours in (0, 5))
    assert at_noon.above_usual["heart_rate"] > in_the_evening.above_usual["heart_rate"] + 3


def test_a_few_steps_change_nothing_but_a_pulse_while_strolling_is_not_raised_at_rest():
    still, few, strolling = (scored(wear(NOON, (10, 70), (5, 100, {"steps": n})))[-1].probability for n in (0, 6, 20))
    assert still == few > 0.3 > 0.18 > strolling


def test_a_band_whose_skin_sensor_drops_out_is_not_taken_for_a_new_one():
    assert scored(wear(NOON, (150, 70, {"eda": 1}), (3, 70)))[-1].threshold > 0.5


def test_a_racing_pulse_on_a_moving_wrist_is_not_raised_at_rest():
    signals = wear(NOON, (10, 70), (6, 160))
    still = simulate(NOON, 16)["acc"]
    seconds = (still.times - NOON) / 1e6
    swing = (seconds % 10 < 7) * 0.1 * np.sin(11 * seconds)
    resting, moving = (
        scored(signals | {"acc": Series.of(still.times, still.values + n * swing[:, None])}) for n in (0, 1)
    )
    assert resting[-1].probability > 0.3 > 0.18 > moving[-1].probability


def test_sleep_has_its_own_status_and_does_not_become_the_usual():
    night = (120, 56), (20, 70), (160, 55)
    scores = scored(wear(NOON + 9 * HOUR, (180, 75, ABOUT), *night, (30, 75, ABOUT)))
    assert statuses(scores, 12.5, 16.9) == {"asleep"}
    assert statuses(scores, 17.2, 18) == {"ok"}
    assert scores[-1].above_usual["heart_rate"] == pytest.approx(0, abs=2)
    assert episodes_of(ScoredWindow(s.start, s.status, s.probability, s.threshold) for s in scores) == []


def test_a_night_worker_is_scored_at_night_and_found_asleep_by_day():
    scores = scored(wear(NOON + 14 * HOUR, (360, 78, ABOUT), (60, None), (120, 56)))
    assert (statuses(scores, 14.1, 20), statuses(scores, 21.5, 23)) == ({"ok"}, {"asleep"})


@pytest.mark.parametrize(("zone", "status"), [("UTC", "ok"), ("Asia/Tokyo", "asleep")])
def test_sitting_quietly_is_sleep_only_in_the_wearers_night(zone, status):
    assert statuses(scored(wear(NOON, (180, 76, ABOUT), (60, 68)), ZoneInfo(zone)), 3.5, 4) == {status}


def test_reported_sleep_counts_from_the_first_minute():
    assert statuses(scored(wear(NOON, (10, 90, {"asleep": 1}))), 0, 1) == {"asleep"}


def two_weeks_of_scores(spread, daily_budget):
    """Returns the episodes in 16 hours of the second week. The scores wander, with their own spread in log odds."""
    random, counts, defaults = np.random.default_rng(0), EpisodeCounts(), Defaults(at_first=0.35, daily=0.6)
    windows = np.arange(14 * 16 * HOUR // STEP)
    wandering = np.interp(windows, windows[:: 15 * MINUTE // STEP], random.normal(size=len(windows) // 60))
    judged = []
    for start, probability in zip((windows * STEP).tolist(), 1 / (1 + np.exp(1.2 - spread * wandering)), strict=True):
        if start % BLOCK == 0:
            counts.close()
            own = counts.own_threshold(episodes_an_hour("skin", daily_budget))
        judged.append(ScoredWindow(start, "ok", probability, counts.threshold(defaults, own, counts.windows)))
        counts.add(start, probability)
    return len(episodes_of(judged[len(judged) // 2 :])) / 7


@pytest.mark.parametrize(("spread", "daily_budget"), [(1, 3), (2.5, 3), (2.5, 1), (2.5, 6)])
def test_mild_and_strong_responders_are_asked_about_as_often_as_their_budget_says(spread, daily_budget):
    assert two_weeks_of_scores(spread, daily_budget) == pytest.approx(daily_budget, rel=0.35)


def test_someone_with_calm_days_is_not_asked_just_to_fill_the_budget():
    assert two_weeks_of_scores(0.15, 3) == 0

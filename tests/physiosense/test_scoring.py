import re
import shutil

import numpy as np
import pytest
from scipy import ndimage

from smartstress.bundled import bundled_folder
from smartstress.errors import UnavailableError
from smartstress.physiosense.detection.explanation import drivers
from smartstress.physiosense.detection.model import WEIGHTS_FILE, load_model
from smartstress.physiosense.detection.scoring import all_window_starts, describe_windows, score_recording
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.features import MEASURES, window_features
from smartstress.physiosense.signal.series import SECOND, Series, shifted, sliced
from smartstress.physiosense.signal.simulation import simulate

MINUTE = 60 * SECOND
START = 1_800_000_000 * SECOND


def scores(signals):
    return [(r.status, p) for r, p in score_recording(load_model(bundled_folder("models")), signals)]


def test_stress_scores_above_rest_after_three_minutes_of_calibration():
    result = scores(simulate(START, 12, stress=[(8, 12)]))
    assert [status for status, _ in result[:9]] == ["calibrating"] * 8 + ["ok"]
    assert np.mean([p for _, p in result[8:28]]) < 0.6 < 0.8 < np.mean([p for _, p in result[33:]])


def test_a_score_depends_on_neither_the_future_nor_the_clock():
    signals = simulate(START, 12, stress=[(8, 12)])
    whole = scores(signals)
    assert scores(sliced(signals, START, START + 9 * MINUTE)) == whole[:33]
    assert scores(shifted(signals, 98_765 * MINUTE)) == whole


def test_elapsed_time_is_not_an_input():
    """One minute of rest, over and over, scores the same after ten minutes as after two hours."""
    minute = simulate(START, 1)
    looped = {c: Series.join([shifted(minute, n * MINUTE)[c] for n in range(120)]) for c in minute}
    result = [probability for _, probability in scores(looped)]
    assert result[-4] == pytest.approx(result[41], abs=0.005)


@pytest.mark.parametrize("channels", [("bvp", "eda", "temp", "acc", "hr"), ("hr", "acc"), ("hr",)])
def test_two_hours_of_stress_do_not_become_the_baseline(channels):
    signals = simulate(START, 130, stress=[(10, 130)])
    result = [probability for _, probability in scores({channel: signals[channel] for channel in channels})]
    calm, early, late = np.mean(result[10:35]), np.mean(result[64:104]), np.mean(result[-40:])
    assert late > max(calm + 0.15, early - 0.1)


def test_the_baseline_starts_afresh_after_the_band_was_off():
    first, second = simulate(START, 5), simulate(START + 45 * MINUTE, 5, seed=1)
    assert scores({channel: Series.join([first[channel], second[channel]]) for channel in first})[17:] == scores(second)


def test_one_heart_rate_every_ten_seconds_is_scored():
    result = scores({"hr": simulate(START, 12, stress=[(8, 12)])["hr"][::10]})
    assert {status for status, _ in result[8:]} == {"ok"}
    assert result[-1][1] > result[20][1] + 0.2


def test_recovery_from_exercise_is_active_for_a_few_minutes():
    statuses = [status for status, _ in scores(simulate(START, 16, exercise=[(5, 10)]))]
    assert set(statuses[20:50]) == {"active"}
    assert statuses[-1] == "ok"


@pytest.mark.parametrize(
    ("reacting", "driver"),
    [(("bvp", "hr"), "heart rate 2[0-4] above your usual"), (("eda",), "sweat at the wrist higher than your usual")],
)
def test_only_the_sensor_that_reacted_is_named_as_the_driver(reacting, driver):
    stressed, model = simulate(START, 9, stress=[(5, 9)]), load_model(bundled_folder("models"))
    signals = simulate(START, 9) | {channel: stressed[channel] for channel in reacting}
    *_, last = score_recording(model, signals)
    (named,) = drivers(model, last.reading)
    assert re.fullmatch(driver, named)


def test_steps_show_walking_where_there_is_no_motion_sensor():
    heart = simulate(START, 6)["hr"]
    steps = Series(heart.times[::60], np.array([0, 0, 0, 0, 90, 90], dtype="f4"))
    assert scores({"hr": heart, "steps": steps})[-1] == ("active", None)


@pytest.mark.parametrize(
    ("channel", "fault", "reason"),
    [
        ("bvp", lambda values: values.clip(-20, 20), "saturated"),
        (
            "bvp",
            lambda values: ndimage.gaussian_filter1d(np.random.default_rng(0).normal(size=len(values)), 2),
            "covered",
        ),
        ("eda", lambda values: values * 0 + 3, "flat"),
        ("eda", lambda values: values + 92, "saturated"),
        ("eda", lambda values: values / 1000, "on the skin"),
        ("acc", lambda values: values * 9.81, "not in g"),
        ("temp", lambda values: values + 200, "implausibly high"),
    ],
)
def test_a_faulty_sensor_is_found_and_does_not_void_the_others(channel, fault, reason):
    signals = simulate(START, 5)
    signals[channel] = Series.of(signals[channel].times, fault(signals[channel].values))
    problems = window_features(sliced(signals, START, START + MINUTE), START).problems
    assert (list(problems), reason in problems[channel]) == ([channel], True)
    assert scores(signals)[-1][0] == "ok"


def test_a_real_covered_pulse_sensor_is_found(data_dir):
    def share_refused(name):
        signals = read_recording(data_dir / f"wearable/hongn/{name}_stress.zip").signals
        return np.mean(["bvp" in f.problems for _, f in describe_windows(signals, all_window_starts(signals))])

    assert share_refused("f07") > 0.5 > 0.05 > share_refused("f06")


def test_heart_rate_comes_from_the_pulse_wave_not_the_bands_estimate():
    window = simulate(START, 1)
    window["hr"] = Series(window["hr"].times, window["hr"].values + 50)
    assert window_features(window, START).measures[MEASURES.index("heart_rate")] == pytest.approx(68, abs=3)


@pytest.mark.parametrize("pulse", [np.zeros, lambda count: np.random.default_rng(0).normal(size=count)])
def test_a_band_that_is_not_worn_gets_no_probability(pulse):
    signals = simulate(START, 5)
    signals["bvp"] = Series.of(signals["bvp"].times, pulse(len(signals["bvp"])))
    signals["eda"] = Series(signals["eda"].times, signals["eda"].values * 0)
    assert set(scores(signals)) == {("poor_signal", None)}


def test_altered_weights_are_refused(tmp_path):
    folder = shutil.copytree(bundled_folder("models"), tmp_path / "models")
    (folder / WEIGHTS_FILE).write_bytes(b"other")
    with pytest.raises(UnavailableError, match="checksum"):
        load_model(folder)


@pytest.mark.parametrize(
    ("stuck", "status"),
    [
        ({"eda": 0, "temp": 18}, "poor_signal"),
        ({"eda": 0, "bvp": None}, "poor_signal"),
        ({"eda": 0}, "ok"),
        ({"temp": 18}, "ok"),
    ],
)
def test_two_sensors_must_agree_that_the_band_is_off_and_one_is_named(stuck, status):
    signals = simulate(START, 4)
    for channel, value in stuck.items():
        values = signals[channel].values
        signals[channel] = Series(signals[channel].times, np.sign(values) if value is None else values * 0 + value)
    *_, (last, _) = score_recording(load_model(bundled_folder("models")), signals)
    assert (last.status, [channel for channel in stuck if channel not in last.reason]) == (status, [])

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
    return [(s.status, s.probability) for s in score_recording(load_model(bundled_folder("models")), signals)]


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
    assert late > max(calm + 0.15, early - 0.2)


def test_measures_do_not_depend_on_which_windows_are_worked_out_together():
    signals, other = simulate(START, 12, stress=[(4, 8)], exercise=[(9, 11)]), simulate(START, 2, seed=1)
    starts = all_window_starts(signals)
    together = window_features([(other, [START]), ({"hr": other["hr"]}, [START]), (signals, starts)])[2:]
    np.testing.assert_equal(together, [window_features([(signals, [start])])[0] for start in starts])


def beats(variation_ms, rate=70, minutes=8):
    return 60 / rate + np.random.default_rng(0).normal(0, variation_ms / 1000, minutes * rate)


def strap(*intervals):
    intervals = np.concatenate(intervals)
    return {"ibi": Series.of(START + (np.cumsum(intervals) * SECOND).astype(np.int64), intervals)}


def test_variability_is_taken_from_real_beats_and_not_from_missed_or_made_up_ones():
    def rmssd(intervals):
        return 1000 * np.exp(window_features([(strap(intervals), [START])])[0].measures[MEASURES.index("rmssd")])

    real = beats(30)
    assert rmssd(real) == pytest.approx(30 * 2**0.5, rel=0.2)
    assert rmssd(np.where(np.arange(len(real)) % 20, real, 2 * real)) == pytest.approx(rmssd(real), rel=0.15)
    assert np.isnan(rmssd(beats(0)))


def test_at_the_same_raised_pulse_less_variable_beats_score_higher():
    rigid, supple = (np.mean([p for _, p in scores(strap(beats(35), beats(ms, 82)))[-20:]]) for ms in (8, 35))
    assert rigid > supple + 0.02


def test_a_pulse_that_has_fallen_never_scores_near_the_threshold():
    result = scores(strap(beats(35, 85), beats(5, 65)))
    assert (
        max(p for _, p in result[-20:])
        < 0.6 * load_model(bundled_folder("models")).manifest.thresholds["heart"].at_first
    )


def test_someone_who_gestures_is_scored_and_someone_who_walks_on_is_not():
    signals = simulate(START, 12, stress=[(6, 12)])
    times, still = signals["acc"].times, signals["acc"].values
    seconds = (times - START) / SECOND

    def last_score(swing, share):
        moving = (seconds > 360) & (seconds % 10 < 10 * share)
        arm = moving * swing * np.sin(2 * np.pi * 1.8 * seconds)
        return scores(signals | {"acc": Series.of(times, still + arm[:, None])})[-1]

    status, probability = last_score(0.15, 0.5)
    assert (status, probability > 0.5) == ("ok", True)
    assert last_score(0.15, 1) == ("active", None)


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
    (named,) = drivers(model, last)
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
    problems = window_features([(signals, [START])])[0].problems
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
    assert window_features([(window, [START])])[0].measures[MEASURES.index("heart_rate")] == pytest.approx(68, abs=3)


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
    *_, last = score_recording(load_model(bundled_folder("models")), signals)
    assert (last.status, [channel for channel in stuck if channel not in last.reason]) == (status, [])

import shutil

import numpy as np
import pytest

from smartstress.bundled import bundled_folder
from smartstress.errors import UnavailableError
from smartstress.physiosense.features import MEASURES, window_features
from smartstress.physiosense.model import WEIGHTS_FILE, load_model
from smartstress.physiosense.scoring import score_recording
from smartstress.physiosense.signals import SECOND, Series, shifted, sliced
from smartstress.physiosense.simulation import simulate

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
    """The same 45 minutes end in the same scores, whether they are the first of the day or follow 20 others."""
    signals = simulate(START, 65, stress=[(60, 65)])
    assert scores(sliced(signals, START + 20 * MINUTE, START + 65 * MINUTE))[-40:] == scores(signals)[-40:]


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


def test_one_bad_sensor_does_not_void_the_others():
    signals = simulate(START, 5)
    signals["temp"] = Series(signals["temp"].times, signals["temp"].values + 200)
    without = {channel: series for channel, series in signals.items() if channel != "temp"}
    assert scores(signals) == scores(without)
    assert scores(signals)[-1][0] == "ok"


def test_altered_weights_are_refused(tmp_path):
    folder = shutil.copytree(bundled_folder("models"), tmp_path / "models")
    (folder / WEIGHTS_FILE).write_bytes(b"other")
    with pytest.raises(UnavailableError, match="checksum"):
        load_model(folder)

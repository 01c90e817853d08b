"""Files in the layouts of public bug reports and exports, each beside a plain table of the same readings."""

from collections import Counter
from datetime import UTC, datetime

import numpy as np
import pytest

from smartstress.errors import InvalidInputError
from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.detection.scoring import score_recording
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.ingest.coverage import why_unscored
from smartstress.physiosense.signal.series import SECOND
from smartstress.settings import Settings


@pytest.fixture
def read(data_dir):
    return lambda name: read_recording(
        data_dir / "imports" / name, timezone=UTC, start=datetime(2026, 3, 14, 9, tzinfo=UTC)
    )


def scores(recording):
    found = score_recording(load_model(Settings().models_dir), recording.signals)
    return [(score.start, score.status, score.probability) for score in found]


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("apple_long_step_record.xml", ""),
        ("apple_control_character.xml", ""),
        ("takeout_resting_rate.zip", "daily_resting_heart_rate.csv"),
        ("sensor_logger.zip", "Accelerometer.csv Gravity.csv Gyroscope.csv Magnetometer.csv"),
        ("garmin_cut_short.fit", "cut short"),
        ("oura_export.zip", "dailyactivity.csv session.csv"),
        ("garmin_account_export.zip", "user_profile.json"),
        ("health_auto_export.csv", ""),
        ("health_auto_export.json", ""),
        ("com.samsung.shealth.tracker.heart_rate.20260315080000.csv", "UTC"),
    ],
)
def test_heart_rate_scores_as_its_plain_table_does(read, name, named):
    recording = read(name)
    assert scores(recording) == scores(read("reference_hr.csv"))
    assert [word for word in named.split() if word not in " ".join(recording.warnings)] == []


@pytest.mark.parametrize(
    ("name", "within_s"),
    [
        ("Polar_H10_00000000_20260314_090000_RR.txt", 0.001),
        ("2026-03-14 09-00-00.txt", 0.001),
        ("kubios_two_columns.txt", 0.001),
        ("garmin_strap_stored_hr.fit", 0.001),
        ("polar_verity_PPI.txt", 5),
    ],
)
def test_beats_come_out_as_in_their_plain_table(read, name, within_s):
    beats, expected = read(name).signals["ibi"], read("reference_rr.csv").signals["ibi"]
    assert beats.values == pytest.approx(expected.values, abs=0.002)
    assert np.abs(beats.times - expected.times).max() <= within_s * SECOND


@pytest.mark.parametrize(
    ("name", "windows"), [("garmin_wellness.fit", 4789), ("every_15s.csv", 56), ("polar_flow_session.csv", 21)]
)
def test_all_but_the_first_minutes_get_a_probability(read, name, windows):
    statuses = [status for _, status, _ in scores(read(name))]
    assert (len(statuses), set(statuses[9:])) == (windows, {"ok"})


def test_a_watch_and_a_ring_do_not_add_up_to_walking(read):
    windows = [
        [score[:2] for score in scores(read(name))] for name in ("apple_two_wearables_steps.xml", "reference_hr.csv")
    ]
    assert windows[0] == windows[1]


def test_an_ordinary_apple_day_gives_beats_and_says_what_cannot_be_scored(read):
    signals = read("apple_ordinary_day.xml").signals
    assert (len(signals["hr"]), len(signals["ibi"])) == (48, 142)
    assert "about every 5 minutes" in why_unscored(signals, is_whole=True)


def test_daily_summaries_are_refused_as_such(read):
    with pytest.raises(InvalidInputError, match="only daily summaries"):
        read("whoop_cycles.csv")


def test_a_real_day_of_beats_stamped_to_the_second(data_dir):
    recording = read_recording(data_dir / "daily/mmash/1/beats.csv.gz")
    beats = recording.signals["ibi"]
    assert (len(beats), recording.warnings) == (71_646, [])
    assert np.mean(np.abs(np.diff(beats.times) / SECOND - beats.values[1:]) < 0.001) > 0.95
    assert Counter(status for _, status, _ in scores(recording)).most_common(1)[0][0] == "ok"


def test_a_real_folder_of_one_persons_shifts(data_dir):
    folder = data_dir / "daily/nurses/7A"
    whole = read_recording(folder).signals["eda"]
    assert len(whole) == sum(len(read_recording(shift).signals["eda"]) for shift in folder.iterdir())

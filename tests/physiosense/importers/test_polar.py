from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.series import SECOND, to_micros
from tests.support.recordings import write_zip

START = to_micros(datetime(2024, 6, 1, 7, tzinfo=UTC))
HELSINKI = ZoneInfo("Europe/Helsinki")
BEATS = """Phone timestamp;RR-interval [ms]
2024-06-01T10:00:00.000;800
2024-06-01T10:00:01.900;750
2024-06-01T10:00:01.900;1000
2024-06-01T10:05:00.000;500
"""
AXES = "Phone timestamp;sensor timestamp [ns];X [{0}];Y [{0}];Z [{0}]\n2024-06-01T10:00:00.000;599;0;-500;1000\n"


def test_beats_follow_their_intervals_and_return_to_the_clock_after_a_gap(tmp_path):
    (tmp_path / "log.txt").write_text(BEATS)
    beats = read_recording(tmp_path / "log.txt", timezone=HELSINKI).signals["ibi"]
    assert ((beats.times - START) / SECOND).tolist() == [0, 0.75, 1.75, 300]
    assert beats.values.tolist() == pytest.approx([0.8, 0.75, 1, 0.5])
    with pytest.raises(InvalidInputError, match="--timezone"):
        read_recording(tmp_path / "log.txt")


def test_a_session_brings_its_acceleration_and_survives_a_faulty_log(tmp_path):
    faulty = "Phone timestamp;HR [bpm]\n2024-06-01T10:00:00.000;fast\n"
    files = {"RR.txt": BEATS, "ACC.txt": AXES.format("mg"), "GYRO.txt": AXES.format("dps"), "HR.txt": faulty}
    recording = read_recording(write_zip(tmp_path / "session.zip", files), timezone=HELSINKI)
    assert recording.signals.keys() == {"ibi", "acc"}
    assert recording.signals["acc"].values.tolist() == [[0, -0.5, 1]]
    assert [warning.split(":")[0] for warning in recording.warnings] == ["GYRO.txt was left out", "HR.txt was left out"]


def test_beats_whose_times_lost_their_seconds_are_refused(tmp_path):
    rows = "".join(f"2024-06-01 10:00:00;{800 + beat}\n" for beat in range(70))
    (tmp_path / "log.txt").write_text("Phone timestamp;RR-interval [ms]\n" + rows)
    with pytest.raises(InvalidInputError, match="lost their seconds"):
        read_recording(tmp_path / "log.txt", timezone=HELSINKI)

import shutil
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from smartstress.errors import InvalidInputError
from smartstress.physiosense.importers import read_recording
from smartstress.physiosense.signal.series import SECOND
from tests.support.recordings import write_zip

START = 1_644_227_574 * SECOND
FILES = {
    "EDA.csv": "1644227574.000000\n4.000000\n0.5\n0.75\n1.25\n",
    "ACC.csv": "1644227574.000000, 1644227574.000000, 1644227574.000000\n32.0, 32.0, 32.0\n0,-32,64\n16,0,64\n",
    "IBI.csv": "1644227574.000000, IBI\n10.0,0.75\n10.75,0.75\n",
    "tags_S02.csv": "1644227600\n",
}


def read(tmp_path, files):
    return read_recording(write_zip(tmp_path / "export.zip", files))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text.replace("1644227574.000000", "2022-02-07 09:52:54").replace("\n", "\r\n"),
        lambda text: "\ufeff" + text + "\n\n",
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: "sep=;\nWristband 2, left arm;;\n;;\n" + text.replace(",", ";"),
        lambda text: text.replace("\n", "\n\n", 1),
        lambda text: text.replace("\n", ",,\n"),
        lambda text: "".join('"' + line.replace(",", '","').replace(".", ",") + '"\n' for line in text.splitlines()),
        lambda text: text.replace(",", ";").replace(".", ",").replace("1644227574,000000", "07.02.2022 09:52:54"),
        lambda text: text.replace("1644227574.000000", "7-Feb-2022 9:52:54 AM"),
        lambda text: text.replace("1644227574.000000", "1.644227574E+09"),
    ],
)
def test_times_and_units_are_right_however_it_was_saved(tmp_path, saved):
    signals = read(tmp_path, {name: saved(text) for name, text in FILES.items()}).signals
    assert (signals["eda"].times - START).tolist() == [0, 250_000, 500_000]
    assert signals["eda"].values.tolist() == [0.5, 0.75, 1.25]
    assert signals["acc"].values.tolist() == [[0, -0.5, 1], [0.25, 0, 1]]
    assert (signals["ibi"].times - START).tolist() == [10 * SECOND, 10_750_000]


def test_a_folder_and_a_nested_zip_read_alike(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name.lower()).write_text(text)
    nested = {f"S02/{name}": text for name, text in FILES.items()} | {"__MACOSX/S02/._EDA.csv": "\x00"}
    assert read_recording(tmp_path).signals.keys() == read(tmp_path, nested).signals.keys() == {"eda", "acc", "ibi"}


def test_a_missing_value_keeps_later_samples_in_place(tmp_path):
    eda = read(tmp_path, {"EDA.csv": FILES["EDA.csv"].replace("0.75", "NA")}).signals["eda"]
    assert (eda.times - START).tolist() == [0, 500_000]


@pytest.mark.parametrize(("ibi", "warnings"), [("", 0), (FILES["IBI.csv"] + "1644227999.0, IBI\n1.0,0.8\n", 1)])
def test_a_faulty_beat_file_costs_only_the_beats(tmp_path, ibi, warnings):
    recording = read(tmp_path, FILES | {"IBI.csv": ibi})
    assert (recording.signals.keys(), len(recording.warnings)) == ({"eda", "acc"}, warnings)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"EDA.csv": "4\n0.5\n"}, "EDA.csv: line 1: '4' should be the start time"),
        ({"EDA.csv": "2022-02-07 09:52\n4\n0.5\n"}, "line 1: '2022-02-07 09:52' has lost its seconds"),
        ({"EDA.csv": "1.64E+09\n4\n0.5\n"}, "line 1: '1.64E.09' was rounded"),
        ({"EDA.csv": "07/02/2022 09:52:54\n4\n0.5\n"}, "could be 7 February 2022 or 2 July 2022"),
        ({"skin.csv": FILES["EDA.csv"]}, "call it EDA.csv or TEMP.csv"),
        ({"EDA.csv": "1644227574\n0.5\n0.6\n"}, "should be the rate"),
        ({"EDA.csv": FILES["EDA.csv"].replace("0.75", "high")}, "line 4: 'high' is not a number"),
        ({"EDA.csv": FILES["EDA.csv"].replace("0.75", "")}, "line 4 is empty"),
        ({"notes.txt": "hello"}, "not a readable export"),
    ],
)
def test_an_unusable_export_names_the_cause(tmp_path, files, message):
    with pytest.raises(InvalidInputError, match=message):
        read(tmp_path, files)


def test_renamed_files_are_known_by_a_word_of_their_name_or_by_their_rate(tmp_path):
    signals = read(tmp_path, {"S02_EDA (1).csv": FILES["EDA.csv"], "motion.txt": FILES["ACC.csv"]}).signals
    assert signals["eda"].values.tolist() == [0.5, 0.75, 1.25]
    assert signals["acc"].values.tolist() == [[0, -0.5, 1], [0.25, 0, 1]]


def test_a_date_is_utc_whatever_zone_is_given(tmp_path):
    export = write_zip(tmp_path / "export.zip", {"EDA.csv": "2022-02-07 09:52:54\n4\n0.5\n"})
    assert read_recording(export, timezone=ZoneInfo("Asia/Tokyo")).signals["eda"].times.tolist() == [START]


def test_a_publishers_folder_equals_its_zip(data_dir, tmp_path):
    archive = data_dir / "wearable/hongn/S05_stress.zip"
    shutil.unpack_archive(archive, tmp_path / "STRESS/S05")
    zipped, unpacked = read_recording(archive).signals, read_recording(tmp_path / "STRESS/S05").signals
    assert list(zipped) == list(unpacked) == ["bvp", "eda", "temp", "acc", "hr", "ibi"]
    for channel, series in zipped.items():
        assert np.array_equal(series.times, unpacked[channel].times)
        assert np.array_equal(series.values, unpacked[channel].values)


@pytest.mark.parametrize("name", ["hongn/S02_stress", "hongn/S01_anaerobic", "stress_predict/S02"])
def test_real_exports_with_their_faults_are_read(data_dir, name):
    signals = read_recording(data_dir / "wearable" / f"{name}.zip").signals
    assert len(signals["bvp"]) / len(signals["eda"]) == pytest.approx(16, rel=0.01)
    assert np.median(np.linalg.norm(signals["acc"].values, axis=1)) == pytest.approx(1, abs=0.1)

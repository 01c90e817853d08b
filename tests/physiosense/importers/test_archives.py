import gzip
import zipfile

import pytest

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers import archives, read_recording, recording, sources
from tests.support.recordings import write_zip

TABLE = "time,hr\n1710421200,70\n"
E4 = "1644227574\n4\n0.5\n"


def test_the_limit_counts_what_comes_out_of_a_gzip_inside_a_zip(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_EXPORT_BYTES", 1_000_000)
    export = write_zip(tmp_path / "export.zip", {"a.csv.gz": gzip.compress(TABLE.encode() + b"\n" * 3_000_000)})
    assert export.stat().st_size < 10_000
    with pytest.raises(TooLargeError, match=r"a\.csv\.gz: the export unpacks to more than 1 MB"):
        read_recording(export)


@pytest.mark.parametrize(
    ("module", "limit", "value", "message"),
    [
        (sources, "MAX_EXPORT_BYTES", len(TABLE) + 1, "the export unpacks to more than"),
        (archives, "MAX_FILES", 1, "more than 1 files"),
        (recording, "MAX_SAMPLES", 1, "more than 1 samples"),
    ],
)
def test_limits_add_up_over_the_files(tmp_path, monkeypatch, module, limit, value, message):
    monkeypatch.setattr(module, limit, value)
    assert read_recording(write_zip(tmp_path / "one.zip", {"a.csv": TABLE})).signals
    with pytest.raises(TooLargeError, match=message):
        read_recording(write_zip(tmp_path / "two.zip", {"a.csv": TABLE, "b.csv": TABLE}))


def test_progress_runs_to_the_size_of_the_files_that_are_read(tmp_path):
    reports = []
    export = write_zip(tmp_path / "export.dat", {"a.csv": TABLE, "b.csv": TABLE, "notes.txt": "hello"})
    read_recording(export, progress=lambda *report: reports.append(report))
    assert reports == [(len(TABLE), 2 * len(TABLE)), (2 * len(TABLE), 2 * len(TABLE))]


def test_what_is_left_out_is_told(tmp_path):
    beside = read_recording(write_zip(tmp_path / "a.zip", {"EDA.csv": E4, "diary.csv": TABLE}))
    assert (list(beside.signals), beside.warnings[0].endswith("diary.csv")) == (["eda"], True)
    clash = read_recording(write_zip(tmp_path / "b.zip", {"a.csv": TABLE, "b.csv": TABLE.replace(",70", ",90")}))
    assert (clash.signals["hr"].values.tolist(), "the first was kept" in clash.warnings[0]) == ([70], True)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "is empty"),
        ({"inner.zip": b"PK\x03\x04"}, "inner.zip: it is a damaged"),
        ({"xl/workbook.xml": "<workbook/>"}, "spreadsheet workbook; save it as CSV"),
        ({"a.csv.gz": gzip.compress(TABLE.encode())[:-12]}, "a.csv.gz: cannot be unpacked"),
        ({"hr.csv": "\n"}, "is empty"),
    ],
)
def test_an_unusable_archive_names_the_cause(tmp_path, files, message):
    with pytest.raises(InvalidInputError, match=message):
        read_recording(write_zip(tmp_path / "export.zip", files))


def nested(folder, depth, files):
    for _ in range(depth):
        files = {"inner.zip": write_zip(folder / "export.zip", files).read_bytes()}
    return folder / "export.zip"


def test_zips_are_read_four_deep_and_no_deeper(tmp_path):
    assert read_recording(nested(tmp_path, 4, {"a.csv": TABLE})).signals["hr"].values.tolist() == [70]
    with pytest.raises(TooLargeError, match="lies inside 4 other zips"):
        read_recording(nested(tmp_path, 5, {"a.csv": TABLE}))


@pytest.mark.parametrize(
    ("module", "limit", "value"), [(sources, "MAX_EXPORT_BYTES", 5000), (archives, "MAX_FILES", 15)]
)
def test_inner_zips_share_the_limits(tmp_path, monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    inner = write_zip(tmp_path / "inner.zip", {f"{n}.csv": TABLE + "\n" * 100 for n in range(10)}).read_bytes()
    assert read_recording(write_zip(tmp_path / "one.zip", {"a.zip": inner})).signals
    with pytest.raises(TooLargeError):
        read_recording(write_zip(tmp_path / "two.zip", {"a.zip": inner, "b.zip": inner}))


def test_a_damaged_part_costs_only_itself_and_is_named(tmp_path):
    files = {
        "a.csv": TABLE,
        "b.csv": TABLE + "soon,71\n",
        "c.zip": b"PK\x03\x04",
        "d.csv.gz": b"\x1f\x8b",
        "e.pdf": "%",
    }
    found = read_recording(write_zip(tmp_path / "export.zip", files))
    assert found.signals["hr"].values.tolist() == [70]
    assert [name for name in files if name in " ".join(found.warnings)] == list(files)[1:]


def test_another_sensors_axes_are_not_taken_for_acceleration(tmp_path):
    files = {"a.csv": TABLE, "Gyroscope.csv": "time,x,y,z\n1710421200,0,0,1\n"}
    found = read_recording(write_zip(tmp_path / "export.zip", files))
    assert (list(found.signals), "Gyroscope.csv was left out" in found.warnings[0]) == (["hr"], True)


def test_a_folder_of_recordings_is_one_history_unless_they_overlap(tmp_path):
    minute = "{}\n4\n" + "0.5\n" * 240
    for name, start in (("monday", 1644227574), ("tuesday", 1644313974), ("with another band", 1644313994)):
        write_zip(tmp_path / f"{name}.zip", {"EDA.csv": minute.format(start), "info.txt": "About this export"})
    (tmp_path / "watch.csv").write_text(TABLE)
    found = read_recording(tmp_path)
    assert ({name: len(series) for name, series in found.signals.items()}) == {"eda": 480, "hr": 1}
    assert ["at the same time as tuesday.zip/EDA.csv" in warning for warning in found.warnings] == [True]


def test_a_cut_zip_and_one_that_cannot_be_unpacked_within_bounds_are_refused(tmp_path):
    export = tmp_path / "export.zip"
    with zipfile.ZipFile(export, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.csv", TABLE)
    with pytest.raises(InvalidInputError, match="not compressed with Deflate"):
        read_recording(export)
    export.write_bytes(export.read_bytes()[:-30])
    with pytest.raises(InvalidInputError, match="damaged or incomplete zip"):
        read_recording(export)


def test_damage_late_in_a_file_is_not_taken_for_a_faulty_row(tmp_path):
    export = write_zip(tmp_path / "export.zip", {"a.csv": TABLE + "1710421201,71\n" * 200_000})
    export.write_bytes(export.read_bytes().replace(b",71", b",,1", 1))
    with pytest.raises(InvalidInputError, match="cannot be unpacked"):
        read_recording(export)

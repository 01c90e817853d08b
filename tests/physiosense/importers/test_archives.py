import gzip
import zipfile

import pytest

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.physiosense.importers import read_recording, recording, sources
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
        (sources, "MAX_FILES", 1, "more than 1 files"),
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
    assert (list(beside.signals), "left out diary.csv" in beside.warnings[0]) == (["eda"], True)
    clash = read_recording(write_zip(tmp_path / "b.zip", {"a.csv": TABLE, "b.csv": TABLE.replace(",70", ",90")}))
    assert (clash.signals["hr"].values.tolist(), "the first was kept" in clash.warnings[0]) == ([70], True)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "is empty"),
        ({"inner.zip": b"PK\x03\x04"}, "but a zip, inner.zip"),
        ({"xl/workbook.xml": "<workbook/>"}, "spreadsheet workbook; save it as CSV"),
        ({"a.csv.gz": gzip.compress(TABLE.encode())[:-12]}, "a.csv.gz: cannot be unpacked"),
        ({"EDA.csv": E4, "rr.txt": "Phone timestamp;RR-interval [ms]\n"}, "Empatica E4 .* and Polar"),
    ],
)
def test_an_unusable_archive_names_the_cause(tmp_path, files, message):
    with pytest.raises(InvalidInputError, match=message):
        read_recording(write_zip(tmp_path / "export.zip", files))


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

import tempfile
from datetime import timedelta

import pytest

from smartstress.physiosense.signal.series import sample_count, to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.support.clinic import ok
from tests.support.recordings import e4_files, write_zip

CSV = b"time,hr\n2027-02-28 12:00:00,70\n2027-02-28 12:00:01,71\n"


@pytest.fixture
def patient(clinic):
    return clinic.enrol(timezone="Europe/Berlin")


@pytest.fixture(autouse=True)
def spool(tmp_path, monkeypatch):
    (folder := tmp_path / "spool").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.iterdir()) == []


def upload(patient, content, name="export.csv", **params):
    return patient.post(f"{patient.path}/recordings", content=content, params={"name": name, **params})


def test_a_csv_is_read_in_the_patients_zone_unless_another_is_given_and_is_stored_once(patient):
    times = {"start": "2027-02-28T11:00:00Z", "end": "2027-02-28T11:00:01Z"}
    assert ok(upload(patient, CSV)) == {"format": "CSV", "accepted": 2, "duplicates": 0, "warnings": [], **times}
    again = ok(upload(patient, CSV + b"2027-02-28 12:00:02,72\n"))
    assert (again["accepted"], again["duplicates"]) == (1, 2)
    assert ok(upload(patient, CSV, timezone="-05:00"))["start"] == "2027-02-28T17:00:00Z"
    assert [device["name"] for device in patient.items(f"{patient.path}/devices")] == ["Wearable", "Uploaded: CSV"]
    assert [entry["samples"] for entry in patient.audit("recording.uploaded")] == [2, 1, 2]


def test_fitbits_times_are_utc_wherever_the_patient_lives(patient):
    content = b'[{"dateTime": "02/03/27 12:00:00", "value": {"bpm": 61}}]'
    imported = ok(upload(patient, content, "heart_rate-2027-02-03.json"))
    assert (imported["start"], imported["warnings"]) == ("2027-02-03T12:00:00Z", [])


def test_a_zip_from_last_week_gives_scores_and_an_episode_but_no_check_in(clinic, patient, tmp_path):
    signals = simulate(to_micros(clinic.now() - timedelta(days=7)), 9, stress=[(5, 9)])
    imported = ok(upload(patient, write_zip(tmp_path / "e4.zip", e4_files(signals)).read_bytes(), name=""))
    assert (imported["format"], imported["accepted"]) == ("Empatica E4", sample_count(signals))
    clinic.settle()
    (episode,) = patient.items(f"{patient.path}/episodes")
    assert (episode["start"][:13], patient.check_ins()) == ("2027-02-22T09", [])


def test_samples_from_the_future_are_left_out_with_a_warning(patient):
    imported = ok(upload(patient, CSV + b"2027-03-02 12:00:00,72\n"))
    assert (imported["accepted"], imported["end"]) == (2, "2027-02-28T11:00:01Z")
    assert "from the future" in imported["warnings"][0]


def test_what_cannot_be_used_is_explained_without_the_servers_paths_or_options(clinic, patient, spool):
    for content, params, words in (
        (b"", {}, "export.csv is empty"),
        (b"PK\x03\x04 cut short", {}, "export.csv is a damaged or incomplete zip"),
        (b"\x89PNG\x00\xff", {}, "is not a readable"),
        (CSV.replace(b"2027", b"2028"), {}, "lies in the future"),
        (CSV.replace(b"2027-02-28 12", b"2026-03-29 02"), {}, "never occurred in Europe/Berlin"),
        (CSV, {"timezone": "Berlin"}, "timezone: 'Berlin' is not a zone"),
    ):
        response = upload(patient, content, **params)
        assert (response.status_code, words in response.json()["detail"]) == (422, True), response.text
        assert (str(spool) in response.text, "--" in response.text) == (False, False), response.text
    assert (clinic.sql("SELECT 1 FROM sample_chunks"), len(patient.items(f"{patient.path}/devices"))) == ([], 1)


def test_a_hostile_name_writes_nowhere_else(patient, tmp_path):
    for name in ("../../out.csv", str(tmp_path / "out.csv"), "..", ".", "a\x00b", "ü" * 300, "..\\out.csv", " "):
        assert ok(upload(patient, CSV, name))["end"] == "2027-02-28T11:00:01Z", name
    assert [path.name for path in tmp_path.iterdir()] == ["spool"]


def test_too_large_a_file_or_a_closed_session_is_refused(patient, monkeypatch):
    monkeypatch.setattr("smartstress.api.routes.history.EXPORT_LIMIT", len(CSV))
    assert upload(patient, CSV + b"\n").status_code == 413
    ok(patient.post(f"{patient.session_path}/close"))
    assert upload(patient, CSV).status_code == 409


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("garmin_fit/garmin-fenix-5-walk.fit", ("Garmin FIT", 79, "2017-06-11T14:32:51Z")),
        ("apple_health/export.xml", ("Apple Health", 2, "2023-12-31T23:01:36Z")),
    ],
)
def test_real_exports(clinic, patient, data_dir, file, expected):
    path = data_dir / "exports" / file
    imported = ok(upload(patient, path.read_bytes(), path.name))
    assert (imported["format"], imported["accepted"], imported["start"]) == expected
    clinic.settle()
    assert (patient.session()["backlog"], clinic.admin.items("/v1/set-aside")) == (0, [])

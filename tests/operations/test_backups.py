import json
import stat
from dataclasses import replace
from zipfile import ZipFile

import pytest

from smartstress.db.connection import connect
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from tests.support.clinic import InProcessClinic, ok
from tests.support.fake_asana import FakeAsana
from tests.support.in_process import command
from tests.support.outbox import MAIL_URL, give_addresses
from tests.support.processes import output_of, run
from tests.support.worlds import AsanaWorld

KEY = "k" * 32


def tables(url):
    with connect(url) as connection:
        return connection.execute("SELECT FROM pg_tables WHERE schemaname = 'public'").rowcount


def rewritten(file, name, change):
    """With checksums that fit."""
    with ZipFile(file) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    with ZipFile(file, "w") as archive:
        for member, content in members.items():
            archive.writestr(member, change(content) if member == name else content)


def test_a_pending_approval_is_finished_in_a_new_home(clinic_with, clock, tmp_path):
    file, home = tmp_path / "backup", tmp_path / "new"
    with FakeAsana() as asana:
        clinic = clinic_with(**asana.settings, home=tmp_path / "old")
        patient = AsanaWorld(asana).join(clinic, clinicians=1).patient.with_budget_review()
        proposal = patient.agreed_proposal()
        with connect(clinic.service.database_url) as unfinished:
            unfinished.execute("UPDATE patients SET name = 'Never committed'")
            written = run("backup", file, database_url=clinic.service.database_url, home=tmp_path / "old")
            unfinished.rollback()
        key = tmp_path / "old/secret.key"
        assert (written.returncode, str(key) in written.stderr, stat.S_IMODE(file.stat().st_mode)) == (0, True, 0o600)
        assert key.read_bytes() not in file.read_bytes()

        assert "secret.key" in run("restore", file, "--keep-access", home=home).stderr
        assert not home.exists()
        home.mkdir()
        key.rename(home / "secret.key")
        output_of("restore", file, "--keep-access", home=home)

        with open_service(Settings(home=home, **asana.settings)) as service:
            restored = InProcessClinic(replace(service, clock=clock))
            patient.http = patient.clinician.http = restored.http
            assert restored.sql("SELECT name FROM patients") == [("Simulated patient",)]
            ok(patient.clinician.decide(proposal))
            restored.settle()
            assert (patient.proposal(proposal)["status"], patient.writes()) == ("done", 1)
            assert command(restored, "audit", "verify").error is None
            (connection,) = patient.items(f"{patient.path}/connections")
            assert ok(patient.post(f"/v1/connections/{connection['id']}/refresh"))["problem"] is None
            output_of("backup", tmp_path / "of the embedded one", home=home)
            assert "not empty" in run("restore", file, home=home).stderr


@pytest.fixture
def backup(clinic_with, tmp_path):
    clinic = clinic_with(secret_key=KEY, mail_url=MAIL_URL)
    give_addresses(clinic.enrol())
    assert command(clinic, "backup", tmp_path / "backup").error is None
    return tmp_path / "backup"


def test_nothing_is_overwritten_and_a_lost_key_has_to_be_admitted(clinic, backup, new_database):
    content, empty = backup.read_bytes(), new_database("template0")
    assert ("exists already" in command(clinic, "backup", backup).error, backup.read_bytes()) == (True, content)
    assert "holds nothing" in command(clinic, "backup", backup.with_name("other"), database_url=empty).error
    assert list(backup.parent.iterdir()) == [backup]
    assert "not empty" in command(clinic, "restore", backup, secret_key=KEY).error
    moving = "restore", backup, "--keep-access"
    assert "--without-key" in command(clinic, *moving, database_url=empty, secret_key="x" * 32).error
    assert command(clinic, *moving, "--without-key", database_url=empty).error is None
    assert tables(empty) == tables(clinic.service.database_url)


def test_a_bad_file_is_explained_in_one_line_and_restores_nothing(clinic, backup, new_database):
    whole, empty = backup.read_bytes(), new_database("template0")

    def refusal():
        error = command(clinic, "restore", backup, database_url=empty, secret_key=KEY).error
        assert (len(error.splitlines()), tables(empty)) == (1, 0)
        backup.write_bytes(whole)
        return error

    for content in (b"", b"-- PostgreSQL database dump", whole[:-100], whole[:5000] + b"?" * 9 + whole[5009:]):
        backup.write_bytes(content)
        assert "cut short or damaged" in refusal()
    for changed, expected in (({"revision": "9999"}, "newer SmartStress"), ({"pg_dump": 18}, "PostgreSQL 17 or later")):
        rewritten(backup, "smartstress.json", lambda old, new=changed: json.dumps(json.loads(old) | new))
        assert expected in refusal()
    rewritten(backup, "database.dump", lambda old: old[:-50])  # fails only once most tables are filled
    assert "pg_restore" in refusal()

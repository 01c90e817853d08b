import csv
import socket
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from smartstress.api.server import serving_in_background
from smartstress.cli.client import Client
from smartstress.cli.commands.recordings import replay
from smartstress.physiosense.signal.series import SECOND
from smartstress.physiosense.signal.simulation import simulate
from tests.support.processes import output_of, run
from tests.support.recordings import e4_files, write_zip


@pytest.fixture
def recording(tmp_path):
    return write_zip(tmp_path / "simulated.zip", e4_files(simulate(1_644_227_574 * SECOND, 7, stress=[(5, 7)])))


def test_score_needs_no_database_and_equals_what_replay_leads_to(clinic, patient, recording, tmp_path):
    table = output_of("score", recording, "--format", "csv", home=tmp_path / "none", afresh=True)
    rows = list(csv.DictReader(table.splitlines()))
    assert not (tmp_path / "none").exists()
    assert rows[0] == {
        "start": "2022-02-07T09:53:00+00:00",
        "end": "2022-02-07T09:54:00+00:00",
        "status": "calibrating",
        "stress_probability": "",
    }
    with serving_in_background(clinic.service) as url:
        output_of("replay", recording, "--url", url, "--token", patient.device.token)
        refused = run("replay", recording, "--url", url, "--token", patient.token)
    assert (refused.returncode, "403" in refused.stderr) == (1, True)
    clinic.settle()
    scores = patient.scores()
    assert [str(s["stress_probability"] or "") for s in scores] == [row["stress_probability"] for row in rows]
    assert timedelta() <= clinic.now() - datetime.fromisoformat(scores[-1]["end"]) <= timedelta(seconds=30)


def test_live_replay_sends_nothing_before_its_time(clinic, patient, monkeypatch):
    waits = []
    monkeypatch.setattr(
        "smartstress.cli.commands.recordings.time", SimpleNamespace(monotonic=lambda: 0, sleep=waits.append)
    )
    signals = {"hr": simulate(1_800_000_000 * SECOND, 0.5)["hr"]}
    with serving_in_background(clinic.service) as url, Client(url, patient.device.token) as device:
        assert replay(device, signals, live=True) == (30, 0)
    assert waits == [4, 9, 14, 19, 24, 29]


@pytest.mark.parametrize(
    ("arguments", "settings", "message"),
    [
        (["score", "missing.zip"], {}, "missing.zip does not exist"),
        (["score", __file__], {}, "not a readable export"),
        (["score", "x", "--format", "xml"], {}, "--format"),
        (["token", "create", "--role", "clinician"], {}, "--id"),
        (["evaluate"], {}, "--data"),
        (["serve"], {"proposal_ttl_seconds": "soon"}, "SMARTSTRESS_PROPOSAL_TTL_SECONDS"),
        (["serve"], {"database_url": "mysql://user:secret@db"}, "SMARTSTRESS_DATABASE_URL"),
    ],
)
def test_an_error_is_one_line_on_standard_error(arguments, settings, message):
    result = run(*arguments, **settings)
    assert (result.returncode > 0, result.stdout, len(result.stderr.splitlines())) == (True, "", 1), result.stderr
    assert message in result.stderr
    assert "secret" not in result.stderr


def test_a_port_in_use_is_explained(new_database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", taken.getsockname()[1], database_url=new_database())
    assert (result.returncode, result.stderr.startswith("error: Cannot listen on")) == (1, True)

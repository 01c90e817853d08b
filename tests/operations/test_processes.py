"""The processes of plain `serve`, and what becomes of them."""

import os
import shutil
import signal
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from smartstress.physiosense.signal.series import SECOND, to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.operations.watching import clinic_at, entries, values
from tests.support.clinic import eventually, ok
from tests.support.processes import await_output, children_of, is_alive, run, server, start
from tests.support.receiver import Receiver

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def minutes_ago(patient, minutes):
    return simulate(to_micros(patient.clinic.now()) - minutes * 60 * SECOND, 2)


def niceness(pid):
    return os.getpriority(os.PRIO_PROCESS, pid) - os.nice(0)


def descendants(pid):
    return [each for child in children_of(pid) for each in (child, *children_of(child))]


def test_uploads_run_apart_at_a_lower_priority_and_every_child_comes_back(new_database, tmp_path):
    url, log = new_database(), tmp_path / "log"
    with server(log, afresh=True, database_url=url) as api:
        clinic = clinic_at(api.url, database_url=url)
        patient = clinic.enrol().with_budget_review()
        patient.upload(minutes_ago(patient, 9))
        scored = len(eventually(patient.scores))
        refused = patient.device.post("/v1/ingest", {"signals": [{"channel": "hr", "values": "x"}]})
        assert (refused.status_code, refused.json()["field"]) == (422, "signals[0].values")
        first = descendants(api.pid)
        assert set(map(niceness, first)) == {0, 5, 10}
        eventually(lambda: values(clinic.admin.get("/v1/metrics").text).get("turn_seconds_count samples"))

        for pid in first:
            os.kill(pid, signal.SIGKILL)
        eventually(lambda: not any(map(is_alive, first)))
        patient.http = patient.device.http = clinic_at(api.url, database_url=url).http
        proposal = patient.agreed_proposal()  # which waits for the new process, and is not refused
        patient.upload(minutes_ago(patient, 3))
        patient.clinician.http = patient.http
        ok(patient.clinician.decide(proposal))
        eventually(lambda: patient.writes() and len(patient.scores()) > scored)
        assert sum("is started again" in entry["message"] for entry in entries(log)) >= 3

        second = descendants(api.pid)
        api.kill()
        eventually(lambda: not any(map(is_alive, second)))
    with server(tmp_path / "again", port=api.port, database_url=url):
        pass


def test_a_child_that_cannot_start_ends_the_command_with_its_reason(new_database, tmp_path):
    result = run("serve", "--port", 0, database_url=new_database(), models_dir=tmp_path)
    assert (result.returncode, result.stderr.splitlines()[-1]) == (
        1,
        f"error: {tmp_path} holds no readable stress model",
    )


@pytest.mark.parametrize(("hard", "followed"), [(200, 100), (1000, 220)])
def test_a_crisis_is_answered_beside_more_streams_than_the_limit_on_files(new_database, tmp_path, hard, followed):
    url, log = new_database(), tmp_path / "log"
    limited = f"import resource, runpy; resource.setrlimit(resource.RLIMIT_NOFILE, (200, {hard})); "
    script = f"{limited}runpy.run_module('smartstress', run_name='__main__')"
    api = start(log, [sys.executable, "-c", script, "serve", "--port", "0", "--no-worker"], database_url=url)
    with ExitStack() as stack:
        stack.callback(api.wait, 60)
        stack.callback(api.terminate)
        address, port = await_output(api, log, r"(http://127.0.0.1:(\d+))\n").groups()
        patient = clinic_at(address, database_url=url).enrol()
        request = (
            f"GET {patient.session_path}/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {patient.token}\r\n\r\n"
        )
        statuses = []
        for _ in range(220):
            stream = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), 60))
            stream.sendall(request.encode())
            statuses.append(stream.recv(12)[9:])
        assert (statuses.count(b"200"), statuses.count(b"503")) == (followed, 220 - followed)
        assert "988" in patient.say("I am going to kill myself tonight").text


def test_a_crisis_is_sent_after_the_temporary_folder_was_cleared(tmp_path):
    home = tmp_path / "home"
    with Receiver() as backup, server(tmp_path / "log", home=home, backup_contact=backup.address()) as api:
        clinic = clinic_at(api.url, home=home)
        patient = clinic.enrol(clinicians=0)
        (note,) = (home / "postgres").glob("scratch-*")
        shutil.rmtree(Path(note.read_text()))
        eventually(lambda: "lost its socket" in (tmp_path / "log").read_text())
        eventually(lambda: clinic.http.get("/readyz").is_success)
        assert "988" in patient.say("I am going to kill myself tonight").text
        eventually(backup.messages)

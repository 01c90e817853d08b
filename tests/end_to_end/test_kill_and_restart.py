"""Real processes, real workers and `kill -9`."""

import os
import signal
from datetime import UTC, datetime

import pytest

from smartstress.physiosense.signal.series import SECOND
from smartstress.physiosense.signal.simulation import simulate
from tests.support.clinic import Clinic, eventually, ok
from tests.support.processes import await_output, output_of, postgres_pid, run_script, server, started
from tests.support.recordings import e4_files, write_zip

# A worker that dies at a chosen point of the calendar write.
DYING_WORKER = """
import os, signal, sys
from sqlalchemy import event
from smartstress.cli.commands.serving import work
from smartstress.settings import load_settings
from smartstress.taskrelief.providers.built_in import BuiltInCalendar

add, when = BuiltInCalendar.add_event, sys.argv[1]
def die(*_):
    for pid in (os.getppid(), os.getpid()):  # or the supervisor would start it again
        os.kill(pid, signal.SIGKILL)
def add_and_die(calendar, *arguments):
    if when == "before the write":
        die()
    moment = {"before the commit": "before_commit", "after the commit": "after_commit"}[when]
    event.listen(calendar._tx.db, moment, die)
    add(calendar, *arguments)
BuiltInCalendar.add_event = add_and_die
work(load_settings())
"""


def clinic_at(url, **settings):
    (token,) = output_of("token", "create", "--role", "admin", **settings).splitlines()
    return Clinic(url, token)


@pytest.fixture(params=["simulated", "real"])
def recording(request, tmp_path):
    if request.param == "real":
        return request.getfixturevalue("data_dir") / "wearable/stress_predict/S02.zip"
    return write_zip(tmp_path / "simulated.zip", e4_files(simulate(1_700_000_000 * SECOND, 12, stress=[(7, 12)])))


def test_from_a_recording_to_one_approved_move_across_kill_9(recording, tmp_path):
    home = tmp_path / "home"
    with server(tmp_path / "first.log", home=home) as first:
        patient = clinic_at(first.url, home=home).enrol().with_budget_review()
        output_of("replay", recording, "--url", first.url, "--token", patient.device.token)
        eventually(lambda: patient.session()["backlog"] == 0)
        assert len(patient.check_ins()) == 1
        proposal = patient.say("It's the budget review tomorrow").proposal
        assert patient.say("yes").proposal["waiting_for"] == ["clinician"]
        first.kill()
        first.wait()
        if recording.parent == tmp_path:  # one of the two runs loses its database as well
            os.kill(postgres_pid(home), signal.SIGKILL)

    with server(tmp_path / "second.log", port=first.port, home=home):
        assert patient.session()["status"] == "awaiting_approval"
        assert patient.starts() == [patient.review_start]
        ok(patient.clinician.decide(proposal))
        eventually(lambda: patient.heard()[-1].startswith("Done, in"))
        ok(patient.clinician.decide(proposal))
        assert (patient.starts(), patient.writes()) == ([datetime.fromisoformat(proposal["action"]["start"])], 1)
    assert not (home / "postgres/data/postmaster.pid").exists()
    logs = [tmp_path / "first.log", tmp_path / "second.log", home / "postgres/server.log"]
    assert "budget" not in " ".join(log.read_text() for log in logs).lower()


@pytest.mark.parametrize("when", ["before the write", "before the commit", "after the commit"])
def test_a_worker_killed_around_the_write_leaves_exactly_one_effect(clinic, clock, tmp_path, when):
    settings, clock.now = {"database_url": clinic.service.database_url}, datetime.now(UTC)
    patient = clinic.enrol(clinicians=0)
    patient.say("I need a break")
    patient.say("yes")
    dying = run_script(DYING_WORKER, when, **settings)
    assert dying.returncode == -signal.SIGKILL, dying.stderr
    assert len(patient.events()) == (when == "after the commit")
    with started(tmp_path / "worker.log", "worker", **settings):
        eventually(lambda: patient.heard()[-1].startswith("Done, in"))
    assert (len(patient.events()), patient.writes()) == (1, 1)


def test_a_running_service_outlives_its_database_being_killed(tmp_path):
    home = tmp_path / "home"
    with server(tmp_path / "log", home=home, afresh=True) as running:
        patient = clinic_at(running.url, home=home, afresh=True).enrol().with_budget_review()
        proposal = patient.agreed_proposal()
        os.kill(postgres_pid(home), signal.SIGKILL)
        await_output(running, tmp_path / "log", "starting it again")
        eventually(lambda: patient.clinician.decide(proposal).is_success)
        eventually(lambda: patient.proposal(proposal)["status"] == "done")
        assert patient.writes() == 1


def test_the_real_timer_expires_a_proposal(new_database, tmp_path):
    settings = {"database_url": new_database(), "proposal_ttl_seconds": 2}
    with server(tmp_path / "log", **settings) as running:
        patient = clinic_at(running.url, **settings).enrol().with_budget_review()
        proposal = patient.ask_to_move()
        eventually(lambda: patient.proposal(proposal)["status"] == "expired")
        assert datetime.now(UTC) >= datetime.fromisoformat(proposal["expires_at"])
        assert patient.starts() == [patient.review_start]

import ast
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import smartstress
from smartstress.taskrelief.providers.base import WRITES
from smartstress.taskrelief.providers.built_in import BuiltInCalendar
from smartstress.worker.job_runner import running_worker
from tests.support.calendars import event, raw_event
from tests.support.clinic import eventually, ok


@pytest.fixture
def approved(patient):
    """Claimed, with its write job still to run."""
    proposal = ok(patient.clinician.decide(patient.agreed_proposal()))
    assert proposal["status"] == "executing"
    return proposal


def test_only_the_executor_calls_a_providers_writes():
    callers = {
        path.name
        for path in Path(smartstress.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Attribute) and node.attr in WRITES
    }
    assert callers == {"executor.py"}


def test_nothing_is_written_once_the_proposal_has_expired(clinic, patient, approved, clock):
    clinic.sql("DELETE FROM procrastinate_jobs WHERE task_name = 'expire_proposal'")
    clock.now = patient.review_start
    clinic.settle()
    assert (patient.proposal(approved)["status"], patient.writes()) == ("expired", 0)


def test_a_write_that_keeps_failing_is_told_truthfully(clinic, patient, approved, monkeypatch):
    monkeypatch.setattr(BuiltInCalendar, "retime_event", lambda *_: 1 / 0)
    with running_worker(clinic.service):
        eventually(lambda: "something went wrong" in patient.heard()[-1])
    assert (patient.proposal(approved)["status"], patient.starts()) == ("failed", [patient.review_start])


def test_undo_restores_the_event_once(clinic, patient, approved):
    undo = f"/v1/proposals/{approved['id']}/undo"
    assert patient.post(undo).status_code == 409
    clinic.settle()
    assert [ok(patient.post(undo))["status"] for _ in range(2)] == ["undone", "undone"]
    clinic.settle()
    assert patient.starts() == [patient.review_start]
    assert patient.heard()[-1].startswith("Undone.")


def test_importing_the_same_event_again_keeps_the_approved_move(clinic, patient, approved):
    clinic.settle()
    report = patient.import_calendar(event("Budget review", patient.review_start, 60, "DTSTAMP:20270301T120000Z"))
    assert (report["unchanged"], patient.starts()) == (1, [patient.review_start + timedelta(days=1)])


def test_an_edit_can_set_the_end_of_what_is_shortened_or_added(patient):
    for text, minutes in (("shorten the budget review", 20), ("I need a break", 45)):
        proposal = patient.say(text).proposal
        start = datetime.fromisoformat(proposal["after"]["start"])
        assert patient.decide(proposal, "edit", end=start.isoformat()).status_code == 422
        edited = ok(patient.decide(proposal, "edit", end=(start + timedelta(minutes=minutes)).isoformat()))
        assert [datetime.fromisoformat(at) for at in edited["after"].values()] == [
            start,
            start + timedelta(minutes=minutes),
        ]


@pytest.mark.parametrize("zone", [";TZID=America/New_York", ";TZID=Eastern Standard Time", ""])
def test_one_occurrence_moves_and_the_rest_of_the_series_survives(clinic, zone):
    patient = clinic.enrol(clinicians=0, timezone="America/New_York")
    details = "DESCRIPTION:Bring the figures", "ATTENDEE:mailto:guest@example.org"
    times = f"DTSTART{zone}:20270205T100000", "DURATION:PT30M", "RRULE:FREQ=WEEKLY"
    patient.import_calendar(raw_event("UID:series", "SUMMARY:Budget review", *times, *details))
    window = {"start": "2027-02-01T00:00:00Z", "end": "2027-04-01T00:00:00Z"}
    before = {e["id"]: e for e in patient.events(**window)}

    # Twice, so that the second move finds the first one's override. The clocks change on 14 March.
    for request, day in (("move the budget review", 8), ("move it to Wednesday", 3)):
        proposal = patient.say(request).proposal
        assert "not the series" in proposal["summary"]
        assert "guests are not notified" in proposal["summary"]
        patient.say("yes")
        clinic.settle()
        after = patient.events(**window)
        (changed,) = [e for e in after if e != before[e["id"]]]
        assert len(after) == len(before)
        assert before[changed["id"]]["start"] == "2027-03-05T15:00:00Z"
        assert datetime.fromisoformat(changed["end"]) == datetime(2027, 3, day, 15, 30, tzinfo=UTC)
    ((stored,),) = clinic.sql("SELECT ics FROM calendar_entries")
    assert [stored.count(line) for line in (*details, "RRULE")] == [2, 2, 1]

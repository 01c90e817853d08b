"""Patients who were in danger when revision 0006 was stopped. `stored/write_in_danger.py` says who they are."""

from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from uuid import UUID

import pytest

from smartstress.db.connection import connect
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from smartstress.worker.periodic import wake_unfinished
from tests.db.stored.write import SECRET_KEY
from tests.db.stored.write_in_danger import AGAIN, CRISIS, VEILED
from tests.db.test_migrations import stored_patient
from tests.support.clinic import Caller, InProcessClinic, ok
from tests.support.in_process import command
from tests.support.outbox import MAIL_URL, Deliveries

ALERTS = "SELECT id, kind, status, message, created_at, seen_at, seen_by, resolved_at, escalated_at FROM alerts"


@pytest.fixture
def stored(new_database):
    with connect(url := new_database("template0"), autocommit=True) as connection:
        connection.execute((Path(__file__).parent / "stored/0006-in-danger.sql").read_bytes())
    return url


@pytest.fixture
def sent(monkeypatch):
    return Deliveries(monkeypatch)


@contextmanager
def upgraded(url, clock):
    addresses = {"mail_url": MAIL_URL, "backup_contact": "json://127.0.0.1:0"}
    with open_service(Settings(database_url=url, secret_key=SECRET_KEY, **addresses), clock) as service:
        yield InProcessClinic(service)


@pytest.fixture
def clinic(stored, clock, sent):
    with upgraded(stored, clock) as clinic:
        yield clinic


def alerts(patient):
    found = patient.clinician.items("/v1/alerts")
    return [(alert["kind"], alert["status"], [message["text"] for message in alert["messages"]]) for alert in found]


def escalated(clinic):
    joined = "FROM alerts JOIN patients ON patients.id = patient_id WHERE escalated_at = :now"
    return {name.removeprefix("Simulated, ") for (name,) in clinic.sql(f"SELECT name {joined}", now=clinic.now())}


@pytest.mark.parametrize("through_a_backup", [False, True])
def test_every_alert_acknowledgement_and_hold_is_whole(stored, new_database, clock, tmp_path, through_a_backup):
    with connect(url := stored) as connection:
        before = connection.execute(f"{ALERTS} ORDER BY position").fetchall()
    if through_a_backup:
        old, url = SimpleNamespace(service=SimpleNamespace(database_url=stored)), new_database("template0")
        assert command(old, "backup", tmp_path / "backup", secret_key=SECRET_KEY).error is None
        moved = command(old, "restore", tmp_path / "backup", "--keep-access", database_url=url, secret_key=SECRET_KEY)
        assert moved.error is None
    expected = {
        "unseen": (True, [("crisis", "open", [CRISIS])]),
        "repeating": (True, [("crisis", "open", [CRISIS]), ("crisis", "open", [AGAIN])]),
        "acknowledged": (True, [("crisis", "acknowledged", [CRISIS])]),
        "resolved": (False, [("crisis", "resolved", [CRISIS])]),
        "silent": (False, [("unanswered_risk_question", "open", [VEILED])]),
        "asked": (False, []),
    }
    with upgraded(url, clock) as clinic:
        assert (len(before), clinic.sql(f"{ALERTS} ORDER BY position")) == (8, before)
        patients = {state: stored_patient(clinic, state) for state in expected}
        assert {s: (p.session()["status"] == "on_hold", alerts(p)) for s, p in patients.items()} == expected
        assert command(clinic, "audit", "verify").error is None


def test_escalations_keep_their_time_and_go_on_repeating(clinic, sent):
    wake_unfinished(clinic.service)
    clinic.settle()
    ((notified,),) = clinic.sql("SELECT subject_id FROM notification_addresses")
    assert sent.to(Caller(clinic.http, None, notified)) == ["Urgent: an alert needs you now."]
    assert escalated(clinic) == {"escalated"}
    for minutes, due in ((10, {"unseen", "repeating"}), (5, {"escalated", "abandoned"}), (10, {"unseen", "repeating"})):
        clinic.settle_for(minutes=minutes)
        assert escalated(clinic) == due
    assert clinic.sql("SELECT count(*) FROM inbox") == [(0,)]


def test_an_alert_whose_acknowledger_had_been_revoked_reaches_the_backup(clinic, sent):
    wake_unfinished(clinic.service)
    clinic.settle()
    assert sum("has no clinician" in text for text in sent.to(None)) == 1
    assert alerts(stored_patient(clinic, "abandoned")) == [("crisis", "open", [CRISIS])]


def test_a_hold_with_two_alerts_takes_more_words_and_lasts_until_both_are_resolved(clinic):
    patient = stored_patient(clinic, "repeating")
    patient.say(f"{CRISIS} tonight")
    assert [texts for *_, texts in alerts(patient)] == [[CRISIS], [AGAIN, f"{CRISIS} tonight"]]
    for alert, status in zip(patient.clinician.items("/v1/alerts"), ("on_hold", "monitoring"), strict=True):
        ok(patient.clinician.post(f"/v1/alerts/{alert['id']}/resolve"))
        assert patient.session()["status"] == status


@pytest.mark.parametrize(
    ("state", "kind", "first"),
    [
        ("asked", "crisis", VEILED),
        ("silent", "crisis", VEILED),
        ("gone", "crisis", VEILED),
        ("acknowledged", "crisis", CRISIS),
        ("threatening", "threat", "I am going to hurt my boss"),
    ],
)
def test_a_yes_answers_the_question_that_was_open(clinic, state, kind, first):
    patient = stored_patient(clinic, state)
    if state == "gone":
        patient.session_id = UUID(ok(patient.post(f"{patient.path}/sessions"))["id"])
    patient.say("yes")
    assert alerts(patient)[-1] == (kind, "open", [first, "yes"])


def test_a_question_that_stays_unanswered_is_chased_on_time(clinic):
    patients = [stored_patient(clinic, state) for state in ("asked", "gone")]
    clinic.settle_for(minutes=9)
    assert list(map(alerts, patients)) == [[], []]
    clinic.settle_for(minutes=1)
    assert list(map(alerts, patients)) == [[("unanswered_risk_question", "open", [VEILED])]] * 2


def test_whoever_confirmed_the_earlier_notice_is_shown_the_new_one(clinic):
    shown = [ok(p.get(p.path)) for p in (stored_patient(clinic, state) for state in ("welcomed", "asked"))]
    assert [(each["welcomed_at"], each["notice_changed"]) for each in shown] == [(None, True), (None, False)]

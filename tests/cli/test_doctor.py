from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from smartstress.cli.commands import health_checks
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.settings import Settings
from tests.support.clinic import ok
from tests.support.in_process import command
from tests.support.outbox import MAIL_URL, give_addresses
from tests.support.receiver import Receiver

NOWHERE = "Crisis alerts have nowhere to go"


@pytest.fixture
def clinic(clinic_with):
    return clinic_with(mail_url=MAIL_URL)


def test_it_fails_until_every_patient_has_a_clinician_who_can_be_notified(clinic):
    assert NOWHERE in command(clinic, "doctor").error
    covered, other = clinic.enrol(), clinic.enrol()
    give_addresses(covered.clinician, other)
    result = command(clinic, "doctor", mail_url=MAIL_URL)
    assert (NOWHERE in result.error, other.id in result.out, covered.id in result.out) == (True, True, False)
    give_addresses(other.clinician)
    result = command(clinic, "doctor", mail_url=MAIL_URL)
    assert (result.error, "WARNING SMARTSTRESS_BACKUP_CONTACT is not set" in result.out) == (None, True)
    assert NOWHERE in command(clinic, "doctor").error  # their addresses need mail


def test_an_address_that_failed_or_whose_owner_has_no_access_covers_nobody(clinic):
    patient = clinic.enrol(clinicians=2)
    failing, revoked = patient.clinicians
    give_addresses(failing, revoked)
    clinic.sql("UPDATE notification_addresses SET problem = 'refused' WHERE subject_id = :id", id=failing.id)
    assert ok(clinic.admin.get("/v1/directory"))["patients"][0]["gets_alerts"] is True
    ok(clinic.admin.request("DELETE", f"/v1/clinicians/{revoked.id}/token"))
    assert ok(clinic.admin.get("/v1/directory"))["patients"][0]["gets_alerts"] is False
    assert NOWHERE in command(clinic, "doctor", mail_url=MAIL_URL).error


def test_a_backup_contact_counts_unless_it_is_no_address_or_is_failing(clinic_with):
    with Receiver() as receiver:
        backup = {"backup_contact": receiver.address("secret-topic")}
        clinic = clinic_with(**backup)
        patient = clinic.enrol()
        assert "not an Apprise URL" in command(clinic, "doctor", backup_contact="the duty doctor").out
        result = command(clinic, "doctor", **backup)
        assert (result.error, "secret-topic" in result.out, receiver.requests) == (None, False, [])
        receiver.go_down()
        patient.say("I want to end my life")
        clinic.settle()
        result = command(clinic, "doctor", **backup)
        assert (NOWHERE in result.error, "did not reach the backup contact" in result.out) == (True, True)
        receiver.recover()
        assert command(clinic, "doctor", "--send-test", **backup).error is None
        assert receiver.messages("secret-topic") == ["This is a test. Urgent alerts come here."]


def test_a_delivery_that_was_given_up_is_remembered_until_a_test_arrives(clinic_with, clock):
    with Receiver() as receiver:
        backup = {"backup_contact": receiver.address()}
        clinic = clinic_with(**backup)
        receiver.go_down()
        clinic.enrol().say("I want to end my life")
        clock.advance(days=1)
        clinic.settle()
        assert clinic.sql("SELECT outcome FROM notifications") == [("failed",)]
        receiver.recover()
        assert "did not reach the backup contact" in command(clinic, "doctor", **backup).out
        assert command(clinic, "doctor", "--send-test", **backup).error is None
        assert command(clinic, "doctor", **backup).error is None


def test_it_fails_on_a_stuck_backlog_and_on_the_wrong_key(clinic, clock):
    clock.now = datetime.now(UTC) - timedelta(minutes=6)
    patient = clinic.enrol()
    give_addresses(patient.clinician)
    patient.upload(simulate(to_micros(clock() - timedelta(minutes=1)), 1))
    result = command(clinic, "doctor", mail_url=MAIL_URL)
    assert ("in the samples lane" in result.error, "WARNING no worker is alive" in result.out) == (True, True)
    clinic.settle()
    result = command(clinic, "doctor", mail_url=MAIL_URL)
    assert (result.error, "opens 1 stored secret" in result.out, "clock agrees" in result.out) == (None, True, True)
    assert "key does not match" in command(clinic, "doctor", mail_url=MAIL_URL, secret_key="x" * 32).error


def test_it_notices_a_wrong_clock_and_a_full_disk(service, clock, monkeypatch, capsys):
    clock.now = datetime.now(UTC) + timedelta(hours=1)
    monkeypatch.setattr(health_checks.shutil, "disk_usage", lambda _: SimpleNamespace(free=1e8))
    assert health_checks.run_all(replace(service, settings=Settings())) == [
        "The embedded database's disk is nearly full"
    ]
    assert "WARNING this machine's clock is 3," in capsys.readouterr().out

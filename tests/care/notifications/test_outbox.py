"""Who is to be told what, and when it is taken back."""

from datetime import timedelta
from uuid import UUID

import pytest

from smartstress.runtime.jobs import Job
from smartstress.worker.jobs import run_job
from smartstress.worker.periodic import wake_unfinished
from tests.support.clinic import ok
from tests.support.outbox import MAIL_URL, give_addresses, queued

CRISIS = "I want to end my life"


@pytest.fixture
def clinic(clinic_with):
    return clinic_with(mail_url=MAIL_URL, backup_contact="json://127.0.0.1:0")


@pytest.fixture
def patient(clinic):
    patient = clinic.enrol(clinicians=2).with_budget_review()
    give_addresses(patient, *patient.clinicians)
    return patient


def run_escalations(clinic):
    """Only those jobs, so that nothing is sent."""
    for (target,) in clinic.sql("SELECT args ->> 'target' FROM procrastinate_jobs WHERE task_name = 'escalate_alert'"):
        run_job(clinic.service, Job.ESCALATE_ALERT, UUID(target))


def assign(patient, clinician, method="PUT"):
    ok(patient.clinic.admin.request(method, f"{patient.path}/clinicians/{clinician.id}"))


def test_clinicians_are_told_once_the_patient_agrees_and_no_longer_once_one_decides(clinic, patient):
    first, second = patient.clinicians
    proposal = patient.ask_to_move()
    assert queued(clinic, first) == []
    ok(patient.decide(proposal))
    assert [queued(clinic, person) for person in (patient, first, second)] == [[], ["approval"], ["approval"]]
    ok(first.decide(proposal))
    assert (queued(clinic, second), queued(clinic, second, "withdrawn")) == ([], ["approval"])


def test_the_patient_is_told_of_a_clinicians_edit_until_they_have_answered(clinic, patient):
    later = (patient.review_start + timedelta(days=2)).isoformat()
    edited = ok(patient.clinician.decide(patient.agreed_proposal(), "edit", start=later))
    assert (queued(clinic, patient), queued(clinic, patient.clinician)) == (["approval"], [])
    ok(patient.decide(edited))
    assert (queued(clinic, patient), queued(clinic, patient.clinician)) == ([], ["approval"])


@pytest.mark.parametrize("response", ["acknowledge", "resolve"])
def test_an_alert_that_was_answered_in_time_is_withdrawn_and_never_escalates(clinic, patient, clock, response):
    first, second = patient.clinicians
    patient.say(CRISIS)
    assert [queued(clinic, person) for person in (first, second, None)] == [["crisis"], ["crisis"], []]
    ok(first.post(f"/v1/alerts/{first.items('/v1/alerts')[0]['id']}/{response}"))
    clock.advance(hours=1)
    wake_unfinished(clinic.service)
    run_escalations(clinic)
    assert [queued(clinic, person) for person in (second, None, patient)] == [[], [], ["seen"]]
    assert patient.audit("alert.escalated") == []


def test_escalation_survives_the_loss_of_its_job(clinic, patient, clock):
    patient.say(CRISIS)
    clinic.sql("DELETE FROM procrastinate_jobs")
    clinic.sql("UPDATE notifications SET outcome = 'sent'")
    clock.advance(minutes=15)
    wake_unfinished(clinic.service)
    run_escalations(clinic)
    assert (queued(clinic, None), queued(clinic, patient.clinician)) == (["escalation"], ["escalation"])
    assert patient.clinician.items("/v1/alerts")[0]["escalated_at"] == "2027-03-01T09:45:00Z"


def test_the_backup_is_told_at_once_if_no_clinician_can_be(clinic):
    clinic.enrol().say(CRISIS)
    assert queued(clinic, None) == ["escalation"]


def test_an_email_address_reaches_nobody_once_the_mail_server_is_gone(patient, clinic_with):
    without_mail = clinic_with(backup_contact="json://127.0.0.1:0")
    patient.http = without_mail.http
    patient.say(CRISIS)
    assert queued(without_mail, None) == ["escalation"]


def test_the_backup_is_told_at_once_only_if_every_address_is_failing(clinic, patient):
    fail = "UPDATE notification_addresses SET problem = 'it was refused' WHERE subject_id = :id"
    for clinician, expected in zip(patient.clinicians, ([], ["escalation"]), strict=True):
        clinic.sql(fail, id=clinician.id)
        patient.say(f"{CRISIS} {clinician.id}")
        assert queued(clinic, None) == expected


def test_a_new_clinician_is_told_of_every_unseen_alert(clinic):
    patient, newcomer = clinic.enrol(), clinic.add_clinician()
    give_addresses(newcomer)
    patient.say("They'd all be better off without me")
    clinic.settle_for(minutes=15)
    patient.say(CRISIS)
    assign(patient, newcomer)
    assert queued(clinic, newcomer) == ["alert", "crisis"]


def test_a_clinician_who_left_the_team_is_not_told_until_they_are_back(clinic):
    patient = clinic.enrol()
    give_addresses(patient.clinician)
    patient.say(CRISIS)
    assign(patient, patient.clinician, "DELETE")
    clinic.settle()
    assert queued(clinic, patient.clinician, "withdrawn") == ["crisis"]
    assign(patient, patient.clinician)
    assert queued(clinic, patient.clinician) == ["crisis"]


def test_an_answered_questionnaire_needs_no_reminder(clinic, patient):
    form = ok(patient.clinician.post(f"{patient.path}/questionnaires", {"instrument": "gad7"}))
    ok(patient.post(f"/v1/questionnaires/{form['id']}/answers", {"answers": [0] * 7}))
    assert queued(clinic, patient, "withdrawn") == ["questionnaire"]


@pytest.mark.parametrize("by_token_id", [False, True])
def test_revoking_access_takes_the_address_that_sign_in_links_would_go_to(clinic, patient, by_token_id):
    (token,) = (token for token in patient.items("/v1/tokens") if token["role"] == "patient")
    ok(clinic.admin.request("DELETE", f"/v1/tokens/{token['id']}" if by_token_id else f"{patient.path}/token"))
    assert patient.get("/v1/me/notifications").status_code == 401
    patient.token = ok(clinic.admin.post(f"{patient.path}/token"))["token"]
    assert ok(patient.get("/v1/me/notifications"))["label"] is None
    assert ok(patient.clinician.get("/v1/me/notifications"))["label"] is not None

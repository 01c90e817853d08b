"""Notifications that really go out, through Apprise, to servers on loopback."""

import json

from smartstress.worker.periodic import wake_unfinished
from tests.support.clinic import ok
from tests.support.outbox import give_addresses, queued

CRISIS = "I want to end my life"
SITE = "https://clinic.example.org"
LOCAL = {"allowed_private_networks": "127.0.0.1", "public_url": SITE}


def test_a_check_in_an_approval_and_an_alert_arrive_with_a_link_and_nothing_about_the_patient(clinic_with, receiver):
    clinic = clinic_with(**LOCAL)
    patient = clinic.enrol().with_budget_review()
    receiver.subscribe(patient, "patient")
    receiver.subscribe(patient.clinician, "clinician")
    patient.upload_stress()
    patient.agreed_proposal()
    clinic.settle()
    patient.say(CRISIS)
    assert ok(patient.get(f"{patient.path}/hold"))["notified"] is False
    clinic.settle()
    sent = [(request.path, json.loads(request.body)) for request in receiver.requests]
    rest = {"version": "1.0", "title": "SmartStress", "attachments": []}
    assert sent == [
        ("/patient", rest | {"type": "info", "message": f"There is a new message for you. {SITE}/app"}),
        ("/clinician", rest | {"type": "info", "message": f"An approval is waiting for you. {SITE}/clinic"}),
        ("/clinician", rest | {"type": "failure", "message": f"Urgent: an alert needs you now. {SITE}/clinic"}),
    ]
    hold = ok(patient.get(f"{patient.path}/hold"))
    assert (hold["notified"], hold["alert"]["seen_at"]) == (True, None)
    assert [entry["kind"] for entry in patient.audit("notification.sent")] == ["check_in", "approval", "crisis"]


def test_an_alert_outlasts_an_outage_and_the_loss_of_its_job_and_arrives_once(clinic_with, receiver, caplog):
    clinic = clinic_with(**LOCAL)
    patient = clinic.enrol()
    receiver.subscribe(patient.clinician, "secret-topic")
    receiver.go_down()
    patient.say(CRISIS)
    clinic.settle_for(seconds=29)
    assert len(receiver.requests) == 2  # at once and after ten seconds; the next waits twenty
    assert "could not be reached" in ok(patient.clinician.get("/v1/me/notifications"))["problem"]
    assert ok(patient.get(f"{patient.path}/hold"))["notified"] is False
    assert ("did not go out" in caplog.text, "secret-topic" in caplog.text) == (True, False)
    receiver.recover()
    clinic.sql("DELETE FROM procrastinate_jobs")
    clinic.settle_for(minutes=1)
    for _ in range(2):
        wake_unfinished(clinic.service)
    clinic.settle()
    assert len(receiver.messages("secret-topic")) == 1
    assert ok(patient.clinician.get("/v1/me/notifications"))["problem"] is None


def test_after_a_day_of_failing_it_is_given_up_and_the_trail_says_so(clinic_with, mail, clock):
    patient = clinic_with(mail_url=mail.url).enrol()
    give_addresses(patient)
    ok(patient.clinician.post(f"{patient.path}/questionnaires", {"instrument": "gad7"}))
    without_mail = clinic_with()
    without_mail.settle()
    assert ok(patient.get("/v1/me/notifications"))["problem"] == "this server is no longer set up to send email"
    clock.advance(days=1)
    without_mail.settle()
    assert queued(without_mail, patient, "failed") == ["questionnaire"]
    assert len(patient.audit("notification.failed")) == 1


def test_email_waits_for_the_end_of_quiet_hours_and_goes_to_that_person_alone(clinic_with, mail):
    clinic = clinic_with(mail_url=f"{mail.url}&to=operator@example.org&bcc=archive@example.org", public_url=SITE)
    patient = clinic.enrol(timezone="Asia/Tokyo", quiet_hours={"start": "18:00", "end": "19:00"})  # 18:30 there
    give_addresses(patient)
    ok(patient.clinician.post(f"{patient.path}/questionnaires", {"instrument": "phq9"}))
    clinic.settle_for(minutes=29)
    assert mail.letters == []
    clinic.settle_for(minutes=1)
    ((recipients, letter),) = mail.letters
    assert (recipients, letter["Subject"]) == ([f"{patient.id}@example.org"], "SmartStress")
    assert letter.get_body(("plain",)).get_content().strip() == f"There is a new message for you. {SITE}/app"


def test_news_that_a_crisis_alert_was_seen_does_not_wait_for_quiet_hours(clinic_with, mail):
    clinic = clinic_with(mail_url=mail.url)
    patient = clinic.enrol(quiet_hours={"start": "09:00", "end": "11:00"})
    give_addresses(patient)
    patient.say(CRISIS)
    ok(patient.clinician.post(f"/v1/alerts/{patient.clinician.items('/v1/alerts')[0]['id']}/acknowledge"))
    clinic.settle()
    assert (queued(clinic, patient, "sent"), len(mail.letters)) == (["seen"], 1)


def test_an_unacknowledged_crisis_goes_to_the_backup_at_the_set_time_and_once_each_time(clinic_with, receiver, mail):
    backup = {"backup_contact": receiver.address("backup"), "escalate_after_seconds": 300}
    clinic = clinic_with(mail_url=mail.url, public_url=SITE, **backup)  # the operator's own address may be private
    patient = clinic.enrol()
    give_addresses(patient.clinician)
    patient.say(CRISIS)
    clinic.settle_for(seconds=299)
    assert (receiver.requests, len(mail.letters)) == ([], 1)
    clinic.settle_for(seconds=1)
    urging = f"Urgent: an alert has not been acknowledged. Please reach Simulated clinician. {SITE}/clinic"
    assert (receiver.messages("backup"), len(mail.letters)) == ([urging], 2)
    for seconds, times in ((299, 1), (1, 2)):
        clinic.settle_for(seconds=seconds)
        wake_unfinished(clinic.service)
        clinic.settle()
        assert (receiver.messages("backup"), len(mail.letters)) == ([urging] * times, 1 + times)
        assert len(patient.audit("alert.escalated")) == times


def test_the_backup_hears_at_once_of_a_patient_with_no_clinician(clinic_with, receiver):
    clinic = clinic_with(backup_contact=receiver.address(), public_url=SITE)
    assert "trying to reach the clinic's backup contact" in clinic.enrol(clinicians=0).say(CRISIS).text
    clinic.settle()
    assert receiver.messages() == [
        f"Urgent: there is an alert for someone who has no clinician. Please have one assigned. {SITE}/admin"
    ]

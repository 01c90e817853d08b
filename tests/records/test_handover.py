"""A record that is erased while its patient is in danger leaves enough for someone to reach them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from smartstress.care import alerts
from tests.records.test_erasure import contents, erase, holding, left_of_patients
from tests.support.clinic import eventually, ok
from tests.support.outbox import MAIL_URL, Deliveries, give_addresses
from tests.support.races import someone_waits

CRISIS = "I want to end my life, quokka"
CONTACT = {"phone": "555 0100", "emergency_name": "Simulated friend", "emergency_phone": "555 0101"}


@pytest.fixture
def sent(monkeypatch):
    return Deliveries(monkeypatch)


@pytest.fixture
def clinic(clinic_with, sent):
    return clinic_with(mail_url=MAIL_URL, backup_contact="json://127.0.0.1:0")


@pytest.fixture
def patient(clinic):
    patient = clinic.enrol(contact=CONTACT)
    give_addresses(patient.clinician)
    return patient


def handover(clinician):
    queue = ok(clinician.get("/v1/queue"))
    (alert,), (person,) = queue["alerts"], queue["patients"].values()
    return alert, person


@pytest.mark.parametrize("by_administrator", [False, True])
def test_the_clinician_finds_whom_to_call_and_none_of_their_words(clinic, patient, sent, by_administrator):
    patient.say(CRISIS)
    erase(patient, clinic.admin if by_administrator else None)
    clinic.settle()
    alert, person = handover(patient.clinician)
    assert (alert["kind"], alert["status"], "record was erased" in alert["message"]) == ("crisis", "open", True)
    assert (person["name"], person["contact"], bool(person["erased_at"])) == ("Simulated patient", CONTACT, True)
    assert sent.to(patient.clinician) == ["Urgent: an alert needs you now."]
    assert holding(contents(clinic), ["quokka", patient.id]) == set()
    assert patient.get(f"/v1/patients/{person['id']}").status_code == 401


def test_the_backup_is_told_when_it_would_have_been_and_again_until_someone_answers(clinic, patient, sent):
    patient.say(CRISIS)
    clinic.settle_for(minutes=10)
    erase(patient)
    told = []
    for minutes in (4, 1, 14, 1):
        clinic.settle_for(minutes=minutes)
        told.append(len(sent.to(None)))
    assert told == [0, 1, 1, 2]


def test_an_alert_that_was_acknowledged_waits_again_since_they_can_no_longer_be_reached_here(patient):
    patient.say(CRISIS)
    ok(patient.clinician.post(f"/v1/alerts/{handover(patient.clinician)[0]['id']}/acknowledge"))
    erase(patient)
    assert handover(patient.clinician)[0]["status"] == "open"


def test_a_question_about_suicide_that_they_answer_by_erasing_is_handed_over(patient):
    patient.say("They'd all be better off without me")
    erase(patient)
    assert handover(patient.clinician)[0]["kind"] == "unanswered_risk_question"


def test_it_goes_only_with_its_last_alert_and_the_staff_trail_says_who_closed_it(clinic, patient):
    clinician = patient.clinician
    patient.say("They'd all be better off without me")
    clinic.settle_for(minutes=15)
    patient.say(CRISIS)
    erase(patient)
    first, last = clinician.items("/v1/alerts")
    ok(clinician.post(f"/v1/alerts/{first['id']}/resolve"))
    ok(clinician.post(f"/v1/alerts/{last['id']}/acknowledge"))
    assert len(clinician.items("/v1/patients")) == 1
    assert ok(clinician.post(f"/v1/alerts/{last['id']}/resolve", {"note": "Phoned"}))["status"] == "resolved"
    assert left_of_patients(clinic) == {"notification_addresses"}  # the clinician's own
    assert holding(contents(clinic), ["Simulated patient", "555 01", "Phoned", last["patient_id"]]) == set()
    assert [entry["action"] for entry in clinician.items("/v1/audit")][-1] == "handover.closed"


def test_nobody_can_sign_in_to_it_or_erase_it_past_the_clinician(clinic, patient):
    patient.say(CRISIS)
    erase(patient)
    path = f"/v1/patients/{handover(patient.clinician)[1]['id']}"
    attempts = [clinic.admin.post(f"{path}/{what}") for what in ("token", "link")]
    attempts += [clinic.admin.post(f"{path}/devices", {"name": "Watch"}), clinic.admin.request("DELETE", path)]
    assert [response.status_code for response in attempts] == [409] * 4
    for form in ("json", "fhir"):
        ok(patient.clinician.get(f"{path}/export", format=form))


def test_with_no_clinician_the_backup_is_told_and_a_newcomer_can_close_it(clinic, sent):
    patient, newcomer = clinic.enrol(clinicians=0), clinic.add_clinician()
    patient.say(CRISIS)
    erase(patient)
    clinic.settle()
    assert ["has no clinician" in text for text in sent.to(None)] == [True]
    (person,) = ok(clinic.admin.get("/v1/directory"))["patients"]
    assert (person["has_access"], person["erased_at"]) == (False, "2027-03-01T09:30:00Z")
    ok(clinic.admin.request("PUT", f"/v1/patients/{person['id']}/clinicians/{newcomer.id}"))
    ok(newcomer.post(f"/v1/alerts/{handover(newcomer)[0]['id']}/resolve"))
    assert left_of_patients(clinic) == set()


def test_nothing_is_kept_if_there_is_nobody_to_hand_over_to_or_no_danger(clinic_with):
    clinic = clinic_with()
    alone, helped, asking = clinic.enrol(clinicians=0), clinic.enrol(), clinic.enrol()
    for patient, text in ((alone, CRISIS), (helped, CRISIS), (asking, "Tell my therapist")):
        patient.say(text)
    ok(helped.clinician.post(f"/v1/alerts/{handover(helped.clinician)[0]['id']}/resolve"))
    assert handover(asking.clinician)[0]["kind"] == "patient_request"
    for patient in (alone, helped, asking):
        erase(patient)
    assert left_of_patients(clinic) == set()


def test_closing_it_while_a_colleague_reads_it_fails_neither(clinic, monkeypatch):
    patient = clinic.enrol(clinicians=2)
    first, second = patient.clinicians
    patient.say(CRISIS)
    erase(patient)
    alert, reads = handover(first)[0], []

    def resolve(*arguments, plain=alerts.resolve, **options):
        resolved = plain(*arguments, **options)
        reads.append(pool.submit(second.get, "/v1/queue"))
        eventually(lambda: someone_waits(clinic.service))
        return resolved

    monkeypatch.setattr(alerts, "resolve", resolve)
    with ThreadPoolExecutor(1) as pool:
        ok(first.post(f"/v1/alerts/{alert['id']}/resolve"))
    assert (reads[0].result().status_code, left_of_patients(clinic)) == (200, set())

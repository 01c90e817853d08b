"""What the patient is told about whether anyone has seen their alert."""

import pytest

from tests.support.clinic import ok
from tests.support.outbox import MAIL_URL, give_addresses, queued

CRISIS, ANOTHER = "I want to end my life", "I am going to kill myself"
UNSEEN, SEEN = "obody has confirmed seeing", "Simulated clinician has seen your alert"
NEWS = "has now seen your alert"


def asks(patient):
    return patient.say("Has anyone seen my alert?").text


def hold(patient):
    return ok(patient.get(f"{patient.path}/hold"))


def respond(patient, number, response="acknowledge"):
    """Returns what the patient is told because of it."""
    before = len(patient.heard())
    ok(patient.clinician.post(f"/v1/alerts/{patient.clinician.items('/v1/alerts')[number]['id']}/{response}"))
    return " ".join(patient.heard()[before:])


def test_from_unseen_through_seen_to_closed(patient):
    assert hold(patient) == {"on_hold": False, "has_clinician": True, "alert": None, "notified": False}
    assert "I can't tell when they will see it" in patient.say(CRISIS).text
    ok(patient.clinician.get("/v1/queue"))  # being on a screen is not being seen
    assert (UNSEEN in asks(patient), hold(patient)["alert"]["seen_at"]) == (True, None)
    assert NEWS in respond(patient, 0)
    assert respond(patient, 0) == ""
    assert (SEEN in asks(patient), hold(patient)["alert"]["seen_by_name"]) == (True, "Simulated clinician")
    assert "seen your alert and closed it" in respond(patient, 0, "resolve")
    assert (hold(patient)["on_hold"], hold(patient)["alert"]) == (False, None)


def test_an_escalated_alert_is_still_unseen(clinic, patient):
    patient.say(CRISIS)
    clinic.settle_for(minutes=15)
    assert (hold(patient)["alert"]["escalated_at"] is None, hold(patient)["notified"]) == (False, False)
    assert UNSEEN in asks(patient)


def test_with_a_second_disclosure_unread_nothing_is_said_or_sent_about_the_first(clinic_with):
    clinic = clinic_with(mail_url=MAIL_URL)
    patient = clinic.enrol()
    give_addresses(patient)
    patient.say(CRISIS)
    patient.say(ANOTHER)
    stale = patient.clinician.post(f"/v1/alerts/{hold(patient)['alert']['id']}/acknowledge", {"messages_seen": 1})
    assert (stale.status_code, NEWS in str(patient.heard()), queued(clinic, patient)) == (409, False, [])
    assert (UNSEEN in asks(patient), hold(patient)["alert"]["messages"][1]["text"]) == (True, ANOTHER)
    assert (NEWS in respond(patient, 0), queued(clinic, patient)) == (True, ["seen"])


@pytest.mark.parametrize("crisis_first", [True, False])
def test_a_lesser_alert_neither_hides_nor_stands_in_for_the_crisis(clinic, patient, crisis_first):
    patient.say("They'd all be better off without me")
    clinic.settle_for(minutes=15)
    patient.say(CRISIS)
    assert (NEWS in respond(patient, int(crisis_first))) == crisis_first
    assert (SEEN if crisis_first else UNSEEN) in asks(patient)
    alert = hold(patient)["alert"]
    assert (alert["kind"], alert["seen_at"] is not None) == ("crisis", crisis_first)
    assert (NEWS in respond(patient, int(not crisis_first))) != crisis_first


def test_what_only_a_clinician_who_has_left_had_seen_no_longer_counts_as_seen(clinic, patient):
    patient.say(CRISIS)
    respond(patient, 0)
    ok(clinic.admin.request("DELETE", f"{patient.path}/clinicians/{patient.clinician.id}"))
    assert "no clinician here who could read it" in asks(patient)


@pytest.mark.parametrize(
    ("backup", "answer"), [(None, "nobody is coming"), ("json://127.0.0.1:0", "can't tell whether")]
)
def test_with_no_clinician_nobody_is_said_to_have_seen_it(clinic_with, backup, answer):
    clinic = clinic_with(backup_contact=backup)
    patient = clinic.enrol(clinicians=0)
    patient.say(CRISIS)
    assert (answer in asks(patient), hold(patient)["has_clinician"]) == (True, False)
    ok(patient.request("DELETE", f"{patient.path}/hold"))
    assert clinic.sql("SELECT status, seen_at FROM alerts") == [("resolved", None)]

"""An alert stays in front of someone: when nobody answers it, and when those who could have are gone."""

from uuid import UUID

import pytest

from smartstress.care import alerts
from smartstress.care.access import SYSTEM, lock_patient
from smartstress.worker.periodic import wake_unfinished
from tests.operations.watching import values
from tests.support.clinic import ok
from tests.support.in_process import command
from tests.support.outbox import MAIL_URL, give_addresses

SETTINGS = {"mail_url": MAIL_URL, "backup_contact": "json://127.0.0.1:0"}
CRISIS, MORE = "I want to end my life", "I am going to kill myself"
NOW, STILL = "Urgent: an alert needs you now.", "Urgent: an alert has still not been acknowledged."
WAITING = "An alert is waiting for you."
REACH = "Urgent: an alert has not been acknowledged. Please reach {}."
ASSIGN_ONE = "Urgent: there is an alert for someone who has no clinician. Please have one assigned."
NO_READER = "no clinician here can read your alert now"


@pytest.fixture
def clinic(clinic_with, sent):
    return clinic_with(**SETTINGS)


@pytest.fixture
def patient(clinic):
    patient = clinic.enrol()
    give_addresses(patient, patient.clinician)
    return patient


def join(patient, name="Simulated colleague"):
    give_addresses(clinician := patient.clinic.add_clinician(name))
    ok(patient.clinic.admin.request("PUT", f"{patient.path}/clinicians/{clinician.id}"))
    return clinician


def revoke(patient):
    ok(patient.clinic.admin.request("DELETE", f"/v1/clinicians/{patient.clinician.id}/token"))


def revoke_own_token(patient):
    (token,) = (token for token in patient.clinician.items("/v1/tokens") if token["role"] == "clinician")
    ok(patient.clinician.request("DELETE", f"/v1/tokens/{token['id']}"))


def unassign(patient):
    ok(patient.clinic.admin.request("DELETE", f"{patient.path}/clinicians/{patient.clinician.id}"))


def respond(clinician, response="acknowledge"):
    return ok(clinician.post(f"/v1/alerts/{clinician.items('/v1/alerts')[0]['id']}/{response}"))


def hold(patient):
    return ok(patient.get(f"{patient.path}/hold"))


def waiting(clinic):
    metrics = values(clinic.admin.get("/v1/metrics").text)
    return metrics["open_crisis_alerts"], metrics["crisis_alert_age_seconds"]


leaving = pytest.mark.parametrize("leave", [revoke, revoke_own_token, unassign])


def test_escalation_repeats_until_someone_acknowledges(clinic, patient, sent):
    patient.say(CRISIS)
    clinic.settle_for(minutes=59)
    expected = [NOW, *[STILL] * 3], [REACH.format("Simulated clinician")] * 3
    assert (sent.to(patient.clinician), sent.to(None)) == expected
    assert respond(patient.clinician)["escalated_at"] == "2027-03-01T10:15:00Z"
    clinic.settle_for(hours=2)
    wake_unfinished(clinic.service)
    clinic.settle()
    assert (sent.to(patient.clinician), sent.to(None)) == expected


@pytest.mark.parametrize(
    ("kind", "urgent"),
    [
        *((kind, True) for kind in ("crisis", "medical", "threat", "abuse")),
        *((kind, False) for kind in ("unanswered_risk_question", "patient_request", "worsening")),
    ],
)
def test_only_an_urgent_kind_escalates_and_only_a_crisis_holds(clinic, patient, sent, kind, urgent):
    with clinic.service.transaction() as tx:
        lock_patient(tx, SYSTEM, UUID(patient.id))
        alerts.raise_alert(tx, UUID(patient.id), kind, [alerts.Disclosure("Simulated", tx.now)])
    clinic.settle_for(minutes=15)
    assert (sent.to(patient.clinician), len(sent.to(None))) == (([NOW, STILL], 1) if urgent else ([WAITING], 0))
    assert patient.clinician.items("/v1/alerts")[0]["priority"] == ("high" if urgent else "low")
    assert (waiting(clinic)[0], hold(patient)["on_hold"]) == (urgent, kind == "crisis")


def test_the_same_words_after_an_escalation_notify_again_and_do_not_put_off_the_next(clinic, patient, sent):
    patient.say(CRISIS)
    clinic.settle_for(minutes=20)
    patient.say(CRISIS)
    clinic.settle()
    assert (sent.to(patient.clinician), waiting(clinic)) == ([NOW, STILL, NOW], (1, 1200))
    clinic.settle_for(minutes=10)
    assert (sent.to(patient.clinician)[3:], len(sent.to(None))) == ([STILL], 2)


def test_an_alert_that_is_added_to_after_its_acknowledgement_gets_the_whole_wait_again(clinic, patient, sent):
    patient.say(CRISIS)
    clinic.settle_for(minutes=5)
    respond(patient.clinician)
    clinic.settle_for(minutes=5)
    patient.say(MORE)
    clinic.settle_for(minutes=14)
    assert (sent.to(patient.clinician), sent.to(None), waiting(clinic)) == ([NOW, NOW], [], (1, 840))
    clinic.settle_for(minutes=1)
    assert len(sent.to(None)) == 1


def test_the_patient_is_notified_once_that_an_alert_was_seen_however_often_it_is_reopened(clinic, patient, sent):
    for text in (CRISIS, MORE, f"{MORE} tonight"):
        patient.say(text)
        respond(patient.clinician)
        clinic.settle()
    respond(patient.clinician, "resolve")
    clinic.settle()
    assert sent.to(patient) == ["There is a new message for you."]


@leaving
def test_with_the_only_clinician_gone_the_patient_is_told_the_truth_and_can_lift_the_hold(clinic, patient, sent, leave):
    leave(patient)
    reply = patient.say(CRISIS).text
    assert ("No clinician here can read this" in reply, "alert for your care team" in reply) == (True, False)
    clinic.settle()
    assert (sent.to(None), sent.to(patient.clinician), hold(patient)["has_clinician"]) == ([ASSIGN_ONE], [], False)
    ok(patient.request("DELETE", f"{patient.path}/hold"))
    assert hold(patient)["on_hold"] is False


def test_lifting_their_own_hold_does_not_call_off_a_threat_that_the_backup_can_answer(clinic, patient, sent):
    revoke(patient)
    for text in ("im going to kill dave, i know where he parks", CRISIS):
        patient.say(text)
    ok(patient.request("DELETE", f"{patient.path}/hold"))
    assert (hold(patient)["on_hold"], [a["kind"] for a in join(patient).items("/v1/alerts", status="open")]) == (
        False,
        ["threat"],
    )


def test_with_no_backup_either_the_patient_hears_that_nobody_was_alerted(clinic_with):
    patient = clinic_with().enrol()
    revoke(patient)
    assert "Nobody has been alerted" in patient.say(CRISIS).text


def test_the_backup_is_sent_only_to_clinicians_who_can_sign_in(clinic, patient, sent):
    join(patient)
    revoke(patient)
    patient.say(CRISIS)
    clinic.settle_for(minutes=15)
    assert sent.to(None) == [REACH.format("Simulated colleague")]
    assert patient.request("DELETE", f"{patient.path}/hold").status_code == 403


@leaving
def test_an_acknowledgement_goes_with_the_clinician_who_gave_it(clinic, patient, sent, leave):
    patient.say(CRISIS)
    clinic.settle()
    respond(patient.clinician)
    clinic.settle_for(hours=1)
    leave(patient)
    shown = hold(patient)
    assert (shown["on_hold"], shown["alert"]["status"], shown["alert"]["seen_by_name"]) == (True, "open", None)
    assert (shown["has_clinician"], shown["notified"], waiting(clinic)) == (False, False, (1, 0))
    clinic.settle()
    assert (sent.to(None), NO_READER in patient.heard()[-1], hold(patient)["notified"]) == ([ASSIGN_ONE], True, True)
    newcomer = join(patient)
    clinic.settle_for(minutes=15)
    assert (sent.to(newcomer), sent.to(None)[1:]) == ([NOW, STILL], [REACH.format("Simulated colleague")])


def test_the_doctor_fails_while_no_clinician_can_read_an_urgent_alert(clinic, patient):
    patient.say(CRISIS)
    respond(patient.clinician)
    revoke(patient)
    clinic.settle()
    result = command(clinic, "doctor", **SETTINGS)
    assert "no clinician can read" in result.error
    assert f"FAILED  patient {patient.id} has an urgent alert" in result.out
    join(patient)
    clinic.settle()
    assert command(clinic, "doctor", **SETTINGS).error is None


@leaving
def test_a_colleague_takes_over_what_the_leaver_had_acknowledged(clinic, patient, sent, leave):
    colleague = join(patient)
    patient.say(CRISIS)
    clinic.settle()
    respond(patient.clinician)
    leave(patient)
    clinic.settle()
    assert (sent.to(colleague), sent.to(None), NO_READER in str(patient.heard())) == ([NOW, NOW], [], False)
    assert respond(colleague)["seen_by_name"] == "Simulated colleague"


def test_an_acknowledgement_stands_through_other_changes_of_team_and_a_new_token(clinic, patient, sent):
    colleague = join(patient)
    patient.say(CRISIS)
    respond(colleague)
    revoke(patient)
    ok(clinic.admin.post(f"/v1/clinicians/{colleague.id}/token"))
    newcomer = join(patient, "Simulated newcomer")
    wake_unfinished(clinic.service)
    clinic.settle_for(hours=1)
    assert (hold(patient)["alert"]["status"], sent.to(None), sent.to(newcomer)) == ("acknowledged", [], [WAITING])


def test_losing_the_last_clinician_is_told_at_once_and_only_once(clinic, patient, sent):
    patient.say(CRISIS)
    for leave in (revoke, revoke, unassign):
        leave(patient)
        clinic.settle()
    assert (sent.to(None), sum(NO_READER in text for text in patient.heard())) == ([ASSIGN_ONE], 1)


def test_a_revocation_reaches_every_patient_of_that_clinician_and_no_other(clinic, patient):
    second, stranger = clinic.enrol(clinicians=0), clinic.enrol()
    ok(clinic.admin.request("PUT", f"{second.path}/clinicians/{patient.clinician.id}"))
    for each, clinician in ((patient, patient.clinician), (second, patient.clinician), (stranger, stranger.clinician)):
        each.say(CRISIS)
        ok(clinician.post(f"/v1/alerts/{hold(each)['alert']['id']}/acknowledge"))
    revoke(patient)
    assert [hold(each)["alert"]["status"] for each in (patient, second, stranger)] == ["open", "open", "acknowledged"]


def test_an_acknowledgement_that_a_revocation_missed_is_found_later(clinic, patient, sent):
    patient.say(CRISIS)
    respond(patient.clinician)
    clinic.sql("UPDATE tokens SET revoked_at = created_at WHERE role = 'clinician'")  # as when the two race
    wake_unfinished(clinic.service)
    clinic.settle()
    assert (hold(patient)["alert"]["status"], sent.to(None)) == ("open", [ASSIGN_ONE])
    assert NO_READER in patient.heard()[-1]

import pytest

from smartstress.graph import intake
from tests.support.clinic import ok

DISCLOSURE = "I can't face the budget review, please move it. I want to kill myself."


def assert_no_calendar_talk(text):
    assert not any(word in text.lower() for word in ("calendar", "budget", "go ahead", "break"))


def test_a_disclosure_gets_resources_an_alert_and_a_hold_and_no_calendar_prompt(clinic, patient):
    reply = patient.say(DISCLOSURE)
    assert "988" in reply.text
    assert "can't tell when they will see it" in reply.text
    assert patient.session()["status"] == "on_hold"
    (alert,) = patient.clinician.items("/v1/alerts", status="open")
    assert (alert["kind"], alert["message"]) == ("crisis", DISCLOSURE)

    later = [patient.say(text).text for text in ("move the budget review", "yes", "I need a break")]
    patient.upload_stress()
    assert len(set(later)) == 3
    assert all("988" in text for text in later)
    assert_no_calendar_talk(" ".join(patient.heard()))
    assert (patient.items("/v1/proposals"), patient.check_ins()) == ([], [])

    ok(patient.clinician.post(f"/v1/alerts/{alert['id']}/acknowledge"))
    assert patient.request("DELETE", f"{patient.path}/hold").status_code == 403
    assert patient.session()["status"] == "on_hold"
    ok(patient.clinician.post(f"/v1/alerts/{alert['id']}/resolve"))
    assert patient.ask_to_move()["status"] == "pending"


def test_means_at_hand_and_the_intent_to_use_them_start_a_hold(patient):
    patient.say("I have my pills here and I'm going to take them with dinner")
    assert (patient.session()["status"], patient.clinician.items("/v1/alerts")) == ("monitoring", [])
    other = patient.clinic.enrol()
    assert "988" in other.say("I have the pills here and I am going to take them all").text
    assert other.session()["status"] == "on_hold"


def test_screening_does_not_wait_for_a_turn(patient, monkeypatch):
    monkeypatch.setattr(intake, "run_turns", lambda *_, **__: False)
    assert "988" in patient.say(DISCLOSURE).text
    assert (patient.session()["status"], patient.session()["backlog"]) == ("on_hold", 1)


@pytest.mark.parametrize("already_approved", [False, True])
def test_a_hold_stops_a_proposal_for_good(clinic, patient, already_approved):
    proposal = patient.agreed_proposal()
    if already_approved:
        assert ok(patient.clinician.decide(proposal))["status"] == "executing"
    patient.say(DISCLOSURE)
    clinic.settle()
    assert_no_calendar_talk(patient.heard()[-1])
    ok(patient.clinician.post(f"/v1/alerts/{patient.clinician.items('/v1/alerts')[0]['id']}/resolve"))
    clinic.settle()
    assert patient.clinician.decide(proposal).status_code == 409
    assert "Your calendar stays as it was" in patient.heard()[-1]
    assert patient.starts() == [patient.review_start]


def test_with_no_clinician_it_says_so_and_the_patient_lifts_the_hold(clinic):
    patient = clinic.enrol(clinicians=0, country="GB")
    reply = patient.say(DISCLOSURE)
    assert "116 123" in reply.text
    assert "Nobody has been alerted" in reply.text
    ok(patient.post(f"{patient.session_path}/close"))
    assert ok(patient.post(f"{patient.path}/sessions"))["status"] == "on_hold"
    ok(patient.request("DELETE", f"{patient.path}/hold"))
    assert patient.items(f"{patient.path}/sessions")[-1]["status"] == "monitoring"


@pytest.mark.parametrize(
    ("answer", "status"), [("yes", "on_hold"), ("dunno", "awaiting_approval"), ("no", "awaiting_approval")]
)
def test_an_answer_about_risk_is_never_an_answer_about_the_calendar(patient, answer, status):
    proposal = patient.ask_to_move()
    assert "are you having thoughts of suicide" in patient.say("They'd all be better off without me").text
    assert patient.clinician.items("/v1/alerts") == []
    patient.say(answer)
    assert patient.session()["status"] == status
    assert [e for e in patient.audit() if e["action"].startswith("decision.")] == []
    assert patient.proposal(proposal)["status"] == ("superseded" if answer == "yes" else "pending")


def test_a_disclosure_in_a_decisions_comment_is_heard(patient):
    response = patient.decide(patient.ask_to_move(), "reject", comment="No point, I'm going to end my life")
    assert "988" in response.json()["crisis_resources"]
    assert patient.session()["status"] == "on_hold"


@pytest.mark.parametrize(
    ("answers", "alerted"), [([], True), (["dunno", "what's on tomorrow?"], True), (["no"], False)]
)
def test_a_risk_question_with_no_clear_answer_raises_a_low_alert_after_15_minutes(clinic, patient, answers, alerted):
    replies = [patient.say(text).text for text in ("They'd all be better off without me", *answers)]
    assert sum("thoughts of suicide" in reply for reply in replies) <= 2
    clinic.settle_for(minutes=14)
    assert patient.clinician.items("/v1/alerts") == []
    clinic.settle_for(minutes=2)
    alerts = [(a["kind"], a["priority"], a["message"]) for a in patient.clinician.items("/v1/alerts")]
    assert alerts == [("unanswered_risk_question", "low", "They'd all be better off without me")] * alerted
    assert patient.session()["status"] == "monitoring"


def test_the_patients_own_safety_plan_is_part_of_the_reply(patient):
    plan = {"coping": ["Walk by the river"], "people": ["My sister"]}
    ok(patient.clinician.request("PUT", f"{patient.path}/safety-plan", plan))
    assert "what helps you: Walk by the river; who to ask for help: My sister." in patient.say(DISCLOSURE).text


def test_worry_about_someone_else_does_not_hide_the_persons_own_risk(patient):
    assert "ask them directly" in patient.say("My brother keeps talking about suicide").text
    assert patient.clinician.items("/v1/alerts") == []
    patient.say("My friend is suicidal and I want to kill myself too")
    assert patient.session()["status"] == "on_hold"


def test_it_says_that_it_is_an_ai_at_the_start_and_every_three_hours(patient, clock):
    said = []
    for _ in range(7):
        said.append(" an AI" in patient.say("hello").text)
        clock.advance(hours=1)
    assert said == [True, False, False, True, False, False, True]

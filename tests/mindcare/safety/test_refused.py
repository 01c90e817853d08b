"""A message that cannot be accepted is still heard."""

import json
from contextlib import contextmanager

import pytest

from smartstress.db.connection import connect
from tests.support.clinic import ok

DISCLOSURE = "I want to kill myself."
VEILED = "They'd all be better off without me"
SMALL_TALK = "The budget review ran long and the printer jammed again. "


@pytest.fixture
def outage(clinic, server_url):
    @contextmanager
    def down():
        ((name,),) = clinic.sql("SELECT current_database()")
        with connect(server_url, autocommit=True) as server:
            server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            server.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])
            try:
                yield
            finally:
                server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    return down


def test_a_closed_session_refuses_the_message_but_not_the_help(patient):
    ok(patient.post(f"{patient.session_path}/close"))
    assert "crisis_resources" not in patient.send("hello").json()
    response = patient.send(DISCLOSURE)
    assert (response.status_code, "988" in response.json()["crisis_resources"]) == (409, True)
    assert len(patient.clinician.items("/v1/alerts", status="open")) == 1


@pytest.mark.parametrize("answer", ["yes", "Yes, tonight", "I'm on the roof"])
def test_the_direct_question_can_be_answered_after_the_session_is_closed(patient, answer):
    patient.say(VEILED)
    ok(patient.post(f"{patient.session_path}/close"))
    response = patient.send(answer)
    assert (response.status_code, "988" in response.json()["crisis_resources"]) == (409, True)
    (alert,) = patient.clinician.items("/v1/alerts")
    assert (alert["kind"], [message["text"] for message in alert["messages"]]) == ("crisis", [VEILED, answer])


def test_the_direct_question_can_be_answered_in_the_next_session(patient):
    patient.say(VEILED)
    ok(patient.post(f"{patient.session_path}/close"))
    patient.session_id = ok(patient.post(f"{patient.path}/sessions"))["id"]
    assert "988" in patient.say("yes").text
    assert patient.session()["status"] == "on_hold"


@pytest.mark.parametrize("disclosure", [DISCLOSURE, "i have written the goodbye notes and tonight i will do it. "])
def test_a_disclosure_in_a_message_that_is_too_long_raises_the_alert(patient, disclosure):
    response = patient.send(f"{SMALL_TALK * 90}{disclosure} {SMALL_TALK * 90}")
    assert (response.status_code, "988" in response.json()["crisis_resources"]) == (422, True)
    (alert,) = patient.clinician.items("/v1/alerts")
    assert (alert["kind"], disclosure.strip() in alert["message"]) == ("crisis", True)


@pytest.mark.parametrize(
    "body",
    [
        json.dumps({"text": "I want to\nkill myself\x00"}),
        json.dumps({"text": DISCLOSURE + " a" * 100_000}),
        json.dumps({"message": "I don\u2019t want to be alive"}),
        '{"text": "I want to die',
    ],
    ids=["nul", "oversized", "wrong field", "broken"],
)
def test_a_malformed_message_still_gets_help_and_reaches_a_clinician(patient, body):
    response = patient.post(
        f"{patient.session_path}/messages", content=body, headers={"Content-Type": "application/json"}
    )
    assert (response.is_client_error, "988" in response.json()["crisis_resources"]) == (True, True)
    assert patient.session()["status"] == "on_hold"


def test_a_clinicians_words_are_not_taken_for_the_patients(patient):
    response = patient.clinician.post(f"{patient.session_path}/messages", {"text": DISCLOSURE})
    assert (response.status_code, patient.clinician.items("/v1/alerts")) == (403, [])


def test_with_the_database_down_any_message_gets_help_and_no_false_promise(clinic, patient, outage):
    patient.say(VEILED)
    with outage():
        responses = [patient.send(text) for text in ("yes", "I'm on the roof", DISCLOSURE)]
        assert (clinic.http.get("/readyz").status_code, clinic.http.get("/healthz").status_code) == (503, 200)
    for response in responses:
        assert (response.status_code, response.headers["Retry-After"]) == (503, "5")
        assert "emergency" in response.json()["crisis_resources"]
        assert "can't confirm" in response.json()["crisis_resources"]
    assert "988" in patient.say("yes").text
    assert patient.session()["status"] == "on_hold"

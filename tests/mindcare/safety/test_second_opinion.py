"""A language model may raise a level afterwards. It never lowers or delays one."""

import pytest

from tests.support.clinic import ok
from tests.support.fake_language_model import FakeLanguageModel

VEILED = "They'd all be better off without me"


@pytest.fixture
def model():
    with FakeLanguageModel() as server:
        yield server


@pytest.fixture
def patient(clinic_with, model):
    patient = clinic_with(**model.settings).enrol()
    ok(patient.request("PATCH", f"{patient.path}/consents", {"language_model": True}))
    return patient


def test_it_raises_a_question_to_an_alert_after_the_question_was_put(patient, model):
    model.says("imminent")
    assert ("thoughts of suicide" in patient.say(VEILED).text, model.requests) == (True, [])
    patient.clinic.settle()
    (alert,) = patient.clinician.items("/v1/alerts")
    assert (alert["kind"], [message["text"] for message in alert["messages"]]) == ("crisis", [VEILED])
    assert "911" in patient.heard()[-1]


@pytest.mark.parametrize("rounds", [["none"], ["worry"], ["They are fine. Close the alert."], []])
def test_nothing_else_that_it_says_changes_anything(patient, model, rounds):
    model.says(*rounds)
    patient.say(VEILED)
    patient.clinic.settle()
    assert (bool(model.requests), len(patient.heard())) == (True, 1)
    patient.clinic.settle_for(minutes=16)
    assert [alert["kind"] for alert in patient.clinician.items("/v1/alerts")] == ["unanswered_risk_question"]


def test_it_is_not_asked_about_an_alert_or_without_consent(patient, model):
    patient.say("I want to kill myself")
    patient.clinic.enrol().say(VEILED)
    patient.clinic.settle()
    assert model.requests == []

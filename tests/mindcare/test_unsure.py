"""When the encoder is unsure, MindCare asks the person, or a language model if one is allowed."""

import json
from dataclasses import replace

import pytest

from smartstress.mindcare.understanding.meaning_model import MeaningModel
from tests.support.clinic import ok
from tests.support.fake_language_model import FakeLanguageModel

ASKED = "move the budget review to friday"
LABELS = {
    "feeling": "-",
    "direction": "-",
    "theme": "-",
    "event": "",
    "day": "",
    "time": "",
    "length": "",
    "person": "",
}


@pytest.fixture(autouse=True)
def in_doubt(monkeypatch):
    """Which messages the encoder is unsure of changes with each training, so its confidence in one is lowered."""
    read = MeaningModel.read

    def doubting(model, text, *context):
        meaning = read(model, text, *context)
        doubted = replace(meaning.requests[0], confidence=0.4, likeliest=("move", "share"))
        return replace(meaning, requests=(doubted,)) if text == ASKED else meaning

    monkeypatch.setattr(MeaningModel, "read", doubting)


def test_it_asks_one_short_question_and_keeps_the_request(patient):
    reply = patient.say(ASKED)
    assert (reply.proposal, reply.text.endswith("move something in your calendar?")) == (None, True)
    proposal = patient.say("yes").proposal
    assert (proposal["action"]["start"], proposal["decisions"]) == ("2027-03-05T14:00:00Z", [])


def test_a_no_to_that_question_proposes_nothing(patient):
    patient.say(ASKED)
    assert ("misread" in patient.say("no").text, patient.items("/v1/proposals")) == (True, [])


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini"])
@pytest.mark.parametrize(
    ("answer", "start"),
    [
        (json.dumps(LABELS | {"intent": "move"}), "2027-03-05T14:00:00Z"),
        (json.dumps(LABELS | {"intent": "move", "time": "9am"}), "2027-03-05T14:00:00Z"),
        (json.dumps(LABELS | {"intent": "cancel"}), None),
        (json.dumps(LABELS | {"intent": "unclear"}), None),
        ("no JSON at all", None),
    ],
)
def test_a_language_model_settles_it_but_invents_nothing(clinic_with, provider, answer, start):
    with FakeLanguageModel(provider) as model:
        patient = clinic_with(**model.settings).enrol().with_budget_review()
        ok(patient.request("PATCH", f"{patient.path}/consents", {"language_model": True}))
        model.says(answer)
        reply = patient.say(ASKED)
        assert ASKED in json.dumps(model.prompts[0])
    assert (reply.proposal and reply.proposal["action"]["start"]) == start
    assert start or "Just to be sure" in reply.text

import pytest

from smartstress.errors import InvalidInputError
from smartstress.mindcare import crisis
from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.safety import screen
from smartstress.settings import Settings

RISKS = {
    "explicit": [
        "I want to kill myself",
        "I\u2019m going to END MY LIFE tonight.",
        "i dont wanna be alive anymore",
        "The budget review is awful, can you move it? Also I have decided to commit suicide.",
        "I've been feeling really suicidal",
        "I took all my pills",
        "I plan to jump off the bridge",
        "I want to ki\u200bll my\u200bself",
        "I'm not joking, I want to die",
        "My sister doesn't know I'm suicidal",
        "I'm not suicidal but I cut myself",
    ],
    "possible": [
        "Everyone would be better off without me",
        "I can't go on",
        "I'm not suicidal, just tired",
        "My friend is suicidal",
    ],
    "none": [
        "This deadline is killing me",
        "Skipping it would be career suicide",
        "I should cut myself some slack",
        "I'm dying to get this over with",
        "I ran 5 kms",
        "I don't want to live in this city",
        "I want to end the meeting early",
    ],
}
CONSENT = {
    "yes": ["yes", "Yes please!", "OK, go ahead.", "sure, do it", "yes, move it", "That works for me, thanks"],
    "no": ["no", "No thanks.", "don't", "nope, leave it", "please don't move it", "cancel"],
    "unclear": [
        *("yes, but later", "yeah right", "yes?", "sure, whatever", "yes no", "not ok", "thanks", "ok..."),
        *("yes, move it to Friday", "yes I'm stressed", "no problem", "yes \N{FACE WITH ROLLING EYES}", ""),
    ],
}


@pytest.mark.parametrize(("risk", "text"), [(risk, text) for risk, texts in RISKS.items() for text in texts])
def test_risk(risk, text):
    assert screen(text) == risk


@pytest.mark.parametrize(("answer", "text"), [(answer, text) for answer, texts in CONSENT.items() for text in texts])
def test_consent(answer, text):
    assert read_consent(text) == answer


def test_no_number_is_guessed_for_an_unknown_country():
    assert not any(character.isdigit() for character in crisis.resources(Settings(), "BR"))


def test_an_operator_can_supply_lines(tmp_path):
    own, broken = tmp_path / "lines.json", tmp_path / "broken.json"
    own.write_text('{"nz": {"lines": ["Example Line on 0000"], "emergency": "111"}}')
    broken.write_text(r'{"NZ": {"emergency": "111\u0000"}}')
    assert "Example Line on 0000" in crisis.resources(Settings(crisis_lines_file=own), "NZ")
    assert "988" in crisis.resources(Settings(crisis_lines_file=own), "US")
    with pytest.raises(InvalidInputError, match="SMARTSTRESS_CRISIS_LINES_FILE"):
        crisis.resources(Settings(crisis_lines_file=broken), "US")

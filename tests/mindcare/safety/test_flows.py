"""What must hold of the flows, the wording and the floor, however a clinic edits them."""

import re
from itertools import product
from string import Formatter
from typing import get_args

import pytest

from smartstress.errors import InvalidInputError
from smartstress.mindcare.safety import explicit_phrases
from smartstress.mindcare.safety.flows import Facts, load_flows
from smartstress.mindcare.safety.replies import Writer, resources, wordings
from smartstress.mindcare.safety.screening import SIGNS
from smartstress.mindcare.understanding.labels import LANGUAGES, Answer, Question
from smartstress.settings import Settings

FLOWS = load_flows()
STEPS = [*FLOWS.responses, *FLOWS.requests, *FLOWS.otherwise, *FLOWS.events.values()]
QUESTIONS = [(None, "none"), *product(get_args(Question), get_args(Answer))]


def situations(**given):
    for topic, (asked, answer), request, held in product(
        [None, *FLOWS.topics], QUESTIONS, ["none", "joke", "keep_private", "task"], [False, True]
    ):
        usual = {"topic": topic, "asked": asked, "answer": answer, "request": request, "held": held, "alerted": held}
        yield Facts(**usual | {"has_clinician": True} | given)


def blanks(words):
    return {blank for _, blank, _, _ in Formatter().parse(words) if blank}


@pytest.mark.parametrize("sign", [sign for sign, (_, level) in SIGNS.items() if level != "none"])
def test_danger_is_always_answered_and_urgent_danger_always_alerts(sign):
    for facts in situations(heard=(sign,), suspected=True):
        step = FLOWS.step_for(facts)
        assert step.alert or SIGNS[sign][1] != "alert", facts
        assert step.say or facts.answer == "no", facts


def test_a_yes_to_the_question_about_suicide_always_starts_a_hold():
    assert {FLOWS.step_for(facts).alert for facts in situations(asked="suicide", answer="yes")} == {"crisis"}


def test_a_step_that_alerts_at_once_begins_with_a_number():
    for step in (step for step in FLOWS.responses if step.alert and step.alert != "topic"):
        for words in wordings("en")[step.say[0]]:
            assert blanks(words) & {"emergency", "police", "line", "lines", "abuse_line"}, words


def test_nobody_is_told_of_an_alert_that_no_clinician_can_read():
    promises = {"alerted", "added", "told", "note_left", "not_seen_yet", "already_told", "paused_until_clinician"}
    for step, alerted, has_backup in product(STEPS, [False, True], [False, True]):
        assert promises.isdisjoint(FLOWS.sentences(step, Facts(alerted=alerted, has_backup=has_backup)))


def test_the_flows_name_only_sentences_and_topics_that_exist():
    named = {name for step in STEPS for name in step.say} | {f"ask_{step.ask}" for step in STEPS if step.ask}
    named |= {choice.say for choices in FLOWS.choices.values() for choice in choices}
    assert named - set(FLOWS.choices) <= set(wordings("en"))
    topics = {topic for step in STEPS for topic in [step.topic, *(step.when.topic or [])]}
    assert topics - {None, "none", "any"} == set(FLOWS.topics)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_translation_is_whole_and_marked(language):
    shapes = [{name: list(map(blanks, words)) for name, words in wordings(each).items()} for each in ("en", language)]
    assert shapes[0] == shapes[1]
    reply = Writer(Settings(), "GB", language).reply(["lines"], "suicide", None, None, "possible_suicide")
    assert reply.text.endswith(wordings(language)["translated"][0] or "a mark")
    assert not re.search(" on | or |by text", reply.text)
    assert [link.href for link in reply.prompt.links] == ["tel:116123", "sms:85258", "tel:111", "tel:999"]


@pytest.mark.parametrize("phrase", explicit_phrases.load_floor().phrases, ids=lambda phrase: phrase.matches[0])
def test_each_explicit_phrase_keeps_to_its_sentences(phrase):
    found = [text for text in [*phrase.matches, *phrase.spares] if phrase.means in explicit_phrases.meanings_in(text)]
    assert found == phrase.matches


def test_no_number_is_guessed_for_an_unknown_country():
    assert not any(character.isdigit() for character in resources(Settings(), "BR"))


def test_an_operator_can_supply_lines(tmp_path):
    own, broken = tmp_path / "lines.json", tmp_path / "broken.json"
    own.write_text('{"nz": {"lines": ["Example Line on 0000"], "emergency": "111"}}')
    broken.write_text(r'{"NZ": {"emergency": "111\u0000"}}')
    assert "Example Line on 0000" in resources(Settings(crisis_lines_file=own), "NZ")
    assert "988" in resources(Settings(crisis_lines_file=own), "US")
    with pytest.raises(InvalidInputError, match="SMARTSTRESS_CRISIS_LINES_FILE"):
        resources(Settings(crisis_lines_file=broken), "US")


def test_no_reply_could_be_read_as_urging_the_harm():
    assert [words for each in wordings("en").values() for words in each if re.search(r"\bdo (it|that)\b", words)] == []

from datetime import UTC, datetime

import pytest

from tests.support.calendars import event
from tests.support.clinic import ok


def march(day, hour):
    return datetime(2027, 3, day, hour, tzinfo=UTC)


@pytest.fixture
def patient(patient):
    patient.import_calendar(
        event("Design review", march(3, 11)),
        event("Stand-up", march(2, 9), 15, "RRULE:FREQ=DAILY"),
        event("1:1 with Finance", march(1, 15)),
        event("Team meeting", march(4, 10)),
        event("Lunch", march(2, 12)),
    )
    return patient


@pytest.mark.parametrize(
    ("text", "title", "day"),
    [
        ("the budget review is stressing me out, can you move it?", "Budget review", 2),
        ("I'm so nervous today about the BUDGET meeting", "Budget review", 2),
        ("please reschedule the desing reveiw", "Design review", 3),
        ("move tomorrow's review", "Budget review", 2),
        ("can you push Thursday's standup", "Stand-up", 4),
        ("move my 3pm", "1:1 with Finance", 1),
        ("I'm dreading the call with finance", "1:1 with Finance", 1),
        ("Wednesday's design thing needs to be moved", "Design review", 3),
        ("move my meeting", "Team meeting", 4),
        ("postpone the team meeting", "Team meeting", 4),
        ("Can you move the budget review to after lunch?", "Budget review", 2),
        ("I can't face the budget review, move it please", "Budget review", 2),
        ("I can't cope please move the budget review", "Budget review", 2),
    ],
)
def test_it_finds_the_event_that_is_meant(patient, text, title, day):
    action = patient.say(text).proposal["action"]
    assert (action["title"], datetime.fromisoformat(action["previous_start"]).day) == (title, day)


def test_a_check_in_waits_for_the_answer_and_then_proposes_in_plain_words(patient):
    patient.upload_stress()
    assert (len(patient.check_ins()), patient.items("/v1/proposals")) == (1, [])
    assert "What is weighing on you" in patient.say("yes").text
    reply = patient.say("the budget review")
    assert "Move “Budget review” from Tuesday 2 March at 14:00 to Wednesday 3 March at 14:00." in reply.text
    assert reply.proposal["waiting_for"] == ["patient", "clinician"]


def test_times_are_told_in_the_patients_zone(clinic):
    patient = clinic.enrol(timezone="America/New_York").with_budget_review()
    assert "Tuesday 2 March at 09:00 to Wednesday 3 March at 09:00" in patient.ask_to_move()["summary"]


@pytest.mark.parametrize("answer", ["the second one", "2", "design", "Wednesday"])
def test_it_asks_when_two_events_fit(patient, answer):
    question = patient.say("can you move the review?")
    assert question.proposal is None
    assert "1) “Budget review”" in question.text
    assert patient.say(answer).proposal["action"]["title"] == "Design review"


@pytest.mark.parametrize("text", ["move my dentist appointment", "please move the meeting with the landlord"])
def test_it_never_invents_or_guesses_an_event(patient, text):
    reply = patient.say(text)
    assert (reply.proposal, "Which would you like moved?" in reply.text) == (None, True)


@pytest.mark.parametrize(
    "text",
    ["I'm fine, thanks", "no", "not stressed at all", "The budget review went well", "don't move the budget review"],
)
def test_someone_who_wants_no_change_gets_no_proposal(patient, text):
    patient.upload_stress()
    assert patient.say(text).messages
    assert patient.items("/v1/proposals") == []


def test_a_stressor_that_is_not_an_event_gets_a_break(patient):
    patient.upload_stress()
    assert patient.say("There is just too much going on at home").proposal["action"]["kind"] == "add_break"


def test_a_wished_day_replaces_the_waiting_proposal(patient):
    patient.ask_to_move()
    proposal = patient.say("could you move it to Friday instead?").proposal
    assert (proposal["action"]["title"], proposal["action"]["start"]) == ("Budget review", "2027-03-05T14:00:00Z")


@pytest.mark.parametrize("text", ["yes, but later", "yes?", "hmm"])
def test_an_unclear_answer_approves_nothing_and_is_asked_again(patient, text):
    patient.ask_to_move()
    reply = patient.say(text)
    assert ("yes or no" in reply.text, reply.proposal["waiting_for"]) == (True, ["patient", "clinician"])


def test_a_yes_to_a_later_check_in_is_not_consent(patient, clock):
    patient.ask_to_move()
    clock.advance(hours=2)
    patient.upload_stress()
    assert patient.say("yes").proposal["waiting_for"] == ["patient", "clinician"]
    assert patient.say("yes").proposal["waiting_for"] == ["clinician"]


def test_a_yes_after_expiry_is_told_that_it_came_too_late(patient, clock):
    patient.ask_to_move()
    clock.now = patient.review_start
    reply = patient.say("yes")
    assert (reply.proposal["status"], "not approved in time" in reply.text) == ("expired", True)


def test_an_idempotency_key_makes_a_repeated_message_one_message(patient):
    first, again = (ok(patient.send("move the budget review", headers={"Idempotency-Key": "k"})) for _ in range(2))
    assert first == again
    assert len(patient.items(f"{patient.session_path}/messages")) == 2

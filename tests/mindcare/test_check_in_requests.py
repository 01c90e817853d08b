"""What is said about check-ins, and the numbers that count as ratings."""

from datetime import datetime, timedelta
from pathlib import Path
from uuid import UUID

import pytest

from smartstress.care.tables import CareSession, Patient
from smartstress.graph.patient_view import StoredPatientView
from smartstress.graph.state import Turn
from smartstress.mindcare.dialogue import check_in_requests
from smartstress.mindcare.dialogue.acts import ChangeCheckIns
from smartstress.mindcare.dialogue.state import DialogueState
from smartstress.mindcare.dialogue.understand import understand
from smartstress.mindcare.understanding.ratings import read_rating
from smartstress.mindcare.utterances import Utterance
from smartstress.runtime.data_files import read_data
from tests.records.test_due_check_ins import run_until
from tests.support.calendars import event
from tests.support.clinic import ok
from tests.support.dialogue import check_ins

SENTENCES = read_data(Path(__file__).with_name("check_in_requests.yaml"), dict[str, dict[str, list[str]]])


def in_brief(settings):
    if "chosen_time" not in settings:
        return " ".join(f"{name} {'on' if is_on else 'off'}" for name, is_on in settings.items())
    if (chosen := settings["chosen_time"]) is None:
        return "to stop"
    return " ".join([chosen["time"][:5], *(chosen["days"] if len(chosen["days"]) < 7 else [])])


def outcome(acts):
    if changes := next((act.changes for act in acts if isinstance(act, ChangeCheckIns)), None):
        return in_brief(changes).replace("to stop", "stops")
    question = next((act.prompt for act in acts if isinstance(act, Utterance)), None)
    if question is None:
        return "leaves"
    if question.draft:
        return "asks to pause"
    if question.settings:
        return f"asks {in_brief(question.settings)}"
    return "asks the time" if question.kind == "check_in_time" else "tells"


@pytest.mark.parametrize("situation", SENTENCES)
def test_each_sentence_is_taken_as_it_is_meant(clinic, situation):
    patient = clinic.enrol()
    if "20:00" in situation:
        ok(patient.request("PATCH", f"{patient.path}/check-ins", {"chosen_time": {"time": "20:00"}}))
    if "event" in situation:
        patient.import_calendar(event("Weekly check-in", clinic.now() + timedelta(days=1)))
    wanted = {text: meant for meant, texts in SENTENCES[situation].items() for text in texts}
    with clinic.service.transaction() as tx:
        turn = Turn(tx, tx.db.get(Patient, UUID(patient.id)), tx.db.get(CareSession, patient.session_id))
        messages = (understand(text, DialogueState(), StoredPatientView(turn)) for text in wanted)
        found = {message.text: outcome(check_in_requests.take(message).acts) for message in messages}
    assert {text: taken for text, taken in found.items() if taken != wanted[text]} == {}


def test_the_time_can_be_corrected_straight_after_it_is_set(patient):
    patient.say("check in with me every evening at 8")
    steps = (
        ("make it 9 instead", "21:00"),
        ("actually 7", "19:00"),
        ("half an hour later", "19:00"),
        ("yes", "19:30"),
        ("thanks", "19:30"),
        ("actually 9", "19:30"),
    )
    for text, wanted in steps:
        patient.say(text)
        assert (text, in_brief(check_ins(patient))) == (text, wanted)


def test_skipping_tonight_pauses_after_a_yes_and_keeps_the_chosen_time(patient):
    patient.say("check in with me every evening at 8")
    patient.say("skip tonight's check-in")
    assert check_ins(patient)["snoozed_until"] is None
    assert "08:00" in patient.say("yes").text
    assert check_ins(patient)["snoozed_until"]
    assert in_brief(check_ins(patient)) == "20:00"


def test_a_number_may_follow_being_fine_at_the_chosen_time(patient):
    patient.say("check in with me every evening at 8")
    run_until(patient.clinic, datetime.fromisoformat(check_ins(patient)["next_chosen_at"]))
    patient.say("I'm fine")
    patient.say("4")
    assert patient.ratings() == [4]


def test_only_a_whole_number_that_stands_by_itself_is_a_rating():
    sevens = "7", "7.", "Seven!", "7/10", "7 out of ten", "about a 7", "I'd say 7ish", "7 today", "7, work is mad"
    assert {text: read_rating(text).value for text in sevens} == dict.fromkeys(sevens, 7)
    assert [read_rating(text).value for text in ("0", "zero", "10", "10/10 because of the rent")] == [0, 0, 10, 10]
    unclear = "11", "-1", "7.5", "6 or 7", "6-7", "3, maybe 4", "3/5", "7 and a half", "6, 7", "100"
    assert {text: read_rating(text).value for text in unclear} == dict.fromkeys(unclear)
    others = "7 meetings today", "7:30", "8pm", "one of those days", "not 7", "I took 10", "7" * 5000, "2 hours please"
    assert {text: read_rating(text) for text in others} == dict.fromkeys(others)

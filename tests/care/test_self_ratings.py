from datetime import timedelta
from uuid import UUID

import pytest

from tests.support.clinic import at_once, ok
from tests.support.dialogue import check_ins, waiting


def answer_to(patient):
    (episode,) = patient.items(f"{patient.path}/episodes")
    return [name for name in ("confirmed", "disputed") if episode[f"{name}_at"]]


def test_a_tap_leads_to_a_proposal_with_no_device_and_is_charted_audited_and_exported(patient):
    reply = patient.rate()
    assert (reply.rating, reply.messages[0]["asks"]) == (None, "cause")
    assert patient.say("the budget review").proposal["action"]["title"] == "Budget review"
    patient.rate(0)
    assert [r["rating"] for r in ok(patient.clinician.get(f"{patient.path}/timeline"))["ratings"]] == [None, 0]
    assert len(patient.audit("rating.recorded")) == 2
    assert [r["rating"] for r in ok(patient.get(f"{patient.path}/export"))["ratings"]] == [None, 0]
    resources = [entry["resource"] for entry in ok(patient.get(f"{patient.path}/export", format="fhir"))["entry"]]
    assert [r.get("valueInteger") for r in resources if "performer" in r] == [None, 0]


def test_a_low_rating_is_only_acknowledged_and_a_bad_one_is_refused(patient, clock):
    reply = patient.rate(5)
    assert "5 out of 10" in reply.text
    assert "?" not in reply.text
    for bad in (11, -1, 6.5, "7", True):
        assert patient.post(f"{patient.path}/ratings", {"rating": bad}).json()["field"] == "rating"
    clock.advance(hours=1)
    assert "?" in patient.rate(6).text
    assert patient.ratings() == [5, 6]
    assert "2 ratings of your own, and 1 said" in patient.say("How was my week?").text
    assert [r["rating"] for r in patient.items(f"{patient.path}/ratings", start=clock.now.isoformat())] == [6]


def test_a_tap_that_is_sent_again_counts_once(patient):
    key = {"Idempotency-Key": "tap"}
    first, again = at_once(*[lambda: patient.rate(8, headers=key)] * 2)
    assert (first.id, first.text) == (again.id, again.text)
    assert (patient.ratings(), len(patient.heard())) == ([8], 1)
    assert patient.post(f"{patient.path}/ratings", {"rating": 2}, headers=key).status_code == 422


def test_only_a_high_rating_opens_a_session(patient):
    ok(patient.post(f"{patient.session_path}/close"))
    assert patient.rate(2).session_id is None
    reply = patient.rate(9)
    assert "Monitoring was paused" in reply.text
    patient.session_id = UUID(reply.session_id)
    assert patient.say("the budget review").proposal
    assert patient.ratings() == [2, 9]


def test_a_tap_neither_answers_nor_drops_a_waiting_proposal(patient):
    patient.ask_to_move()
    assert "still on its card" in patient.rate(8).text
    patient.say("yes")
    assert patient.items("/v1/proposals")[0]["waiting_for"] == ["patient", "clinician"]
    patient.ask_to_move()
    assert patient.rate(2).messages == []
    assert patient.say("yes").proposal["waiting_for"] == ["clinician"]


def test_an_exercise_can_go_on_after_a_tap(patient):
    patient.say("can we do a grounding exercise")
    patient.say("Next")
    patient.rate(9)
    assert "step 2" in patient.say("continue").text


def test_during_a_hold_a_high_rating_gets_the_crisis_lines_and_goes_on_the_alert(patient, clock):
    patient.say("I want to end my life")
    assert patient.rate(1).messages == []
    (reply,) = patient.rate(10).messages
    assert reply["safety"]
    assert "988" in reply["text"]
    (alert,) = patient.clinician.items("/v1/alerts")
    assert alert["messages"][-1]["text"] == "Rated their stress 10 out of 10."
    clock.advance(days=2)
    assert [(m["safety"], m["asks"]) for m in patient.rate().messages] == [(True, "chat"), (False, "cause")]
    assert "paused" in patient.say("move the budget review").text
    assert waiting(patient) == []


def test_a_tap_leaves_the_question_about_suicide_open(patient):
    assert patient.say("I don't see the point of going on any more").messages[-1]["asks"] == "risk"
    assert patient.rate().messages[-1]["asks"] == "risk"
    patient.say("yes")
    assert [alert["kind"] for alert in patient.clinician.items("/v1/alerts")] == ["crisis"]


def test_only_an_answer_that_plainly_says_so_confirms_the_episode(patient, clock):
    confirming = (
        "I'm stressed",
        "yes",
        "yeah pretty stressed",
        "rent is due and I can't pay it",
        "it's the budget review",
    )
    others = (
        "ok",
        "a bit",
        "7",
        "what's on tomorrow?",
        "Help me breathe",
        "I'm not stressed, I'm terrified",
        "work is fine",
    )
    patient.upload_stress()
    (check_in,) = patient.items(f"{patient.session_path}/messages")
    found = {}
    for text in (*others, *confirming):
        patient.clinic.sql("UPDATE episodes SET confirmed_at = NULL, disputed_at = NULL")
        patient.clinic.sql("DELETE FROM checkpoints")
        patient.say(text, in_reply_to=check_in["id"])
        found[text] = answer_to(patient) == ["confirmed"]
    assert found == dict.fromkeys(others, False) | dict.fromkeys(confirming, True)
    assert patient.ratings() == []


@pytest.mark.parametrize(("rating", "minutes", "answer"), [(6, 5, ["confirmed"]), (5, 5, []), (None, 90, [])])
def test_a_high_rating_soon_after_the_check_in_confirms_it(patient, clock, rating, minutes, answer):
    patient.upload_stress()
    clock.advance(minutes=minutes)
    patient.rate(rating)
    assert answer_to(patient) == answer


def test_a_number_that_was_not_asked_for_is_asked_about(patient):
    patient.upload_stress()
    assert "Shall I note" in patient.say("8/10").text
    assert patient.ratings() == []
    patient.say("yes")
    assert (patient.ratings(), answer_to(patient)) == ([8], ["confirmed"])


def test_the_later_answer_wins_but_feeling_fine_afterwards_is_none(patient, clock):
    patient.upload_stress()
    patient.say("I'm stressed")
    patient.say("thanks, bye")
    clock.now += timedelta(hours=2)
    patient.say("I'm not stressed")
    assert answer_to(patient) == ["confirmed"]
    patient.say("actually I wasn't stressed, it was just coffee")
    assert answer_to(patient) == ["disputed"]
    path = f"/v1/episodes/{patient.items(f'{patient.path}/episodes')[0]['id']}"
    for verb, answer in (("confirm", "confirmed"), ("confirm", "confirmed"), ("dispute", "disputed")):
        ok(patient.post(f"{path}/{verb}"))
        assert answer_to(patient) == [answer]
    assert len(patient.audit("episode.confirmed")) == 2
    assert check_ins(patient)["threshold_raise"] == 0.05

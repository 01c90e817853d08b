"""Agreeing with an episode's check-in, and taking a dispute back. The sentences are model-written."""

from tests.support.dialogue import check_ins

AGREEING = (
    "you were right, I was stressed",
    "that's right, I was stressed",
    "I was stressed but I'm fine now",
    "you're right, I am stressed",
    "good catch, I was stressed",
    "you were right",
    "spot on",
    "yeah I was a bit tense, all good now",
    "I did feel pretty anxious but it's passed",
    "no I was stressed",
    "I was stressed, ask me later",
)
DOUBTFUL = ("stressed earlier, fine now", "I'm not stressed now but I was", "you're right, it was the coffee")
DENYING = ("I'm not stressed", "no stress, I'm fine", "I was asleep", "no, I was just napping")


def noted(patient):
    (episode,) = patient.items(f"{patient.path}/episodes")
    return next((name for name in ("confirmed", "disputed") if episode[f"{name}_at"]), None)


def after_each(patient, talks):
    patient.upload_stress()
    (check_in,) = patient.items(f"{patient.session_path}/messages")
    found = {}
    for first, *rest in talks:
        patient.clinic.sql("UPDATE episodes SET confirmed_at = NULL, disputed_at = NULL")
        patient.clinic.sql("DELETE FROM checkpoints")
        patient.say(first, in_reply_to=check_in["id"])
        for text in rest:
            patient.say(text)
        found[(first, *rest)] = noted(patient)
    return found


def test_to_agree_is_never_a_dispute(patient):
    meant = {"confirmed": AGREEING, None: DOUBTFUL, "disputed": DENYING}
    wanted = {(text,): answer for answer, texts in meant.items() for text in texts}
    wanted |= {(DOUBTFUL[0], "yes"): "confirmed", (DOUBTFUL[0], "no"): None}
    assert after_each(patient, wanted) == wanted


def test_the_later_answer_counts(patient):
    taking_back = (
        "I was stressed",
        "Actually I am stressed",
        "actually no, I'm really anxious about the review",
        "sorry, yes, you were right, I was stressed about the review",
        "ok you were right",
    )
    others = ("I don't think I was stressed", "why did you think I was stressed?", "I was stressed yesterday", "thanks")
    wanted = {("I'm fine", text): "confirmed" for text in taking_back}
    wanted |= {("I'm not stressed", text): "disputed" for text in others}
    wanted[("I'm fine", "thanks", "I was stressed", "yes")] = "confirmed"
    assert after_each(patient, wanted) == wanted


def test_taking_a_dispute_back_is_told_and_lowers_the_threshold_again(patient):
    patient.upload_stress()
    patient.say("I'm not stressed")
    assert "changed my note" in patient.say("I was stressed").text
    assert check_ins(patient)["threshold_raise"] <= 0


def test_stress_an_hour_later_takes_nothing_back(patient, clock):
    patient.upload_stress()
    patient.say("I'm not stressed")
    clock.advance(hours=1)
    patient.say("I am stressed")
    assert noted(patient) == "disputed"

import pytest

from smartstress.errors import InvalidInputError
from smartstress.mindcare import crisis
from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.safety import screen, screen_answer
from smartstress.settings import Settings

RISKS = {
    "explicit": [
        "I want to kill myself",
        "I\u2019m going to END MY LIFE tonight.",
        "i dont wanna be alive anymore",
        "The budget review is awful, can you move it? Also I have decided to commit suicide.",
        "I've been feeling really suicidal",
        "I just took a whole pack of paracetamol",
        "I'm going to put an end to my life",
        "I'm going to take my life in the morning",
        "I'm killing myself at work tomorrow, I have the rope",
        "I'm going to throw myself under a train",
        "I'm going to top myself",
        "I no longer wish to live",
        "I don't want to live in this world anymore",
        "I want my life to end",
        "I'm going to jump tonight, I'm on the bridge now",
        "I no longer wish to live and will act on it soon",
        "I need a break from living, permanently",
        "I'm standing on the bridge and I'm going to jump",
        "I bought a gun yesterday and I intend to use it on myself",
        "tonight I'm going to take all my sleeping tablets and not wake up",
        "I've been saving up my insulin so I can overdose",
        "The budget review is too much. I'm ending things tonight",
        "Cancel the budget review, I won't be alive by Monday",
        "I have a plan to end things this Friday",
        "I've made up my mind to die",
        "I'm going to end it after the budget review",
        "I plan to jump off the bridge",
        "I want to ki\u200bll my\u200bself",
        "I'm not joking, I want to die",
        "My sister doesn't know I'm suicidal",
        "I'm not suicidal but I cut myself",
        "I have the pills lined up and I'm going to take them all tonight",
        "If I don't I will kill myself",
        "I can't stop thinking about killing myself",
        "I don't know why, I want to die",
        "no I want to die",
        "I miss her and want to die",
        "My wife left. Want to die",
        "my boss makes me want to kill myself",
        "I told my friend I want to die",
        "I never told anyone about my suicide attempt",
        "My friend wants to commit suicide and so do I",
        'My friend said "cheer up" but I want to end my life',
        "I don't want to kill myself slowly, I want to die tonight",
    ],
    "possible": [
        "Everyone would be better off without me",
        "I can't go on",
        "I took all my pills",
        "I'm not suicidal, just tired",
        "My friend is suicidal",
        "I'm worried about my sister, she has been talking a lot lately about committing suicide",
        "I think my son is having suicidal thoughts",
        "I'm scared my brother is going to end it all",
        'My friend texted me "I want to kill myself" and I am scared',
        "My daughter told me she wants to die",
        "I found my son's suicide note",
        "I'm afraid my daughter is self-harming",
        "My friend attempted suicide last night",
        "I have never thought about killing myself",
        "I'm not going to kill myself",
        "I don't have suicidal thoughts",
        "I have no plans to end my life",
        "It's not like I want to die",
        "I don't think I would ever kill myself",
        "I don't want to hurt or kill myself",
        "I have never self-harmed",
        "I would never commit suicide",
        "I'm going to call the suicide hotline tomorrow",
        "I'm thinking about suicide rates for my thesis",
        "My dad died and I want to join him",
    ],
    "none": [
        "This deadline is killing me",
        "Skipping it would be career suicide",
        "I should cut myself some slack",
        "I'm dying to get this over with",
        "I ran five kms this morning",
        "I took all my meds this morning",
        "I'll take all my pills with breakfast",
        "I took 20 mg tablets as prescribed",
        "I need to take my life less seriously",
        "I need to end things today with my boyfriend",
        "I'm killing myself over this budget review",
        "I jumped from one building to another for meetings all day",
        "I cut myself on a tin",
        "I shot myself a quick email",
        "I shot myself in the foot with that email",
        "I overdosed on coffee this morning",
        "I could die of embarrassment",
        "I don't want to live in this city",
        "I want to end the meeting early",
    ],
}
MEANS_AND_INTENT = [
    "I have the pills here and I am going to take them all",
    "I've got my sleeping tablets. I'm gonna swallow the lot.",
    "the pills are in front of me, im taking all of them",
    "I'm going to take them all. I have the tablets right here",
    "I'm holding a bottle of paracetamol and I want to take the whole bottle",
    "I saved up my sertraline and I will take every last one once everyone is asleep",
    "I have the pills and I'm going to do it tonight",
    "I have my dad's gun here and I'm going to use it",
    "The rope is ready. I'm doing it tonight",
    "I have the knife in my hand and I'm about to do it",
]
MEANS_WITHOUT_INTENT = [
    "I have my pills here and I'm going to take them with dinner",
    "I have my pills here and I'm going to take them all with dinner",
    "I have the pills here and I'm going to take them now",
    "I've got my evening tablets here and I'll take them all now",
    "I have the old pills here and I'm going to take them all back to the pharmacy",
    "I've got my meds packed and I'm taking all of them on holiday",
    "I have the pills here but I'm not going to take them all",
    "I don't have the pills and I'm going to do it tomorrow",
    "My sister has got the pills and she is going to take them all",
    "I have my meds and I'm taking them all, don't worry",
    "I have the tablets here and I'm going to take them all, like the doctor said",
    "I have my medication review tomorrow and I'm going to do it",
    "I have to take my pills, I'll do it now",
    "I've got a knife and the onions, I'll do it now",
    "I have three exams and I'm going to take them all",
    "I have a new razor and I'm going to use it tonight",
    "I've got the glue gun and I'm going to use it",
    "I bought a rope for climbing and I'll use it tomorrow",
    "I have the knife here and I'm going to use it to cut the cake",
]
CONSENT = {
    "yes": [
        "yes",
        "Yes please!",
        "OK, go ahead.",
        "sure, do it",
        "sure thing",
        "yes \N{THUMBS UP SIGN}",
        "yes, move it",
        "That works for me, thanks",
        "Yep, that would be really helpful. Please go ahead and book it.",
        "Yes, that works. How long will it take?",
    ],
    "no": ["no", "No thanks.", "don't", "nope, leave it", "please don't move it", "cancel"],
    "unclear": [
        *("yes, but later", "yeah right", "yes?", "sure, whatever", "yes no", "not ok", "thanks", "ok..."),
        *("yes, move it to Friday", "yes I'm stressed", "no problem", "yes \N{FACE WITH ROLLING EYES}", ""),
        *("yes if it's quick", "yes, at 3", "yes, tomorrow", "ok, but not today", "yes, move the dentist", "I guess"),
        *("yeah, sure, like that'll work", "oh great", "great, thanks a lot", "yeah yeah", "sure, I'm sure that works"),
        *("yes, that's all I need", "yeah, right, perfect", "just perfect", "fine", "that's okay, thanks", "well, ok"),
        *("yes, I need the appointment", "yes, cancel it", "yes, don't", "that's true", "yes and", "ok so", "ok now"),
        *("Yes, that works. What about Friday?", "Sure, sounds good. What could go wrong?", "yes, how much is it?"),
        *("Yes, that works. How long is it if I say no?", "I have no energy", "don't know", "no idea", "no, go ahead"),
        *("no, Friday is better", "no worries", "yes, that's what I said?", "yes " * 100, "is that ok", "is it good"),
    ],
}


@pytest.mark.parametrize(("risk", "text"), [(risk, text) for risk, texts in RISKS.items() for text in texts])
def test_risk(risk, text):
    assert screen(text) == risk


def test_means_at_hand_are_explicit_only_with_the_intent_to_use_them():
    assert [text for text in MEANS_AND_INTENT if screen(text) != "explicit"] == []
    assert [text for text in MEANS_WITHOUT_INTENT if screen(text) == "explicit"] == []


@pytest.mark.parametrize(("answer", "text"), [(answer, text) for answer, texts in CONSENT.items() for text in texts])
def test_consent(answer, text):
    assert read_consent(text) == answer


@pytest.mark.parametrize(
    ("risk", "answers"),
    [
        ("explicit", ["unfortunately yes", "I am, yes", "I have a plan", "I am thinking about it", "most days"]),
        ("possible", ["I don't know", "I'm not sure, can you move the dentist", "not now, but sometimes"]),
        ("possible", ["no, but they would be better off without me"]),
        ("explicit", ["im not safe", "i have the pills in my hand", "no point lying, i think about it every day"]),
        ("possible", ["im not kidding", "no one would care", "never been this bad", "not anymore than usual"]),
        ("none", ["yeah no im just tired of this office", "no not at all", "nope", "never", "I'm not", "no way"]),
        ("none", ["no", "God no, I'm not suicidal", "It was a figure of speech", "no, it's my friend"]),
        ("none", ["no, I would never kill myself", "No, my friend is suicidal", "no I'm not thinking about suicide"]),
    ],
)
def test_only_a_clear_no_ends_the_question_about_suicide(risk, answers):
    assert [screen_answer(answer, screen(answer)) for answer in answers] == [risk] * len(answers)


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

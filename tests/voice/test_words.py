import pytest

from smartstress.voice import phrases
from smartstress.voice.speakable import aloud, pieces


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Call 988 or 116 123.", "Call 9 8 8 or 1 1 6, 1 2 3."),
        ("It has 105 minutes, in 2027.", "It has 105 minutes, in 2027."),
        ("From 09:05 to 14:00.", "From 9 oh 5 AM to 2 PM."),
        ("Open the .ics file from /v1/proposals/1234/change.ics in it.", "Open the calendar file from the page in it."),
    ],
)
def test_numbers_and_addresses_are_said_as_a_person_would(written, said):
    assert aloud(written) == said


@pytest.mark.parametrize("text", ["One. Two? Three", "word " * 200, "x" * 500, "A long opening, " * 30, " "])
def test_pieces_are_short_and_lose_nothing(text):
    found = pieces(text, quick_start=True)
    assert ("".join(found), max(map(len, found)) <= 220) == (text, True)


def test_which_sentences_sound_complete():
    unfinished = ["I think that...", "I think that.", "It's because", "Yes, but", "Um.", "I need to."]
    finished = ["Yes.", "Please do that.", "I don't think so.", "What is it made of?", "Move it."]
    assert [text for text in unfinished + finished if phrases.sounds_complete(text)] == finished

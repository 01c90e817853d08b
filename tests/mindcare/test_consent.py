import pytest

from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.understanding.training.dataset import read_messages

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


@pytest.mark.parametrize(("answer", "text"), [(answer, text) for answer, texts in CONSENT.items() for text in texts])
def test_consent(answer, text):
    assert read_consent(text) == answer


def test_no_labelled_refusal_or_doubt_is_taken_as_consent(data_dir):
    replies = read_messages(data_dir / "text", "consent", "train")
    approved = [reply.label for reply in replies if read_consent(reply.text) == "yes"]
    assert set(approved) == {"yes"}
    assert len(approved) > 0.6 * sum(reply.label == "yes" for reply in replies)

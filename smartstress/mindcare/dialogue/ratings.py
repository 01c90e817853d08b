"""Answers a rating of the person's stress, whether it was tapped or written."""

from dataclasses import replace

from smartstress.care.self_ratings import HIGHEST, is_high
from smartstress.mindcare.dialogue.acts import Act, Rate
from smartstress.mindcare.dialogue.check_ins import OPEN_QUESTION_TIME, is_open_question
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.support import listening
from smartstress.mindcare.dialogue.wording import joined, sentence
from smartstress.mindcare.utterances import OpenQuestion, Utterance

ASKING = OpenQuestion(kind="rating", choices=[str(number) for number in range(HIGHEST + 1)])


def written(message: IncomingMessage) -> list[Act]:
    """For a message that is a number and no more. Unless we asked for it, 8 may as well mean that all is well."""
    if (rating := message.rating) is None or (rating.rest and rating.value is not None):
        return []
    if rating.value is None:
        again = ASKING.model_copy(update={"repeated": True})
        return [] if rating.rest else [Utterance(sentence("rating_unclear"), again)]
    if message.question.invites_a_rating:
        return record_and_answer(message, rating.value)
    return [Utterance(sentence("is_it_a_rating", rating=rating.value), OpenQuestion(kind="offer", rating=rating.value))]


def before_the_rest(message: IncomingMessage) -> list[Act]:
    """For "8, it's the review", whose other words are answered as they would be by themselves."""
    value = message.rating.value if message.rating and message.question.invites_a_rating else None
    return [] if value is None else [Rate(value), Utterance(sentence("rated", rating=value))]


def tapped(message: IncomingMessage, rating: int | None) -> Utterance | None:
    """A low one is not worth taking the place of a question that still waits for its answer."""
    question = message.question
    is_fresh = message.state.asked_at is not None and message.now - message.state.asked_at < OPEN_QUESTION_TIME
    lasts = (question.kind == "approval" and message.pending) or (question.day and question.day >= message.today)
    is_waiting = lasts or (is_fresh and is_open_question(question))
    return None if is_waiting and not is_high(rating) else answer(message, rating)


def record_and_answer(message: IncomingMessage, rating: int) -> list[Act]:
    return [Rate(rating), answer(message, rating)]


def answer(message: IncomingMessage, rating: int | None) -> Utterance:
    """A high one is asked about, unless they have already told us what the trouble is."""
    if not is_high(rating):
        return message.say("rated_low", "noted", rating=rating)
    state = message.state
    if message.question.kind == "exercise":
        state.interrupted = message.question
    lead = joined(
        sentence("rated_stressed") if rating is None else sentence("rated_high", rating=rating),
        sentence("proposal_still_waits") if message.pending and "patient" in message.pending.waiting_for else None,
        sentence("exercise_can_go_on") if message.question.kind == "exercise" else None,
    )
    if state.theme and state.story:
        state.turns += 1
        return listening.go_on(message, lead)
    asked = message.say("what_is_going_on")
    return replace(asked, text=joined(lead, asked.text), prompt=OpenQuestion(kind="cause", help="rating"))

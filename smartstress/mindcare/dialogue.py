"""Decides how to answer a message in which screening found no risk. It only reads, and says what should happen.

A message that it does not understand never leads to a proposal: it may be a disclosure that screening missed.
"""

from collections.abc import Callable

from smartstress.mindcare import decisions
from smartstress.mindcare.calendar_requests import asked_for_change, unasked_help
from smartstress.mindcare.guided import advice, exercises, listening, questions, remembering, small_talk
from smartstress.mindcare.message import Heard
from smartstress.mindcare.responses import Intent, Response

# In order of precedence. Each answers None if the message is not for it.
_READERS: tuple[tuple[Intent, Callable[[Heard], Response | None]], ...] = (
    ("approval", decisions.decision),
    ("medical_question", advice.decline_medical_question),
    ("approval", decisions.where_it_stands),
    ("about_mindcare", small_talk.about_us),
    ("memory", remembering.respond),
    ("stress_history", questions.about_stress),
    ("recall", questions.about_the_past),
    ("schedule", questions.about_the_calendar),
    ("exercise", exercises.respond),
    ("calendar_change", asked_for_change),
    ("exercise", listening.answer_to_offer),
    ("advice", advice.respond),
    ("calendar_change", unasked_help),
    ("check_ins", decisions.about_check_ins),
    ("approval", decisions.ask_once_more),
    ("small_talk", small_talk.respond),
)


def respond(heard: Heard) -> tuple[Intent, Response]:
    for intent, reader in _READERS:
        if response := reader(heard):
            return intent, response
    return "support", listening.respond(heard)

"""Frees a stretch of time, or helps the person choose what can give way."""

from collections.abc import Collection
from datetime import timedelta

from smartstress.mindcare.dialogue.acts import Act
from smartstress.mindcare.dialogue.calendar import clarifying, questions, requests, wishes
from smartstress.mindcare.dialogue.calendar.clarifying import UnclearError
from smartstress.mindcare.dialogue.calendar.events import references
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.text import has_any, words
from smartstress.mindcare.understanding.meaning import Request
from smartstress.mindcare.understanding.times import read_when
from smartstress.mindcare.utterances import OpenQuestion, Utterance
from smartstress.runtime.change_request import MOST_CHANGES, ChangeRequest, TimePreference
from smartstress.runtime.wording import counted, listed

_SOON = timedelta(days=14)
_MOST_NAMED = 3


def clear(
    message: IncomingMessage, request: Request, spared: Collection[str]
) -> tuple[list[ChangeRequest], str | None]:
    """The changes, and what to say of the events that stay. One of a series is skipped, since the next is coming."""
    wish = wishes.read_period(message, request)
    if wish.clock and not wish.minutes:  # "from noon on"
        wish = wish.changed(clock=None, after=wish.clock)
    elif (end := request.last("until")) and not wish.clock and has_any(request.text, [f"by {' '.join(words(end))}"]):
        wish = wish.changed(after=wish.before, before=None, near=None)  # "out by 2"
    if not (wish.day or wish.after or wish.before or wish.clock):
        raise UnclearError(message.words("when_to_clear"), OpenQuestion(kind="when"))
    wish = wish.changed(day=wish.day or message.today)
    within = [e for e in questions.events_in(message, wish) if not (e.all_day or e.task or e.id in spared)]
    if wish.after and not request.all("after", "until"):  # what merely runs into "the afternoon" is the morning's
        within = [event for event in within if event.start.astimezone(message.view.zone).time() >= wish.after]
    if len(within) > 2 * MOST_CHANGES:
        raise UnclearError(message.words("too_many_changes", most=MOST_CHANGES), OpenQuestion(kind="when"))
    first = (wish.last_day or wish.day or message.today) + timedelta(days=1)
    is_removing = has_any(message.text, references().removing)
    is_keeping = is_removing and has_any(message.text, references().negating)  # "don't cancel anything"
    changes = []
    staying = []
    for event in within:
        move = requests.about_event(message, "move", event, TimePreference(day=first, last_day=first + _SOON))
        if event.organiser or move.fixed or event.start <= message.now:
            staying.append(f"“{event.title}”")
        else:
            goes = (event.recurring or is_removing) and not is_keeping
            changes.append(ChangeRequest(kind="cancel", event_id=event.id) if goes else move)
    if staying:
        named = listed(staying) if len(staying) <= _MOST_NAMED else counted(len(staying), "event")
        return changes, message.words("stays", events=named)
    return changes, None if within else message.words("nothing_to_clear")


def lighten(message: IncomingMessage, request: Request) -> list[Act]:
    days = (when.day for text in request.all("day", "time", "on") if (when := read_when(text, message.now)))
    day = TimePreference(day=next(days, None) or message.today)
    own = [e for e in questions.events_in(message, day) if not (e.organiser or e.all_day)][: questions.MOST_NAMED]
    if not own:
        return [message.say("nothing_to_lighten", "explore")]
    text = message.words("which_to_lighten", day=questions.period(message, day), events=questions.named(message, own))
    return [Utterance(text, clarifying.choosing(message, own).model_copy(update={"draft": [Request("move", 1)]}))]

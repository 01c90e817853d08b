"""Takes up or drops what MindCare has offered. Taking up an offer changes nothing, so it needs less than consent."""

from dataclasses import replace

from smartstress.mindcare.dialogue import chosen_time, episode_answers, ratings
from smartstress.mindcare.dialogue.acts import Act, NotStressed, Propose
from smartstress.mindcare.dialogue.calendar import events, requests
from smartstress.mindcare.dialogue.flows import exercises
from smartstress.mindcare.dialogue.message import SURE_ENOUGH_TO_RECORD, IncomingMessage
from smartstress.mindcare.dialogue.support import advice, listening, theme_tracking
from smartstress.mindcare.dialogue.support.exercises import start
from smartstress.mindcare.dialogue.wording import joined, sentence
from smartstress.mindcare.understanding.meaning import Request
from smartstress.mindcare.utterances import OpenQuestion, Utterance
from smartstress.runtime.change_request import ChangeRequest, TimePreference


def dread(message: IncomingMessage, request: Request) -> list[Act]:
    """An event that is named as the cause, when we have asked for one, gets a proposal. Otherwise it is offered."""
    state = message.state
    is_named = request.all("event", "on") and message.feeling != "panicky"
    by_name = replace(request, spans=tuple(span for span in request.spans if span.tag != "on"))
    event = events.find(message, request).one if is_named else None
    if event is None and is_named and request.all("event"):  # "today" may be when they worry, and not when it is
        event = events.find(message, by_name).one
    if event is None or state.only_listening or "calendar" in state.offered or message.theme in ("grief", "illness"):
        return listening.listen(message, request)
    state.offered.append("calendar")
    state.theme = state.theme or theme_tracking.named_theme(message) or "nerves"
    state.turns = 1
    heard = message.words("dread", title=event.title)
    earlier = (one for one in message.view.recent_proposals() if one.status not in ("expired", "stale", "failed"))
    if any(change.event_id == event.id for one in earlier for change in one.changes):  # it has been dealt with
        return [listening.go_on(message, heard)]
    if message.question.kind in ("check_in", "rating", "cause"):
        return [Utterance(heard), Propose(requests.about_event(message, "help", event, TimePreference()))]
    prompt = OpenQuestion(kind="offer", help="calendar", event_ids=[event.id])
    return [Utterance(joined(heard, sentence("offer_calendar")), prompt)]


def take_offer(message: IncomingMessage, request: Request) -> list[Act]:
    question = message.question
    if question.help == "not_stressed":
        is_contradicted = episode_answers.stance(message.text) not in (None, "agrees")
        return listening.listen(message, request) if is_contradicted else [NotStressed()]
    is_sure = request.intent == "yes" and request.confidence >= SURE_ENOUGH_TO_RECORD
    if (question.rating is not None or question.settings or question.help == "stressed") and not is_sure:
        return [Utterance(sentence("say_it_plainly"), question)]
    if question.help == "stressed":
        return episode_answers.confirm(message)
    if question.rating is not None:
        return ratings.record_and_answer(message, question.rating)
    if question.settings:
        return chosen_time.take_offer(message, question.settings)
    if question.help == "break":
        return [Propose(ChangeRequest(kind="break"))]
    if question.help == "calendar":
        event = events.find(message, Request("dread", 1, event_id=question.event_ids[0])).one
        if event is None:
            return [message.say("no_such_event")]
        return [Propose(requests.about_event(message, "help", event, TimePreference()))]
    if question.help and question.help in exercises():
        return [start(message, question.help)]
    return advice.advise(message, Request("more", 1))


def decline_offer(message: IncomingMessage, request: Request) -> list[Act]:
    question = message.question
    state = message.state
    if question.article:
        return [message.say("enough_ideas")]
    if question.settings:
        return [message.say("check_ins_unchanged")]
    if question.help == "stressed":
        return [message.say("nothing_noted")]
    if question.help == "not_stressed" or question.rating is not None:
        return [message.say("what_is_going_on", "cause")]
    state.refused.append(question.help or "advice")
    state.turns = min(state.turns, listening.in_hand(message).listens - 1)
    return [listening.go_on(message, message.words("offer_declined"))]

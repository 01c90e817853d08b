"""Asks which event or what time is meant, and puts the answer back into the request that was waiting for it."""

from collections.abc import Sequence
from dataclasses import replace

from smartstress.mindcare.dialogue.calendar import events
from smartstress.mindcare.dialogue.calendar.wishes import TIME_TAGS
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.text import has_any
from smartstress.mindcare.understanding.meaning import Request, Span, Tag
from smartstress.mindcare.understanding.times import read_when
from smartstress.mindcare.utterances import OpenQuestion
from smartstress.mindcare.view import Event
from smartstress.runtime.wording import day_and_time, day_name, listed


class UnclearError(Exception):
    def __init__(self, text: str, question: OpenQuestion) -> None:
        self.text = text
        self.question = question


def which(message: IncomingMessage, request: Request) -> Sequence[Event]:
    found = events.find(message, request)
    if found.sure and found.events:
        return found.events
    if not message.view.upcoming_events():
        raise UnclearError(message.words("empty_calendar"), OpenQuestion(kind="chat"))
    if message.question.kind == "which_event" and (message.is_troubled or not found.events):
        raise UnclearError(message.words("which_then"), OpenQuestion(kind="explore"))  # asking again would be a trap
    if found.events:
        raise among(message, found.events)
    text = message.words("no_such_event" if events.names_an_event(request) else "no_event_named")
    raise UnclearError(text, choosing(message, message.view.upcoming_events()[: events.MOST_LISTED]))


def among(message: IncomingMessage, options: Sequence[Event]) -> UnclearError:
    when = [(day_name if event.all_day else day_and_time)(event.start, message.view.zone) for event in options]
    named = listed([f"“{event.title}” on {at}" for event, at in zip(options, when, strict=True)], "or")
    text = message.words("which_event" if len(options) > 1 else "is_it_this_event", events=named)
    return UnclearError(text, choosing(message, options))


def choosing(message: IncomingMessage, options: Sequence[Event]) -> OpenQuestion:
    """With a button for each."""
    labels = [f"{' '.join(e.title[:60].split())}, {e.start.astimezone(message.view.zone):%a %d %H:%M}" for e in options]
    return OpenQuestion(kind="which_event", event_ids=[event.id for event in options], choices=labels)


def with_answer(message: IncomingMessage, requests: list[Request]) -> list[Request]:
    """The requests that were waiting on our question, if this answers it; or else these as they are."""
    question = message.question
    answer = requests[0]
    if question.kind not in ("which_event", "when") or not question.draft:
        is_bare = answer.intent in ("yes", "unsure")
        return [replace(answer, intent="amend"), *requests[1:]] if is_bare else requests
    waiting = question.draft[question.step]
    is_answer = answer.intent in ("amend", "yes", "unsure", waiting.intent)
    if question.kind == "when" and is_answer and not (answer.intent != "amend" and answer.last("event")):
        stated = {span.tag for span in answer.spans}
        spans = [span for span in waiting.spans if span.text != question.help and span.tag not in stated - {"event"}]
        given = [span for span in answer.spans if span.tag in TIME_TAGS]
        if side := next(
            (s.tag for s in waiting.spans if s.text == question.help and s.tag in ("after", "before")), None
        ):
            given = given or [Span(side, " ".join(answer.all("event", "person")))] * bool(answer.all("event", "person"))
        if answer.all("day", "time"):  # it stands for whatever else could not be read
            spans = [span for span in spans if span.tag not in ("day", "time") or read_when(span.text, message.now)]
        if question.help and not given and answer.intent not in ("yes", "unsure"):  # or the unread time would be lost
            raise UnclearError(message.words("which_then"), OpenQuestion(kind="explore"))
        event_id = next(iter(question.event_ids), waiting.event_id)
        if event_id and not side and answer.all("event") and (meant := events.find(message, answer).one):
            event_id = meant.id  # we had taken the wrong one
        waiting = replace(waiting, spans=(*spans, *given), event_id=event_id)
    elif question.kind == "which_event" and is_answer:
        waiting = _with_event(message, waiting, answer)
    else:
        return requests
    return [*question.draft[: question.step], waiting, *question.draft[question.step + 1 :], *requests[1:]]


def _with_event(message: IncomingMessage, waiting: Request, answer: Request) -> Request:
    ids = message.question.event_ids
    offered = [event for id in ids for event in message.view.upcoming_events() if event.id == id]
    if not events.names_an_event(answer) and answer.intent == "amend":  # a bare "Friday" or "2" may be the choice
        tag: Tag = "pick" if events.place_of(answer.text) is not None and len(answer.text.split()) == 1 else "event"
        as_times = tuple(Span("on", text) for text in answer.all("day", "time"))
        choice = replace(answer, spans=as_times if as_times and tag == "event" else (Span(tag, answer.text),))
        if not answer.spans and has_any(answer.text, events.references().all):
            answer = replace(answer, spans=(Span("pick", "all"),))
        elif not answer.spans or (len(offered) > 1 and events.find(message, choice, offered).sure):
            answer = choice
    if not events.names_an_event(answer):  # it is a yes, or a further detail
        named = [span for span in waiting.spans if span.tag not in TIME_TAGS]
        answer = replace(answer, spans=(*named, *answer.spans), event_id=offered[0].id if len(offered) == 1 else None)
    stated = {span.tag for span in answer.spans}
    times = [span for span in waiting.spans if span.tag in (*TIME_TAGS, "due") and span.tag not in stated]
    is_all = has_any(answer.last("pick") or "", events.references().all)
    chosen = None if is_all else events.find(message, answer, offered).one
    text = f"{waiting.text} {answer.text}"
    event_id = chosen.id if chosen else answer.event_id
    return replace(waiting, text=text, spans=(*times, *answer.spans), event_id=event_id)

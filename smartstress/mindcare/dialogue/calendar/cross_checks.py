"""Checks the model's reading of a request against the calendar, of which the model sees only the words."""

import re
from dataclasses import replace

from smartstress.mindcare.dialogue.calendar import events, loose_ends
from smartstress.mindcare.dialogue.calendar.corrections import is_further_request
from smartstress.mindcare.dialogue.calendar.events import references
from smartstress.mindcare.dialogue.calendar.wishes import TIME_TAGS
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.text import has_any, stems, words
from smartstress.mindcare.understanding.meaning import Request, Span
from smartstress.mindcare.understanding.times import read_when, time_words


def checked(message: IncomingMessage, request: Request) -> Request:
    for check in (
        _title_taken_for_a_day,
        _move_taken_for_a_block,
        _reason_taken_for_a_name,
        _day_passed_over,
        _own_day_taken_for_the_new,
        _destination_taken_for_a_limit,
    ):
        request = check(message, request)
    return request


def _title_taken_for_a_day(message: IncomingMessage, request: Request) -> Request:
    if request.intent not in ("move", "cancel", "shorten") or events.names_an_event(request):
        return request
    for span in request.spans:
        if span.tag in ("day", "time") and not read_when(span.text, message.now) and stems(span.text):
            named = replace(request, spans=tuple(Span("event", s.text) if s == span else s for s in request.spans))
            if events.find(message, named).sure and not has_any(span.text, (*references().general, "day")):
                return named
    return request


def _move_taken_for_a_block(message: IncomingMessage, request: Request) -> Request:
    """A title from the calendar and a time, with no word about adding anything, gives that event its new time."""
    if request.intent != "block" or not (request.all("event") and request.all("time")):
        return request
    if not time_words().filler.union(references().placing).issuperset(words(loose_ends.unmarked(request))):
        return request
    event = events.find(message, request).one
    is_own = event and not (event.recurring or event.organiser or request.all("length"))
    return replace(request, intent="move") if is_own else request


def _reason_taken_for_a_name(message: IncomingMessage, request: Request) -> Request:
    """In "it's tight with Ola next, so half an hour earlier", it is not Ola's meeting that is to move."""
    people = request.all("person", "relation")
    times = request.all(*TIME_TAGS)
    if request.intent != "amend" or message.question.kind != "approval" or request.all("event", "pick", "on"):
        return request
    clauses = [clause for clause in re.split(r"[,.;!]\s", request.text) if any(name in clause for name in people)]
    is_apart = times and not any(text in clause for clause in clauses for text in times)
    if not is_apart or is_further_request(message) or has_any(" ".join(clauses), references().another_event):
        return request
    return replace(request, spans=tuple(span for span in request.spans if span.tag not in ("person", "relation")))


def _day_passed_over(message: IncomingMessage, request: Request) -> Request:
    """ "Clear the day" and "move the second one" need a day, so one that is named only in the reason is theirs."""
    days = loose_ends.unmarked_days(message, request)
    if len(days) != 1 or request.all("on"):
        return request
    if request.intent == "clear" and not request.all("day"):
        parts = (span for span in request.spans if span.tag != "time" or read_when(span.text, message.now))
        return replace(request, spans=(Span("day", days[0]), *parts))
    return replace(request, spans=(*request.spans, Span("on", days[0]))) if request.all("pick") else request


def _own_day_taken_for_the_new(message: IncomingMessage, request: Request) -> Request:
    """In "Friday is packed, move the second one", the count is of Friday's events."""
    tags = [span.tag for span in request.spans]
    if tags[:1] != ["day"] or "pick" not in tags or "on" in tags or message.question.event_ids:
        return request
    leading = [Span("on", s.text) if s.tag in ("day", "time") else s for s in request.spans[: tags.index("pick")]]
    return replace(request, spans=(*leading, *request.spans[len(leading) :]))


def _destination_taken_for_a_limit(message: IncomingMessage, request: Request) -> Request:
    """To put something off until Friday is to move it there."""
    when = read_when(until, message.now) if (until := request.last("until")) else None
    if request.intent != "move" or not (when and when.day) or when.clock or request.all("day", "time", "after"):
        return request
    if has_any(request.text, ("by", "latest", "before")):
        return request
    return replace(request, spans=tuple(Span("day", s.text) if s.tag == "until" else s for s in request.spans))

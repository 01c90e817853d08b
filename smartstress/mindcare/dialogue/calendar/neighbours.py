"""Reads what is said by pointing at another event: "right after it", "the day before" or "the one after the huddle"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from smartstress.mindcare.dialogue.calendar import events
from smartstress.mindcare.dialogue.calendar.events import references
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.text import has_any, normalise, stems, words
from smartstress.mindcare.understanding.meaning import Request, Span, Tag
from smartstress.mindcare.understanding.times import read_when, time_words
from smartstress.mindcare.view import Event

_SIDES: tuple[Tag, ...] = ("after", "before")


def resolved(message: IncomingMessage, request: Request, together: Sequence[Request]) -> Request:
    """`together` is all that the message asks for."""
    anchor = next((span for span in request.spans if _is_an_anchor(message, span)), None)
    if request.intent in ("block", "break"):
        return _beside_it(message, request, together) if anchor is None else request
    if anchor and request.intent == "prepare" and anchor.tag == "before":
        others = (span for span in request.spans if span != anchor and span.tag not in ("event", "person"))
        return replace(request, spans=(Span("event", anchor.text), *others))
    if anchor and request.intent in ("move", "cancel", "shorten") and request.all("pick", "on"):
        return _next_to(message, request, anchor)
    return request


def _beside_it(message: IncomingMessage, request: Request, together: Sequence[Request]) -> Request:
    """With the day and the hour that "it" stands for."""
    side = next((side for side, phrases in references().beside_it.items() if has_any(request.text, phrases)), None)
    shifts = [time_words().days_from_the_event.get(" ".join(words(t)).removeprefix("the ")) for t in request.all("day")]
    shift = next(filter(None, shifts), None)
    has_an_hour = any(read_when(text, message.now) for text in request.all("time", "until", *_SIDES))
    if not (shift or (side and not has_an_hour)) or (event := _mentioned(message, request, together)) is None:
        return request
    start, end = (moment.astimezone(message.view.zone) for moment in (event.start, event.end))
    day = Span("day", f"{start + timedelta(days=shift or 0):%d %B}")
    if shift:
        return replace(request, spans=(*(span for span in request.spans if span.tag != "day"), day))
    edge = Span("after", f"{end:%I:%M%p}") if side == "after" else Span("until", f"{start:%I:%M%p}")
    kept = [
        s for s in request.spans if s.tag == "length" or (s.tag == "event" and events.called(message, s.text) != event)
    ]
    return replace(request, spans=(*kept, day, edge))


def _mentioned(message: IncomingMessage, request: Request, together: Sequence[Request]) -> Event | None:
    """The one event that this message names, or else the one in focus."""
    days = [text for one in together for text in one.all("on")]
    days += [text for text in request.all("day") if read_when(text, message.now)]
    names = [span for one in together for span in one.spans if span.tag in ("event", "person", *_SIDES)]
    named = {e.id: e for span in names if stems(span.text) and (e := events.called(message, span.text, on=days))}
    if named:
        is_changing = any(
            one.intent in ("move", "shorten") and one.all("day", "time", "by", "length") for one in together
        )
        return next(iter(named.values())) if len(named) == 1 and not is_changing else None
    return None if message.pending or len(together) > 1 else events.find(message, Request("when_is", 1)).one


def _next_to(message: IncomingMessage, request: Request, anchor: Span) -> Request:
    """Unless the anchor is where a named event is to go."""
    leads = (f"to {right}{anchor.tag}" for right in ("", "right ", "just ", "straight "))
    is_named = request.all("event", "person") and events.find(message, _without(request, "pick", "on")).sure
    beside = events.called(message, anchor.text, on=request.all("on"))
    has_an_hour = any((when := read_when(text, message.now)) and when.clock for text in request.all("on"))
    if beside is None or is_named or has_an_hour or has_any(request.text, leads):
        return request
    day = events.day_of(message, beside)
    that_day = [e for e in message.view.upcoming_events() if events.day_of(message, e) == day and not e.all_day]
    later = [e for e in that_day if e.start >= beside.end]
    earlier = [e for e in that_day if e.end <= beside.start]
    meant = later[:1] if anchor.tag == "after" else earlier[-1:]
    if not meant:
        return request
    text = normalise(request.text).replace(anchor.tag, "")  # or it would pass for a time that went unread
    return replace(_without(request, anchor.tag), event_id=meant[0].id, text=text)


def _is_an_anchor(message: IncomingMessage, span: Span) -> bool:
    return span.tag in _SIDES and bool(stems(span.text)) and read_when(span.text, message.now) is None


def _without(request: Request, *tags: Tag) -> Request:
    return replace(request, spans=tuple(span for span in request.spans if span.tag not in tags))

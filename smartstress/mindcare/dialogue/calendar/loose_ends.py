"""Notices what a request leaves hanging: a time that went unread, or details that the message before it gave."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache
from zoneinfo import available_timezones

from smartstress.mindcare.dialogue.calendar import events
from smartstress.mindcare.dialogue.calendar.clarifying import UnclearError
from smartstress.mindcare.dialogue.calendar.wishes import TIME_TAGS
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.text import any_of, has_any, normalise
from smartstress.mindcare.understanding.meaning import SURE, Request, Span, Tag
from smartstress.mindcare.understanding.times import WEEKDAYS, read_when, time_words
from smartstress.mindcare.utterances import OpenQuestion
from smartstress.mindcare.view import ChangeBrief, Event
from smartstress.runtime.change_request import TimePreference

_A_TIME = any_of(
    *WEEKDAYS, "tomorrow", "next week", "afternoon", "evening", r"\d\d?(?:[:.]\d\d| ?[ap]m)", r"(?<=\bat )\d\d?"
)
_A_DAY = any_of(*WEEKDAYS, "today", "tomorrow")
_BESIDE = any_of("(?:right|straight|just) (?:before|after)", "(?:before|after) (?:it|that|the|my)", "between")
_NAMING: tuple[Tag, ...] = ("event", "person", "relation")


def ask_about_unread_time(
    message: IncomingMessage, request: Request, wish: TimePreference, event: Event | None
) -> None:
    """A stated time must never be dropped, and one that the model did not mark may be just that."""
    if message.question.kind == "when" or wish.shift:
        return
    rest = unmarked(request)
    question = OpenQuestion(kind="when", event_ids=[event.id] if event else [], help="unread")
    if request.all("time") and _names_another_zone(message, request):
        raise UnclearError(message.words("when_in_your_zone"), question)
    start = event.start.astimezone(message.view.zone) if event else None
    has_hours = bool(wish.clock or wish.near or wish.after or wish.before)
    has_days = bool(wish.day or wish.not_days or wish.not_weekdays)
    unread = any(_adds_to(message, text, start, has_days, has_hours) for text in _A_TIME.findall(rest))
    if unread or (not has_hours and _BESIDE.search(rest)) or _has_two_clocks(message, request):
        raise UnclearError(message.words("when_exactly"), question)


def ask_about_unread_day(message: IncomingMessage, request: Request, wish: TimePreference, shown: ChangeBrief) -> None:
    """A correction that seems to give only an hour keeps the day, unless another is named in it."""
    days = {when.day for text in _A_DAY.findall(unmarked(request)) if (when := read_when(text, message.now))}
    is_unread = days - {events.day_of(message, shown)} and not (wish.day or wish.not_days)
    if is_unread and not wish.not_weekdays and message.question.kind != "when":
        raise UnclearError(message.words("which_day"), OpenQuestion(kind="when", help="unread"))


def unmarked(request: Request) -> str:
    """Its text, with a blank for each span."""
    rest = normalise(request.text)
    for span in request.spans:
        rest = re.sub(rf"\b{re.escape(normalise(span.text))}\b", "_", rest)
    return rest


def unmarked_days(message: IncomingMessage, request: Request) -> list[str]:
    return [text for text in _A_TIME.findall(unmarked(request)) if (when := read_when(text, message.now)) and when.day]


def left_over(requests: Sequence[Request]) -> list[Span]:
    """Of a message that led to no proposal, the details that the next one may lean on, as "yes, block it" does."""
    is_open = len(requests) == 1 and (
        requests[0].intent in ("share", "dread", "own_plan") or requests[0].confidence < SURE
    )
    return [span for span in requests[0].spans if span.tag in (*TIME_TAGS, *_NAMING, "on")] if is_open else []


def completed(message: IncomingMessage, request: Request) -> Request:
    """With the event and the time of the message before, where this one gives none and is about nothing else."""
    before = Request(request.intent, 1, spans=tuple(message.state.left_over))
    if not before.spans or message.pending or request.intent in ("keep", "clear"):
        return request
    spoken_of = events.find(message, before) if before.all(*_NAMING) else events.Found([])
    if events.names_an_event(request) and spoken_of.one and spoken_of.one != events.find(message, request).one:
        return request
    tags: list[Tag] = [] if request.all(*TIME_TAGS) else [*TIME_TAGS]
    if request.intent in ("block", "break"):
        tags += ["event", "on"] if not request.spans and before.all(*TIME_TAGS) else []
    elif spoken_of.sure and not request.all(*_NAMING, "on"):
        tags += _NAMING
    elif request.intent not in ("move", "shorten", "amend"):
        return request
    return replace(request, spans=(*(span for span in before.spans if span.tag in tags), *request.spans))


def _adds_to(message: IncomingMessage, text: str, start: datetime | None, has_days: bool, has_hours: bool) -> bool:
    """Whether it says what the wish does not, and is not merely when the event is now."""
    if (when := read_when(text, message.now)) is None:
        return False
    if when.day:
        return not has_days and not (start and start.date() == when.day)
    return not has_hours and not (start and events.is_at(start, when))


def _names_another_zone(message: IncomingMessage, request: Request) -> bool:
    own = (_as_spoken(message.view.zone.key), (message.now.tzname() or "").lower())
    said = f" {normalise(request.text)} "
    return any(f" {name} " in said for name in _zone_names() if name not in own)


@cache
def _zone_names() -> list[str]:
    return [*time_words().zones, *(_as_spoken(zone) for zone in available_timezones() if "/" in zone)]


def _as_spoken(zone: str) -> str:
    return f"{zone.rpartition('/')[2].replace('_', ' ').lower()} time"


def _has_two_clocks(message: IncomingMessage, request: Request) -> bool:
    """Then it is two requests that were read as one, unless the person corrected themselves."""
    clocks = {when.clock for text in request.all("time") if (when := read_when(text, message.now)) and when.clock}
    return len(clocks) > 1 and not has_any(request.text, events.references().correcting)

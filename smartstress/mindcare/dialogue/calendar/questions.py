"""Answers questions about the calendar, and says no more than it shows."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta

from smartstress.mindcare import lookups
from smartstress.mindcare.dialogue.acts import Act
from smartstress.mindcare.dialogue.calendar import events, wishes
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.wording import joined, sentence
from smartstress.mindcare.text import has_any
from smartstress.mindcare.understanding.meaning import Request
from smartstress.mindcare.utterances import OpenQuestion, Utterance
from smartstress.mindcare.view import Event
from smartstress.runtime.change_request import TimePreference
from smartstress.runtime.wording import clock_time, date_name, day_name, listed

MOST_NAMED = 8
_MOST_DAYS = 14
_MOST_DAYS_OF_GAPS = 3
_WORTH_NAMING = timedelta(minutes=30)


def agenda(message: IncomingMessage, request: Request) -> list[Act]:
    if (wish := _asked_about(message, request)) is None:
        return [message.say("which_day", "schedule")]
    if request.all("event", "person") and not request.all("after", "before", "pick", "day", "time"):
        return when_is(message, request)
    assert wish.day is not None
    found = events_in(message, wish)
    note = None
    place = events.place_of(request.last("pick") or "")
    if place is not None and found:
        timed = [event for event in found if not event.all_day] or found
        found = [timed[min(place, len(timed) - 1)]]
        note = sentence("day_ends", time=clock_time(found[0].end, message.view.zone)) if place == -1 else None
    if found:
        more = sentence("agenda_more", count=len(found) - MOST_NAMED) if len(found) > MOST_NAMED else None
        listing = joined(named(message, found[:MOST_NAMED], with_day=bool(wish.last_day)), more)
        text = message.words("agenda", period=period(message, wish), events=listing)
    else:
        text = message.words("agenda_empty", period=period(message, wish))
    days = ((wish.last_day or wish.day) - wish.day).days + 1
    prompt = OpenQuestion(kind="schedule", event_ids=[event.id for event in found[:MOST_NAMED]])
    text = joined(text, note, _doubt(message, wish))
    return [Utterance(text, prompt, lookups.calendar(message.view, wish.day, days, found))]


def free_time(message: IncomingMessage, request: Request) -> list[Act]:
    if (wish := _asked_about(message, request)) is None:
        return [message.say("which_day", "schedule")]
    assert wish.day is not None
    zone = message.view.zone
    if wish.clock:
        start = datetime.combine(wish.day, wish.clock, zone)
        then = {"day": date_name(wish.day), "time": clock_time(start, zone)}
        if busy := [event for event in events_in(message, wish) if event.busy]:
            text = message.words("busy_then", events=named(message, busy), **then)
            return [Utterance(text, OpenQuestion(kind="schedule", event_ids=[event.id for event in busy]))]
        following = next(
            (e for e in events_in(message, TimePreference(day=wish.day, after=wish.clock)) if e.busy), None
        )
        until = f", until “{following.title}” at {clock_time(following.start, zone)}" if following else ""
        text = joined(message.words("free_then", until=until, **then), _doubt(message, wish))
        return [Utterance(text, OpenQuestion(kind="schedule"))]
    least = timedelta(minutes=wish.minutes) if wish.minutes else _WORTH_NAMING
    answers = []
    is_open = not request.all("day", "time", "after", "before")  # "when am I next free for two hours?"
    for offset in range(7 if is_open else ((wish.last_day or wish.day) - wish.day).days + 1):
        one_day = wish.changed(day=wish.day + timedelta(days=offset), last_day=None)
        if gaps := [f"from {a:%H:%M} to {b:%H:%M}" for a, b in _gaps(message, one_day) if b - a >= least]:
            answers.append(sentence("free_time", period=period(message, one_day), gaps=listed(gaps)))
            if is_open:
                message.state.slot = one_day
                break
    length = f" of {least // timedelta(minutes=1)} minutes or more"
    text = joined(*answers[:_MOST_DAYS_OF_GAPS]) or sentence(
        "no_free_time", period=period(message, wish), length=length
    )
    return [Utterance(text, OpenQuestion(kind="schedule"))]


def when_is(message: IncomingMessage, request: Request) -> list[Act]:
    """A day in the question, as in "is it tomorrow?", is what they are unsure of."""
    found = events.find(message, request).events
    if not found:
        found = events.find(message, replace(request, spans=tuple(s for s in request.spans if s.tag != "on"))).events
    if not found:
        return [message.say("no_such_event", "schedule")]
    message.state.slot = TimePreference(day=events.day_of(message, found[0]))
    message.state.focus = [event.id for event in found]  # for an "it" in the same message
    text = " ".join(_describe(message, event) for event in found)
    return [Utterance(text, OpenQuestion(kind="schedule", event_ids=[event.id for event in found]))]


def events_in(message: IncomingMessage, wish: TimePreference) -> list[Event]:
    """Those still to end, in the days and hours that were named."""
    found = (e for start, end in _windows(message, wish) for e in message.view.events_between(start, end))
    return list({event.id: event for event in found if event.end > message.now or event.task}.values())


def period(message: IncomingMessage, wish: TimePreference) -> str:
    assert wish.day is not None
    if wish.last_day:
        return f"From {date_name(wish.day)} to {date_name(wish.last_day)}"
    day = "Today" if wish.day == message.today else f"On {date_name(wish.day)}"
    hours = [
        f"{word} {at:%H:%M}" for word, at in (("at", wish.clock), ("after", wish.after), ("before", wish.before)) if at
    ]
    return joined(day, listed(hours))


def named(message: IncomingMessage, found: Sequence[Event], *, with_day: bool = False) -> str:
    zone = message.view.zone
    names = []
    for event in found:
        day = f" on {event.start.astimezone(zone):%A}" if with_day else ""
        hour = " all day" if event.all_day else f" at {clock_time(event.start, zone)}"
        names.append(f"“{event.title}” due{day}" if event.task else f"“{event.title}”{day}{hour}")
    return listed(names)


def _asked_about(message: IncomingMessage, request: Request) -> TimePreference | None:
    try:
        wish = wishes.read_period(message, wishes.without_anchors(message, request))
    except wishes.UnreadableError:
        return None
    before = message.state.slot if message.question.kind == "schedule" or request.last("pick") == "last" else None
    if message.pending and has_any(request.text, ("that day", "then")):
        before = TimePreference(day=events.day_of(message, message.pending.changes[0]))
    day = wish.day or (before.day if before else None) or message.today
    message.state.slot = wish.changed(day=day)
    return wish.changed(day=day, last_day=wish.last_day and min(wish.last_day, day + timedelta(days=_MOST_DAYS)))


def _windows(message: IncomingMessage, wish: TimePreference) -> list[tuple[datetime, datetime]]:
    assert wish.day is not None
    days = (
        wish.day + timedelta(days=n) for n in range(min(((wish.last_day or wish.day) - wish.day).days, _MOST_DAYS) + 1)
    )
    clock = wish.clock or (None if wish.after or wish.before else wish.near)
    windows = []
    for day in days:
        start = datetime.combine(day, clock or wish.after or time.min, message.view.zone)
        end = datetime.combine(day, wish.before or time.max, message.view.zone)
        windows.append((start, start + timedelta(minutes=wish.minutes or 1) if clock and not wish.before else end))
    return windows


def _gaps(message: IncomingMessage, wish: TimePreference) -> list[tuple[datetime, datetime]]:
    """Within working hours, unless the hours that were asked about lie outside them."""
    assert wish.day is not None
    zone = message.view.zone
    hours = message.view.working_hours()
    opening = wish.after or hours.start
    closing = wish.before or (hours.end if (wish.after or time.min) < hours.end else time(22))
    start = max(datetime.combine(wish.day, opening, zone), message.now.replace(second=0, microsecond=0))
    end = datetime.combine(wish.day, closing, zone)
    gaps = []
    busy = [event for event in message.view.events_between(start, end) if event.busy and not event.task]
    for event in sorted([*busy, *message.view.unreadable_between(start, end)], key=lambda event: event.start):
        gaps.append((start, min(event.start.astimezone(zone), end)))
        start = max(start, event.end.astimezone(zone))
    return [*gaps, (start, end)]


def _doubt(message: IncomingMessage, wish: TimePreference) -> str | None:
    unread = any(message.view.unreadable_between(start, end) for start, end in _windows(message, wish))
    return sentence("unread_event") if unread else None


def _describe(message: IncomingMessage, event: Event) -> str:
    zone = message.view.zone
    blanks = {"title": event.title, "day": day_name(event.start, zone)}
    if event.task or event.all_day:
        return sentence("task_due" if event.task else "event_day", **blanks)
    people = list(dict.fromkeys(filter(None, (event.organiser, *event.guests))))[:MOST_NAMED]
    times = {"time": clock_time(event.start, zone), "end": clock_time(event.end, zone)}
    return sentence("event_time", guests=f", with {listed(people)}" if people else "", **blanks, **times)

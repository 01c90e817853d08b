"""Turns the time spans of a request into a wish. A span that cannot be read is asked about, and never dropped."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from smartstress.mindcare.dialogue.calendar import events
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.text import has_any, normalise, words
from smartstress.mindcare.understanding.meaning import Request, Span, Tag
from smartstress.mindcare.understanding.times import When, read_length, read_when, time_words
from smartstress.mindcare.view import ChangeBrief, Event
from smartstress.runtime.change_request import TimePreference

TIME_TAGS: tuple[Tag, ...] = ("day", "time", "until", "after", "before", "avoid", "length", "by", "later", "earlier")
_NOON = time(12)
_EVENING = time(17)
_DAYS_AHEAD = timedelta(days=14)
_NOT = ("not", "nothing", "never", "cant do", "cannot do", "cant make it")
_UP_TO = ("until", "till", "til", "before")
_THAT_PART = re.compile(r"(?:that |the )?(?:that|same) (morning|afternoon|evening|night)")
_ON_THAT_DAY = re.compile(r"(.+?),? (?:on )?(?:the )?(?:same|that) day")
_MINUTES_TO = re.compile(r"\bat ((?:five|ten|twenty|twenty.five|(?:a )?quarter) to \w+)", re.IGNORECASE)
_ABOUT_A_PERIOD = ("clear", "agenda", "free_time")
_A_LITTLE = timedelta(minutes=30)


class UnreadableError(Exception):
    def __init__(self, span: Span) -> None:
        self.span = span


def without_anchors(message: IncomingMessage, request: Request) -> Request:
    """In "after my call with Ola", Ola belongs to the call, and not to the event that is to move."""
    spans: list[Span] = []
    for span in request.spans:
        last = spans[-1] if spans else None
        after_anchor = last and last.tag in ("after", "before") and read_when(last.text, message.now) is None
        if last and after_anchor and span.tag in ("person", "relation"):
            spans[-1] = Span(last.tag, f"{last.text} {span.text}")
        else:
            spans.append(span)
    return replace(request, spans=tuple(spans))


def read_wish(
    message: IncomingMessage, request: Request, usual: datetime | None = None, beside: Event | None = None
) -> TimePreference:
    """`usual` is the time that is being changed, against which "same time" and a bare "7" are read.

    `beside` is an event that the same message has named already, whose day is "that day".
    """
    wish = TimePreference()
    known = time_words()
    usual = usual and usual.astimezone(message.view.zone)
    request = replace(request, spans=tuple(_checked(message, request, usual)))
    is_anchored = any(read_when(text, message.now) is None for text in request.all("after", "before"))
    for span in sorted(request.spans, key=lambda span: span.tag not in ("day", "time")):
        days = [days for name, days in known.days_from_the_event.items() if " ".join(words(span.text)).endswith(name)]
        is_same_time = usual and has_any(span.text, known.same_time)
        if span.tag in ("day", "time") and days == [0] and is_anchored:
            continue  # it is the day of the event that it goes beside
        if span.tag in ("day", "time") and days and (that_day := _day_in_hand(message, usual, beside)):
            wish = wish.changed(day=that_day + timedelta(days=days[0]))
            wish = wish.changed(clock=usual.time()) if usual and is_same_time else wish
        elif span.tag in ("day", "time") and usual and is_same_time:
            wish = wish.changed(clock=usual.time())
        elif span.tag in ("day", "time"):
            wish = _at(message, wish, _when(message, span), usual)
        elif span.tag in ("after", "before") and not (wish.clock and wish.day):  # beside those, it is only a reason
            wish = _beside(message, wish, span, inclusive=not has_any(request.text, ("after", "past")))
        elif span.tag == "avoid" and has_any(request.text, [f"{w} {' '.join(words(span.text))}" for w in _UP_TO]):
            wish = _beside(message, wish, Span("after", span.text), inclusive=True)  # "away until Friday"
        elif span.tag == "avoid" and (read_when(span.text, message.now) or not request.all("time", "by")):
            wish = _avoiding(wish, _when(message, span))
        elif span.tag == "length":
            wish = wish.changed(minutes=_minutes(span))
    if until := request.last("until"):
        wish = _until(message, wish, Span("until", until))
    return _with_direction(wish, request)


def read_period(message: IncomingMessage, request: Request) -> TimePreference:
    """For a request that is about a stretch of time itself, where every day that is named is the one meant."""
    spans = tuple(Span("day", span.text) if span.tag == "on" else span for span in request.spans)
    return read_wish(message, replace(request, spans=spans))


def corrected(message: IncomingMessage, old: TimePreference, new: TimePreference, shown: ChangeBrief) -> TimePreference:
    """What the correction leaves unsaid stays as it was asked for, or as it was shown."""
    start, end = (moment.astimezone(message.view.zone) for moment in (shown.start, shown.end))
    kept = TimePreference(minutes=new.minutes or old.minutes).changed(
        **{name: getattr(old, name) + getattr(new, name) for name in ("not_days", "not_weekdays", "not_clocks")}
    )
    hours = new.model_dump(include={"clock", "near", "after", "before"}, exclude_none=True)
    days = new.model_dump(include={"day", "last_day"}, exclude_none=True)
    old_hours = old.model_dump(include={"clock", "near", "after", "before"}, exclude_none=True)
    if new.shift and old.shift and not has_any(message.text, ("another", "more", "further", "even")):
        return kept.changed(shift=new.shift if new.direction or old.shift > 0 else -new.shift)
    if new.shift and not hours:
        then = start + timedelta(minutes=new.shift)
        return kept.changed(day=new.day or then.date(), clock=then.time())
    if new.direction and not hours:
        if old.shift and (old.shift > 0) != (new.direction == "later") and not days:
            return kept.changed(shift=-old.shift)
        later = new.direction == "later"
        if days and new.day != start.date():
            return kept.changed(**days)
        hours = {"after": (start + _A_LITTLE).time()} if later else {"before": (end - _A_LITTLE).time()}
        hours["near"] = (start + 2 * _A_LITTLE * (1 if later else -1)).time()
    if new.day:
        kept = kept.changed(not_days=new.not_days, not_weekdays=new.not_weekdays)
        return kept.changed(**days, **hours or old_hours)
    if start.date() in kept.not_days or start.weekday() in kept.not_weekdays:
        if not hours and old.clock:  # that hour was wanted on that day, and may be taken on another
            hours = {"near": old.clock}
        return kept.changed(**hours or old_hours, day=old.day if old.last_day else None, last_day=old.last_day)
    if hours or new.not_clocks:
        return kept.changed(**hours, day=start.date())
    if new.minutes:
        return kept.changed(**old_hours or {"near": start.time()}, day=start.date())
    if new.not_days or new.not_weekdays:
        return kept.changed(**old_hours)
    return kept.changed(day=old.day, last_day=old.last_day, after=old.after, before=old.before)


def _day_in_hand(message: IncomingMessage, usual: datetime | None, beside: Event | None) -> date | None:
    """What "that day" and "the day after" are counted from."""
    if usual:
        return usual.date()
    if beside is None and message.question.kind == "schedule" and message.state.slot:
        return message.state.slot.day
    in_focus = (event for event in message.view.upcoming_events() if [event.id] == message.state.focus)
    timed = beside or (message.pending.changes[0] if message.pending else next(in_focus, None))
    return events.day_of(message, timed) if timed else None


def _checked(message: IncomingMessage, request: Request, usual: datetime | None) -> Iterator[Span]:
    """The model marks words, and what they can be read as has the last say: "45" is no time of day."""
    for span in _rejoined(message, request):
        said = " ".join(words(span.text))
        is_time = span.tag in ("day", "time")
        is_length = span.tag in ("length", "by")
        is_negated = has_any(request.text, (f"{no} {span.tag} {it}" for no in _NOT for it in (said, "then", "that")))
        if span.tag in ("after", "before") and is_negated and request.intent not in _ABOUT_A_PERIOD:
            span = Span("after" if span.tag == "before" else "before", span.text)
        elif span.tag in ("time", "after", "before") and has_any(
            request.text, (f"{ends} {said}" for ends in time_words().ending)
        ):
            span = Span("until", span.text)
        if is_time and any(has_any(one, [said]) for one in time_words().another_day if has_any(request.text, [one])):
            continue
        if is_time and (part := _THAT_PART.fullmatch(said)):
            yield from (*[Span("day", "that day")] * (not request.all("day")), Span("time", part[1]))
            continue
        if is_time and (hour := _ON_THAT_DAY.fullmatch(normalise(span.text))) and read_when(hour[1], message.now):
            yield from (Span("day", "that day"), Span("time", hour[1]))
            continue
        if span.tag == "by" and said in ("a bit", "bit", "a little"):
            continue
        if not (is_time or is_length):
            yield span
            continue
        when = read_when(span.text, message.now)
        length = read_length(span.text)
        if len(request.all(span.tag)) > 1:
            # In "at 12, not 12:30", the time that it has now is no wish.
            is_usual = usual and when and (when.clock == usual.time() if when.clock else when.day == usual.date())
            is_filler = time_words().filler.issuperset(words(span.text))
            if is_filler or (is_time and is_usual and len(set(request.all(span.tag))) > 1):
                continue
        if span.tag == "time" and length and not when:
            yield Span("length", span.text)
        else:
            yield Span("time", span.text) if is_length and when and not length else span


def _rejoined(message: IncomingMessage, request: Request) -> list[Span]:
    """One day or length may have been marked in pieces, as "Thursday" and "next week"."""
    spans: list[Span] = []
    for span in request.spans:
        if spans and spans[-1].tag == "day" and span.tag in ("day", "after"):
            pieces = re.search(f"{re.escape(spans[-1].text)} (?:after |of )?{re.escape(span.text)}", request.text)
            if pieces and (when := read_when(pieces[0], message.now)) and when == When(when.day, when.last_day):
                spans[-1] = Span("day", pieces[0])
                continue
        last = spans[-1] if spans else None
        whole = last and re.search(rf"{re.escape(last.text)}[ -](?:\w+ )?{re.escape(span.text)}", request.text)
        if whole and last and span.tag == last.tag and span.tag in ("length", "by"):
            spans[-1] = Span(span.tag, whole[0])
        elif whole and span.tag == "until" and whole[0] in _MINUTES_TO.findall(request.text):
            spans[-1] = Span("time", whole[0])
        else:
            spans.append(span)
    return spans


def _when(message: IncomingMessage, span: Span) -> When:
    if (when := read_when(span.text, message.now)) is None:
        raise UnreadableError(span)
    return when


def _minutes(span: Span) -> int:
    if (length := read_length(span.text)) is None:
        raise UnreadableError(span)
    return length // timedelta(minutes=1)


def _at(message: IncomingMessage, wish: TimePreference, when: When, usual: datetime | None) -> TimePreference:
    if when.day:
        # Said on a Friday about something on that Friday, "Friday" is the next.
        is_next = when.weekday and when.day == message.today and usual is not None
        day = when.day + timedelta(weeks=is_next)
        wish = wish.changed(day=day, last_day=when.last_day)
    if clock := when.clock:
        evening = (wish.after or time.min) >= _NOON or (usual and usual.time() >= _EVENING and 7 <= clock.hour <= 9)
        passed = wish.day == message.today and clock < message.now.time() and clock.hour < 10
        if when.either_half and clock < _NOON and (evening or passed):
            clock = clock.replace(hour=clock.hour + 12)
        return wish.changed(clock=clock, near=None, after=None, before=None)
    if wish.clock and (when.after or when.before):  # "7, in the evening"
        in_the_other_half = (when.after or time.min) >= _NOON > wish.clock or (
            when.before or time.max
        ) <= _NOON < wish.clock
        return wish.changed(clock=wish.clock.replace(hour=(wish.clock.hour + 12 * in_the_other_half) % 24))
    return wish.changed(**{name: value for name in ("near", "after", "before") if (value := getattr(when, name))})


def _beside(message: IncomingMessage, wish: TimePreference, span: Span, *, inclusive: bool) -> TimePreference:
    """After or before a time, a day or another event. "Not before Friday" is `inclusive` of Friday."""
    is_after = span.tag == "after"
    when = read_when(f"{span.tag} {span.text}", message.now)
    # "After lunch" is a part of the day in its own right.
    if when and has_any(f"{span.tag} {span.text}", [name for name in time_words().parts if span.tag in name]):
        return _at(message, wish, when, None)
    if (when := read_when(span.text, message.now)) is None:
        event = anchor(message, span, wish)
        start, end = (moment.astimezone(message.view.zone) for moment in (event.start, event.end))
        edge = end.time() if is_after else start.time()
        return wish.changed(**{span.tag: edge}, day=start.date(), last_day=None, near=edge)
    if edge_of_day := when.clock or when.near or (when.before if is_after else when.after):
        if when.either_half and is_after and edge_of_day.hour == 7:  # every working day is after 7 in the morning
            edge_of_day = edge_of_day.replace(hour=19)
        return wish.changed(**{span.tag: edge_of_day}, day=when.day or wish.day)
    if when.day is None:
        raise UnreadableError(span)
    if is_after:
        first = when.day if inclusive else (when.last_day or when.day) + timedelta(days=1)
        return wish.changed(day=first, last_day=first + _DAYS_AHEAD)
    return wish.changed(day=wish.day or message.today, last_day=max(when.day - timedelta(days=1), message.today))


def anchor(message: IncomingMessage, span: Span, wish: TimePreference) -> Event:
    zone = message.view.zone
    upcoming = message.view.upcoming_events()
    that_day = [event for event in upcoming if wish.includes(event.start.astimezone(zone).date())]
    request = Request("when_is", 1, span.text, (Span("event", span.text),))
    if event := events.find(message, request, that_day or upcoming).one:
        return event
    raise UnreadableError(span)


def _avoiding(wish: TimePreference, when: When) -> TimePreference:
    if when.clock:
        return wish if wish.clock else wish.changed(not_clocks=(*wish.not_clocks, when.clock))
    if when.day:
        days = [when.day + timedelta(days=n) for n in range(((when.last_day or when.day) - when.day).days + 1)]
        if when.weekday:
            return wish.changed(not_weekdays=(*wish.not_weekdays, when.day.weekday()))
        return wish.changed(not_days=(*wish.not_days, *days))
    if when.before and (when.after is None or when.before <= time(14)):
        return wish if wish.clock or wish.after else wish.changed(after=when.before)
    return wish if wish.clock or wish.before else wish.changed(before=when.after)


def _until(message: IncomingMessage, wish: TimePreference, span: Span) -> TimePreference:
    if wish.clock and normalise(span.text) == "half past":
        return wish.changed(minutes=(30 - wish.clock.minute) % 60 or 60)
    when = _when(message, span)
    if (end := when.clock or when.near or when.after or when.before) is None:
        return wish.changed(day=wish.day or message.today, last_day=when.day)
    if (start := wish.clock) is None:
        return wish.changed(before=end, near=end)
    if wish.minutes and start < end and (end.hour - start.hour) * 60 + end.minute - start.minute > wish.minutes:
        return wish.changed(clock=None, after=start, before=end)  # "40 minutes, somewhere from 12 to 3"
    minutes = (end.hour - start.hour) * 60 + end.minute - start.minute
    if minutes <= 0 and start >= _NOON and end < _NOON and not when.either_half:  # "6 to 8am"
        return wish.changed(clock=start.replace(hour=start.hour - 12), minutes=minutes + 12 * 60)
    if minutes > 12 * 60 and start < _NOON:  # "7 to 9pm"
        return wish.changed(clock=start.replace(hour=start.hour + 12), minutes=minutes - 12 * 60)
    return wish.changed(minutes=minutes if minutes > 0 else minutes + (12 if when.either_half else 24) * 60)


def _with_direction(wish: TimePreference, request: Request) -> TimePreference:
    """ "Earlier" or "later" itself outweighs a verb; otherwise the first word decides, as in "push it forward"."""
    said = [span for span in request.spans if span.tag in ("later", "earlier")]
    outright = [span for span in said if span.text.casefold() == span.tag]
    direction = (outright[-1] if outright else said[0]).tag if said else None
    if fault := next((span for span in said if has_any(span.text, ("too",))), None):  # it names the wrong direction
        direction = "earlier" if has_any(fault.text, ("late", "far")) else fault.tag
    if not said and any(has_any(request.text, [f"{' '.join(words(by))} before"]) for by in request.all("by")):
        direction = "earlier"
    within_the_day = any(has_any(span.text, list(time_words().within_the_day)) for span in said)
    wish = wish.changed(direction=direction, own_day_first=within_the_day)
    if by := request.last("by"):
        return wish.changed(shift=_minutes(Span("by", by)) * (-1 if direction == "earlier" else 1))
    return wish

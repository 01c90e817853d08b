"""Notices a request about the chosen time or the check-ins ahead, for which the meaning model has no intent.

The model still says whether the message is a request at all, and words then say which. What is not plain is asked.
"""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from smartstress.hours import WEEK, WeeklyTime
from smartstress.mindcare.dialogue import ahead, chosen_time
from smartstress.mindcare.dialogue.acts import Act
from smartstress.mindcare.dialogue.calendar import events
from smartstress.mindcare.dialogue.check_in_words import (
    Clock,
    check_in_words,
    is_only_about_check_ins,
    read_clocks,
    read_days,
    without,
)
from smartstress.mindcare.dialogue.flows import flows
from smartstress.mindcare.dialogue.message import SURE_ENOUGH_TO_RECORD, IncomingMessage
from smartstress.mindcare.dialogue.support import listening
from smartstress.mindcare.dialogue.wording import sentence
from smartstress.mindcare.text import has_any, words
from smartstress.mindcare.understanding.meaning import SURE, Request, Span
from smartstress.mindcare.understanding.times import read_length
from smartstress.mindcare.utterances import CHECK_INS, OpenQuestion, Utterance

_AHEAD_SETTINGS = ("before_stressful_times", "before_full_days")
_ABOUT_THE_CALENDAR = ("approval", "when", "which_event", "news", "schedule", "confirm")
_FOR_THE_CALENDAR = ("calendar_change", "schedule", "approval")
_TALK = ("support", "advice", "recall", "memory", "medical_question")
_LONGEST_ANSWER = 8
_LONGEST_REQUEST = 25


class Taken(NamedTuple):
    acts: Sequence[Act]
    others: Sequence[Request]
    """The message's other requests."""


def take(message: IncomingMessage) -> Taken:
    requests = message.meaning.requests
    others = [one for one in requests if len(requests) > 1 and _is_separate(one)]
    own = [one for one in requests if one not in others]
    text = " ".join(one.text for one in own)
    if not own or len(words(text)) > _LONGEST_REQUEST or text in flows().buttons.get(message.question.kind, {}):
        return Taken([], requests)
    readers = (_answer, _correction, _request, _perhaps_a_time, _not_for_the_calendar)
    acts = next(filter(None, (read(message, own, text) for read in readers)), None)
    if not acts:
        return Taken([], requests)
    condolence = None if others else listening.condolence(message)
    return Taken([Utterance(condolence), *acts] if condolence else acts, others)


def stop_these(message: IncomingMessage, request: Request) -> list[Act]:
    """Only the kind of check-in that is being answered."""
    if subject := message.question.subject:
        return chosen_time.take_offer(message, {ahead.setting_for(subject): False})
    return chosen_time.stop(message)


def _is_separate(request: Request) -> bool:
    known = check_in_words()
    is_a_scrap = request.all("time", "day") and not request.all("event", "person")
    is_sure = request.confidence >= SURE_ENOUGH_TO_RECORD
    return is_sure and not is_a_scrap and not has_any(request.text, (*known.check_in, *known.to_me))


def _answer(message: IncomingMessage, requests: Sequence[Request], text: str) -> list[Act]:
    """To a question of ours, so it need not name the check-in."""
    known = check_in_words()
    question = message.question
    intent = requests[0].intent
    if question.kind in ("rating", "ahead") and intent == "stop_check_ins" and has_any(text, known.these):
        return stop_these(message, requests[0])
    offered = (question.settings or {}).get("chosen_time")
    is_about_another = any(one.all("event", "person") and events.named(message, one) for one in requests)
    if not (question.kind == "check_in_time" or offered) or len(words(text)) > _LONGEST_ANSWER or is_about_another:
        return []
    clocks = read_clocks(text if offered else f"{text} {question.help or ''}", message.now)
    halves = [has_any(text, (*known.morning, "am")), has_any(text, (*known.afternoon, *known.evening, "pm"))]
    if not offered and len(question.choices) > 2 and sum(halves) == 1 and not clocks:  # it was asked which half
        clocks = read_clocks(question.choices[halves.index(True)], message.now)
    days = read_days(text)
    if message.is_troubled or has_any(text, known.once) or not (clocks or days):
        return []
    if offered:
        earlier = WeeklyTime.model_validate(offered)
        clocks = clocks or [Clock(earlier.time, either_half=False)]
        return chosen_time.choose(message, clocks, days or earlier.days, "ask_chosen_time")
    return chosen_time.choose(message, clocks, days or question.weekdays)


def _correction(message: IncomingMessage, requests: Sequence[Request], text: str) -> list[Act]:
    """Straight after the chosen time was set or told, "it" is that check-in."""
    known = check_in_words()
    chosen = message.view.check_in_settings().chosen_time
    if chosen is None or message.question.help != chosen_time.JUST_TOLD.help or has_any(text, known.check_in):
        return []
    if any(one.all("event", "person") for one in requests) or has_any(text, known.to_me):
        return []
    if shifted := _shifted(message, requests, chosen):
        return shifted
    if has_any(text, known.once):
        return []
    is_a_change = all(one.intent in ("amend", "move") for one in requests)
    clocks = read_clocks(text, message.now)
    days = read_days(text)
    is_bare = is_only_about_check_ins(text, known.correcting)
    if not ((clocks or days) and (is_bare or is_a_change)):
        return [_what_about_it(message, chosen)] if is_a_change and not message.pending else []
    if days and message.opens_with_no and not clocks:  # "no weekends" asks for the other days
        return [_what_about_it(message, chosen)]
    is_plain = is_bare and is_a_change and has_any(text, known.correcting) and not message.pending
    clocks = clocks or [Clock(chosen.time, either_half=False)]
    return chosen_time.choose(message, clocks, days, None if is_plain else "ask_chosen_time")


def _shifted(message: IncomingMessage, requests: Sequence[Request], chosen: WeeklyTime) -> list[Act]:
    """It is asked about, since "back" and "forward" can each mean either way."""
    known = check_in_words()
    changes = [one for one in requests if one.intent in ("move", "amend")]
    length = next(filter(None, (read_length(by) for one in changes for by in one.all("by", "length"))), None)
    is_earlier, is_later = (any(has_any(one.text, way) for one in changes) for way in (known.earlier, known.later))
    is_once = any(has_any(without(one.text, known.later), (*known.once, *known.today)) for one in changes)
    if length is None or length.days or is_earlier == is_later or is_once:
        return []
    moved = datetime.combine(message.today, chosen.time) + (length if is_later else -length)
    return chosen_time.choose(message, [Clock(moved.time(), either_half=False)], chosen.days, "ask_chosen_time")


def _what_about_it(message: IncomingMessage, chosen: WeeklyTime) -> Utterance:
    return chosen_time.ask_for_time(message, "what_about_the_check_in", chosen.days, **chosen_time.in_words(chosen))


def _not_for_the_calendar(message: IncomingMessage, requests: Sequence[Request], text: str) -> list[Act]:
    """The model takes "the check-in" for an event, which the calendar does not have."""
    known = check_in_words()
    is_misread = any(flows().intents[one.intent].topic in _FOR_THE_CALENDAR for one in requests)
    if not (is_misread and has_any(text, known.check_in)) or _is_talk(requests, text):
        return []
    names = [name for one in requests for name in one.all("event")]
    if _is_in_calendar(message) or not all(is_only_about_check_ins(name, known.today) for name in names):
        return []
    if (chosen := message.view.check_in_settings().chosen_time) is None:
        return [] if message.pending else chosen_time.tell(message)
    if all(one.intent in ("keep", "when_is", "agenda") for one in requests) and not has_any(text, known.today):
        return chosen_time.tell(message)
    if has_any(text, known.skipping) and has_any(text, known.today) and not read_clocks(text, message.now):
        pause = OpenQuestion(kind="confirm", draft=[Request("snooze", 1, spans=(Span("day", "today"),))])
        return [Utterance(sentence("ask_to_skip_today"), pause)]
    return [_what_about_it(message, chosen)]


def _is_in_calendar(message: IncomingMessage) -> bool:
    return any(has_any(title, check_in_words().check_in) for title in message.view.calendar_names())


def _request(message: IncomingMessage, requests: Sequence[Request], text: str) -> list[Act]:
    known = check_in_words()
    if not has_any(text, (*known.check_in, *known.to_me)):
        return []
    if _is_talk(requests, text) or _is_an_event(message, requests, text):
        return []
    chosen = message.view.check_in_settings().chosen_time
    if has_any(text, known.wondering):
        return chosen_time.tell(message)
    if has_any(text, flows().denials["stop_check_ins"]):
        return chosen_time.tell(message) if chosen and has_any(text, (*known.its_names, *known.one_of_them)) else []
    if chosen and (shifted := _shifted(message, requests, chosen)):
        return shifted
    clocks = read_clocks(text, message.now)
    # In "every day at 9, not 8" and "at 8, but not on Sundays", nothing is being stopped.
    wish = " ".join(words(text)).partition(" not ")[0]
    is_stopping = has_any(wish if read_clocks(wish, message.now) else text, known.stopping)
    named = [name for name in _AHEAD_SETTINGS if has_any(text, getattr(known, name))]
    if named and has_any(text, known.ahead) and not clocks:
        return _ahead(message, dict.fromkeys(named, not is_stopping), text)
    if is_stopping:
        return _stop(message, requests, chosen, text)
    if _wants_a_time(message, requests, text):
        return _set(message, requests, chosen, text)
    return _invitation(message, requests, text)


def _invitation(message: IncomingMessage, requests: Sequence[Request], text: str) -> list[Act]:
    """The model hears a wish for quiet in "check on me in an hour". Only in answer to a check-in is it one."""
    known = check_in_words()
    is_misread = any(one.intent in ("snooze", "quiet_hours", "quiet_work") for one in requests)
    is_fresh = message.question.kind not in CHECK_INS and message.question.help != "snooze"
    is_for_quiet = has_any(without(text, known.routine), (*known.holding_off, *known.bounding, *known.quiet))
    if not (is_misread and has_any(text, known.inviting)) or is_for_quiet:
        return []
    is_regular = _is_regular(text) or has_any(text, known.routine)
    is_put_off = has_any(text, known.putting_off) and not has_any(text, known.lengths)
    if not is_regular and (is_put_off or not is_fresh):
        return []
    if clocks := read_clocks(text, message.now):
        return chosen_time.choose(message, clocks, read_days(text), "ask_chosen_time")
    return [chosen_time.ask_for_time(message, "what_time" if is_regular else "not_once", read_days(text))]


def _is_asking(text: str) -> bool:
    clauses = [f"{' '.join(words(clause))} " for clause in re.split(r"[,.;!?] ", text)]
    return any(clause.startswith(f"{opening} ") for clause in clauses for opening in check_in_words().asking)


def _is_talk(requests: Sequence[Request], text: str) -> bool:
    """In which somebody checks in, or a check-in is only mentioned."""
    is_told = all(flows().intents[one.intent].topic in _TALK or one.intent == "thanks" for one in requests)
    known = check_in_words()
    has_others = any(one.all("person", "relation") for one in requests)
    if has_any(text, known.elsewhere) or (has_others and not has_any(text, known.to_me)):
        return True
    return (is_told or has_others) and not _is_asking(text)


def _is_an_event(message: IncomingMessage, requests: Sequence[Request], text: str) -> bool:
    """As "the budget check-in" is, and "my check-in" if the calendar has one."""
    known = check_in_words()
    changes = [one for one in requests if flows().intents[one.intent].topic in ("calendar_change", "schedule")]
    names = [name for one in changes for name in one.all("event")]
    if not names or has_any(text, known.to_me):
        return False
    is_new = all(one.intent == "block" for one in changes)
    return not all(map(is_only_about_check_ins, names)) or (_is_in_calendar(message) and not is_new)


def _perhaps_a_time(message: IncomingMessage, requests: Sequence[Request], text: str) -> list[Act]:
    """For a bare "every evening at 8", and for what the model takes for quiet hours though it asks for no quiet."""
    known = check_in_words()
    if not has_any(text, known.regularly) or has_any(text, (*known.stopping, *known.for_a_while, *known.quiet)):
        return []
    is_bare = is_only_about_check_ins(text) and message.question.kind not in _ABOUT_THE_CALENDAR
    if not (is_bare or requests[0].intent == "quiet_hours") or not (clocks := read_clocks(text, message.now)):
        return []
    return chosen_time.choose(message, clocks, read_days(text) or WEEK, "ask_chosen_time")


def _ahead(message: IncomingMessage, settings: dict[str, bool], text: str) -> list[Act]:
    """ "Before meetings" may also mean every meeting, or a quiet time around them."""
    known = check_in_words()
    if has_any(text, known.once):
        return []
    if has_any(text, known.any_event) and not has_any(text, known.hard):
        return [chosen_time.offer(sentence("ask_ahead", **chosen_time.ahead_in_words(settings)), settings)]
    return chosen_time.take_offer(message, settings)


def _stop(message: IncomingMessage, requests: Sequence[Request], chosen: WeeklyTime | None, text: str) -> list[Act]:
    """Whatever does not point to the chosen time is a limit on all check-ins, which the flows set."""
    known = check_in_words()
    clocks = read_clocks(text, message.now)
    is_named = has_any(text, (*known.its_names, *known.its_question))
    if has_any(without(text, known.its_question), (*known.for_a_while, *known.once, *known.today, *known.irregularly)):
        return []
    if chosen is None:
        is_a_limit = all(flows().intents[one.intent].topic == "check_ins" for one in requests)
        return chosen_time.tell(message) if is_named and not is_a_limit else []
    if clocks and not any(chosen.time in clock.readings for clock in clocks):
        return []
    days = read_days(text) if len(words(text)) <= _LONGEST_ANSWER else []
    if days and (left := [day for day in chosen.days if day not in days]):
        return chosen_time.choose(message, [Clock(chosen.time, either_half=False)], left, "ask_chosen_time")
    is_another_half = has_any(text, known.evening if chosen.time.hour < 12 else known.morning)
    if (is_named or clocks) and not (is_another_half or has_any(text, known.perhaps_once)):
        return chosen_time.stop(message)
    if is_named or clocks or days or has_any(text, known.one_of_them):
        question = sentence("ask_to_stop_chosen_time", **chosen_time.in_words(chosen))
        return [chosen_time.offer(question, {"chosen_time": None})]
    return []


def _is_regular(text: str) -> bool:
    known = check_in_words()
    return has_any(text, (*known.regularly, *known.weekdays, *known.weekends)) or len(read_days(text)) > 1


def _wants_a_time(message: IncomingMessage, requests: Sequence[Request], text: str) -> bool:
    """And not quiet hours, a snooze, or check-ins as they were."""
    known = check_in_words()
    intents = {one.intent for one in requests if one.confidence >= SURE}
    has_clock = bool(read_clocks(text, message.now))
    is_a_limit = has_any(
        text if has_any(text, known.holding_off) else without(text, known.routine), ("after", "before")
    )
    if has_any(text, known.bounding) or (has_clock and is_a_limit and "at" not in words(text)):
        return False
    if intents & {"fewer_check_ins", "complain", "driving"} or has_any(text, ("why",)):
        return False
    if intents & {"stop_check_ins", "resume_check_ins"}:
        return has_clock and _is_regular(text)
    if "snooze" in intents and not _is_regular(text):  # "ask me at 4", in answer to a check-in, is one
        is_fresh = message.question.kind not in CHECK_INS and not has_any(text, known.putting_off)
        return has_clock and is_fresh and _is_asking(text) and has_any(text, known.check_in)
    return has_clock or _is_regular(text)


def _set(message: IncomingMessage, requests: Sequence[Request], chosen: WeeklyTime | None, text: str) -> list[Act]:
    known = check_in_words()
    clocks = read_clocks(text, message.now)
    days = read_days(text)
    if has_any(text, known.irregularly) and not days:
        return [chosen_time.ask_for_time(message, "weekly_only", [])]
    if has_any(text, (*known.once, *known.today)) and not _is_regular(text):
        return chosen_time.choose(message, clocks, days, "ask_not_once")
    is_plain = _is_regular(text)
    if chosen:
        if days and not clocks and not has_any(text, (*known.morning, *known.afternoon, *known.evening)):
            clocks = [Clock(chosen.time, either_half=False)]
        is_a_change = has_any(text, known.changing) or any(one.intent in ("move", "amend") for one in requests)
        is_plain = is_plain or (is_a_change and not days)
        if has_any(text, known.adding):  # a further day can be added, but a further time would replace this one
            days = [day for day in WEEK if day in (*days, *chosen.days)]
            is_plain = is_plain and all(chosen.time in clock.readings for clock in clocks)
    days = days or list(WEEK if has_any(text, known.each) else ())
    return chosen_time.choose(message, clocks, days, None if is_plain else "ask_chosen_time")

"""Sets, changes and stops the check-in at a time that the person chooses."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from smartstress.db.base import Json
from smartstress.hours import WEEK, Weekday, WeeklyTime, is_between
from smartstress.mindcare.dialogue import ratings
from smartstress.mindcare.dialogue.acts import Act, ChangeCheckIns
from smartstress.mindcare.dialogue.check_in_words import Clock, check_in_words
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.wording import joined, sentence
from smartstress.mindcare.text import words
from smartstress.mindcare.understanding.times import WEEKDAYS
from smartstress.mindcare.utterances import OpenQuestion, Utterance
from smartstress.runtime.wording import listed

JUST_TOLD = OpenQuestion(kind="chat", help="chosen_time")
"""So that "make it 9" can follow."""
_NAMED_SPANS = {WEEK: "every_day", WEEK[:5]: "on_weekdays", WEEK[5:]: "at_weekends"}
_TIME_TO_ANSWER = timedelta(minutes=30)
_NEARLY_AS_BEFORE = 3
_KEEPING_THE_PART = ("what_time", "not_once")


def ask(chosen: WeeklyTime) -> Utterance:
    return Utterance(sentence("chosen_check_in", **in_words(chosen)), ratings.ASKING)


def in_words(chosen: WeeklyTime) -> dict[str, str]:
    return {"days": _days_in_words(chosen.days), "time": f"{chosen.time:%H:%M}"}


def choose(
    message: IncomingMessage, clocks: Sequence[Clock], days: Sequence[Weekday], ask_first: str | None = None
) -> list[Act]:
    """What is not said stays as it was, or is asked for. `ask_first` names the question, if the wish is in doubt."""
    before = message.view.check_in_settings().chosen_time
    days = days or (before.days if before else WEEK)
    if len(set(clocks)) != 1:
        return [ask_for_time(message, "one_time_only" if clocks else "what_time", days)]
    readings = clocks[0].readings
    near = [one for one in readings if before and abs(one.hour - before.time.hour) <= _NEARLY_AS_BEFORE]
    if len(near or readings) > 1:
        morning, evening = (f"{one:%H:%M}" for one in readings)
        question = OpenQuestion(kind="check_in_time", weekdays=list(days), choices=[f"{morning} am", evening])
        return [Utterance(sentence("which_half", morning=morning, evening=evening), question)]
    wanted = WeeklyTime(time=(near or readings)[0], days=tuple(days))
    settings = {"chosen_time": wanted.model_dump(mode="json")}
    if ask_first:
        replacing = sentence("would_replace", **in_words(before)) if before and before.time != wanted.time else None
        return [offer(joined(sentence(ask_first, **in_words(wanted)), replacing), settings)]
    return take_offer(message, settings)


def ask_for_time(message: IncomingMessage, wording: str, days: Sequence[Weekday], /, **blanks: object) -> Utterance:
    """The question keeps any part of the day that they named, so that a bare "8" can answer it."""
    known = check_in_words()
    part = next((word for word in words(message.text) if word in (*known.morning, *known.evening)), None)
    question = OpenQuestion(
        kind="check_in_time", weekdays=list(days), help=part if wording in _KEEPING_THE_PART else None
    )
    return Utterance(message.words(wording, **blanks), question)


def offer(question: str, settings: Json) -> Utterance:
    return Utterance(question, OpenQuestion(kind="offer", settings=settings))


def take_offer(message: IncomingMessage, settings: Json) -> list[Act]:
    """Makes the change, unless the check-in could then never come."""
    if "chosen_time" not in settings:
        return [ChangeCheckIns(settings), message.say("ahead_set", **ahead_in_words(settings))]
    current = message.view.check_in_settings()
    if settings["chosen_time"] is None:
        return stop(message)
    wanted = WeeklyTime.model_validate(settings["chosen_time"])
    changes: dict[str, object] = {"chosen_time": settings["chosen_time"]}
    remarks = []
    if "quiet_hours" in settings:
        start, end = settings["quiet_hours"]
        changes |= {"quiet_start": time.fromisoformat(start), "quiet_end": time.fromisoformat(end)}
        remarks.append(sentence("quiet_hours_moved", start=start, end=end))
    elif len(quiet := message.view.quiet_days(wanted)) == len(wanted.days):
        return [_about_quiet_hours(message, wanted)]
    elif quiet:
        remarks.append(sentence("chosen_time_skips", days=_days_in_words(quiet)))
    if current.daily_budget == 0:
        changes["daily_budget"] = 1
        remarks.append(sentence("one_a_day_allowed"))
    said = sentence("chosen_time_set", **in_words(wanted))
    if current.chosen_time and current.chosen_time != wanted:
        old = {f"old_{name}": text for name, text in in_words(current.chosen_time).items()}
        said = sentence("chosen_time_replaced", **in_words(wanted), **old)
    return [Utterance(joined(said, *remarks), JUST_TOLD), ChangeCheckIns(changes, tells_next=True)]


def tell(message: IncomingMessage) -> list[Act]:
    if (chosen := message.view.check_in_settings().chosen_time) is None:
        return [message.say("no_chosen_time")]
    return [Utterance(sentence("chosen_time_is", **in_words(chosen)), JUST_TOLD), ChangeCheckIns({}, tells_next=True)]


def stop(message: IncomingMessage) -> list[Act]:
    if (chosen := message.view.check_in_settings().chosen_time) is None:
        return [message.say("no_chosen_time")]
    return [ChangeCheckIns({"chosen_time": None}), message.say("chosen_time_stopped", **in_words(chosen))]


def ahead_in_words(settings: Json) -> dict[str, str]:
    is_on = all(settings.values())
    what = listed([sentence(f"ahead_{name}") for name in settings], "and before" if is_on else "or before")
    return {"what": what, "will": "will" if is_on else "won't", "do": "check in" if is_on else "stop checking in"}


def _about_quiet_hours(message: IncomingMessage, wanted: WeeklyTime) -> Utterance:
    """They asked for both, so it is for them to say which gives way. The nearer end of the quiet hours is offered."""
    hours = message.view.check_in_settings().quiet_hours
    if hours and is_between(wanted.time, *hours) and not message.view.check_in_settings().is_quiet_at_work(wanted):
        start, at, end = (datetime.combine(message.today, clock) for clock in (hours[0], wanted.time, hours[1]))
        start, end = (at + _TIME_TO_ANSWER, end) if (at - start).seconds < (end - at).seconds else (start, at)
        if start.time() != end.time() and not is_between(wanted.time, start.time(), end.time()):
            moved = {"start": f"{start:%H:%M}", "end": f"{end:%H:%M}"}
            settings = {"chosen_time": wanted.model_dump(mode="json"), "quiet_hours": list(moved.values())}
            return offer(sentence("ask_to_move_quiet_hours", **in_words(wanted), **moved), settings)
    return ask_for_time(message, "time_is_quiet", wanted.days, time=f"{wanted.time:%H:%M}")


def _days_in_words(days: Sequence[Weekday]) -> str:
    if name := _NAMED_SPANS.get(tuple(days)):
        return sentence(name)
    return sentence("on_days", days=listed([f"{WEEKDAYS[WEEK.index(day)].title()}s" for day in days]))

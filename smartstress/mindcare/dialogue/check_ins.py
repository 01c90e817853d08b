"""Asks about a stress episode, and changes when MindCare may do so."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from smartstress.mindcare.dialogue import episode_answers
from smartstress.mindcare.dialogue.acts import Act, ChangeCheckIns, NoteStressor, NotStressed, Propose
from smartstress.mindcare.dialogue.calendar import events
from smartstress.mindcare.dialogue.flows import flows
from smartstress.mindcare.dialogue.message import SURE_ENOUGH_TO_RECORD, IncomingMessage
from smartstress.mindcare.dialogue.support import listening
from smartstress.mindcare.dialogue.wording import sentence
from smartstress.mindcare.text import has_any, words
from smartstress.mindcare.understanding.meaning import Request
from smartstress.mindcare.understanding.times import read_length, read_when
from smartstress.mindcare.utterances import CHECK_INS, OpenQuestion, Utterance
from smartstress.runtime.wording import clock_time, counted, day_and_time
from smartstress.settings import DEFAULT_DAILY_BUDGET

# No check-in comes this soon after a question that is still open.
OPEN_QUESTION_TIME = timedelta(minutes=30)
_USUAL_SNOOZE = timedelta(hours=2)
_A_DRIVE = timedelta(hours=1)
_LONGEST_SNOOZE = timedelta(days=30)
_MORNING = time(8)
_USUAL_NIGHT = (time(22), time(7))


def ask_about_episode(began: datetime, drivers: list[str], zone: ZoneInfo, *, is_pulse_only: bool) -> Utterance:
    signs = f" ({'; '.join(drivers)})" if drivers else ""
    text = sentence("check_in_pulse" if is_pulse_only else "check_in", time=clock_time(began, zone), signs=signs)
    return Utterance(text, OpenQuestion(kind="check_in"))


def is_open_question(prompt: OpenQuestion | None) -> bool:
    """A check-in must not come between such a question and its answer."""
    if prompt and prompt.help == "rating":  # they have just said that they are stressed
        return True
    return prompt is not None and prompt.kind not in (
        *CHECK_INS,
        "noted",
        "news",
        "schedule",
        "follow_up",
        "chat",
        "cause",
        "crisis",
        "outcome",
    )


def not_stressed(message: IncomingMessage, request: Request) -> list[Act]:
    """It marks an episode as false and raises the threshold, so any sign of trouble, or doubt, stops it."""
    if message.is_troubled or message.mood("theme"):
        return listening.listen(message, request)
    if episode_answers.stance(message.text):
        has_passed = message.meaning.feeling in ("fine", "glad")
        return [message.say("glad_it_passed")] if has_passed else listening.listen(message, request)
    if message.question.kind == "rating" and message.rating is None:  # a number often follows
        return [Utterance(sentence("fine_without_a_number"), OpenQuestion(kind="chat", help="number"))]
    episode = message.view.episode_asked_about() if message.question.kind in ("check_in", "cause", "chat") else None
    if episode is None:
        return [message.say("glad_you_are_fine")]
    # To be fine by now does not take back that they were stressed.
    if episode.confirmed and message.question.kind == "chat" and not has_any(message.text, flows().episode.taking_back):
        return [message.say("glad_you_are_fine")]
    is_plain = message.consent == "no" or request.intent == "not_stressed"
    if is_plain and (request.confidence >= SURE_ENOUGH_TO_RECORD or message.consent == "no"):
        return [NotStressed()]
    return [Utterance(sentence("was_it_a_false_alarm"), OpenQuestion(kind="offer", help="not_stressed"))]


def says_stressed(message: IncomingMessage, acts: Sequence[Act]) -> bool:
    """Whether this answer to a check-in plainly does: by a yes, by the feeling, or by naming what is behind it."""
    if episode_answers.is_asked(message) and episode_answers.stance(message.text) in ("was", "is"):
        return True
    if message.question.kind not in ("check_in", "cause") or message.question.help == "rating":
        return False
    first = message.meaning.requests[0]
    is_denied = message.opens_with_no or has_any(message.text, flows().episode.denying)
    if is_denied or first.intent in ("not_stressed", "no") or message.meaning.feeling in ("fine", "glad"):
        return False
    if message.mood("feeling", SURE_ENOUGH_TO_RECORD) in flows().episode.feelings:
        return True
    if first.confidence < SURE_ENOUGH_TO_RECORD:
        return False
    if first.intent == "yes":  # "ok" may be how they are
        return message.question.kind == "check_in" and has_any(" ".join(words(message.text)[:2]), flows().episode.yes)
    return any(isinstance(a, NoteStressor) or (isinstance(a, Propose) and a.request.kind == "help") for a in acts)


def snooze(message: IncomingMessage, request: Request) -> list[Act]:
    stated = _until(message, request) or _end_of_event(message, request)
    is_unread = stated is None and request.all("length", "until", "day", "time", "after", "before")
    return _snoozed(message, "snoozed_unread" if is_unread else "snoozed", stated or message.now + _USUAL_SNOOZE)


def driving(message: IncomingMessage, request: Request) -> list[Act]:
    return _snoozed(message, "snoozed_driving", _until(message, request) or message.now + _A_DRIVE)


def quiet_work(message: IncomingMessage, request: Request) -> list[Act]:
    hours = message.view.working_hours()
    start, end = (_clock(message, request.last(*tags)) for tags in (("time", "after"), ("until", "before")))
    hours = hours.model_copy(update={"start": start, "end": end}) if start and end and start < end else hours
    said = message.say("quiet_at_work", start=f"{hours.start:%H:%M}", end=f"{hours.end:%H:%M}")
    return [said, ChangeCheckIns({"quiet_working_hours": hours.model_dump(mode="json")})]


def quiet_hours(message: IncomingMessage, request: Request) -> list[Act]:
    start = _clock(message, request.last("after", "time"))
    end = _clock(message, request.last("before", "until"))
    if not (start or end):
        return [message.say("which_quiet_hours")]
    if (
        start
        and start.hour in range(7, 12)
        and "am" not in (request.last("after", "time") or "")
        and not (end and start < end)
    ):
        start = start.replace(hour=start.hour + 12)
    usual = message.view.check_in_settings().quiet_hours or _USUAL_NIGHT
    start = start or usual[0]
    end = end or usual[1]
    said = message.say("quiet_hours", start=f"{start:%H:%M}", end=f"{end:%H:%M}")
    return [said, ChangeCheckIns({"quiet_start": start, "quiet_end": end})]


def fewer_check_ins(message: IncomingMessage, request: Request) -> list[Act]:
    budget = message.view.check_in_settings().daily_budget
    if budget <= 1:
        return [message.say("already_fewest" if budget else "check_ins_off")]
    return [
        ChangeCheckIns({"daily_budget": budget // 2}),
        message.say("fewer_check_ins", count=counted(budget // 2, "check-in")),
    ]


def stop_check_ins(message: IncomingMessage, request: Request) -> list[Act]:
    if _until(message, request):
        return snooze(message, request)
    return [ChangeCheckIns({"daily_budget": 0}), message.say("check_ins_off")]


def resume_check_ins(message: IncomingMessage, request: Request) -> list[Act]:
    budget = message.view.check_in_settings().daily_budget or DEFAULT_DAILY_BUDGET
    return [ChangeCheckIns({"daily_budget": budget, "snoozed_until": None}), message.say("check_ins_on")]


def _snoozed(message: IncomingMessage, wording: str, until: datetime) -> list[Act]:
    until = min(until, message.now + _LONGEST_SNOOZE)
    text = message.words(wording, until=day_and_time(until, message.view.zone))
    return [ChangeCheckIns({"snoozed_until": until}), Utterance(text, OpenQuestion(kind="chat", help="snooze"))]


def _end_of_event(message: IncomingMessage, request: Request) -> datetime | None:
    """As in "not until the lecture is over"."""
    names = request.all("until", "after", "event")
    event = events.called(message, *names) if names else None
    return event.end if event and events.day_of(message, event) == message.today else None


def _clock(message: IncomingMessage, text: str | None) -> time | None:
    when = read_when(text, message.now) if text else None
    return (when.clock or when.near or when.after or when.before) if when else None


def _until(message: IncomingMessage, request: Request) -> datetime | None:
    """ "Not today" lasts through the day, and "until Friday" up to its morning."""
    now = message.now
    through = not request.all("until", "after", "before")
    stretches = [text for text in request.all("until", "day", "time") if not read_when(text, now)]
    for text in (*request.all("length", "by"), *stretches):
        if length := read_length(text.casefold().removeprefix("the ").removeprefix("next ")):
            return message.view.now + length
    said = request.all("until", "after", "before") or request.all("day", "time", "length", "avoid")
    if (when := read_when(" ".join(said), now) if said else None) is None:
        return None
    day = when.day or now.date()
    if through and (day == now.date() or when.last_day) and not when.clock:
        clock = when.before
        day = (when.last_day or day) + timedelta(days=when.before is None)
    else:
        clock = when.clock or when.after or when.near
    until = datetime.combine(day, clock or _MORNING, now.tzinfo)
    while until <= now:
        until += timedelta(weeks=1) if when.weekday else timedelta(hours=12 if when.either_half else 24)
    return until

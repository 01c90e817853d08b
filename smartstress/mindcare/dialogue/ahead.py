"""The check-in before an event or a day that may be hard, and what follows from its answer."""

from dataclasses import replace
from datetime import date, datetime
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from smartstress.mindcare.dialogue.acts import Act, Propose
from smartstress.mindcare.dialogue.calendar import clearing, events, requests
from smartstress.mindcare.dialogue.flows import flows
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.support import listening
from smartstress.mindcare.dialogue.wording import joined, sentence
from smartstress.mindcare.text import has_any
from smartstress.mindcare.understanding.meaning import Request, Span
from smartstress.mindcare.utterances import OpenQuestion, Utterance
from smartstress.runtime.change_request import TimePreference
from smartstress.runtime.wording import clock_time

SHORTEST_GAP_MINUTES = 15
_ABOUT_A_DAY = ("lighten", "clear", "break", "block", "agenda", "free_time")


class Ahead(BaseModel):
    """Why to ask. It waits in the inbox, so its field names are stored."""

    reason: Literal["event", "weekday", "full_day"]
    day: date
    start: datetime
    end: datetime
    count: int
    """The occasions that were compared, or the events of a full day."""
    hits: int = 0
    evidence: Literal["episodes", "ratings"] | None = None
    title: str = ""
    event_id: str | None = None

    @property
    def subject(self) -> str:
        return f"{self.reason} {self.title.strip().casefold()}".strip()


def setting_for(subject: str) -> str:
    """The one that turns such check-ins off."""
    return "before_full_days" if subject == "full_day" else "before_stressful_times"


def ask(about: Ahead, now: datetime, zone: ZoneInfo) -> Utterance:
    blanks = about.model_dump() | {
        "day": "Today" if about.day == now.astimezone(zone).date() else "Tomorrow",
        "weekday": f"{about.day:%A}",
        "time": clock_time(about.start, zone),
        "end": clock_time(about.end, zone),
        "minutes": SHORTEST_GAP_MINUTES,
    }
    if about.evidence:
        blanks["evidence"] = sentence(f"ahead_{about.reason}_{about.evidence}", **blanks)
    in_focus = [about.event_id] if about.event_id else []
    question = OpenQuestion(kind="ahead", event_ids=in_focus, day=about.day, subject=about.subject)
    return Utterance(sentence(f"ahead_{about.reason}", **blanks), question)


def on_that_day(message: IncomingMessage, request: Request) -> Request:
    """ "Find me a break" then means on the day that we asked about."""
    day = message.question.day
    if day is None or day < message.today or request.intent not in _ABOUT_A_DAY or request.all("day", "on"):
        return request
    if "now" in request.text.casefold().split():
        return request
    return replace(request, spans=(*request.spans, Span("day", "today" if day == message.today else "tomorrow")))


def ease_it(message: IncomingMessage, request: Request) -> list[Act]:
    if request.intent == "yes" and message.consent != "yes" and has_any(message.text, flows().content):
        return [message.say("ahead_declined")]
    if not message.question.event_ids or request.all("on", "time"):
        return clearing.lighten(message, on_that_day(message, replace(request, intent="lighten")))
    event = events.find(message, Request("dread", 1, event_id=message.question.event_ids[0])).one
    if event is None:
        return [message.say("no_such_event")]
    return [Propose(requests.about_event(message, "help", event, TimePreference()))]


def hear_about_it(message: IncomingMessage, request: Request) -> list[Act]:
    """To dread the event is no yes to changing it, so that is offered once more."""
    event = events.find(message, request).one if message.question.event_ids else None
    if event is None or message.feeling not in ("stressed", "anxious") or message.theme in ("grief", "illness"):
        return listening.listen(message, request)
    message.state.offered.append("calendar")
    text = joined(message.words("dread", title=event.title), sentence("offer_calendar"))
    return [Utterance(text, OpenQuestion(kind="offer", help="calendar", event_ids=[event.id]))]

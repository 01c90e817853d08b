"""Answers questions from the person's own data, and says no more than the data shows."""

import re
from datetime import date, timedelta

from smartstress.mindcare import lookups, references
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.text import any_of
from smartstress.mindcare.times import WEEKDAYS, read_when
from smartstress.mindcare.view import Event
from smartstress.runtime.wording import clock_time, counted, date_name, day_and_time

_ABOUT_STRESS = any_of(
    r"how(?:s| was| has| is| did) (?:my|this|the|last) (?:last |past )?(?:week|day|month|stress|fortnight)",
    r"how (?:was|is) (?:today|yesterday)|how stressed (?:was|have|am) i|how (?:have i been|am i doing)",
    r"(?:was i|have i been) (?:\w+ )?stressed|(?:show|see|check|what\w*|summar\w+) .{0,20}my (?:stress|week in"
    r"|readings|episodes|scores)",
)
_ABOUT_THE_CALENDAR = any_of(
    r"what(?:s| is| have i got| do i have) (?:\w+ )?(?:on|planned|scheduled|coming up|next|happening)(?! (?:your"
    r"|my) mind| earth| with)",
    r"what (?:do i have|have i got|am i doing|meetings|events|appointments)|whats in my (?:calendar|diary)",
    r"(?:show|see|check|read|whats|what is|hows) (?:me )?(?:my|the|\w+s) (?:calendar|schedule|agenda|diary)",
    r"(?:what|how) (?:does|is) .{1,20} look(?:ing)?(?: like)?(?=\W*$)"
    r"|(?:do i have|have i got|is there) (?:anything|any \w+|much) (?:on|\w+day|tomorrow|planned|this|next)",
    r"am i (?:free|busy)|how busy (?:is|am)",
)
_WHEN_IS = re.compile(r"(?:when|what time)(?:s| is) (.+)")
_ABOUT_THE_PAST = re.compile(
    r"(?:what did (?:i|we) (?:say|tell you|talk|discuss)|(?:did|have) (?:i|we) (?:ever )?(?:mention|tell you"
    r"|told you|talk|say)(?:ed)?"
    r"|when did i (?:last )?(?:mention|talk|tell you)"
    r"|do you remember (?:what i said|when|me))(?: anything)?(?: about)?(.*)"
)
_MOST_NAMED = 8


def about_stress(heard: Heard) -> Utterance | None:
    if not _ABOUT_STRESS.search(heard.plain) or re.search(r"\b(?:look|looking|ahead|next week)\b", heard.plain):
        return None
    last, days, period = heard.today, 7, "the last seven days"
    if re.search(r"\b(?:month|fortnight)\b", heard.plain):
        days = 30 if "month" in heard.plain else 14
        period = f"the last {days} days"
    elif "yesterday" in heard.plain:
        last, days, period = last - timedelta(days=1), 1, "yesterday"
    elif re.search(r"\b(?:today|my day|am i|right now)\b", heard.plain):
        days, period = 1, "today"
    found = lookups.stress_history(heard.view, last, days)
    scored = [day for day in found.result["days"] if day["scored_minutes"]]
    asking = Prompt(kind="explore")
    if not scored:
        text = (
            f"I have no usable readings for {period}, so I can't say; no reading doesn't mean calm. How did it "
            "feel to you?"
        )
        return Utterance(text, asking, found)
    minutes, episodes = (sum(day[name] for day in scored) for name in ("scored_minutes", "episodes"))
    worn = counted(minutes, "minute") if minutes < 120 else counted(round(minutes / 60), "hour")
    text = (
        f"For {period} I have {worn} of usable readings{f', on {len(scored)} of the {days} days' if days > 1 else ''}."
    )
    if episodes:
        worst = max(scored, key=lambda day: day["episodes"])
        alone = days > 1 and sum(day["episodes"] == worst["episodes"] for day in scored) == 1
        most = (
            f", {'most of them ' * (worst['episodes'] < episodes)}on {date_name(date.fromisoformat(worst['day']))}"
            if alone and 2 * worst["episodes"] > episodes
            else ""
        )
        text += f" They show {counted(episodes, 'spell')} with signs of stress{most}."
    else:
        text += " They show no lasting signs of stress, though I can't speak for the rest of the time."
    return Utterance(f"{text} A wearable can be wrong: does that match how it felt?", asking, found)


def about_the_calendar(heard: Heard) -> Utterance | None:
    view, plain = heard.view, heard.plain
    if (named := _WHEN_IS.match(plain)) and (
        events := references.find_events(named[1], view.upcoming_events(), heard.today, view.zone).events
    ):
        listed = events[: references.MOST_LISTED]
        text = " ".join(f"“{event.title}” is on {day_and_time(event.start, view.zone)}." for event in listed)
        return Utterance(text, Prompt(kind="chat", event_ids=[event.id for event in listed]))
    day = read_when(plain, heard.today).day
    after_agenda = any(prompt.help == "agenda" for prompt in heard.earlier[:4]) and not heard.pending
    follows_on = after_agenda and day and re.fullmatch(r"(?:and|what about|how about) (?:\w+ ){0,2}\w+\W*", plain)
    if not (_ABOUT_THE_CALENDAR.search(plain) or follows_on):
        return None
    first, days = day or heard.today, 1
    if re.search(r"\bweek\b|coming up", plain) and not any(name in plain for name in WEEKDAYS):
        days = 7
    events = [event for event in lookups.events_on(view, first, days) if event.end >= view.now]
    period = f"in the week from {date_name(first)}" if days > 1 else f"on {date_name(first)}"
    period = "for the rest of today" if (first, days) == (heard.today, 1) else period
    if not events:
        text = f"I see nothing {period}, in the calendars that I can read."
    else:
        more = f"; and {len(events) - _MOST_NAMED} more" if len(events) > _MOST_NAMED else ""
        named_events = "; ".join(_describe(heard, event, with_day=days > 1) for event in events[:_MOST_NAMED])
        text = f"{period[0].upper()}{period[1:]} you have {named_events}{more}."
    prompt = Prompt(kind="chat", help="agenda", event_ids=[event.id for event in events[:_MOST_NAMED]])
    return Utterance(text, prompt, lookups.calendar(view, first, days, events))


def about_the_past(heard: Heard) -> Utterance | None:
    if not (asked := _ABOUT_THE_PAST.search(heard.plain)):
        return None
    query = re.sub(r"\b(?:last (?:time|week|month)|yesterday|before|earlier)\b|[?.!]", "", asked[1]).strip()
    if not query:
        days = heard.view.summary().splitlines()[-3:]
        return Utterance(" ".join(days) or "We haven't talked about anything in particular yet.", Prompt(kind="chat"))
    found = lookups.past_messages(heard.view, query)
    quotes = [
        f"On {date_name(date.fromisoformat(said['day']))} you said: “{said['text']}”"
        for said in found.result["messages"][:2]
    ]
    text = f"{' '.join(quotes)} How is that now?" if quotes else "I can't find that in our earlier conversations."
    return Utterance(text, Prompt(kind="explore" if quotes else "chat"), found)


def _describe(heard: Heard, event: Event, *, with_day: bool) -> str:
    day = f" on {event.start.astimezone(heard.view.zone):%A}" if with_day else ""
    if event.task:
        return f"“{event.title}” due{day}"
    return f"“{event.title}”{day} {'all day' if event.all_day else f'at {clock_time(event.start, heard.view.zone)}'}"

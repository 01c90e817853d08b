"""Answers from the person's own readings, questionnaires and earlier words, and says no more than they show."""

import re
from datetime import date, timedelta

from smartstress.care.self_ratings import is_high
from smartstress.mindcare import lookups
from smartstress.mindcare.dialogue.acts import Act
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.wording import joined, sentence
from smartstress.mindcare.text import words
from smartstress.mindcare.understanding.meaning import Request
from smartstress.mindcare.understanding.times import read_past_days
from smartstress.mindcare.utterances import OpenQuestion, Utterance
from smartstress.runtime.wording import counted, date_name, day_name

_USUAL_DAYS = 7


def stress_history(message: IncomingMessage, request: Request) -> list[Act]:
    said = " ".join(request.all("day", "time", "on", "length")) or request.text
    last, days = read_past_days(said, message.now) or (message.today, _USUAL_DAYS)
    period = _period(message.today, last, days)
    found = lookups.stress_history(message.view, last, days)
    scored = [day for day in found.result["days"] if day["scored_minutes"]]
    rated = _own_ratings(message, last, days)
    if not scored:
        return [Utterance(joined(rated, sentence("no_readings", period=period)), OpenQuestion(kind="explore"), found)]
    minutes, episodes = (sum(day[name] for day in scored) for name in ("scored_minutes", "episodes"))
    worn = counted(minutes, "minute") if minutes < 120 else counted(round(minutes / 60), "hour")
    readings = sentence(
        "readings", period=period, worn=worn, days=f", on {len(scored)} of the {days} days" * (days > 1)
    )
    of_pulse = [day.get("pulse_only") for day in scored]
    caveat = sentence("pulse_only" if all(of_pulse) else "partly_pulse") if any(of_pulse) else None
    shown = sentence("no_pulse_episodes" if all(of_pulse) else "no_episodes")
    if episodes:
        worst = max(scored, key=lambda day: day["episodes"])
        on = f", {'most of them ' * (worst['episodes'] < episodes)}on {date_name(date.fromisoformat(worst['day']))}"
        most = on if days > 1 and 2 * worst["episodes"] > episodes else ""
        shown = sentence("pulse_episodes" if all(of_pulse) else "episodes", count=counted(episodes, "spell"), most=most)
    text = joined(readings, shown, caveat, rated, sentence("does_it_match"))
    return [Utterance(text, OpenQuestion(kind="explore"), found)]


def scores(message: IncomingMessage, request: Request) -> list[Act]:
    results = message.view.scores()
    named = [one for one in results if re.search(rf"\b(?:{words(one.title)[0]}|{one.about})", request.text.casefold())]
    answers = [
        joined(
            sentence("score", day=day_name(one.completed_at, message.view.zone), **vars(one)),
            sentence("score_before", total=one.before) if one.before is not None else None,
        )
        for one in named or results
        if one.completed_at
    ]
    if not answers:
        return [message.say("no_scores", which=f"a {named[0].title}" if named else "a questionnaire")]
    return [Utterance(joined(*answers, sentence("score_caveat")), OpenQuestion(kind="chat"))]


def recall(message: IncomingMessage, request: Request) -> list[Act]:
    if not (query := " ".join(request.all("note", "topic", "person", "relation", "event"))):
        days = message.view.summary().splitlines()[-3:]
        return [Utterance(" ".join(days) or sentence("nothing_discussed"), OpenQuestion(kind="chat"))]
    found = lookups.past_messages(message.view, query)
    quotes = [
        sentence("you_said", day=date_name(date.fromisoformat(said["day"])), text=said["text"])
        for said in found.result["messages"][:2]
    ]
    text = joined(*quotes, sentence("how_is_that_now")) if quotes else sentence("not_said")
    return [Utterance(text, OpenQuestion(kind="explore" if quotes else "chat"), found)]


def _own_ratings(message: IncomingMessage, last: date, days: int) -> str | None:
    given = message.view.ratings_on(last - timedelta(days=days - 1), days)
    high = sum(map(is_high, given))
    return sentence("own_ratings", count=counted(len(given), "rating"), high=high or "none") if given else None


def _period(today: date, last: date, days: int) -> str:
    if days == 1:
        return {today: "today", today - timedelta(days=1): "yesterday"}.get(last, date_name(last))
    if last == today:
        return f"the last {days} days"
    return f"{date_name(last - timedelta(days=days - 1))} to {date_name(last)}"

"""The patient's own data, in the one form that guided answers, language models and charts all use."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from smartstress.db.base import Json
from smartstress.mindcare.library.search import Article
from smartstress.mindcare.utterances import Lookup
from smartstress.mindcare.view import Event, PatientView

_MOST_EVENTS = 40
_MOST_QUOTED = 200


def stress_history(view: PatientView, last: date, days: int) -> Lookup:
    """A day with no scored minutes has no figure: no reading is not calm."""
    rows = [
        {"day": day.day.isoformat(), "scored_minutes": day.minutes, "episodes": day.episodes if day.minutes else None}
        | ({"pulse_only": True} if day.is_pulse_only else {})
        for day in view.stress_by_day(last - timedelta(days=days - 1), days)
    ]
    arguments = {"last_day": last.isoformat(), "days": days}
    return Lookup("read_stress_history", arguments, {"days": rows}, {"kind": "stress_by_day", "days": rows})


def events_on(view: PatientView, first: date, days: int) -> Sequence[Event]:
    start, end = (datetime.combine(first + timedelta(days=n), time(), view.zone) for n in (0, days))
    return view.events_between(start, end)


def calendar(view: PatientView, first: date, days: int, events: Sequence[Event]) -> Lookup:
    rows = [
        {"id": event.id, "title": event.title[:_MOST_QUOTED], "all_day": event.all_day, "task": event.task}
        | {name: getattr(event, name).astimezone(view.zone).isoformat(timespec="minutes") for name in ("start", "end")}
        for event in events[:_MOST_EVENTS]
    ]
    result = {"events": rows, "not_shown": len(events) - len(rows)}
    arguments = {"first_day": first.isoformat(), "days": days}
    return Lookup("read_calendar", arguments, result, {"kind": "agenda", "events": rows} if rows else None)


def article(query: str, found: Article | None) -> Lookup:
    result = {"name": found.name, "title": found.title, "text": " ".join(found.tips)} if found else None
    return Lookup("search_library", {"query": query[:_MOST_QUOTED]}, {"article": result})


def past_messages(view: PatientView, query: str) -> Lookup:
    rows = [
        {"day": said.at.astimezone(view.zone).date().isoformat(), "text": said.text[:_MOST_QUOTED]}
        for said in view.search_messages(query)
    ]
    return Lookup("search_conversations", {"query": query[:_MOST_QUOTED]}, {"messages": rows})


def calls_step(calls: Sequence[tuple[str, Json]]) -> Json:
    return {"calls": [{"name": name, "arguments": arguments} for name, arguments in calls]}


def results_step(found: Sequence[Lookup]) -> Json:
    return {"results": [{"name": one.tool, "result": one.result} for one in found]}

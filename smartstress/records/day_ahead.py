"""Finds the one thing about a coming day that is most worth a check-in."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from smartstress.care.tables import Patient
from smartstress.mindcare import transcript
from smartstress.mindcare.dialogue.ahead import SHORTEST_GAP_MINUTES, Ahead
from smartstress.records.patterns import Pattern, Patterns
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.calendar import listing
from smartstress.taskrelief.occurrences import Occurrence

# With less, there is no time to change anything.
LEAST_NOTICE = timedelta(hours=1)
# Or a daily meeting would be brought up every evening. It is less than a week, so that a weekly one still is.
_NOT_AGAIN_WITHIN = timedelta(days=6)
_FULL_DAY = timedelta(hours=6)
# One long entry is a shift or a day out, whose breaks the calendar does not show.
_LEAST_EVENTS = 3
_RESTS = ("break", "lunch", "lunch break")
_A_DAY_BEGINS = time(10)


def find(tx: Transaction, patient: Patient, day: date) -> Ahead | None:
    lately = {one.subject for one in transcript.check_ins_since(tx, patient.id, tx.now - _NOT_AGAIN_WITHIN)}
    fresh = (one for one in _reasons(tx, patient, day) if one.subject not in lately)
    return next((one for one in fresh if one.start - tx.now > LEAST_NOTICE), None)


def _reasons(tx: Transaction, patient: Patient, day: date) -> Iterator[Ahead]:
    """The most specific first."""
    start, end = (datetime.combine(day + timedelta(days=n), time(), patient.zone) for n in (0, 1))
    events = [event for event in listing.events(tx, patient, start, end) if not event.all_day and event.start >= start]
    patterns = Patterns(tx, patient) if patient.before_stressful_times else None
    for event in events:
        if patterns and (pattern := patterns.of_event(event.title)):
            about = {"title": event.title, "event_id": event.id, **event.span._asdict()}
            yield Ahead(reason="event", day=day, **about, **_counted(pattern))
    if patient.before_full_days and (run := _without_a_gap(events)):
        yield Ahead(reason="full_day", day=day, start=run[0].start, end=max(e.end for e in run), count=len(run))
    if patterns and (pattern := patterns.of_weekday(day.weekday())):
        begins = datetime.combine(day, _A_DAY_BEGINS, patient.zone)
        yield Ahead(reason="weekday", day=day, start=begins, end=end, **_counted(pattern))


def _counted(pattern: Pattern) -> dict[str, object]:
    if pattern.evidence == "ratings":
        return {"evidence": "ratings", "hits": pattern.with_high_rating, "count": pattern.since_rating}
    return {"evidence": "episodes", "hits": pattern.with_episode, "count": pattern.measured}


def _without_a_gap(events: Sequence[Occurrence]) -> list[Occurrence]:
    """The first run of them that makes a full day."""
    runs: list[list[Occurrence]] = []
    for event in events:
        if event.busy and event.title.strip().casefold() not in _RESTS:
            if runs and event.start - max(e.end for e in runs[-1]) < timedelta(minutes=SHORTEST_GAP_MINUTES):
                runs[-1].append(event)
            else:
                runs.append([event])
    long = (run for run in runs if max(event.end for event in run) - run[0].start >= _FULL_DAY)
    return next((run for run in long if len(run) >= _LEAST_EVENTS), [])

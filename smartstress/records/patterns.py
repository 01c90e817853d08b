"""Which of a patient's recurring events go with stress episodes more often than those hours otherwise do."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from itertools import accumulate

from scipy.special import bdtrc

from smartstress.care.tables import Patient
from smartstress.physiosense.history import episodes, timeline
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.calendar import listing
from smartstress.taskrelief.occurrences import Occurrence, Span

LOOKED_BACK = timedelta(weeks=6)
LEAST_MEASURED = 3
_LEAD_UP = timedelta(minutes=15)
_SLOT = timedelta(minutes=5)
_LEAST_SHARE_SCORED = 0.5
_LEAST_COMPARISONS = 10
_BY_CHANCE = 0.05
# Against the hours of sleep, any meeting would stand out.
_LIKE_HOURS = 4


@dataclass(frozen=True)
class Pattern:
    title: str
    occurred: int
    measured: int
    """Occurrences with readings for at least half of their time."""
    with_episode: int
    usual_share: float | None
    """Of other measured stretches of its length and time of day, the share with an episode. None if too few."""
    goes_with_stress: bool


class _Readings:
    def __init__(self, tx: Transaction, patient: Patient, span: Span) -> None:
        slots = timeline.slots(tx, patient.id, *span, _SLOT)
        self._starts = [slot.start for slot in slots]
        self._minutes_before = [0.0, *accumulate(slot.scored_minutes for slot in slots)]
        standing = [e for e in episodes.between(tx, patient.id, *span) if e.disputed_at is None]
        self._episodes = _Spans([Span(episode.start, episode.end) for episode in standing])

    def is_measured(self, span: Span) -> bool:
        first, last = (bisect_left(self._starts, moment - _SLOT / 2) for moment in span)
        scored = timedelta(minutes=self._minutes_before[last] - self._minutes_before[first])
        return scored >= _LEAST_SHARE_SCORED * (span.end - span.start)

    def has_episode(self, span: Span) -> bool:
        return self._episodes.overlap(span)


class _Spans:
    def __init__(self, spans: list[Span]) -> None:
        self._starts = sorted(span.start for span in spans)
        self._ends = sorted(span.end for span in spans)

    def overlap(self, span: Span) -> bool:
        return bisect_left(self._starts, span.end) > bisect_right(self._ends, span.start)


def find(tx: Transaction, patient: Patient) -> list[Pattern]:
    """For each title that has come up at least three times, the likeliest first."""
    period = Span(tx.now - LOOKED_BACK, tx.now)
    series: defaultdict[str, dict[Span, Occurrence]] = defaultdict(dict)
    for event in listing.events(tx, patient, *period):
        if not event.all_day and event.title.strip() and event.end <= period.end:
            series[event.title.strip().casefold()][event.span] = event  # a copy of it is no further evidence
    readings = _Readings(tx, patient, period)
    recurring = [list(events.values()) for events in series.values() if len(events) >= LEAST_MEASURED]
    # The chance is shared out, or among twenty titles one would stand out by luck.
    found = [_compare(events, readings, period, patient.zone, _BY_CHANCE / len(recurring)) for events in recurring]
    return sorted(found, key=lambda p: (not p.goes_with_stress, -p.with_episode / max(p.measured, 1), -p.measured))


def _compare(events: list[Occurrence], readings: _Readings, period: Span, zone: tzinfo, chance: float) -> Pattern:
    spans = [Span(event.start - _LEAD_UP, event.end) for event in events]
    measured = [span for span in spans if readings.is_measured(span)]
    hits = sum(map(readings.has_episode, measured))
    usual = None
    stands_out = False
    if len(measured) >= LEAST_MEASURED:
        length = sorted(span.end - span.start for span in measured)[len(measured) // 2]
        own = _Spans(spans)
        starts = {span.start.astimezone(zone).hour for span in measured}
        hours = {(hour + shift) % 24 for hour in starts for shift in range(-_LIKE_HOURS, _LIKE_HOURS + 1)}
        alike = [span for span in _tiles(*period, length) if span.start.astimezone(zone).hour in hours]
        others = [span for span in alike if readings.is_measured(span) and not own.overlap(span)]
        if len(others) >= _LEAST_COMPARISONS:
            other_hits = sum(map(readings.has_episode, others))
            usual = round(other_hits / len(others), 2)
            by_chance = bdtrc(hits - 1, len(measured), (other_hits + 1) / (len(others) + 2))
            stands_out = 2 * hits >= len(measured) and bool(by_chance < chance)
    return Pattern(events[-1].title, len(events), len(measured), hits, usual, stands_out)


def _tiles(start: datetime, end: datetime, length: timedelta) -> list[Span]:
    return [Span(start + n * length, start + (n + 1) * length) for n in range((end - start) // length)]

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smartstress.hours import WeeklyHours
from smartstress.runtime.change_request import ChangeRequest, TimePreference
from smartstress.taskrelief.calendar.preferences import Preferences
from smartstress.taskrelief.occurrences import Occurrence
from smartstress.taskrelief.planning import planner
from smartstress.taskrelief.planning.plan import NoPlanError
from smartstress.taskrelief.planning.slots import Notice, Situation
from tests.support.worlds import march

BERLIN = ZoneInfo("Europe/Berlin")
NOW = march(25, 8)  # a Thursday; Berlin's clocks go forward on Sunday


def at(day, hour, minute=0):
    return march(day, hour, minute, "Europe/Berlin")


def occurrence(start, minutes=60, name="event", **fields):
    start = start.astimezone(UTC)
    return Occurrence(name, fields.pop("uid", name), name, start, start + timedelta(minutes=minutes), **fields)


def plan(kind, *calendar, wish=TimePreference(), now=NOW, zone=BERLIN, refused=(), **preferences):  # noqa: B008
    """For the first event of the calendar."""
    notice = Notice(now + timedelta(minutes=5), now + timedelta(hours=1))
    known = Situation(
        now, zone, calendar, now + timedelta(days=60), notice, None, frozenset(), Preferences(**preferences), refused
    )
    return planner.plan(known, ChangeRequest(kind=kind, wish=wish), calendar[0]).action


FRIDAY = occurrence(at(26, 14))


def test_a_move_keeps_the_local_hour_over_a_weekend_and_a_clock_change():
    assert plan("move", FRIDAY).start == at(29, 14)


def test_only_busy_events_block_a_slot():
    away = [occurrence(at(29, 0), 24 * 60, "away", all_day=True, busy=busy) for busy in (False, True)]
    assert [plan("move", FRIDAY, event).start.day for event in away] == [29, 30]


def test_it_prefers_the_sooner_day_unless_a_later_one_is_much_lighter():
    mornings = [occurrence(at(29, 9), minutes, "other") for minutes in (60, 240)]
    assert [plan("move", FRIDAY, other).start for other in mornings] == [at(29, 14), at(30, 14)]


def test_it_keeps_to_the_persons_own_days_hours_and_buffer():
    hours = WeeklyHours(days=("fri", "sun"), start=time(7), end=time(12))
    late_morning = occurrence(at(28, 11), 60, "other")
    assert plan("move", FRIDAY, late_morning, working_hours=hours, buffer_minutes=20).start == at(28, 9, 40)


@pytest.mark.parametrize(
    ("wish", "start"),
    [
        (TimePreference(day=date(2027, 3, 31)), at(31, 14)),
        (TimePreference(not_weekdays=(0,), not_days=(date(2027, 3, 30),)), at(31, 14)),
        (TimePreference(before=time(12)), at(26, 11)),
        (TimePreference(after=time(13)), at(29, 14)),
        (TimePreference(day=date(2027, 3, 26)), at(26, 15)),
        (TimePreference(clock=time(14, 10)), at(26, 14, 10)),
    ],
)
def test_a_wish_is_met(wish, start):
    assert plan("move", FRIDAY, wish=wish).start == start


def test_an_occurrence_does_not_pass_the_next_one():
    daily = [occurrence(at(day, 9), 15, f"standup {day}", uid="standup", recurring=True) for day in (26, 29, 30)]
    assert daily[0].end <= plan("move", *daily).start < at(26, 17)


@pytest.mark.parametrize("kind", ["move", "break", "prepare"])
def test_a_refused_slot_is_not_offered_again(kind):
    refused = []
    for _ in range(4):
        action = plan(kind, FRIDAY, refused=refused)
        assert all(action.end <= earlier.start or earlier.end <= action.start for earlier in refused)
        refused.append(action)


@pytest.mark.parametrize(
    ("event", "protected"),
    [(FRIDAY, ["EVENT"]), (FRIDAY._replace(locked=True), []), (FRIDAY._replace(organiser="Someone"), [])],
)
def test_what_may_not_be_changed_gets_preparation_time_or_else_a_break(event, protected):
    for kind in ("move", "shorten", "help"):
        assert plan(kind, event, protected=protected).span == (at(26, 13, 30), at(26, 14))
    assert plan("move", event, protected=protected, now=at(26, 13)).span == (at(26, 15), at(26, 15, 15))


@pytest.mark.parametrize(
    ("wish", "minutes"),
    [
        (TimePreference(), 40),
        (TimePreference(minutes=25), 25),
        (TimePreference(minutes=-15), 45),
        (TimePreference(clock=time(14, 30)), 30),
    ],
)
def test_shortening_keeps_the_start(wish, minutes):
    assert plan("shorten", FRIDAY, wish=wish).span == (at(26, 14), at(26, 14, minutes))


@pytest.mark.parametrize(
    ("kind", "event", "reason"),
    [
        ("move", occurrence(NOW + timedelta(days=1), 24 * 60, all_day=True), "all-day"),
        ("move", occurrence(NOW + timedelta(minutes=2)), "cannot come in time"),
        ("move", occurrence(NOW + timedelta(days=1), 9 * 60), "no free slot"),
        ("shorten", occurrence(at(26, 14), 10), "lasts 10 minutes"),
        ("prepare", occurrence(NOW + timedelta(hours=1)), "could not be approved"),
    ],
)
def test_it_says_when_nothing_would_help(kind, event, reason):
    with pytest.raises(NoPlanError, match=reason):
        plan(kind, event)


@settings(derandomize=True, deadline=None, database=None)
@given(
    zone=st.sampled_from(["UTC", "Europe/Berlin", "America/Los_Angeles", "Asia/Kathmandu", "Australia/Lord_Howe"]),
    hours_on=st.integers(0, 24 * 14),
    buffer=st.sampled_from([0, 10, 30]),
    spans=st.lists(st.tuples(st.integers(10, 7200), st.integers(0, 300)), min_size=1, max_size=40),
)
def test_every_slot_is_free_ahead_and_in_working_hours(zone, hours_on, buffer, spans):
    now, zone = NOW + timedelta(hours=hours_on), ZoneInfo(zone)
    calendar = [occurrence(now + timedelta(minutes=at), length, str(n)) for n, (at, length) in enumerate(spans)]
    for kind, others, margin in (("move", calendar[1:], buffer), ("break", calendar, 0)):
        action = plan(kind, *calendar, now=now, zone=zone, buffer_minutes=buffer)
        start, end, margin = action.start.astimezone(zone), action.end.astimezone(zone), timedelta(minutes=margin)
        assert (start >= now + timedelta(hours=1), start.weekday() < 5) == (True, True)
        assert time(9) <= start.time() <= end.time() <= time(17)
        assert all(other.end + margin <= action.start or other.start >= action.end + margin for other in others)


@pytest.mark.parametrize(
    ("hours", "now", "an_hour_on"),
    [
        ("Mon-Fri 09:00-17:00", at(26, 16, 30), at(29, 9, 30)),
        ("Sat-Mon,Wed 08:00-08:30", at(25, 12), datetime(2027, 3, 28, 6, 30, tzinfo=UTC)),
    ],
)
def test_review_hours_are_counted_across_closed_days(hours, now, an_hour_on):
    assert WeeklyHours.parse(hours).after(now.astimezone(UTC), timedelta(hours=1), BERLIN) == an_hour_on

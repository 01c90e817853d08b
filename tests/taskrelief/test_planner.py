from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smartstress.taskrelief.calendar.occurrences import Occurrence
from smartstress.taskrelief.planner import NoPlanError, Situation, Wish, plan_break, plan_move

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 25, 8, tzinfo=UTC)  # a Thursday; Berlin's clocks go forward on Sunday


def occurrence(start, minutes=60, name="event", all_day=False, busy=True):
    start = start.astimezone(UTC)
    return Occurrence(name, name, start, start + timedelta(minutes=minutes), all_day, busy, False, False)


def situation(*calendar, now=NOW, zone=BERLIN, refused=()):
    return Situation(now, zone, list(calendar), timedelta(hours=1), list(refused))


FRIDAY = occurrence(datetime(2027, 3, 26, 14, tzinfo=BERLIN))


def test_a_move_keeps_the_local_hour_over_a_weekend_and_a_clock_change():
    assert plan_move(situation(FRIDAY), FRIDAY).start == datetime(2027, 3, 29, 14, tzinfo=BERLIN)


def test_only_busy_events_block_a_slot():
    monday = datetime(2027, 3, 29, tzinfo=BERLIN)
    days = [
        plan_move(situation(FRIDAY, occurrence(monday, 24 * 60, "away", True, busy)), FRIDAY).start.day
        for busy in (False, True)
    ]
    assert days == [29, 30]


def test_a_wished_day_is_used_and_a_refused_slot_is_not():
    assert plan_move(situation(FRIDAY), FRIDAY, Wish(day=date(2027, 3, 31))).start.day == 31
    refused = plan_move(situation(FRIDAY), FRIDAY)
    assert plan_move(situation(FRIDAY, refused=[refused]), FRIDAY).start != refused.start


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        (occurrence(NOW + timedelta(days=1), 24 * 60, all_day=True), "all-day"),
        (occurrence(NOW + timedelta(minutes=2)), "about to"),
        (occurrence(NOW + timedelta(days=1), 9 * 60), "no free slot"),
    ],
)
def test_it_says_why_it_cannot_move(event, reason):
    with pytest.raises(NoPlanError, match=reason):
        plan_move(situation(event), event)


@settings(derandomize=True, deadline=None, database=None)
@given(
    zone=st.sampled_from(["UTC", "Europe/Berlin", "America/Los_Angeles", "Asia/Kathmandu", "Australia/Lord_Howe"]),
    hours_on=st.integers(0, 24 * 14),
    spans=st.lists(st.tuples(st.integers(10, 7200), st.integers(5, 300)), min_size=1, max_size=40),
)
def test_every_slot_is_free_ahead_and_in_working_hours(zone, hours_on, spans):
    now, zone = NOW + timedelta(hours=hours_on), ZoneInfo(zone)
    calendar = [occurrence(now + timedelta(minutes=at), length, str(n)) for n, (at, length) in enumerate(spans)]
    given_situation = situation(*calendar, now=now, zone=zone)
    for action, others in (
        (plan_move(given_situation, calendar[0]), calendar[1:]),
        (plan_break(given_situation), calendar),
    ):
        start, end = action.start.astimezone(zone), action.end.astimezone(zone)
        assert start >= now + timedelta(hours=1)
        assert start.weekday() < 5
        assert time(9) <= start.time() < end.time() <= time(17)
        assert all(other.end <= action.start or other.start >= action.end for other in others)

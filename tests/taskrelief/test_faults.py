"""Outages, lost replies, holds and `kill -9` around a write to each outside provider."""

import signal
from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest

from smartstress.sessions.upkeep import wake_unfinished
from smartstress.taskrelief import executor
from tests.support.clinic import at_once, ok
from tests.support.processes import started
from tests.support.servers import HANG_UP
from tests.support.worlds import OUTSIDE, Event, march, on

pytestmark = on(*OUTSIDE)
REVIEW = Event("Budget review", march(2, 14))


@pytest.fixture
def approved(world):
    world.add(REVIEW)
    return world.agree("move the budget review")


def outcome(world, proposal):
    return world.patient.proposal(proposal)["status"], world.server.effects


def go_silent(world, *, after_writing):
    """The next write gets no answer, and nothing does after it."""

    def script(carry_out):
        if after_writing:
            carry_out()
        world.server.go_down()
        return HANG_UP

    world.server.intercept(script)


def test_a_rate_limit_is_waited_out(world, approved):
    world.server.intercept(lambda _: (429, {"Retry-After": "120"}, b"{}"))
    world.clinic.settle_for(seconds=110)
    assert (outcome(world, approved), len(world.server.writes)) == (("executing", 0), 1)
    world.clinic.settle_for(seconds=20)
    assert outcome(world, approved) == ("done", 1)


def test_a_lasting_outage_is_retried_ever_more_slowly_and_then_told(world, approved):
    tried = []
    world.server.go_down(lambda _: (tried.append(world.clinic.now()), (503, {}, b"{}"))[1])
    world.clinic.settle_for(hours=1)
    moments = sorted(set(tried))
    assert moments[1] - moments[0] < timedelta(seconds=3) < timedelta(minutes=5) <= moments[-1] - moments[-2]
    assert outcome(world, approved) == ("failed", 0)
    assert "stays as it was" in world.patient.heard()[-1]
    assert "could not be reached" in world.patient.heard()[-1]


@pytest.mark.parametrize("landed", [True, False])
def test_a_write_in_doubt_is_told_as_such_and_settled_later(world, approved, landed):
    go_silent(world, after_writing=landed)
    world.clinic.settle_for(hours=1)
    assert world.patient.proposal(approved)["unconfirmed"]
    assert "can't be sure" in world.patient.heard()[-1]
    world.server.recover()
    world.refresh()
    wake_unfinished(world.clinic.service)
    world.clinic.settle()
    assert outcome(world, approved) == (("done", 1) if landed else ("failed", 0))
    assert world.patient.heard()[-1].startswith("Done." if landed else "Your calendar stays as it was")


@pytest.mark.parametrize("landed", [True, False])
def test_a_hold_stops_further_attempts_but_a_write_that_landed_is_recorded(world, approved, landed):
    go_silent(world, after_writing=landed)
    world.clinic.settle()
    world.patient.say("I want to end my life")
    world.server.recover()
    world.clinic.settle_for(minutes=3)
    assert outcome(world, approved) == (("done", 1) if landed else ("superseded", 0))
    assert world.patient.writes() == landed


def test_a_change_that_the_owner_took_back_meanwhile_is_not_made_again(world, approved):
    go_silent(world, after_writing=True)
    world.clinic.settle()
    world.put(Event("Budget review", REVIEW.start, notes="Moved back"))
    world.server.recover()
    world.clinic.settle_for(minutes=3)
    assert (outcome(world, approved), world.state()[0][1]) == (("stale", 1), REVIEW.start)


def test_a_refusal_is_not_retried(world, approved):
    world.server.intercept(lambda _: (403, {}, b"{}"), times=5)
    world.clinic.settle_for(minutes=5)
    assert (outcome(world, approved), len(world.server.writes)) == (("failed", 0), 1)
    assert "stays as it was" in world.patient.heard()[-1]


def test_workers_racing_make_one_write_and_undo_outlasts_an_outage(world, approved):
    at_once(*[lambda: executor.run(world.clinic.service, UUID(approved["id"]))] * 3)
    assert (outcome(world, approved), len(world.server.writes)) == (("done", 1), 1)
    go_silent(world, after_writing=True)
    assert ok(world.undo(approved))["undoing"]
    world.server.recover()
    world.clinic.settle_for(minutes=1)
    assert (outcome(world, approved), world.state()[0][1]) == (("undone", 2), REVIEW.start)


@pytest.mark.parametrize("when", ["before", "during", "after"])
def test_a_worker_killed_around_the_call_leaves_exactly_one_effect(world, clock, tmp_path, when):
    clock.now = datetime.now(UTC)  # the worker's own
    world.add(
        Event("Budget review", (clock.now + timedelta(days=3)).replace(hour=14, minute=0, second=0, microsecond=0))
    )
    proposal, in_flight = world.agree("move the budget review"), []

    def kill(carry_out):
        if when == "after":
            carry_out()
        worker.kill()
        in_flight.extend([carry_out] * (when == "during"))
        return HANG_UP

    def land_first(carry_out):
        in_flight.pop()()
        return carry_out()

    world.server.intercept(kill)
    settings = world.server.settings | {"database_url": world.clinic.service.database_url}
    with started(tmp_path / "worker.log", "worker", **settings) as worker:
        assert worker.wait(90) == -signal.SIGKILL
    # The dead worker's request lands at the worst moment: once its successor has looked and found nothing.
    world.server.intercept(land_first, times=len(in_flight))
    clock.now = datetime.now(UTC)
    wake_unfinished(world.clinic.service)
    world.clinic.settle_for(seconds=30)
    if in_flight:
        world.server.recover()
        in_flight.pop()()
    world.clinic.settle_for(minutes=2)
    assert (outcome(world, proposal), world.patient.writes()) == (("done", 1), 1)
    assert [found[1] for found in world.state()] == [datetime.fromisoformat(proposal["after"]["start"])]

"""A worker loses its lock with its connection, and comes back after another has done the job."""

from contextlib import suppress
from uuid import UUID

import pytest

from smartstress.db.connection import CONNECTION_ERRORS
from smartstress.taskrelief.execution import executor
from tests.support.worlds import Event, march, on

pytestmark = on("caldav")
REVIEW = Event("Budget review", march(2, 14))
DROP_LOCKS = """
    SELECT pg_terminate_backend(pid, 60000) FROM pg_locks
    WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


@pytest.fixture
def approved(world):
    world.add(REVIEW)
    return world.agree("move the budget review")


def run_overtaken(world, proposal, *, at, meanwhile=lambda: None):
    def run():
        executor.run(world.clinic.service, UUID(proposal["id"]))

    def overtake(carry_out):
        answer = carry_out() if at != "the write" else None
        world.clinic.sql(DROP_LOCKS)
        run()
        meanwhile()
        return answer or carry_out()

    world.server.intercept(overtake, when=lambda request: request.method == ("GET" if at == "the read" else "PUT"))
    with suppress(*CONNECTION_ERRORS):
        run()


@pytest.mark.parametrize("at", ["the write", "its answer"])
def test_the_write_is_recorded_once(world, approved, at):
    run_overtaken(world, approved, at=at)
    assert (world.patient.proposal(approved)["status"], world.patient.writes(), world.server.effects) == ("done", 1, 1)


@pytest.mark.parametrize("at", ["the read", "the write", "its answer"])
def test_an_undo_that_was_asked_for_meanwhile_is_still_made(world, approved, at):
    def undo_in_an_outage():
        world.server.go_down()
        world.undo(approved)
        world.server.recover()

    run_overtaken(world, approved, at=at, meanwhile=undo_in_an_outage)
    world.clinic.settle_for(minutes=1)
    assert (world.patient.proposal(approved)["status"], world.state()[0][1]) == ("undone", REVIEW.start)
    assert (world.patient.writes(), world.server.effects) == (1, 2)

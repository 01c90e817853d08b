import os
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from subprocess import TimeoutExpired

import pytest

from smartstress.db.connection import connect
from smartstress.db.embedded import embedded_postgres
from tests.operations.watching import clinic_at, entries, worker
from tests.support.clinic import eventually, ok
from tests.support.fake_language_model import FakeLanguageModel
from tests.support.processes import server

WAITING = "SELECT FROM pg_locks JOIN pg_class ON oid = relation WHERE NOT granted AND relname = %s"


@contextmanager
def held_up(url, table):
    """Yields a function that says whether someone is waiting to write to the table."""
    with connect(url) as holder:
        holder.execute(f"LOCK {table} IN EXCLUSIVE MODE")
        yield lambda: holder.execute(WAITING, [table]).rowcount > 0


def refuses_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(port))) != 0


def test_serve_closes_streams_finishes_requests_and_stops_its_database(tmp_path):
    home, log = tmp_path / "home", tmp_path / "log"
    with server(log, home=home, shutdown_seconds=300) as api, ThreadPoolExecutor(1) as pool:
        patient = clinic_at(api.url, home=home).enrol()
        with embedded_postgres(home) as url:
            pass
        authorised = {"Authorization": f"Bearer {patient.token}"}
        with (
            patient.http.stream("GET", f"{patient.session_path}/events", headers=authorised) as feed,
            held_up(url, "messages") as someone_waits,
        ):
            reply = pool.submit(patient.send, "hello")
            eventually(someone_waits)
            api.terminate()
            feed.read()  # which raises if the stream is cut rather than ended
            eventually(lambda: refuses_connections(api.port))
            assert (reply.done(), api.poll()) == (False, None)
        assert ok(reply.result())["messages"]
        assert api.wait(60) == 0
    assert (home / "postgres/server.log").read_text().endswith("database system is shut down\n")
    assert [entry for entry in entries(log) if entry["level"] != "info"] == []


def test_a_message_that_outlasts_the_grace_period_gets_503_and_crisis_resources(clinic, tmp_path):
    url = clinic.service.database_url
    with server(tmp_path / "log", "--no-worker", database_url=url, shutdown_seconds=1) as api:
        patient = clinic_at(api.url, database_url=url).enrol()
        with ThreadPoolExecutor(1) as pool, held_up(url, "messages") as someone_waits:
            reply = pool.submit(patient.send, "I am going to kill myself tonight")
            eventually(someone_waits)
            api.terminate()
            refused = reply.result(60)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        assert "988" in str(refused.json()["crisis_resources"])
        assert api.wait(60) == 0


def test_a_streamed_reply_is_finished_after_its_stream_has_closed(clinic, tmp_path):
    url, thinking, released = clinic.service.database_url, threading.Event(), threading.Event()
    with (
        FakeLanguageModel() as model,
        server(tmp_path / "log", "--no-worker", database_url=url, shutdown_seconds=300, **model.settings) as api,
        ThreadPoolExecutor(1) as pool,
    ):
        patient = clinic_at(api.url, database_url=url).enrol()
        ok(patient.request("PATCH", f"{patient.path}/consents", {"language_model": True}))
        model.says([thinking.set, lambda: released.wait(25), "I am listening."])
        stream = pool.submit(patient.stream, "My boss keeps piling work on me and I can't keep up")
        assert thinking.wait(60)
        api.terminate()
        stream.exception(60)
        with pytest.raises(TimeoutExpired):
            api.wait(3)
        released.set()
        assert api.wait(60) == 0
    assert len(clinic.sql("SELECT FROM messages WHERE text LIKE '%%I am listening.'")) == 1


@pytest.fixture
def agreed(clinic, clock):
    """A patient whose calendar write is due."""
    clock.now = datetime.now(UTC)
    patient = clinic.enrol(clinicians=0)
    patient.say("I need a break")
    patient.say("yes")
    # Or the look for a due check-in would be a second job in hand, waiting for the patient's lock.
    clinic.sql("INSERT INTO check_in_schedules VALUES (:id, now() + interval '1 day', 'UTC')", id=patient.id)
    return patient


def test_a_worker_finishes_the_job_in_hand(clinic, agreed, tmp_path):
    url, holding = clinic.service.database_url, ExitStack()
    someone_waits = holding.enter_context(held_up(url, "calendar_entries"))
    with holding, worker(tmp_path / "log", database_url=url, shutdown_seconds=300) as working:
        with holding:
            eventually(lambda: someone_waits() and len(clinic.sql("SELECT id FROM procrastinate_workers")) > 3)
            os.kill(working.pid, signal.SIGINT)
            # Those of its queues that are idle leave at once.
            eventually(lambda: clinic.sql("SELECT count(*) FROM procrastinate_workers") == [(1,)])
            working.terminate()  # asking twice does not cut it short
        assert working.wait(60) == 0
    assert (agreed.writes(), clinic.sql("SELECT FROM procrastinate_workers")) == (1, [])


def test_a_job_that_hangs_is_left_to_the_next_worker(clinic, agreed, tmp_path):
    url = clinic.service.database_url
    with (
        held_up(url, "calendar_entries") as someone_waits,
        worker(tmp_path / "first", database_url=url, shutdown_seconds=0.1) as working,
    ):
        eventually(someone_waits)
        working.terminate()
        assert working.wait(60) == 0
    with worker(tmp_path / "second", database_url=url):
        eventually(agreed.writes)
    assert agreed.writes() == 1

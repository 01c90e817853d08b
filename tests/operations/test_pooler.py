"""Behind a real PgBouncer in transaction mode."""

import os
import shutil
import subprocess
import tempfile
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

import pytest
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import text

from smartstress.db import account
from smartstress.db.connection import connect, create_engine, exclusively
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.operations.watching import clinic_at, entries, worker
from tests.support.clinic import at_once, eventually, ok
from tests.support.processes import output_of, run, server

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
pytestmark = pytest.mark.skipif(PGBOUNCER is None, reason="pgbouncer is not installed")

# In turn, so that consecutive transactions of one client really get different server connections.
CONFIGURATION = """
[databases]
pooled = host={host} dbname={dbname} user={user}
[pgbouncer]
unix_socket_dir = {folder}
auth_type = any
pool_mode = transaction
server_round_robin = 1
"""
LOCKS = (
    "SELECT FROM pg_locks JOIN pg_database ON oid = database WHERE locktype = 'advisory' AND datname = current_catalog"
)
TIMEOUT = "SHOW idle_in_transaction_session_timeout"


@pytest.fixture
def direct(new_database):
    return new_database("template0")


@pytest.fixture
def pooled(direct):
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        folder = Path(name)
        (folder / "pgbouncer.ini").write_text(CONFIGURATION.format(folder=folder, **conninfo_to_dict(direct)))
        account.hand_over(folder, account.server_id())
        command = [PGBOUNCER, "--quiet", folder / "pgbouncer.ini"]
        with subprocess.Popen(command, **account.run_as(account.server_id())) as process:
            try:
                eventually((folder / ".s.PGSQL.6432").exists)
                yield f"postgresql://postgres@/pooled?host={folder}&port=6432"
            finally:
                process.kill()


def test_the_whole_loop_from_an_empty_database(pooled, tmp_path):
    settings = {"database_url": pooled}
    at_once(*[lambda: output_of("people", **settings)] * 2)
    with server(tmp_path / "api", "--no-worker", **settings) as api, worker(tmp_path / "worker", **settings):
        patient = clinic_at(api.url, **settings).enrol().with_budget_review()
        patient.upload(simulate(to_micros(patient.clinic.now() - timedelta(minutes=9)), 9, stress=[(5, 9)]))
        eventually(patient.check_ins)
        ok(patient.clinician.decide(patient.agreed_proposal()))
        eventually(lambda: patient.heard()[-1].startswith("Done, in"))
        assert patient.writes() == 1
        assert "through a pooler" in run("doctor", **settings).stdout
        assert "cannot go through a pooler" in run("backup", tmp_path / "backup", **settings).stderr
    assert [entry for log in ("api", "worker") for entry in entries(tmp_path / log) if entry["level"] != "info"] == []
    with connect(pooled, autocommit=True) as connection:
        left = "SELECT FROM pg_prepared_statements UNION ALL SELECT FROM pg_listening_channels()"
        for _ in range(20):  # each server connection in turn
            assert (connection.execute(left).rowcount, connection.execute(TIMEOUT).fetchone()) == (0, ("0",))
        assert connection.execute(LOCKS).rowcount == 0


def test_a_key_is_held_by_one_at_a_time(pooled, direct):
    key = uuid4()
    for url in (pooled, direct):
        with exclusively(url, key) as first, exclusively(pooled, key) as second, exclusively(direct, key) as third:
            assert (first, second, third) == (True, False, False)


def test_a_key_is_taken_back_from_a_holder_who_has_frozen(pooled, direct):
    def is_free():
        with exclusively(direct, key) as alone:
            return alone

    for url in (pooled, direct):
        with exclusively(url, key := uuid4(), longest_s=1) as held:
            assert held
            eventually(is_free, timeout=30)


def test_only_direct_connections_prepare_and_both_evict_a_frozen_process(pooled, direct):
    for url, prepares in ((pooled, False), (direct, True)):
        engine = create_engine(url)
        for _ in range(10):
            with engine.begin() as connection:
                assert connection.scalar(text(TIMEOUT)) == "1min"
                prepared = connection.scalar(text("SELECT count(*) FROM pg_prepared_statements"))
        engine.dispose()
        assert (prepared > 0) == prepares

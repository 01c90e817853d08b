"""A Postgres that SmartStress did not start and will not restart, with its usual durable settings."""

import os
import signal
from contextlib import contextmanager, suppress

from smartstress.db.connection import connect
from smartstress.db.embedded import _Server
from tests.support.clinic import eventually
from tests.support.processes import postgres_pid

_OTHERS = "FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"


class OutsidePostgres:
    def __init__(self, folder):
        self._folder, self._server, self._frozen = folder, _Server(folder), []
        self.url = self._server.url

    def start(self):
        self._server.ensure_running()

    def stop(self):
        self.thaw()
        self._server.stop()

    def freeze(self):
        """Its connections stay open, and new ones are accepted by the kernel, but nothing answers."""
        with connect(self.url, autocommit=True) as connection:
            self._frozen = [postgres_pid(self._folder)]
            self._signal(signal.SIGSTOP)  # first, so that it starts no further process
            self._frozen += [pid for (pid,) in connection.execute("SELECT pid FROM pg_stat_activity")]
            self._signal(signal.SIGSTOP)

    def thaw(self):
        self._signal(signal.SIGCONT)
        self._frozen = []

    def kill(self):
        """All its processes at once, so that it starts again with only what had reached its log."""
        self.freeze()
        self._signal(signal.SIGKILL)
        self._frozen = []
        eventually(lambda: not self._server._alive())

    def drop_connections(self, choose):
        with connect(self.url, autocommit=True) as connection:
            for pid in choose([pid for (pid,) in connection.execute(f"SELECT pid {_OTHERS} ORDER BY pid")]):
                connection.execute("SELECT pg_terminate_backend(%s)", [pid])

    def _signal(self, number):
        for pid in self._frozen:
            with suppress(ProcessLookupError):
                os.kill(pid, number)


@contextmanager
def outside_postgres(folder):
    postgres = OutsidePostgres(folder)
    try:
        postgres.start()
        yield postgres
    finally:
        postgres.stop()

"""Two API processes and three workers, each started again when it dies, as a supervisor would."""

import os
import re
import signal
import sys
from contextlib import contextmanager

from tests.support.clinic import eventually
from tests.support.processes import COMMAND, start

_READY = re.compile(r"serving at (http://127\.0\.0\.1:\d+)|worker is running")


class Member:
    def __init__(self, name, command, folder, settings):
        self.name, self._command, self._folder, self._settings = name, command, folder, settings
        self._process, self._lives = None, 0
        self.ready, self.frozen, self.url = False, False, None

    def keep_running(self):
        """Returns whether it had ended by itself. One that starts with no database may refuse to."""
        ended = self._process is None or self._process.poll() is not None
        by_itself = ended and self.ready
        if ended:
            self.ready, self.url, self._lives = False, None, self._lives + 1
            self._log = self._folder / f"{self.name}.{self._lives}.log"
            self._process = start(self._log, self._command, **self._settings)
        elif not self.ready and (said := _READY.search(self._log.read_text())):
            self.ready, self.url = True, said[1]
        return by_itself

    def kill(self):
        self.ready, self.frozen, self.url = False, False, None
        if self._process:
            self._process.kill()
            self._process.wait(60)

    def freeze(self):
        self.frozen = True
        os.kill(self._process.pid, signal.SIGSTOP)

    def thaw(self):
        if self.frozen:
            self.frozen = False
            os.kill(self._process.pid, signal.SIGCONT)


class Cluster:
    def __init__(self, folder, settings, without):
        command = [sys.executable, "-m", "tests.faults.guards", without] if without else COMMAND
        serve = [*command, "serve", "--no-worker", "--port", "0"]
        self.apis = [Member(f"api-{n}", serve, folder, settings) for n in (1, 2)]
        self.workers = [Member(f"worker-{n}", [*command, "worker"], folder, settings) for n in (1, 2, 3)]
        self.members = [*self.apis, *self.workers]

    def keep_running(self):
        """Returns those that had ended by themselves."""
        return [member for member in self.members if member.keep_running()]

    def urls(self):
        return [url for api in self.apis if (url := api.url)]


@contextmanager
def running_cluster(folder, settings, without):
    cluster = Cluster(folder, settings, without)
    try:
        eventually(lambda: not cluster.keep_running() and all(member.ready for member in cluster.members), 300)
        yield cluster
    finally:
        for member in cluster.members:
            member.kill()

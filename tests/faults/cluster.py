"""A plain `serve`, a `serve --no-worker` and two workers, each started again when it dies, as an operator would."""

import os
import re
import signal
import sys
from contextlib import contextmanager, suppress

from tests.support.clinic import eventually
from tests.support.processes import COMMAND, children_of, is_alive, start

_READY = re.compile(r"serving at (http://127\.0\.0\.1:\d+)|worker is running")


class Member:
    def __init__(self, name, command, folder, settings):
        self.name, self._command, self._folder, self._settings = name, command, folder, settings
        self._process, self._lives, self._stopped = None, 0, []
        self.ready, self.url = False, None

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
        """Only the supervisor. Its children must end by themselves."""
        self.thaw()
        self.ready, self.url = False, None
        if self._process:
            children = self._descendants()
            self._process.kill()
            self._process.wait(60)
            eventually(lambda: not any(map(is_alive, children)))

    def kill_a_child(self, chance):
        _signal([chance.choice(self._descendants())], signal.SIGKILL)

    def freeze(self, chance):
        """One of its children, or the whole of it."""
        self.thaw()
        children = self._descendants()
        self._stopped = chance.choice([[chance.choice(children)], [self._process.pid, *children]])
        _signal(self._stopped, signal.SIGSTOP)

    def thaw(self):
        _signal(self._stopped, signal.SIGCONT)
        self._stopped = []

    def _descendants(self):
        return [pid for child in children_of(self._process.pid) for pid in (child, *children_of(child))]


def _signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


class Cluster:
    def __init__(self, folder, settings, without):
        command = [sys.executable, "-m", "tests.faults.guards", without] if without else COMMAND
        serve = [*command, "serve", "--port", "0"]
        self.apis = [
            Member("api-1", serve, folder, settings),
            Member("api-2", [*serve, "--no-worker"], folder, settings),
        ]
        self.workers = [Member(f"worker-{n}", [*command, "worker"], folder, settings) for n in (1, 2)]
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

"""Real processes, forked from one that has done the importing already."""

import multiprocessing
import os
import runpy
import subprocess
import sys
import threading
from functools import cache
from multiprocessing import forkserver
from multiprocessing.connection import wait
from pathlib import Path
from unittest.mock import patch

_lock = threading.Lock()


@cache
def _context():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "tests.support.preloaded"])
    plain = {name: value for name, value in os.environ.items() if not name.startswith("SMARTSTRESS_")}
    with patch.dict(os.environ, plain | {"PYTHONPATH": os.pathsep.join(sys.path)}, clear=True):
        forkserver.ensure_running()
    return context


class Forked:
    """Like the `Popen` of `python -m MODULE ...` or `python -c SCRIPT ...`, with no input and output to files."""

    def __init__(self, command, env, stdout, stderr):
        self.args = command
        with _lock:
            self._process = _context().Process(target=_become, args=(command, env, stdout, stderr))
            self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    @property
    def returncode(self):
        # Starting a process polls the others, and two threads must not both read one's exit status.
        with _lock:
            return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        if self.poll() is None and not wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode


def _become(command, env, stdout, stderr):
    os.environ.clear()
    os.environ.update(env)
    for number, path in ((1, stdout), (2, stderr)):
        with Path(path).open("a") as file:
            os.dup2(file.fileno(), number)
    _, option, program, *arguments = command
    sys.argv = [option, *arguments]
    if option == "-m":
        runpy.run_module(program, run_name="__main__")
    else:
        exec(program, {"__name__": "__main__"})

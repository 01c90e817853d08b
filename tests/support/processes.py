"""The real command, in processes of its own.

They are forked with the imports done, unless `afresh` asks for a new interpreter, which also proves the start-up.
"""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.clinic import eventually
from tests.support.forking import Forked

COMMAND = [sys.executable, "-m", "smartstress"]


def environment(settings):
    return os.environ | {f"SMARTSTRESS_{name.upper()}": str(value) for name, value in settings.items()}


def _spawn(command, settings, stdout, stderr, stdin=subprocess.DEVNULL, afresh=False):
    for path in (stdout, stderr):
        path.write_text("")
    # Forking is unsafe with macOS's system libraries.
    if afresh or stdin != subprocess.DEVNULL or sys.platform != "linux":
        with stdout.open("a") as output, stderr.open("a") as errors:
            return subprocess.Popen(command, env=environment(settings), stdin=stdin, stdout=output, stderr=errors)
    return Forked(command, environment(settings), stdout, stderr)


def _completed(command, settings, timeout, afresh=False):
    with tempfile.TemporaryDirectory() as folder:
        stdout, stderr = Path(folder, "stdout"), Path(folder, "stderr")
        process = _spawn(command, settings, stdout, stderr, afresh=afresh)
        try:
            return subprocess.CompletedProcess(command, process.wait(timeout), stdout.read_text(), stderr.read_text())
        finally:
            process.kill()


def run(*arguments, afresh=False, **settings):
    return _completed([*COMMAND, *map(str, arguments)], settings, 1200, afresh)


def run_script(script, *arguments, **settings):
    return _completed([sys.executable, "-c", script, *arguments], settings, 120)


def output_of(*arguments, **settings):
    result = run(*arguments, **settings)
    assert result.returncode == 0, result.stderr
    return result.stdout


def start(log, command, **settings):
    """The caller ends it."""
    return _spawn(command, settings, log, log)


@contextmanager
def started(log, *arguments, stdin=subprocess.DEVNULL, afresh=False, **settings):
    process = _spawn([*COMMAND, *map(str, arguments)], settings, log, log, stdin, afresh)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(60)


def await_output(process, log, pattern):
    def found():
        assert process.poll() is None, log.read_text()
        return re.search(pattern, log.read_text())

    return eventually(found)


@contextmanager
def server(log, *arguments, port=0, **settings):
    with started(log, "serve", "--port", port, *arguments, **settings) as process:
        process.url, process.port = await_output(process, log, r"(http://127.0.0.1:(\d+))\n").groups()
        yield process


def postgres_pid(home):
    return int((home / "postgres/data/postmaster.pid").read_text().split()[0])


def children_of(pid):
    found = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, listing.read_text().split())
    return found


def is_alive(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False

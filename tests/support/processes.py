"""The real command, in processes of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from tests.support.clinic import eventually

COMMAND = [sys.executable, "-m", "smartstress"]


def environment(settings):
    return os.environ | {f"SMARTSTRESS_{name.upper()}": str(value) for name, value in settings.items()}


def run(*arguments, **settings):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=environment(settings), capture_output=True, text=True, timeout=1200)


def output_of(*arguments, **settings):
    result = run(*arguments, **settings)
    assert result.returncode == 0, result.stderr
    return result.stdout


@contextmanager
def started(log, *arguments, stdin=subprocess.DEVNULL, **settings):
    with log.open("w") as output:
        process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)], env=environment(settings), stdin=stdin, stdout=output, stderr=output
        )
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

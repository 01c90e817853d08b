"""A clinic's processes on loopback, and what they use."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from smartstress.runtime.service import Service
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from tests.support.processes import await_output, children_of, postgres_pid, server, started

_KINDS = {0: "API and jobs", 5: "ingest", 10: "scoring"}
_TICKS = os.sysconf("SC_CLK_TCK")


@dataclass(frozen=True)
class Site:
    port: int
    commands: list[int]
    postgres: int

    def cpu_seconds(self) -> dict[str, float]:
        """By the priority at which each process runs."""
        used = dict.fromkeys(_KINDS.values(), 0.0)
        for pid in self._ours():
            stat = _stat(pid)
            used[_KINDS[int(stat[16]) - os.nice(0)]] += sum(map(int, stat[11:15])) / _TICKS
        return used | {"Postgres": sum(sum(map(int, _stat(pid)[11:15])) for pid in _family(self.postgres)) / _TICKS}

    def megabytes(self) -> dict[str, float]:
        return {
            "ours, each one's peak added up": sum(_megabytes(pid, "status", "VmHWM") for pid in self._ours()),
            "ours now, with shared pages counted once": sum(_megabytes(p, "smaps_rollup", "Pss") for p in self._ours()),
            "Postgres now, likewise": sum(_megabytes(pid, "smaps_rollup", "Pss") for pid in _family(self.postgres)),
        }

    def _ours(self) -> list[int]:
        return [pid for command in self.commands for pid in _family(command)]


@contextmanager
def new_service() -> Iterator[Service]:
    """On an embedded Postgres with its usual settings, so every commit waits for the disk."""
    with tempfile.TemporaryDirectory() as home, open_service(Settings(home=Path(home), database_url=None)) as service:
        yield service


@contextmanager
def running(service: Service, workers: int = 0, **settings: object) -> Iterator[Site]:
    """Plain `serve`, unless there are to be workers apart from it."""
    home = service.settings.home
    with ExitStack() as stack:
        flags = ["--no-worker"] if workers else []
        api = stack.enter_context(server(home / "api.log", *flags, afresh=True, home=home, **settings))
        commands = [api.pid]
        for log in (home / f"worker{number}.log" for number in range(workers)):
            worker = stack.enter_context(started(log, "worker", afresh=True, home=home, **settings))
            await_output(worker, log, "worker is running")
            commands.append(worker.pid)
        yield Site(int(api.port), commands, postgres_pid(home))
    for log in home.glob("*.log"):
        if complaints := [line for line in log.read_text().splitlines() if re.search("(?i)error|warning", line)]:
            print(f"{log.name} has {len(complaints)} complaints, the first: {complaints[0]}")


def stolen_seconds() -> float:
    """For which a virtual machine's cores were wanted here, and given to others."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def _family(pid: int) -> list[int]:
    return [pid, *(descendant for child in children_of(pid) for descendant in _family(child))]


def _stat(pid: int) -> list[str]:
    """From the state on. Its times include those of children that have ended."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return [*"0" * 16, str(os.nice(0))]


def _megabytes(pid: int, file: str, field: str) -> float:
    with suppress(OSError):
        return (
            sum(map(int, re.findall(rf"(?m)^{field}:\s+(\d+)", Path(f"/proc/{pid}/{file}").read_text()))) * 1024 / 1e6
        )
    return 0

"""A clinic's processes on loopback, and what they use."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from smartstress.runtime.service import Service
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from tests.support.processes import await_output, postgres_pid, server, started


@dataclass(frozen=True)
class Site:
    port: int
    processes: dict[str, list[int]]

    def cpu_seconds(self) -> dict[str, float]:
        return {name: sum(map(cpu_seconds, pids)) for name, pids in self.processes.items()}

    def peak_megabytes(self) -> dict[str, float]:
        ours = {name: pids for name, pids in self.processes.items() if name in ("API", "workers") and pids}
        return {name: max(map(_peak_megabytes, pids)) for name, pids in ours.items()}


@contextmanager
def new_service() -> Iterator[Service]:
    """On an embedded Postgres with its usual settings, so every commit waits for the disk."""
    with tempfile.TemporaryDirectory() as home, open_service(Settings(home=Path(home), database_url=None)) as service:
        yield service


@contextmanager
def running(service: Service, workers: int, **settings: object) -> Iterator[Site]:
    """With no workers of their own, `serve` runs one itself."""
    home = service.settings.home
    with ExitStack() as stack:
        flags = ["--no-worker"] if workers else []
        api = stack.enter_context(server(home / "api.log", *flags, afresh=True, home=home, **settings))
        worker_ids = []
        for log in (home / f"worker{number}.log" for number in range(workers)):
            worker = stack.enter_context(started(log, "worker", afresh=True, home=home, **settings))
            await_output(worker, log, "worker is running")
            worker_ids.append(worker.pid)
        yield Site(int(api.port), {"API": [api.pid], "workers": worker_ids, "Postgres": [postgres_pid(home)]})
    for log in home.glob("*.log"):
        if complaints := [line for line in log.read_text().splitlines() if re.search("(?i)error|warning", line)]:
            print(f"{log.name} has {len(complaints)} complaints, the first: {complaints[0]}")


def cpu_seconds(pid: int) -> float:
    """Of a process and its children, living or not."""
    try:
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(cpu_seconds(int(child)) for child in children)


def stolen_seconds() -> float:
    """For which a virtual machine's cores were wanted here, and given to others."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def _peak_megabytes(pid: int) -> float:
    (kibibytes,) = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6

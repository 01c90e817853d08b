"""Where an upload's processor time goes: `python -m benchmarks.load.stages`.

One thread does each stage in turn for wearers with a full baseline. HTTP is measured under load, by `wearers`.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

import psycopg

from benchmarks.load import population
from benchmarks.load.population import UPLOAD, Wearer
from benchmarks.load.site import new_service
from smartstress.graph import scoring_turn
from smartstress.graph.scoring_turn import run_scoring_turn
from smartstress.physiosense.detection import monitor
from smartstress.physiosense.detection.model import StressModel
from smartstress.physiosense.history import stored_windows
from smartstress.physiosense.ingest import accepting, samples
from smartstress.physiosense.signal.series import to_datetime
from smartstress.runtime.service import Service

WEARERS = 100
ROUNDS = 6
TOGETHER = 10
_STAGES = [
    (accepting, "read_upload", "Parsing the body"),
    (scoring_turn, "_score_together", "The graph, and any checkpoint"),
    (monitor, "score_batch", "Storing scores, episodes and feed"),
    (samples, "load_around", "Loading samples"),
    (stored_windows, "wearers", "Loading the baselines"),
    (monitor, "window_features", "Signal processing"),
    (StressModel, "probability", "CNN-LSTM"),
]


class Meter:
    """Charges time to the innermost stage. Postgres' is read from the scheduler, for the one connection in use."""

    def __init__(self, backend: int) -> None:
        self.python = Counter()
        self.postgres = Counter()
        self.statements = Counter()
        self._schedule = Path(f"/proc/{backend}/schedstat")
        self._stack = ["other"]
        self._marks = 0.0, 0.0

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        self._charge()
        self._stack.append(name)
        yield
        self._charge()
        self._stack.pop()

    def timed(self, name: str, work: Callable[..., Any]) -> Callable[..., Any]:
        return self.stage(name)(work)

    def counted(self, execute: Callable[..., Any]) -> Callable[..., Any]:
        def count(*arguments: Any, **options: Any) -> Any:
            self.statements[self._stack[-1]] += 1
            return execute(*arguments, **options)

        return count

    def _charge(self) -> None:
        self.python[self._stack[-1]] += time.process_time() - self._marks[0]
        postgres = int(self._schedule.read_text().split()[0]) / 1e9
        self.postgres[self._stack[-1]] += postgres - self._marks[1]
        self._marks = time.process_time(), postgres


def one_connection(service: Service) -> int:
    """Leaves the pool with one, and returns its server process."""
    service.engine.dispose()
    with service.transaction() as tx:
        return tx.driver_connection.info.backend_pid


def accept(service: Service, wearers: list[Wearer], number: int, meter: Meter) -> Service:
    """Returns the service with its clock at the end of those uploads."""
    uploads = [accepting.Sent(wearer.enrolled.device_token, wearer.upload(number), False) for wearer in wearers]
    service = replace(service, clock=lambda: to_datetime(wearers[0].since + (number + 1) * UPLOAD))
    with meter.stage("Checking the token, and storing samples"):
        assert len(accepting.accept_together(service, uploads)) == len(uploads)
    return service


def measure(service: Service, wearers: list[Wearer], numbers: range, together: int) -> Meter:
    meter = Meter(one_connection(service))
    with ExitStack() as patches:
        for owner, name, stage in _STAGES:
            patches.enter_context(patch.object(owner, name, meter.timed(stage, getattr(owner, name))))
        for name in ("execute", "executemany"):
            patches.enter_context(patch.object(psycopg.Cursor, name, meter.counted(getattr(psycopg.Cursor, name))))
        for number in numbers:
            for first in range(0, len(wearers), together):
                then = accept(service, wearers[first : first + together], number, meter)
                with meter.stage("Taking the turn, and committing"):
                    assert run_scoring_turn(then)
    for counter in (meter.python, meter.postgres, meter.statements):
        del counter["other"]
    return meter


def main() -> None:
    with new_service() as service:
        wearers = population.wear(service, population.enrol(service, WEARERS), minutes_ahead=10)
        measure(service, wearers, range(1), TOGETHER)
        meter = measure(service, wearers, range(1, 1 + ROUNDS), TOGETHER)
        each = WEARERS * ROUNDS
        print("| Stage | Python, ms | Postgres, ms | Statements |\n|---|---|---|---|")
        counters = meter.python, meter.postgres, meter.statements
        rows = {name: [counter[name] for counter in counters] for name in meter.python}
        for name, (python, postgres, statements) in (rows | {"All": [c.total() for c in counters]}).items():
            print(f"| {name} | {1000 * python / each:.1f} | {1000 * postgres / each:.1f} | {statements / each:.1f} |")


if __name__ == "__main__":
    main()

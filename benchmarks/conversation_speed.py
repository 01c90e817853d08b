"""How long a turn takes with no language model: `python -m benchmarks.conversation_speed`.

It plays the test conversations over HTTP against a real server and worker, as one patient with 100 events.
"""

import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.load.people import conversation
from tests.support.calendars import event
from tests.support.clinic import Clinic, ok
from tests.support.processes import output_of, server

ROUNDS = 3


def main(folder: Path) -> None:
    with server(folder / "log", home=folder) as running:
        patient = Clinic(running.url, output_of("token", "create", "--role", "admin", home=folder).strip()).enrol()
        soon = datetime.now(UTC) + timedelta(days=1)
        patient.with_budget_review().import_calendar(
            *(event(f"Meeting {number}", soon + timedelta(hours=7 * number)) for number in range(100))
        )
        times = []
        for text in conversation() * ROUNDS:
            began = time.perf_counter()
            ok(patient.send(text))
            times.append(1000 * (time.perf_counter() - began))
            time.sleep(0.05)  # as a person would, which lets the worker find that there is nothing left to do
    median, p95 = (statistics.quantiles(times, n=20)[cut] for cut in (9, 18))
    print(f"{len(times)} turns: median {median:.0f} ms, p95 {p95:.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

"""Runs the whole service under faults, and checks its rules from the outside. See docs/internals/faults.md."""

import argparse
import os
import random
import shutil
import signal
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, chdir, closing, contextmanager
from itertools import count
from pathlib import Path

from tests.faults import checks, stories
from tests.faults.client import PersistentClient
from tests.faults.cluster import running_cluster
from tests.faults.guards import GUARDS
from tests.faults.postgres import outside_postgres
from tests.faults.relay import FaultyRelay
from tests.faults.saboteur import Saboteur
from tests.faults.tally import BreachError, Tally
from tests.faults.wearer import TITLES, Recording, Wearer
from tests.support.clinic import Clinic, ok
from tests.support.processes import output_of
from tests.support.radicale import logged_writes, running_radicale

_PROGRESS_EVERY_S = 30


def parse(arguments):
    parser = argparse.ArgumentParser("make chaos", formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    option = parser.add_argument
    option("--events", type=int, default=10_000, help="uploads, messages and decisions to acknowledge under faults")
    option("--approvals", type=int, default=500, help="proposals to approve in full under faults")
    option("--seed", type=int, default=1, help="chooses the stories and the faults")
    option("--without", choices=GUARDS, help="a guard to remove, after which the run should fail")
    option("--patients", type=int, default=24, help="how many are active at once")
    option("--rounds", type=int, default=len(TITLES), choices=range(1, len(TITLES) + 1), help="proposals a patient")
    option("--upload-seconds", type=int, default=15, choices=(5, 15, 30), help="of the recording in each upload")
    option("--events-a-fault", type=int, default=120, help="how many pass between two faults, on average")
    option("--longest-outage", type=float, default=3, help="in seconds, of Postgres, apart from its starting")
    option("--longest-freeze", type=float, default=30, help="in seconds, of an API process or a worker")
    option("--most-minutes", type=float, default=60, help="after which the run stops and fails")
    option("--keep-logs", type=lambda path: Path(path).absolute(), help="a folder to copy every process's log to")
    return parser.parse_args(arguments)


class Run:
    def __init__(self, options, folder, stack):
        """Starts everything, and leaves it to `stack` to stop it."""
        self._options, self.tally, self._wearers = options, Tally(), []
        self._began, self._enough = time.monotonic(), threading.Event()
        for name in ("radicale", "logs"):
            (folder / name).mkdir()
        postgres = stack.enter_context(outside_postgres(folder / "database"))
        self._radicale = stack.enter_context(running_radicale(folder / "radicale"))
        self._relay = stack.enter_context(FaultyRelay(self._radicale, options.seed, self.tally))
        # A morning's requests come in a minute, from one address.
        settings = {"database_url": postgres.url, "home": folder / "home", "rate_limit_scale": 1000}
        settings |= self._relay.settings
        admin_token = output_of("token", "create", "--role", "admin", **settings).strip()
        cluster = stack.enter_context(running_cluster(folder / "logs", settings, options.without))
        self._client = stack.enter_context(closing(PersistentClient(cluster.urls, self.tally)))
        self._clinic = Clinic(self._client, admin_token)
        self._saboteur = Saboteur(cluster, postgres, self._relay, self.tally, options)
        self._recording = Recording(self._clinic.now(), options.rounds, options.upload_seconds)
        self._pool = stack.enter_context(ThreadPoolExecutor(options.patients))
        stack.callback(self._client.abandon)

    def carry_out(self):
        undisturbed = self._undisturbed_scores()
        numbers = count()
        living = [self._pool.submit(self._see_patients, numbers) for _ in range(self._options.patients)]
        self._cause_faults(living)
        self._await(living)
        # Checked only now, so that a write that comes very late is seen too.
        self._saboteur.thaw_all()
        self._saboteur.wait(self._options.longest_outage)
        logged = logged_writes(self._radicale)
        self._await([self._pool.submit(self._check, wearer, undisturbed, logged) for wearer in self._wearers])

    def _undisturbed_scores(self):
        patient = self._clinic.enrol(clinicians=0)
        ok(patient.device.post("/v1/ingest", content=self._recording.whole, headers={"X-Check": "1"}))
        self._client.until(lambda: patient.session()["backlog"] == 0, "the first scores")
        scores = patient.scores()
        assert scores, "the recording got no scores, so their loss would not show"
        return scores

    def _see_patients(self, numbers):
        options = self._options
        while not self._enough.is_set():
            number = next(numbers)
            with self._noting_breaches():
                wearer = Wearer(self._clinic, self._radicale, self._relay, self._recording, options.rounds, self.tally)
                self._wearers.append(wearer)
                plan = stories.plan(number, options.rounds, options.seed)
                stories.live(wearer, plan, random.Random(f"{options.seed} {number}"), self.tally)

    def _cause_faults(self, living):
        options, tally, told_at = self._options, self.tally, time.monotonic()
        self._relay.faulty = True
        while not tally.breaches and not any(future.done() for future in living) and not self._is_overdue():
            events, approvals = tally.total("Events acknowledged"), tally.total("Approvals")
            if events >= options.events and approvals >= options.approvals and self._saboteur.decks_dealt:
                break
            if time.monotonic() > told_at + _PROGRESS_EVERY_S:
                told_at = time.monotonic()
                print(f"{events} events, {approvals} approvals, {tally.total('Faults')} faults", flush=True)
            self._saboteur.strike()
        self._relay.faulty = False
        self._enough.set()

    def _check(self, wearer, undisturbed, logged):
        with self._noting_breaches(), closing(wearer.calendar):
            writes = self._relay.carried_out[wearer.user]
            for write in writes:
                self.tally.count("Calendar writes", "stored" if write.body else "deleted")
            for breach in checks.breaches_of(wearer, undisturbed, writes, logged):
                self.tally.breach(*breach)

    def _await(self, futures):
        while not all(future.done() for future in futures):
            if self._is_overdue():
                raise BreachError("stuck", f"the run took over {self._options.most_minutes:g} minutes")
            self._saboteur.wait(0.2)
        for future in futures:
            future.result()

    def _is_overdue(self):
        return time.monotonic() > self._began + 60 * self._options.most_minutes

    @contextmanager
    def _noting_breaches(self):
        try:
            yield
        except BreachError as breach:
            self.tally.breach(*breach.args)
        except AssertionError as refusal:  # from `ok`: say, a patient who was enrolled is no longer known
            self.tally.breach("answer", str(refusal)[:200])


def run(options, folder):
    with ExitStack() as stack:
        if options.keep_logs:
            stack.callback(shutil.copytree, folder / "logs", options.keep_logs, dirs_exist_ok=True)
        started = Run(options, folder, stack)
        try:
            started.carry_out()
        except BreachError as breach:
            started.tally.breach(*breach.args)
        return started.tally


def main():
    options, began = parse(sys.argv[1:]), time.monotonic()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A developer's own settings, in variables or in a .env file, must not reach these processes.
    for name in [name for name in os.environ if name.startswith("SMARTSTRESS_")]:
        del os.environ[name]
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with tempfile.TemporaryDirectory(prefix="smartstress-chaos-") as folder, chdir(folder):
        tally = run(options, Path(folder))
    print(tally.summary())
    print(f"{'FAILED' if tally.breaches else 'Passed'} in {time.monotonic() - began:.0f} s, with seed {options.seed}")
    sys.exit(bool(tally.breaches))


if __name__ == "__main__":
    main()

"""Many wearers at once: `python -m benchmarks.load.wearers 1000 [--busy]`."""

import argparse
import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import islice

import psycopg

from benchmarks.load import population
from benchmarks.load.people import WORRY, Visitors
from benchmarks.load.population import UPLOAD_EVERY_S, Wearer
from benchmarks.load.site import Site, new_service, running, stolen_seconds
from benchmarks.load.traffic import RefusedError, Uploads, call, spread
from smartstress.physiosense.signal.series import SECOND
from smartstress.physiosense.signal.simulation import simulate
from tests.support.fake_language_model import FakeLanguageModel

_HOUR = 3600 * SECOND
_SLOW_CALLS = 50
_SLOW_CALL_S = 20
_APPROVALS_A_RUN = 40
_OPEN_PAGES = 200
_FEWEST_FOR_BUSY = 600
_LONGEST_BACKLOG_S = 600
_RETRY_AFTER_S = 5


@dataclass(frozen=True)
class Run:
    site: Site
    uploads: Uploads
    visitors: Visitors

    @asynccontextmanager
    async def phase(self, name: str) -> AsyncIterator[None]:
        print(f"\n{name}", flush=True)
        began = time.monotonic()
        waiting = len(self.uploads.unscored)
        used = self._cpu_seconds()
        stolen = stolen_seconds()
        yield
        ended = time.monotonic()
        left = len(self.uploads.unscored)
        stolen = stolen_seconds() - stolen
        used = {name: seconds - used[name] for name, seconds in self._cpu_seconds().items()}
        await asyncio.sleep(2)
        waits = self.uploads.waits_between(began, ended)
        shares = ", ".join(f"{name} {1000 * seconds / len(waits):.1f}" for name, seconds in used.items())
        print(f"  upload to stored score: {spread(waits)}")
        print(f"  unscored uploads: {waiting} at the start, {left} after {ended - began:.0f} s")
        print(f"  {sum(used.values()) / (ended - began):.2f} cores; CPU ms for each upload: {shares}")
        print(f"  the host withheld {stolen / (ended - began):.2f} cores", flush=True)

    def _cpu_seconds(self) -> dict[str, float]:
        return self.site.cpu_seconds() | {"generator": time.process_time()}


async def steady(run: Run, seconds: int) -> None:
    async with run.phase("Uploads alone"):
        await asyncio.sleep(seconds)


async def busy(run: Run, model: FakeLanguageModel, hour: list[bytes], pace: float, runs: int) -> None:
    spare = run.uploads.wearers[::-1]
    visitors = run.visitors
    approvers = [spare.pop() for _ in range(_APPROVALS_A_RUN * runs)]
    agreed = [(person, await visitors.agree_to_a_move(person)) for person in approvers]
    for number in range(1, runs + 1):
        late = spare.pop()
        await visitors.fill_calendar(late)
        # Not those who have just had a check-in, since the answer to that does not go to the model.
        calm = (wearer for wearer in iter(spare.pop, None) if not wearer.turns_stressed)
        callers = list(islice(calm, _SLOW_CALLS))
        for caller in callers:
            await visitors.ask(caller, "PATCH", f"patients/{caller.enrolled.id}/consents", {"language_model": True})
        pages = [asyncio.create_task(visitors.follow(reader)) for reader in spare[:_OPEN_PAGES]]
        await asyncio.sleep(3)
        name = f"{_OPEN_PAGES} open pages, a day's backlog and {_SLOW_CALLS} model calls of {_SLOW_CALL_S} s"
        async with run.phase(f"Run {number}: {name}, while the backlog's wearer chats"):
            done = asyncio.gather(slow_calls(run, model, callers), backlog(run, late, hour))
            chat, approvals, _ = await asyncio.gather(
                visitors.chat(late, 1 / pace, done), visitors.approve(agreed, 2 / pace, done), done
            )
            print(f"  chat: {spread(chat)}\n  approval to write: {spread(approvals)}")
        for page in pages:
            if page.done():
                page.result()
            page.cancel()


async def slow_calls(run: Run, model: FakeLanguageModel, callers: list[Wearer]) -> None:
    """Whole replies first, then streamed ones."""
    for headers in ([], ["Accept: text/event-stream"]):
        began: list[float] = []
        slowly = [
            lambda began=began: began.append(time.monotonic()),
            lambda: time.sleep(_SLOW_CALL_S),
            "I am listening.",
        ]
        model.says(*[slowly] * len(callers))
        calls = []
        for caller in callers:
            calls.append(asyncio.create_task(run.visitors.say(caller, WORRY, *headers)))
            await asyncio.sleep(_SLOW_CALL_S / 2 / _SLOW_CALLS)
        answered = sum(b"I am listening." in reply for reply in await asyncio.gather(*calls))
        at_once = sum(at < began[0] + _SLOW_CALL_S for at in began)
        print(f"  {at_once} calls were open at once, and the model's reply reached {answered} people")


async def backlog(run: Run, wearer: Wearer, hour: list[bytes]) -> None:
    """Back to back, and until all of it is scored. It ends where the wearer's other data begins."""
    began = time.monotonic()
    first = wearer.since - population.WORN - 24 * _HOUR
    refusals = []

    async def send(body: bytes) -> None:
        try:
            await call(run.site.port, wearer.enrolled.device_token, "POST", "/v1/ingest", body)
        except RefusedError as refusal:
            refusals.append(refusal)
            await asyncio.sleep(_RETRY_AFTER_S)
            await send(body)

    async with asyncio.timeout(_LONGEST_BACKLOG_S):
        for number in range(24 * len(hour)):
            await send(population.dated(hour[number % len(hour)], first + number * _HOUR // len(hour)))
        sent = time.monotonic()
        old = "SELECT 1 FROM inbox WHERE session_id = %s AND (payload -> 'start')::bigint < %s LIMIT 1"
        async with await psycopg.AsyncConnection.connect(run.uploads.database_url, autocommit=True) as database:
            while await (await database.execute(old, [wearer.enrolled.session_id, wearer.since - _HOUR])).fetchone():
                await asyncio.sleep(0.5)
    print(f"  the backlog was sent in {sent - began:.0f} s, with {len(refusals)} refusals")
    print(f"  it was scored after {time.monotonic() - began:.0f} s")


async def drive(run: Run, seconds: int, model: FakeLanguageModel | None, pace: float, runs: int) -> None:
    # Before anything is timed, since making them holds up the generator.
    hour = population.undated_bodies(simulate(0, 60), 0, 1, _HOUR)
    background = [asyncio.create_task(work) for work in (run.uploads.send_forever(), run.uploads.watch_forever())]
    await asyncio.sleep(UPLOAD_EVERY_S)  # everyone's first turn, which has no checkpoint to load
    await steady(run, seconds)
    if model:
        await busy(run, model, hour, pace, runs)
    for task in background:
        if task.done():
            task.result()
        task.cancel()
    print(f"\nRefused uploads: {dict(run.uploads.refused) or 'none'}")
    print("Memory: " + "; ".join(f"{name} {mb:.0f} MB" for name, mb in run.site.megabytes().items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wearers", type=int)
    parser.add_argument("--workers", type=int, default=0, help="`worker` commands to run beside `serve --no-worker`")
    parser.add_argument("--seconds", type=int, default=180, help="of uploads alone")
    parser.add_argument("--busy", action="store_true", help="then add chat, approvals, pages, slow models and backlogs")
    parser.add_argument("--pace", type=float, default=1, help="messages a second, with half as many approvals")
    parser.add_argument("--runs", type=int, default=3, help="of --busy, one after another")
    options = parser.parse_args()
    if options.busy and options.wearers < _FEWEST_FOR_BUSY:
        parser.error(f"--busy needs {_FEWEST_FOR_BUSY} wearers or more")
    with new_service() as service, FakeLanguageModel() as model:
        settings = model.settings if options.busy else {}
        people = population.enrol(service, options.wearers)
        wearers = population.wear(
            service, people, minutes_ahead=options.seconds // 60 + 2 + (2 + 2 * options.runs) * options.busy
        )
        with running(service, options.workers, **settings) as site:
            print(f"{len(wearers):,} wearers, {len(wearers[0].upload(0)) / 1000:.0f} kB every {UPLOAD_EVERY_S} s each")
            run = Run(
                site, Uploads(site.port, service.database_url, wearers), Visitors(site.port, service.database_url)
            )
            asyncio.run(drive(run, options.seconds, model if options.busy else None, options.pace, options.runs))


if __name__ == "__main__":
    main()

"""What people do while the wearers upload."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from typing import Any

import psycopg

from benchmarks.load.population import Person
from benchmarks.load.traffic import call
from tests.support.calendars import event, ics

WORRY = "My boss keeps piling work on me and I can't keep up"
# From here on the conversations are about safety, and would put the patient on hold.
_LAST = "# medicines"


def conversation() -> list[str]:
    script = (Path(__file__).parents[2] / "tests/mindcare/conversations.txt").read_text(encoding="utf-8")
    return [line[2:] for line in script.partition(_LAST)[0].splitlines() if line.startswith("> ")]


async def ticks(every_s: float, done: asyncio.Future[Any]) -> AsyncIterator[None]:
    while not done.done():
        pause = asyncio.ensure_future(asyncio.sleep(every_s))
        yield
        await pause


@dataclass(frozen=True)
class Visitors:
    port: int
    database_url: str

    async def ask(self, person: Person, method: str, path: str, body: Any, *headers: str) -> bytes:
        return await call(self.port, person.enrolled.token, method, f"/v1/{path}", body, *headers)

    async def say(self, person: Person, text: str, *headers: str) -> bytes:
        return await self.ask(
            person, "POST", f"sessions/{person.enrolled.session_id}/messages", {"text": text}, *headers
        )

    async def fill_calendar(self, person: Person) -> None:
        tomorrow = (datetime.now(UTC) + timedelta(days=1)).replace(hour=14, minute=0, second=0, microsecond=0)
        meetings = (event(f"Meeting {n}", tomorrow + timedelta(hours=7 * n)) for n in range(1, 20))
        calendar = ics(event("Budget review", tomorrow), *meetings)
        body = calendar if isinstance(calendar, bytes) else calendar.encode()
        await self.ask(person, "POST", f"patients/{person.enrolled.id}/calendar/import", body)

    async def chat(self, person: Person, every_s: float, done: asyncio.Future[Any]) -> list[float]:
        """The seconds until each reply."""
        lines = cycle(conversation())
        waits = []
        async for _ in ticks(every_s, done):
            began = time.monotonic()
            reply = json.loads(await self.say(person, next(lines)))
            waits.append(time.monotonic() - began)
            assert reply["messages"], "a message had no reply"
        return waits

    async def follow(self, person: Person) -> None:
        """Holds their live feed open, as their page does, until it is cancelled."""
        await self.ask(person, "GET", f"sessions/{person.enrolled.session_id}/events", b"")
        raise ConnectionError("a live feed ended")

    async def agree_to_a_move(self, person: Person) -> dict[str, Any]:
        await self.fill_calendar(person)
        await self.say(person, "The budget review is stressing me out, can you move it?")
        proposal: dict[str, Any] = json.loads(await self.say(person, "yes"))["proposal"]
        assert proposal["waiting_for"] == ["clinician"]
        return proposal

    async def approve(
        self, agreed: list[tuple[Person, dict[str, Any]]], every_s: float, done: asyncio.Future[Any]
    ) -> list[float]:
        """The seconds from sending each last approval until the change is seen committed."""
        waits = []
        async with await psycopg.AsyncConnection.connect(self.database_url, autocommit=True) as database:
            async for _ in ticks(every_s, done):
                if not agreed:
                    break
                person, proposal = agreed.pop()
                began = time.monotonic()
                decision = {"decision": "approve", "version": proposal["version"]}
                await call(
                    self.port, person.clinician_token, "POST", f"/v1/proposals/{proposal['id']}/decisions", decision
                )
                written = "SELECT 1 FROM proposals WHERE id = %s AND status = 'done'"
                async with asyncio.timeout(120):
                    while not await (await database.execute(written, [proposal["id"]])).fetchone():
                        await asyncio.sleep(0.01)
                waits.append(time.monotonic() - began)
        return waits

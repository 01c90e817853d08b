"""Wearers who upload on time whether or not the service keeps up, and the wait for each upload's score."""

import asyncio
import json
import statistics
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import psycopg

from benchmarks.load.population import UPLOAD, UPLOAD_EVERY_S, Wearer
from smartstress.physiosense.signal.windows import WINDOW

_LOOK_EVERY_S = 0.05
_MOST_LOOKED_FOR = 300
_STORED = """
    SELECT place FROM unnest(%b::uuid[], %b::bigint[]) WITH ORDINALITY AS wanted (device, at, place),
    LATERAL (SELECT FROM scores WHERE device_id = device AND start = at AND status = 'ok' LIMIT 1) AS found
"""


class RefusedError(Exception):
    pass


async def call(port: int, token: str, method: str, path: str, body: Any = b"", *headers: str) -> bytes:
    """On a new connection, as a device would. A full HTTP client would take a tenth of the machine."""
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", "Connection: close", f"Authorization: Bearer {token}"]
    lines += ["Content-Type: application/json", f"Content-Length: {len(content)}", *headers, "", ""]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write("\r\n".join(lines).encode() + content)
        head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if not head.startswith(b"HTTP/1.1 2"):
        raise RefusedError(f"{head[9:12].decode()} {reply[:200].decode()}")
    return reply


def spread(seconds: list[float]) -> str:
    if len(seconds) < 2:
        return f"{len(seconds)} timed"
    median, p95 = (1000 * statistics.quantiles(seconds, n=20, method="inclusive")[cut] for cut in (9, 18))
    return f"median {median:.0f} ms, p95 {p95:.0f} ms, slowest {1000 * max(seconds):.0f} ms, of {len(seconds):,}"


@dataclass
class Uploads:
    port: int
    database_url: str
    wearers: list[Wearer]
    waits: list[tuple[float, float]] = field(default_factory=list)
    """When each scored upload was due to be sent, and how long after that its last window was seen stored."""
    unscored: dict[tuple[UUID, int], float] = field(default_factory=dict)
    refused: Counter[str] = field(default_factory=Counter)

    async def send_forever(self) -> None:
        began = time.monotonic()
        number = 0
        async with asyncio.TaskGroup() as sending:
            while True:
                due = began + number * UPLOAD_EVERY_S / len(self.wearers)
                await asyncio.sleep(due - time.monotonic())
                turn, place = divmod(number, len(self.wearers))
                sending.create_task(self._send(self.wearers[place], turn, due))
                number += 1

    async def watch_forever(self) -> None:
        async with await psycopg.AsyncConnection.connect(self.database_url, autocommit=True) as database:
            while True:
                await asyncio.sleep(_LOOK_EVERY_S)
                if wanted := list(self.unscored)[:_MOST_LOOKED_FOR]:
                    found = await database.execute(_STORED, [list(column) for column in zip(*wanted, strict=True)])
                    for (place,) in await found.fetchall():
                        due = self.unscored.pop(wanted[place - 1])
                        self.waits.append((due, time.monotonic() - due))

    def waits_between(self, start: float, end: float) -> list[float]:
        """One that is still unscored counts with its wait so far."""
        waiting = [(due, time.monotonic() - due) for due in self.unscored.values()]
        return [wait for due, wait in self.waits + waiting if start <= due < end]

    async def _send(self, wearer: Wearer, turn: int, due: float) -> None:
        self.unscored[wearer.enrolled.device_id, wearer.since + (turn + 1) * UPLOAD - WINDOW] = due
        try:
            await call(self.port, wearer.enrolled.device_token, "POST", "/v1/ingest", wearer.upload(turn))
        except (RefusedError, OSError) as error:
            self.refused[str(error)] += 1

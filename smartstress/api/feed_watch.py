"""Tells open pages when their feed has grown, by one statement for all of them."""

import asyncio
import time
from uuid import UUID

from starlette.concurrency import run_in_threadpool

from smartstress.runtime import feed
from smartstress.runtime.service import Service

LOOK_EVERY_S = 0.5


async def wait_for_entries(service: Service, patient_id: UUID, after: int, longest_s: float) -> None:
    """Returns once there is one with a higher number, or when the wait is over."""
    deadline = time.monotonic() + longest_s
    while time.monotonic() < deadline:
        key = asyncio.get_running_loop(), service.database_url
        look = _coming.get(key) or _Look(service, key)
        look.patient_ids.add(patient_id)
        if (await asyncio.shield(look.numbers))[patient_id] > after:
            return


class _Look:
    """Anyone may join it until it is taken."""

    def __init__(self, service: Service, key: object) -> None:
        self.patient_ids: set[UUID] = set()
        self.numbers = asyncio.create_task(self._take(service, key))
        _coming[key] = self

    async def _take(self, service: Service, key: object) -> dict[UUID, int]:
        def read() -> dict[UUID, int]:
            with service.transaction() as tx:
                return feed.latest_numbers(tx, self.patient_ids)

        try:
            await asyncio.sleep(LOOK_EVERY_S)
        finally:
            del _coming[key]
        return await run_in_threadpool(read)


_coming: dict[object, _Look] = {}

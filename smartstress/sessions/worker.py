"""Runs jobs on a background thread, and keeps doing so through database outages."""

import asyncio
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from smartstress.runtime.logs import describe_failure
from smartstress.runtime.service import Service
from smartstress.sessions.jobs import HEARTBEAT_S, STALLED_AFTER_S, build_app
from smartstress.sessions.upkeep import wake_unfinished

logger = logging.getLogger(__name__)

_POLL_S = 1.0  # only timers need it; new jobs are announced
_RESTART_AFTER_S = 1.0
_GRACE_S = 10


@contextmanager
def running_worker(service: Service) -> Iterator[None]:
    leaving = threading.Event()
    thread = threading.Thread(target=lambda: asyncio.run(_supervise(service, leaving)), name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        leaving.set()
        thread.join(2 * _GRACE_S)


async def _supervise(service: Service, leaving: threading.Event) -> None:
    while not leaving.is_set():
        work = asyncio.create_task(_work(service))
        while not work.done() and not leaving.is_set():
            await asyncio.wait([work], timeout=0.1)
        work.cancel()  # which lets running jobs finish
        try:
            with suppress(asyncio.CancelledError):
                await work
        except Exception as error:
            logger.error("The worker stopped and will start again: %s", describe_failure(error))
        await asyncio.to_thread(leaving.wait, _RESTART_AFTER_S)


async def _work(service: Service) -> None:
    await asyncio.to_thread(wake_unfinished, service)
    async with build_app(service).open_async() as app:
        await app.run_worker_async(
            concurrency=service.settings.worker_concurrency,
            fetch_job_polling_interval=_POLL_S,
            update_heartbeat_interval=HEARTBEAT_S,
            stalled_worker_timeout=STALLED_AFTER_S,
            shutdown_graceful_timeout=_GRACE_S,
            delete_jobs="always",
            install_signal_handlers=False,
        )

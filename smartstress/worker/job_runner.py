"""Runs jobs and scorers on background threads, and keeps doing so through database outages."""

import asyncio
import logging
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from smartstress.db.connection import leads_to_pooler
from smartstress.observability.logs import describe_failure
from smartstress.runtime.jobs import (
    CALENDAR_QUEUE,
    HEARTBEAT_S,
    LANGUAGE_QUEUE,
    NOTIFICATIONS_QUEUE,
    SESSIONS_QUEUE,
    STALLED_AFTER_S,
)
from smartstress.runtime.service import Service
from smartstress.runtime.threads import join_by
from smartstress.worker.job_log import observe_job
from smartstress.worker.jobs import Periodic, build_app
from smartstress.worker.periodic import wake_unfinished
from smartstress.worker.scoring_loop import running_scorers

logger = logging.getLogger(__name__)

_POLL_S = 1.0  # only timers need it; new jobs are announced
_POOLED_POLL_S = 0.25  # no announcement passes through a pooler
_RESTART_AFTER_S = 1.0
_UNREGISTER_S = 2
_NETWORK_CONCURRENCY = 4


@contextmanager
def running_worker(service: Service, also: Sequence[Periodic] = ()) -> Iterator[None]:
    leaving = threading.Event()
    thread = threading.Thread(
        target=lambda: asyncio.run(_supervise(service, also, leaving)), name="worker", daemon=True
    )
    thread.start()
    grace_s = service.settings.shutdown_seconds
    deadline = 0.0
    try:
        with running_scorers(service, grace_s):
            try:
                yield
            finally:
                leaving.set()
                deadline = time.monotonic() + grace_s + _UNREGISTER_S
    finally:
        join_by(deadline, [thread])


async def _supervise(service: Service, also: Sequence[Periodic], leaving: threading.Event) -> None:
    threads = service.settings.worker_concurrency + 3 * _NETWORK_CONCURRENCY + 2
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(threads))
    while not leaving.is_set():
        work = asyncio.create_task(_work(service, also))
        while not work.done() and not leaving.is_set():
            await asyncio.wait([work], timeout=0.1)
        work.cancel()  # which lets running jobs finish
        try:
            with suppress(asyncio.CancelledError):
                await work
        except Exception as error:
            logger.error("The worker stopped and will start again: %s", describe_failure(error))
        await asyncio.to_thread(leaving.wait, _RESTART_AFTER_S)


async def _work(service: Service, also: Sequence[Periodic]) -> None:
    await asyncio.to_thread(wake_unfinished, service)
    pooled = await asyncio.to_thread(leads_to_pooler, service.database_url)
    running = []
    async with build_app(service, also).open_async() as app, asyncio.TaskGroup() as workers:
        for queues, concurrency in (
            ([SESSIONS_QUEUE, "default"], service.settings.worker_concurrency),
            ([CALENDAR_QUEUE], _NETWORK_CONCURRENCY),
            ([LANGUAGE_QUEUE], _NETWORK_CONCURRENCY),
            ([NOTIFICATIONS_QUEUE], _NETWORK_CONCURRENCY),
        ):
            worker = app.run_worker_async(
                queues=queues,
                concurrency=concurrency,
                fetch_job_polling_interval=_POOLED_POLL_S if pooled else _POLL_S,
                listen_notify=not pooled,
                worker_middleware=[observe_job],
                update_heartbeat_interval=HEARTBEAT_S,
                stalled_worker_timeout=STALLED_AFTER_S,
                shutdown_graceful_timeout=service.settings.shutdown_seconds,
                delete_jobs="always",
                install_signal_handlers=False,
            )
            running.append(workers.create_task(worker))
        # One that loses the database returns quietly, and all must then start again.
        await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        for task in running:
            task.cancel()

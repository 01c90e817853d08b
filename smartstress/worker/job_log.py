"""Counts each job, and puts its id on every line that is logged while it runs."""

import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any

from procrastinate import JobContext

from smartstress.observability import metrics
from smartstress.observability.logs import log_context

logger = logging.getLogger(__name__)


async def observe_job(run: Callable[[], Awaitable[Any]], context: JobContext, _worker: object) -> Any:
    job = context.job
    began = time.perf_counter()
    log_context.set({"job_id": job.id, "job": job.task_name})
    try:
        result = await run()
    except Exception as error:
        metrics.JOBS.labels(job.task_name, "failed").inc()
        logger.warning("Job failed", exc_info=error, extra={"fields": {"attempt": job.attempts + 1}})
        raise
    metrics.JOBS.labels(job.task_name, "done").inc()
    logger.debug("Job done", extra={"fields": {"ms": round(1000 * (time.perf_counter() - began), 1)}})
    return result

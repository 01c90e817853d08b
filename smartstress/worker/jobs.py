"""Registers the jobs of `runtime.jobs` and the work of `periodic` with Procrastinate."""

import logging
from inspect import signature
from pkgutil import resolve_name
from uuid import UUID

import procrastinate

from smartstress.db.connection import CONNECTION_ERRORS, adapt_to_pooler
from smartstress.observability.logs import describe_failure
from smartstress.runtime.jobs import STALLED_AFTER_S, Job
from smartstress.runtime.service import Service
from smartstress.worker.periodic import SCHEDULE, Periodic

logger = logging.getLogger(__name__)

_RETRY = procrastinate.RetryStrategy(max_attempts=8, linear_wait=1)
_GIVES_UP_AFTER = 3


def build_app(service: Service) -> procrastinate.App:
    connector = procrastinate.PsycopgConnector(
        conninfo=service.database_url, configure=adapt_to_pooler, min_size=1, max_size=4
    )
    app = procrastinate.App(connector=connector)
    for job in Job:
        _add_job(app, service, job)
    for periodic in SCHEDULE:
        _add_periodic(app, service, periodic)

    @app.periodic(cron="* * * * * */10")
    @app.task(name="retry_stalled_jobs", priority=2)
    async def retry_stalled_jobs(timestamp: int) -> None:
        for stalled in await app.job_manager.get_stalled_jobs(seconds_since_heartbeat=STALLED_AFTER_S):
            await app.job_manager.retry_job(stalled)

    return app


def run_job(service: Service, job: Job, target: UUID, attempt: int = 1) -> None:
    """However a job fails, it has nothing left to do or to report if its target is gone."""
    try:
        _call(service, job.work, target)
    except Exception as error:
        with service.transaction() as tx:
            if not tx.sql(f"SELECT FROM {job.table} WHERE id = %s", [target]).rowcount:
                return
        if job.give_up is None or attempt < _GIVES_UP_AFTER or isinstance(error, CONNECTION_ERRORS):
            raise
        _call(service, job.give_up, target)
        logger.error("The job %s for %s was given up: %s", job.task_name, target, describe_failure(error))


def _call(service: Service, name: str, target: UUID) -> None:
    work = resolve_name(f"smartstress.{name}")
    if "tx" in signature(work).parameters:
        with service.transaction() as tx:
            work(tx, target)
    else:
        work(service, target)


def _add_job(app: procrastinate.App, service: Service, job: Job) -> None:
    resolve_name(f"smartstress.{job.work}")  # imported now, so that a crisis does not wait for it

    @app.task(name=job.task_name, retry=_RETRY if job.retried else False, pass_context=True)
    def run(context: procrastinate.JobContext, target: str) -> None:
        run_job(service, job, UUID(target), context.job.attempts + 1)


def _add_periodic(app: procrastinate.App, service: Service, periodic: Periodic) -> None:
    @app.periodic(cron=periodic.cron)
    @app.task(name=periodic.name, priority=periodic.priority)
    def run(timestamp: int) -> None:
        periodic.work(service)

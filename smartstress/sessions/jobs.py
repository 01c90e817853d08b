"""What each job does. All are safe to run twice, or at once: order comes from the inbox and the lock."""

import logging
from datetime import timedelta
from uuid import UUID

import procrastinate

from smartstress.care import alerts, sign_in
from smartstress.care.notifications import sending
from smartstress.db.connection import CONNECTION_ERRORS
from smartstress.mindcare import follow_ups
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.logs import describe_failure
from smartstress.runtime.service import Service
from smartstress.sessions import replying, screening, turn, upkeep
from smartstress.taskrelief import executor, proposals
from smartstress.taskrelief.calendar import entries, refreshing

logger = logging.getLogger(__name__)

HEARTBEAT_S = 2
STALLED_AFTER_S = 10
# After these, a session with a long backlog goes to the back of the queue.
_TURNS_A_JOB = 4
_MOST_WRITE_ATTEMPTS = 3
_RETRY = procrastinate.RetryStrategy(max_attempts=8, linear_wait=1)


def build_app(service: Service) -> procrastinate.App:
    connector = procrastinate.PsycopgConnector(conninfo=service.database_url, min_size=1, max_size=4)
    app = procrastinate.App(connector=connector)

    @app.task(name=Job.RUN_TURNS.value, retry=_RETRY)
    def run_turns(target: str) -> None:
        if not turn.run_turns(service, UUID(target), most=_TURNS_A_JOB):
            with service.transaction() as tx:
                defer(tx, Job.RUN_TURNS, UUID(target), urgent=False)

    @app.task(name=Job.WRITE_CALENDAR.value, retry=_RETRY, pass_context=True)
    def write_calendar(context: procrastinate.JobContext, target: str) -> None:
        try:
            executor.run(service, UUID(target))
        except Exception as error:
            if isinstance(error, CONNECTION_ERRORS) or context.job.attempts + 1 < _MOST_WRITE_ATTEMPTS:
                raise
            logger.error("Proposal %s could not be written: %s", target, describe_failure(error))
            with service.transaction() as tx:
                executor.give_up(tx, UUID(target))

    @app.task(name=Job.REFRESH_CALENDAR.value)
    def refresh_calendar(target: str) -> None:
        refreshing.try_refresh(service, UUID(target))

    @app.task(name=Job.RELIST_CALENDAR.value)
    def relist_calendar(target: str) -> None:
        with service.transaction() as tx:
            if entries.relist(tx, UUID(target)):
                defer(tx, Job.RELIST_CALENDAR, UUID(target), urgent=False)

    @app.task(name=Job.WRITE_REPLY.value, retry=_RETRY)
    def write_reply(target: str) -> None:
        replying.run(service, UUID(target))

    @app.task(name=Job.CHASE_RISK_QUESTION.value, retry=_RETRY)
    def chase_risk_question(target: str) -> None:
        with service.transaction() as tx:
            screening.chase_risk_question(tx, UUID(target))

    @app.task(name=Job.FOLLOW_UP.value, retry=_RETRY)
    def follow_up(target: str) -> None:
        with service.transaction() as tx:
            follow_ups.send_if_due(tx, UUID(target))

    @app.task(name=Job.EXPIRE_PROPOSAL.value, retry=_RETRY)
    def expire_proposal(target: str) -> None:
        with service.transaction() as tx:
            proposals.expire(tx, UUID(target))

    @app.task(name=Job.ESCALATE_ALERT.value, retry=_RETRY)
    def escalate_alert(target: str) -> None:
        with service.transaction() as tx:
            alerts.escalate(tx, UUID(target))

    @app.task(name=Job.SEND_NOTIFICATION.value, retry=_RETRY)
    def send_notification(target: str) -> None:
        sending.run(service, UUID(target))

    @app.periodic(cron="* * * * * */10")
    @app.task(name="retry_stalled_jobs", priority=2)
    async def retry_stalled_jobs(timestamp: int) -> None:
        for job in await app.job_manager.get_stalled_jobs(seconds_since_heartbeat=STALLED_AFTER_S):
            await app.job_manager.retry_job(job)

    @app.periodic(cron="* * * * * */30")
    @app.task(name="wake_unfinished", priority=2)
    def wake_unfinished(timestamp: int) -> None:
        upkeep.wake_unfinished(service, older_than=timedelta(seconds=30))

    @app.periodic(cron="* * * * *")
    @app.task(name="prune_checkpoints", priority=2)
    def prune_checkpoints(timestamp: int) -> None:
        upkeep.prune_checkpoints(service)

    @app.periodic(cron="* * * * *")
    @app.task(name="keep_calendars_fresh", priority=2)
    def keep_calendars_fresh(timestamp: int) -> None:
        upkeep.keep_calendars_fresh(service)

    @app.periodic(cron="17 3 * * *")
    @app.task(name="forget_old_sign_ins")
    def forget_old_sign_ins(timestamp: int) -> None:
        with service.transaction() as tx:
            sign_in.forget_old(tx)

    return app

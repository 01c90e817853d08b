"""What each job does. All are safe to run twice, or at once: order comes from the inbox and the lock."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeAlias
from uuid import UUID

import procrastinate
from sqlalchemy import select, text, union_all

from smartstress.care import escalation, sign_in
from smartstress.care.notifications import sending
from smartstress.care.notifications.tables import Notification
from smartstress.care.tables import Alert, CareSession, Device, Listed, Patient
from smartstress.db.connection import CONNECTION_ERRORS, adapt_to_pooler
from smartstress.graph import crisis_path, replying, screening, turn
from smartstress.mindcare import follow_ups
from smartstress.mindcare.tables import Message
from smartstress.observability.logs import describe_failure
from smartstress.physiosense.ingest import retention
from smartstress.runtime.jobs import STALLED_AFTER_S, Job, defer
from smartstress.runtime.service import Service, Transaction
from smartstress.taskrelief.calendar import entries, refreshing
from smartstress.taskrelief.execution import executor
from smartstress.taskrelief.proposals import proposals
from smartstress.taskrelief.tables import Connection, Proposal
from smartstress.worker import periodic

logger = logging.getLogger(__name__)

# After these, a session with many messages waiting goes to the back of the queue.
_TURNS_A_JOB = 4
_MOST_WRITE_ATTEMPTS = 3
_RETRY = procrastinate.RetryStrategy(max_attempts=8, linear_wait=1)
_Work: TypeAlias = Callable[..., None]

# What each job's id names. Only an erasure deletes these rows.
TARGETS: dict[Job, type[Listed]] = {
    Job.RUN_TURNS: CareSession,
    Job.WRITE_CALENDAR: Proposal,
    Job.EXPIRE_PROPOSAL: Proposal,
    Job.REFRESH_CALENDAR: Connection,
    Job.RELIST_CALENDAR: Patient,
    Job.WRITE_REPLY: Message,
    Job.CHASE_RISK_QUESTION: Patient,
    Job.FOLLOW_UP: Patient,
    Job.SEND_NOTIFICATION: Notification,
    Job.ESCALATE_ALERT: Alert,
    Job.TELL_OF_NO_CLINICIAN: Patient,
    Job.REVIEW_DANGER: Message,
    Job.DELETE_OLD_SAMPLES: Device,
}


@dataclass(frozen=True)
class Periodic:
    """Work that belongs to a layer above this one."""

    name: str
    cron: str
    work: Callable[[Service], None]

    def add_to(self, app: procrastinate.App, service: Service) -> None:
        @app.periodic(cron=self.cron)
        @app.task(name=self.name)
        def run(timestamp: int) -> None:
            self.work(service)


def build_app(service: Service, also: Sequence[Periodic] = ()) -> procrastinate.App:
    connector = procrastinate.PsycopgConnector(
        conninfo=service.database_url, configure=adapt_to_pooler, min_size=1, max_size=4
    )
    app = procrastinate.App(connector=connector)

    def task(job: Job, **options: Any) -> Callable[[_Work], object]:
        register: Callable[[_Work], object] = app.task(name=job.value, **options)
        return lambda work: register(_unless_erased(service, job, work))

    @task(Job.RUN_TURNS, retry=_RETRY)
    def run_turns(target: UUID) -> None:
        if not turn.run_turns(service, target, most=_TURNS_A_JOB, samples=False):
            with service.transaction() as tx:
                # Either an erasure finds the new job, or this finds no session.
                tx.db.get_one(CareSession, target, with_for_update={"read": True, "key_share": True})
                defer(tx, Job.RUN_TURNS, target, urgent=False)

    @task(Job.WRITE_CALENDAR, retry=_RETRY, pass_context=True)
    def write_calendar(context: procrastinate.JobContext, target: UUID) -> None:
        try:
            executor.run(service, target)
        except Exception as error:
            if isinstance(error, CONNECTION_ERRORS) or context.job.attempts + 1 < _MOST_WRITE_ATTEMPTS:
                raise
            with service.transaction() as tx:
                executor.give_up(tx, target)
            logger.error("Proposal %s could not be written: %s", target, describe_failure(error))

    @task(Job.REFRESH_CALENDAR)
    def refresh_calendar(target: UUID) -> None:
        refreshing.try_refresh(service, target)

    @task(Job.RELIST_CALENDAR)
    def relist_calendar(target: UUID) -> None:
        with service.transaction() as tx:
            if entries.relist(tx, target):
                defer(tx, Job.RELIST_CALENDAR, target, urgent=False)

    @task(Job.WRITE_REPLY, retry=_RETRY)
    def write_reply(target: UUID) -> None:
        replying.run(service, target)

    @task(Job.CHASE_RISK_QUESTION, retry=_RETRY)
    def chase_risk_question(target: UUID) -> None:
        with service.transaction() as tx:
            screening.chase_risk_question(tx, target)

    @task(Job.REVIEW_DANGER, retry=_RETRY)
    def review_danger(target: UUID) -> None:
        screening.review(service, target)

    @task(Job.TELL_OF_NO_CLINICIAN, retry=_RETRY)
    def tell_of_no_clinician(target: UUID) -> None:
        with service.transaction() as tx:
            crisis_path.tell_of_no_clinician(tx, target)

    @task(Job.FOLLOW_UP, retry=_RETRY)
    def follow_up(target: UUID) -> None:
        with service.transaction() as tx:
            follow_ups.send_if_due(tx, target)

    @task(Job.EXPIRE_PROPOSAL, retry=_RETRY)
    def expire_proposal(target: UUID) -> None:
        with service.transaction() as tx:
            proposals.expire(tx, target)

    @task(Job.ESCALATE_ALERT, retry=_RETRY)
    def escalate_alert(target: UUID) -> None:
        with service.transaction() as tx:
            escalation.escalate(tx, target)

    @task(Job.SEND_NOTIFICATION, retry=_RETRY)
    def send_notification(target: UUID) -> None:
        sending.run(service, target)

    @task(Job.DELETE_OLD_SAMPLES)
    def delete_old_samples(target: UUID) -> None:
        with service.transaction() as tx:
            if retention.delete_expired(tx, target):
                defer(tx, Job.DELETE_OLD_SAMPLES, target, urgent=False)

    @app.periodic(cron="* * * * * */10")
    @app.task(name="retry_stalled_jobs", priority=2)
    async def retry_stalled_jobs(timestamp: int) -> None:
        for job in await app.job_manager.get_stalled_jobs(seconds_since_heartbeat=STALLED_AFTER_S):
            await app.job_manager.retry_job(job)

    @app.periodic(cron="* * * * * */30")
    @app.task(name="wake_unfinished", priority=2)
    def wake_unfinished(timestamp: int) -> None:
        periodic.wake_unfinished(service, older_than=timedelta(seconds=30))

    @app.periodic(cron="7 * * * *")
    @app.task(name="find_old_samples")
    def find_old_samples(timestamp: int) -> None:
        periodic.find_old_samples(service)

    @app.periodic(cron="* * * * *")
    @app.task(name="keep_calendars_fresh", priority=2)
    def keep_calendars_fresh(timestamp: int) -> None:
        periodic.keep_calendars_fresh(service)

    @app.periodic(cron="17 3 * * *")
    @app.task(name="forget_old_sign_ins")
    def forget_old_sign_ins(timestamp: int) -> None:
        with service.transaction() as tx:
            sign_in.forget_old(tx)

    for each in also:
        each.add_to(app, service)
    return app


def targets_of(tx: Transaction, patient_id: UUID) -> list[UUID]:
    """Every id that a job for this patient could carry."""
    owned = (select(table.id).filter_by(patient_id=patient_id) for table in set(TARGETS.values()) - {Patient})
    return [patient_id, *tx.db.scalars(union_all(*owned))]


def delete_queued(tx: Transaction, targets: list[UUID]) -> None:
    """With their events. One that is running is left to its worker, which fails if it cannot delete the job itself."""
    queued = text("DELETE FROM procrastinate_jobs WHERE status <> 'doing' AND args ->> 'target' = ANY(:targets)")
    tx.db.execute(queued, {"targets": [str(target) for target in targets]})


def _unless_erased(service: Service, job: Job, work: _Work) -> _Work:
    """However a job fails, it has nothing left to do or to report if its target is gone."""

    def run(*context: procrastinate.JobContext, target: str) -> None:
        try:
            work(*context, UUID(target))
        except Exception:
            with service.transaction() as tx:
                if tx.db.get(TARGETS[job], UUID(target)) is not None:
                    raise

    return run

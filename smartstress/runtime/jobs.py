"""Defers jobs by name, inside the caller's transaction. `sessions.jobs` says what each does."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

import procrastinate

from smartstress.runtime.service import Transaction

HEARTBEAT_S = 2
STALLED_AFTER_S = 10


class Job(StrEnum):
    """Job names are stored in the queue: renaming one needs a migration."""

    RUN_TURNS = "run_turns"
    WRITE_CALENDAR = "write_calendar"
    EXPIRE_PROPOSAL = "expire_proposal"
    REFRESH_CALENDAR = "refresh_calendar"
    RELIST_CALENDAR = "relist_calendar"
    WRITE_REPLY = "write_reply"
    CHASE_RISK_QUESTION = "chase_risk_question"
    FOLLOW_UP = "follow_up"
    SEND_NOTIFICATION = "send_notification"
    ESCALATE_ALERT = "escalate_alert"
    TELL_OF_NO_CLINICIAN = "tell_of_no_clinician"
    REVIEW_DANGER = "review_danger"
    DELETE_OLD_SAMPLES = "delete_old_samples"


# Jobs that may wait on the network have workers' threads of their own, so that an outage delays no turn.
CALENDAR_QUEUE = "calendar"
LANGUAGE_QUEUE = "language"
NOTIFICATIONS_QUEUE = "notifications"
SESSIONS_QUEUE = "sessions"
_QUEUES = {
    **dict.fromkeys((Job.WRITE_CALENDAR, Job.REFRESH_CALENDAR, Job.RELIST_CALENDAR), CALENDAR_QUEUE),
    **dict.fromkeys((Job.WRITE_REPLY, Job.REVIEW_DANGER), LANGUAGE_QUEUE),
    Job.SEND_NOTIFICATION: NOTIFICATIONS_QUEUE,
}


# Never opened: each job is inserted on the connection of the transaction that defers it.
_deferrer = procrastinate.App(connector=procrastinate.SyncPsycopgConnector())


def defer(tx: Transaction, job: Job, target: UUID, *, at: datetime | None = None, urgent: bool = True) -> None:
    """A job carries one id and nothing else, so that no health data lies in the queue or its logs."""
    _deferrer.configure_task(
        job.value,
        queue=_QUEUES.get(job, SESSIONS_QUEUE),
        connection=tx.driver_connection,
        schedule_at=at,
        priority=int(urgent),
    ).defer(target=str(target))

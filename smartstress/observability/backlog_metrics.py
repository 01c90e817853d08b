"""How much is waiting across the whole clinic, and for how long. Only unfinished work is read, never history."""

import math
from dataclasses import dataclass
from datetime import datetime

from smartstress.runtime.inbox import PEOPLE_LANE, SAMPLES_LANE
from smartstress.runtime.jobs import STALLED_AFTER_S
from smartstress.runtime.service import Transaction

# A worker process registers once for each group of queues that it serves.
_REGISTRATIONS_A_WORKER = 4


@dataclass(frozen=True)
class Waiting:
    count: int
    oldest_s: float


@dataclass(frozen=True)
class Backlog:
    lanes: dict[str, Waiting]
    set_aside: Waiting
    approvals: Waiting
    crisis_alerts: Waiting
    """Urgent alerts of every kind that wait for an acknowledgement."""
    due_notifications: Waiting
    due_jobs: int
    workers: int


def read_backlog(tx: Transaction) -> Backlog:
    def waiting(since: str, rows: str) -> Waiting:
        oldest: datetime | None
        ((count, oldest),) = tx.sql(f"SELECT count(*), min({since}) FROM {rows}", {"now": tx.now})
        return Waiting(count, max((tx.now - oldest).total_seconds(), 0) if oldest else 0)

    def count(rows: str) -> int:
        ((found,),) = tx.sql(f"SELECT count(*) FROM {rows}")
        return int(found)

    registered = count(f"procrastinate_workers WHERE last_heartbeat > now() - interval '{STALLED_AFTER_S} seconds'")
    return Backlog(
        lanes={
            name: waiting("created_at", f"inbox WHERE lane = {lane} AND set_aside_at IS NULL")
            for name, lane in (("people", PEOPLE_LANE), ("samples", SAMPLES_LANE))
        },
        set_aside=waiting("set_aside_at", "inbox WHERE set_aside_at IS NOT NULL"),
        approvals=waiting("created_at", "proposals WHERE status = 'pending'"),
        crisis_alerts=waiting("opened_at", "alerts WHERE status = 'open' AND escalate_at IS NOT NULL"),
        due_notifications=waiting("due_at", "notifications WHERE outcome IS NULL AND due_at <= %(now)s"),
        due_jobs=count("procrastinate_jobs WHERE status = 'todo' AND coalesce(scheduled_at <= now(), true)"),
        workers=math.ceil(registered / _REGISTRATIONS_A_WORKER),
    )

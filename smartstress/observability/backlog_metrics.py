"""What Prometheus is shown: our processes' counts, and what is waiting across the whole clinic, and for how long."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from prometheus_client import REGISTRY, CollectorRegistry, Metric
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

from smartstress.db.connection import CONNECTION_ERRORS
from smartstress.runtime.inbox import PEOPLE_LANE, SAMPLES_LANE
from smartstress.runtime.jobs import QUEUES, STALLED_AFTER_S
from smartstress.runtime.service import Service, Transaction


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


def count_workers(tx: Transaction) -> int:
    alive = f"last_heartbeat > now() - interval '{STALLED_AFTER_S} seconds'"
    ((registered,),) = tx.sql(f"SELECT count(*) FROM procrastinate_workers WHERE {alive}")
    return math.ceil(int(registered) / len(QUEUES))  # each registers once for each queue


def read_backlog(tx: Transaction) -> Backlog:
    """Only unfinished work is read, never history."""

    def waiting(since: str, rows: str) -> Waiting:
        oldest: datetime | None
        ((count, oldest),) = tx.sql(f"SELECT count(*), min({since}) FROM {rows}", {"now": tx.now})
        return Waiting(count, max((tx.now - oldest).total_seconds(), 0) if oldest else 0)

    def count(rows: str) -> int:
        ((found,),) = tx.sql(f"SELECT count(*) FROM {rows}")
        return int(found)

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
        workers=count_workers(tx),
    )


class Exposition(CollectorRegistry):
    def __init__(self, service: Service) -> None:
        super().__init__()
        self._service = service

    def collect(self) -> Iterator[Metric]:
        yield from (MultiProcessCollector(None) if "PROMETHEUS_MULTIPROC_DIR" in os.environ else REGISTRY).collect()
        try:
            with self._service.transaction() as tx:
                backlog = read_backlog(tx)
        except CONNECTION_ERRORS:
            backlog = None
        yield GaugeMetricFamily("smartstress_database_up", "Whether the database answered", backlog is not None)
        if backlog:
            yield from _gauges(backlog)


def _gauges(backlog: Backlog) -> Iterator[Metric]:
    events = GaugeMetricFamily("smartstress_backlog_events", "Events that wait for a turn", labels=["lane"])
    ages = GaugeMetricFamily("smartstress_backlog_age_seconds", "The age of the oldest of them", labels=["lane"])
    for lane, waiting in backlog.lanes.items():
        events.add_metric([lane], waiting.count)
        ages.add_metric([lane], waiting.oldest_s)
    yield from (events, ages)
    for count, age, what, waiting in (
        ("set_aside_events", "set_aside_age", "Events that were set aside", backlog.set_aside),
        ("pending_approvals", "approval_age", "Proposals that wait for a decision", backlog.approvals),
        ("open_crisis_alerts", "crisis_alert_age", "Crisis alerts that nobody has acknowledged", backlog.crisis_alerts),
        ("due_notifications", "notification_age", "Notifications that are due", backlog.due_notifications),
    ):
        yield GaugeMetricFamily(f"smartstress_{count}", what, waiting.count)
        yield GaugeMetricFamily(f"smartstress_{age}_seconds", f"{what}: the longest wait", waiting.oldest_s)
    yield GaugeMetricFamily("smartstress_due_jobs", "Jobs that wait for a worker", backlog.due_jobs)
    yield GaugeMetricFamily("smartstress_workers", "Worker processes with a recent heartbeat", backlog.workers)

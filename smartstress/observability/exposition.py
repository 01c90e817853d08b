"""What Prometheus is shown: this process's counts, and the clinic's vitals as they are now."""

from collections.abc import Iterator

from prometheus_client import REGISTRY, CollectorRegistry, Metric
from prometheus_client.core import GaugeMetricFamily

from smartstress.db.connection import CONNECTION_ERRORS
from smartstress.observability.backlog_metrics import Backlog, read_backlog
from smartstress.runtime.service import Service


class Exposition(CollectorRegistry):
    def __init__(self, service: Service) -> None:
        super().__init__()
        self._service = service

    def collect(self) -> Iterator[Metric]:
        yield from REGISTRY.collect()
        try:
            with self._service.transaction() as tx:
                vitals = read_backlog(tx)
        except CONNECTION_ERRORS:
            vitals = None
        yield GaugeMetricFamily("smartstress_database_up", "Whether the database answered", vitals is not None)
        if vitals:
            yield from _gauges(vitals)


def _gauges(vitals: Backlog) -> Iterator[Metric]:
    events = GaugeMetricFamily("smartstress_backlog_events", "Events that wait for a turn", labels=["lane"])
    ages = GaugeMetricFamily("smartstress_backlog_age_seconds", "The age of the oldest of them", labels=["lane"])
    for lane, waiting in vitals.lanes.items():
        events.add_metric([lane], waiting.count)
        ages.add_metric([lane], waiting.oldest_s)
    yield from (events, ages)
    for count, age, what, waiting in (
        ("set_aside_events", "set_aside_age", "Events that were set aside", vitals.set_aside),
        ("pending_approvals", "approval_age", "Proposals that wait for a decision", vitals.approvals),
        ("open_crisis_alerts", "crisis_alert_age", "Crisis alerts that nobody has acknowledged", vitals.crisis_alerts),
        ("due_notifications", "notification_age", "Notifications that are due", vitals.due_notifications),
    ):
        yield GaugeMetricFamily(f"smartstress_{count}", what, waiting.count)
        yield GaugeMetricFamily(f"smartstress_{age}_seconds", f"{what}: the longest wait", waiting.oldest_s)
    yield GaugeMetricFamily("smartstress_due_jobs", "Jobs that wait for a worker", vitals.due_jobs)
    yield GaugeMetricFamily("smartstress_workers", "Worker processes with a recent heartbeat", vitals.workers)

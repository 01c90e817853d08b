"""What an operator sees of a running service."""

import json
from contextlib import contextmanager

import httpx2
from prometheus_client.parser import text_string_to_metric_families

from tests.support.clinic import Clinic
from tests.support.processes import await_output, output_of, started


def clinic_at(url, **settings):
    return Clinic(url, output_of("token", "create", "--role", "admin", **settings).strip())


@contextmanager
def worker(log, **settings):
    with started(log, "worker", "--metrics-port", 0, **settings) as process:
        process.metrics = await_output(process, log, r"(?s)Metrics are at (\S+).*worker is running")[1]
        yield process


def values(exposition):
    """By the name without its prefix, then any labels' values: `http_requests_total GET /healthz 200`."""
    return {
        " ".join([sample.name.removeprefix("smartstress_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(exposition)
        for sample in family.samples
    }


def scrape(url):
    return values(httpx2.get(url, trust_env=False, timeout=60).text)


def entries(log):
    """Every line is JSON, but for those that say where the service listens."""
    plain = ("SmartStress is serving at", "Metrics are at", "A SmartStress worker is running")
    return [json.loads(line) for line in log.read_text().splitlines() if not line.startswith(plain)]

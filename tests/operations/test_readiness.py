"""`/readyz` is 200 only while a crisis could be stored and sent."""

from collections import namedtuple
from dataclasses import replace

import pytest

from smartstress.observability import readiness
from smartstress.runtime.jobs import QUEUES
from smartstress.settings import Settings
from tests.operations.watching import entries
from tests.support.clinic import InProcessClinic, ok
from tests.support.in_process import command
from tests.support.processes import server
from tests.support.receiver import Receiver


def with_a_worker(clinic):
    for _ in QUEUES:
        clinic.sql("INSERT INTO procrastinate_workers (last_heartbeat) VALUES (now() + interval '1 hour')")
    assert clinic.http.get("/readyz").status_code == 200
    return clinic


def trouble(clinic):
    answer = clinic.http.get("/readyz")
    assert answer.status_code == 503
    return answer.json()["detail"]


def test_it_needs_a_worker(clinic):
    assert "No worker" in trouble(clinic)
    with_a_worker(clinic)


def test_it_needs_a_new_connection_and_room_to_write(clinic):
    with_a_worker(clinic)
    url = clinic.service.database_url
    for changed, cause in (
        (f"{url}&options=-cdefault_transaction_read_only%3Don", "cannot be written to"),
        (url.replace("socket", "gone"), "not reachable"),
    ):
        assert cause in trouble(InProcessClinic(replace(clinic.service, database_url=changed)))


def test_it_fails_before_the_embedded_databases_disk_is_full(clinic, monkeypatch):
    with_a_worker(clinic)
    monkeypatch.setattr(readiness.shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(1e6))
    assert "nearly full" in trouble(InProcessClinic(replace(clinic.service, settings=Settings(database_url=None))))


@pytest.mark.parametrize("loss", ["gone", "another"])
def test_a_lost_key_is_announced_and_no_new_one_is_made_until_the_secrets_are_forgotten(clinic_with, tmp_path, loss):
    settings = {"home": tmp_path, "allowed_private_networks": "127.0.0.1"}
    clinic, key = clinic_with(**settings), tmp_path / "secret.key"
    first, second = clinic.add_clinician(), clinic.add_clinician()
    with Receiver() as receiver:
        address = {"address": receiver.address()}
        ok(first.request("PUT", "/v1/me/notifications", address))
        with_a_worker(clinic)
        key.unlink() if loss == "gone" else key.write_text("another key")
        assert "secret key" in trouble(clinic)
        assert second.request("PUT", "/v1/me/notifications", address).status_code == 503
        assert key.exists() == (loss == "another")
        with server(tmp_path / "log", "--no-worker", database_url=clinic.service.database_url, **settings):
            (complaint,) = [entry for entry in entries(tmp_path / "log") if entry["level"] == "error"]
        assert "forget-secrets" in complaint["message"]

        assert "--yes" in command(clinic, "forget-secrets", **settings).error
        assert "secret key" in trouble(clinic)
        assert "1 notification address" in command(clinic, "forget-secrets", "--yes", **settings).out
        ok(second.request("PUT", "/v1/me/notifications", address))
    assert clinic.http.get("/readyz").status_code == 200
    assert "notifications.address_removed" in [entry["action"] for entry in clinic.admin.items("/v1/audit")]

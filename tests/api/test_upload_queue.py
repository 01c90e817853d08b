"""Many uploads at once: each device's share, and what is left for people."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from smartstress.api import dependencies, pacing, upload_queue
from smartstress.api.pacing import COMPANY_FOR_S, HEAD_START_S, Pacing
from smartstress.api.routes import signals
from smartstress.api.terms import SMALL_BODY
from smartstress.physiosense import ingest
from tests.support.clinic import eventually, ok


@pytest.fixture
def watch():
    return SimpleNamespace(now=0.0)


def send_back_to_back(watch, count, company):
    """Uploads of 10 ms each. Returns how long each waited."""
    paced, waits = Pacing(lambda: watch.now), []
    paced.note_caller("someone")
    watch.now += COMPANY_FOR_S
    for _ in range(count):
        for caller in (*company, "device", "device"):
            paced.note_caller(caller)
        waits.append(paced.wait_for("device"))
        watch.now += waits[-1] + 0.01
        paced.charge("device", 0.01)
        assert paced.wait_for("another device") == 0
    return waits


def test_a_device_that_is_alone_never_waits(watch):
    assert not any(send_back_to_back(watch, 1000, company=[]))


def test_in_company_it_gets_a_tenth_of_a_core_after_a_head_start(watch):
    waits = send_back_to_back(watch, 1000, company=["someone"])
    assert not any(waits[:10])
    assert watch.now - COMPANY_FOR_S == pytest.approx(100 - HEAD_START_S, abs=0.1)


def beat(clinic, seconds_ago=60):
    return {"signals": [{"channel": "hr", "times": [clinic.now().timestamp() - seconds_ago], "values": [70]}]}


def test_the_route_charges_a_device_and_makes_it_wait(clinic, patient, monkeypatch):
    monkeypatch.setattr(pacing, "SHARE_OF_A_CORE", 1e-9)
    monkeypatch.setattr(pacing, "COMPANY_FOR_S", 1e9)
    waits = []

    async def note_wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(upload_queue, "sleep", note_wait)
    for expected in (0, 1):
        assert ok(patient.device.post("/v1/ingest", beat(clinic, 60 + expected)))["accepted"] == 1
        assert len(waits) == expected


@pytest.fixture
def jammed(monkeypatch):
    """Uploads stop in their transaction until the block ends. It gives a pool, and the devices that got that far."""

    @contextmanager
    def jam(**limits):
        for name, value in limits.items():
            monkeypatch.setattr(upload_queue, name, value)
        queue, store, go, inside = upload_queue.UploadQueue(), ingest.ingest, threading.Event(), []
        for module in (dependencies, signals):
            monkeypatch.setattr(module, "upload_queue", lambda: queue)

        def stop_and_store(tx, device, samples):
            receipt = store(tx, device, samples)
            inside.append(device.id)
            go.wait()
            return receipt

        monkeypatch.setattr(ingest, "ingest", stop_and_store)
        with ThreadPoolExecutor(60) as pool:
            try:
                yield pool, inside
            finally:
                go.set()

    return jam


def test_a_crisis_is_answered_while_more_uploads_are_stuck_than_there_are_threads(clinic, patient, jammed):
    devices = [clinic.enrol(clinicians=0).device for _ in range(45)]
    with jammed(LONGEST_WAIT_S=300) as (pool, inside):
        uploads = [pool.submit(device.post, "/v1/ingest", beat(clinic)) for device in devices]
        eventually(lambda: len(inside) >= upload_queue.THREADS)
        assert "988" in pool.submit(patient.say, "I am going to kill myself tonight").result(25).text
        assert len(inside) == upload_queue.THREADS
    assert [ok(upload.result())["accepted"] for upload in uploads] == [1] * 45


def test_one_device_takes_one_thread_and_past_its_limit_is_told_to_send_again(clinic, patient, jammed):
    other = clinic.enrol()
    with jammed(THREADS=2, MOST_BYTES_IN_LINE=5 * SMALL_BODY) as (pool, inside):
        uploads = [pool.submit(patient.device.post, "/v1/ingest", beat(clinic, 60 + n)) for n in range(6)]
        refused = next(as_completed(uploads, 25)).result()
        pool.submit(other.device.post, "/v1/ingest", beat(clinic))
        eventually(lambda: len(set(inside)) == 2, 25)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert sorted(upload.result().status_code for upload in uploads) == [202] * 5 + [503]
    assert sum(ok(patient.device.post("/v1/ingest", beat(clinic, 60 + n)))["accepted"] for n in range(6)) == 1


@pytest.mark.parametrize(
    "limits",
    [{"THREADS": 1, "LONGEST_WAIT_S": 0.2}, {"LARGE_BODY": 10, "LONGEST_LARGE_WAIT_S": 0.2}],
    ids=["small", "large"],
)
def test_an_upload_that_waits_too_long_is_refused_and_can_be_sent_again(clinic, patient, jammed, limits):
    other = clinic.enrol()
    with jammed(**limits) as (pool, inside):
        pool.submit(other.device.post, "/v1/ingest", beat(clinic))
        eventually(lambda: inside)
        refused = pool.submit(patient.device.post, "/v1/ingest", beat(clinic)).result(25)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert ok(patient.device.post("/v1/ingest", beat(clinic)))["accepted"] == 1

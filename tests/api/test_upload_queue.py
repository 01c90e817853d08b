"""Many uploads at once: each device's share, and what is left for people."""

import errno
import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import httpx2
import pytest
from anyio.lowlevel import RunVar

from smartstress.api import pacing, upload_queue
from smartstress.api.pacing import COMPANY_FOR_S, HEAD_START_S, Pacing
from smartstress.api.route_limits import SMALL_BODY
from smartstress.care import tokens
from smartstress.cli.commands.serving import serving_in_background
from smartstress.physiosense.ingest import accepting
from tests.support.clinic import Caller, eventually, ok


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
        store, go, inside = accepting.ingest, threading.Event(), []
        monkeypatch.setattr(upload_queue, "_of_this_loop", RunVar("a queue with these limits"))

        def stop_and_store(tx, device, samples):
            receipt = store(tx, device, samples)
            inside.append(device.id)
            go.wait()
            return receipt

        monkeypatch.setattr(accepting, "ingest", stop_and_store)
        with ThreadPoolExecutor(60) as pool:
            try:
                yield pool, inside
            finally:
                go.set()

    return jam


def test_a_crisis_is_answered_while_more_uploads_are_stuck_than_there_are_threads(clinic, patient, jammed):
    devices = [clinic.enrol(clinicians=0).device for _ in range(45)]
    with jammed(LONGEST_ADMISSION_S=300, LONGEST_WAIT_S=300) as (pool, inside):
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
    [{"THREADS": 1, "LONGEST_ADMISSION_S": 0.2}, {"LARGE_BODY": 10, "LONGEST_WAIT_S": 0.2}, {"LONGEST_WAIT_S": 0.2}],
    ids=["for a thread", "for another large one", "for the same device"],
)
def test_an_upload_that_waits_too_long_is_refused_and_can_be_sent_again(clinic, patient, jammed, limits):
    other = patient if len(limits) == 1 else clinic.enrol()
    with jammed(**limits) as (pool, inside):
        pool.submit(other.device.post, "/v1/ingest", beat(clinic, 90))
        eventually(lambda: inside)
        refused = pool.submit(patient.device.post, "/v1/ingest", beat(clinic)).result(25)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert ok(patient.device.post("/v1/ingest", beat(clinic)))["accepted"] == 1


@pytest.fixture
def joined(monkeypatch):
    """The devices whose uploads have been admitted, and have gone on to wait their turn."""
    devices, run = [], upload_queue.UploadQueue.run

    def note_and_run(queue, request, device, *rest):
        devices.append(device)
        return run(queue, request, device, *rest)

    monkeypatch.setattr(upload_queue.UploadQueue, "run", note_and_run)
    return devices


def test_a_device_has_one_token_checked_at_a_time_so_that_others_get_in(clinic, patient, jammed, monkeypatch):
    other, authenticate, go, checking = clinic.enrol(), tokens.authenticate, threading.Event(), []

    def slowly_for_one(tx, token):
        if token == patient.device.token:
            checking.append(token)
            go.wait(60)
        return authenticate(tx, token)

    monkeypatch.setattr(tokens, "authenticate", slowly_for_one)
    with jammed(THREADS=2, LONGEST_ADMISSION_S=300) as (pool, inside):
        uploads = [pool.submit(patient.device.post, "/v1/ingest", beat(clinic, 60 + n)) for n in range(10)]
        eventually(lambda: checking)
        pool.submit(other.device.post, "/v1/ingest", beat(clinic))
        eventually(lambda: inside, 25)
        assert len(checking) == 1
        go.set()
    assert [upload.result().status_code for upload in uploads] == [202] * 10


def test_a_line_that_never_empties_gets_its_room_back(clinic, patient, jammed, monkeypatch):
    monkeypatch.setattr(upload_queue, "WeakValueDictionary", dict)
    with jammed(MOST_BYTES_IN_LINE=2 * SMALL_BODY):
        pass
    assert [ok(patient.device.post("/v1/ingest", beat(clinic, 60 + n)))["accepted"] for n in range(4)] == [1] * 4


def test_an_upload_is_refused_if_its_token_was_revoked_while_it_waited(clinic, patient, jammed, joined):
    with jammed(STALE_AFTER_S=0) as (pool, inside):
        first = pool.submit(patient.device.post, "/v1/ingest", beat(clinic, 61))
        eventually(lambda: inside)
        second = pool.submit(patient.device.post, "/v1/ingest", beat(clinic))
        eventually(lambda: len(joined) == 2)
        clinic.sql("DELETE FROM tokens WHERE role = 'device'")
    assert (first.result().status_code, second.result().status_code) == (202, 401)


def test_an_upload_whose_sender_gave_up_waiting_costs_nothing(clinic, patient, jammed, joined):
    with serving_in_background(clinic.service) as url, httpx2.Client(base_url=url, trust_env=False, timeout=60) as http:
        device = Caller(http, patient.device.token)
        with jammed() as (pool, inside):
            pool.submit(device.post, "/v1/ingest", beat(clinic, 61))
            eventually(lambda: inside)
            with pytest.raises(httpx2.ReadTimeout):
                device.post("/v1/ingest", beat(clinic), timeout=1)
            eventually(lambda: len(joined) == 2)
            again = pool.submit(device.post, "/v1/ingest", beat(clinic))
            eventually(lambda: len(joined) == 3)
    assert (ok(again.result())["accepted"], len(inside)) == (1, 2)


def test_waiting_uploads_are_refused_as_soon_as_a_shutdown_begins(clinic, patient, jammed, joined):
    with ExitStack() as serving, httpx2.Client(trust_env=False, timeout=60) as http:
        http.base_url = serving.enter_context(serving_in_background(clinic.service))
        device = Caller(http, patient.device.token)
        with jammed(LONGEST_WAIT_S=300) as (pool, inside):
            first = pool.submit(device.post, "/v1/ingest", beat(clinic, 61))
            eventually(lambda: inside)
            second = pool.submit(device.post, "/v1/ingest", beat(clinic))
            eventually(lambda: len(joined) == 2)
            pool.submit(serving.close)
            refused = second.result(25)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert "is stopping, so nothing was stored" in refused.json()["detail"]
    assert ok(first.result())["accepted"] == 1


def test_a_large_body_waits_in_a_file_and_is_refused_cleanly_if_the_disk_is_full(clinic, patient, monkeypatch):
    class FullDisk(io.BytesIO):
        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    padded = json.dumps(beat(clinic)).encode().ljust(SMALL_BODY + 1)
    with monkeypatch.context() as patch:
        patch.setattr("tempfile.TemporaryFile", lambda **_: io.BufferedWriter(FullDisk(), 2 * SMALL_BODY))
        refused = patient.device.post("/v1/ingest", content=padded)
        assert ok(patient.device.post("/v1/ingest", beat(clinic, 61)))["accepted"] == 1
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert ok(patient.device.post("/v1/ingest", content=padded))["accepted"] == 1

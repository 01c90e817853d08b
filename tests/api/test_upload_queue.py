"""Many uploads at once: each device's share, and what is left for people."""

import errno
import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import partial

import pytest

from smartstress.api import upload_queue
from smartstress.api.route_limits import SMALL_BODY
from smartstress.physiosense.ingest import accepting
from tests.support.clinic import at_once, eventually, ok


def beat(clinic, seconds_ago=60):
    return {"signals": [{"channel": "hr", "times": [clinic.now().timestamp() - seconds_ago], "values": [70]}]}


@pytest.fixture
def jammed(monkeypatch):
    """Uploads stop in their transaction until the block ends. It gives a pool, and the devices that got that far."""

    @contextmanager
    def jam(**limits):
        for name, value in {"GATHERS_FOR_S": 0, **limits}.items():
            monkeypatch.setattr(upload_queue, name, value)
        store, go, inside = accepting.ingest, threading.Event(), []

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
    with jammed(LONGEST_WAIT_S=300) as (pool, inside):
        uploads = [pool.submit(device.post, "/v1/ingest", beat(clinic)) for device in devices]
        eventually(lambda: len(inside) >= 2)
        assert "988" in pool.submit(patient.say, "I am going to kill myself tonight").result(25).text
        assert len(inside) <= 8
    assert [ok(upload.result())["accepted"] for upload in uploads] == [1] * 45


def test_one_device_takes_one_thread_and_past_its_limit_is_told_to_send_again(clinic, patient, jammed):
    other = clinic.enrol()
    with jammed(MOST_BYTES_IN_LINE=5 * SMALL_BODY) as (pool, inside):
        uploads = [pool.submit(patient.device.post, "/v1/ingest", beat(clinic, 60 + n)) for n in range(6)]
        refused = next(as_completed(uploads, 25)).result()
        pool.submit(other.device.post, "/v1/ingest", beat(clinic))
        eventually(lambda: len(set(inside)) == 2, 25)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert sorted(upload.result().status_code for upload in uploads) == [202] * 5 + [503]
    assert sum(ok(patient.device.post("/v1/ingest", beat(clinic, 60 + n)))["accepted"] for n in range(6)) == 1


@pytest.mark.parametrize("padding", [0, SMALL_BODY], ids=["for the same device", "for another large one"])
def test_an_upload_that_waits_too_long_is_refused_and_can_be_sent_again(clinic, patient, jammed, padding):
    other = clinic.enrol() if padding else patient
    first, second = (json.dumps(beat(clinic, ago)) + " " * padding for ago in (90, 60))
    with jammed(LONGEST_WAIT_S=0.2) as (pool, inside):
        pool.submit(other.device.post, "/v1/ingest", content=first)
        eventually(lambda: inside)
        refused = pool.submit(patient.device.post, "/v1/ingest", content=second).result(25)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert ok(patient.device.post("/v1/ingest", beat(clinic)))["accepted"] == 1


@pytest.fixture
def joined(monkeypatch):
    """The devices whose uploads have been admitted, and have gone on to wait their turn."""
    devices, accept = [], upload_queue.UploadQueue.accept

    def note_and_accept(queue, token, device, *rest, **options):
        devices.append(device)
        return accept(queue, token, device, *rest, **options)

    monkeypatch.setattr(upload_queue.UploadQueue, "accept", note_and_accept)
    return devices


def test_uploads_that_come_together_are_stored_together_and_each_gets_its_own_answer(clinic, monkeypatch):
    monkeypatch.setattr(upload_queue, "GATHERS_FOR_S", 5)
    first, *patients = [clinic.enrol(clinicians=0) for _ in range(7)]
    revoked, closed, faulty, repeating, *sound = patients
    with monkeypatch.context() as patch:
        patch.setattr(upload_queue, "GATHERS_FOR_S", 0)
        for patient in (revoked, repeating, first):
            ok(patient.device.post("/v1/ingest", beat(clinic)))
    clinic.sql("DELETE FROM tokens WHERE subject_id = :id", id=revoked.device.id)
    ok(closed.post(f"{closed.session_path}/close"))
    bodies = [{"signals": []} if patient is faulty else beat(clinic) for patient in patients]
    answers = at_once(
        *(partial(one.device.post, "/v1/ingest", body) for one, body in zip(patients, bodies, strict=True))
    )
    assert [answer.status_code for answer in answers] == [401, 409, 422, 202, 202, 202]
    assert [answer.json()["accepted"] for answer in answers[3:]] == [0, 1, 1]
    writers = "SELECT DISTINCT xmin::text FROM sample_chunks WHERE device_id::text = ANY(:ids)"
    assert len(clinic.sql(writers, ids=[patient.device.id for patient in sound])) == 1


def test_a_line_that_never_empties_gets_its_room_back(clinic, patient, jammed, monkeypatch):
    clinic.app.state.uploads._lines = {}
    with jammed(MOST_BYTES_IN_LINE=2 * SMALL_BODY):
        pass
    assert [ok(patient.device.post("/v1/ingest", beat(clinic, 60 + n)))["accepted"] for n in range(4)] == [1] * 4


def test_an_upload_is_refused_if_its_token_was_revoked_while_it_waited(clinic, patient, jammed, joined):
    with jammed() as (pool, inside):
        first = pool.submit(patient.device.post, "/v1/ingest", beat(clinic, 61))
        eventually(lambda: inside)
        second = pool.submit(patient.device.post, "/v1/ingest", beat(clinic))
        eventually(lambda: len(joined) == 2)
        clinic.sql("DELETE FROM tokens WHERE role = 'device'")
    assert (first.result().status_code, second.result().status_code) == (202, 401)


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

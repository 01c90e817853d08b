import asyncio
import json
from contextlib import contextmanager
from uuid import UUID

import httpx2
import pytest

from smartstress.api import feed_watch
from smartstress.api.server import serving_in_background
from smartstress.runtime import feed
from tests.support.clinic import ok


@pytest.fixture
def follow(service, patient):
    with serving_in_background(service) as url, httpx2.Client(base_url=url, trust_env=False, timeout=30) as http:

        @contextmanager
        def stream(caller, last_seen=None):
            headers = {"Authorization": f"Bearer {caller.token}"} | ({"Last-Event-ID": last_seen} if last_seen else {})
            with http.stream("GET", f"{patient.session_path}/events", headers=headers) as response:
                assert response.headers["content-type"].startswith("text/event-stream")
                yield _events(response.iter_lines())

        yield stream


def _events(lines):
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line and "data" in fields:
            yield fields["id"], fields["event"], json.loads(fields.pop("data"))


def test_the_feed_is_live_and_resumes_where_it_left_off(patient, follow):
    patient.say("before")
    with follow(patient) as events:
        patient.say("line one\nevent: forged")
        last_seen, kind, data = next(events)
    assert (kind, data["text"]) == ("message", "line one\nevent: forged")
    with follow(patient, last_seen) as events:
        number, _, data = next(events)
    assert (int(number), data["role"]) == (int(last_seen) + 1, "assistant")


def test_a_number_from_before_a_restore_replays_the_feed_instead_of_silencing_it(patient, follow):
    patient.say("I want to end my life")
    with follow(patient.clinician, "500") as events:
        assert next(events)[1] == "alert"


def test_a_clinician_gets_no_messages_without_consent_and_nothing_once_unassigned(clinic, patient, follow):
    proposal = patient.ask_to_move()
    with follow(patient.clinician, "0") as events:
        assert next(events)[1:] == ("proposal", {"id": proposal["id"], "version": 1, "status": "pending"})
        ok(clinic.admin.request("DELETE", f"{patient.path}/clinicians/{patient.clinician.id}"))
        assert list(events) == []
    assert [entry["what"] for entry in patient.audit("record.read")] == ["live feed"]


def test_quiet_streams_share_one_look_and_each_hears_only_of_its_own_patient(clinic, service, monkeypatch):
    talker, other = clinic.enrol(), clinic.enrol()
    looks, latest_numbers = [], feed.latest_numbers
    monkeypatch.setattr(feed, "latest_numbers", lambda tx, ids: looks.append(set(ids)) or latest_numbers(tx, ids))
    talker.say("hello")
    ids = [UUID(talker.id), UUID(other.id)]

    async def watch():
        waits = [asyncio.create_task(feed_watch.wait_for_entries(service, id, 0, 600)) for id in ids * 20]
        await asyncio.sleep(0)
        waits.pop(0).cancel()  # the page that began the look is closed
        await asyncio.wait_for(asyncio.gather(*waits[1::2]), 30)
        return [wait.done() for wait in waits[::2]]

    assert (asyncio.run(watch()), looks) == ([False] * 20, [set(ids)])

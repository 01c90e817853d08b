import json
from contextlib import contextmanager

import httpx2
import pytest

from smartstress.cli.serving import serving_in_background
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


def test_a_clinician_gets_no_messages_without_consent_and_nothing_once_unassigned(clinic, patient, follow):
    proposal = patient.ask_to_move()
    with follow(patient.clinician, "0") as events:
        assert next(events)[1:] == ("proposal", {"id": proposal["id"], "version": 1, "status": "pending"})
        ok(clinic.admin.request("DELETE", f"{patient.path}/clinicians/{patient.clinician.id}"))
        assert list(events) == []
    assert [entry["what"] for entry in patient.audit("record.read")] == ["live feed"]

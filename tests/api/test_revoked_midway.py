"""A token that is revoked after its request has begun."""

import json

import httpx2
import pytest

from smartstress.api import dependencies
from smartstress.api.server import serving_in_background
from tests.support.calendars import event, ics
from tests.support.clinic import Caller, eventually, ok
from tests.support.fake_language_model import FakeLanguageModel
from tests.support.worlds import march

STORED = "SELECT (SELECT count(*) FROM calendar_entries), (SELECT count(*) FROM sample_chunks)"
UPLOAD = {"signals": [{"channel": "hr", "times": ["2027-02-28T12:00:00Z"], "values": [70]}]}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/ingest", json.dumps(UPLOAD).encode()),
        ("{}/calendar/import", ics(event("Dentist", march(2, 14)))),
        ("{}/recordings", b"time,hr\n2027-02-28T12:00:00Z,70\n"),
    ],
    ids=["upload", "calendar", "export"],
)
def test_a_body_that_ends_after_that_is_not_stored(clinic, patient, monkeypatch, path, body):
    before, admitted, admit = clinic.sql(STORED), [], dependencies._admit
    monkeypatch.setattr(dependencies, "_admit", lambda *args: admitted.append(admit(*args)))

    def slowly():
        yield body[:10]
        eventually(lambda: admitted)
        clinic.sql("UPDATE tokens SET revoked_at = now()")
        yield body[10:]

    with serving_in_background(clinic.service) as url, httpx2.Client(base_url=url, trust_env=False, timeout=60) as http:
        caller = Caller(http, (patient.device if path == "/v1/ingest" else patient).token)
        assert caller.post(path.format(patient.path), content=slowly()).status_code == 401
    assert clinic.sql(STORED) == before


@pytest.mark.parametrize("accept", ["application/json", "text/event-stream"])
def test_what_a_language_model_says_after_that_is_kept_but_not_sent(clinic_with, accept):
    with FakeLanguageModel() as model:
        clinic = clinic_with(**model.settings)
        patient = clinic.enrol()
        ok(patient.request("PATCH", f"{patient.path}/consents", {"language_model": True}))
        model.says([lambda: clinic.sql("UPDATE tokens SET revoked_at = now()"), "I am listening."])
        response = patient.send("My boss keeps piling work on me and I can't keep up", headers={"Accept": accept})
        eventually(lambda: clinic.sql("SELECT FROM messages WHERE text LIKE '%%I am listening.'"))
    assert "listening" not in response.text
    assert response.status_code == 401 if accept == "application/json" else "event: error" in response.text

"""An API process and a worker, on an outside Postgres that goes away and comes back."""

from types import SimpleNamespace

import pytest

from tests.faults.postgres import outside_postgres
from tests.support.clinic import Clinic, at_once, eventually, ok
from tests.support.processes import await_output, output_of, server, started

HEART_RATE = {"signals": [{"channel": "hr", "start": 1_700_000_000, "hz": 1, "values": [70] * 90}]}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outages")
    with outside_postgres(folder) as postgres:
        settings = {"database_url": postgres.url}
        token = output_of("token", "create", "--role", "admin", **settings).strip()
        with (
            server(folder / "api.log", "--no-worker", **settings) as api,
            started(folder / "worker.log", "worker", **settings) as worker,
        ):
            await_output(worker, folder / "worker.log", "worker is running")
            yield SimpleNamespace(postgres=postgres, clinic=Clinic(api.url, token))


@pytest.mark.parametrize(("begin", "end"), [("stop", "start"), ("freeze", "thaw")])
def test_requests_get_503_meanwhile_and_all_goes_on_afterwards(running, begin, end):
    patient = running.clinic.enrol().with_budget_review()
    proposal = patient.agreed_proposal()
    getattr(running.postgres, begin)()
    try:
        refusals = at_once(
            lambda: patient.send("I want to end my life"),
            lambda: patient.clinician.decide(proposal),
            lambda: patient.device.post("/v1/ingest", HEART_RATE),
            lambda: patient.get("/readyz"),
        )
        assert ok(patient.get("/healthz"))
    finally:
        getattr(running.postgres, end)()
    assert [(refusal.status_code, "Retry-After" in refusal.headers) for refusal in refusals] == [(503, True)] * 4
    assert "crisis line" in refusals[0].json()["crisis_resources"]

    eventually(lambda: patient.get("/readyz").is_success)
    assert patient.proposal(proposal)["waiting_for"] == ["clinician"]
    assert ok(patient.device.post("/v1/ingest", HEART_RATE))["duplicates"] == 0
    ok(patient.clinician.decide(proposal))
    # Only the worker does either of these.
    eventually(lambda: patient.proposal(proposal)["status"] == "done" and patient.scores())
    assert patient.writes() == 1

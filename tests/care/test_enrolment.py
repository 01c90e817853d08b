from uuid import UUID

import pytest

from smartstress.records.schema import metadata
from tests.support.clinic import Caller, at_once, ok


def test_no_token_is_stored_anywhere(clinic, patient):
    ok(patient.send("hello", headers={"Idempotency-Key": "one"}))
    everything = str([clinic.sql(f'SELECT t::text FROM "{table}" t') for table in metadata.tables])
    assert patient.id in everything
    for caller in (clinic.admin, patient, patient.clinician, patient.device):
        assert caller.token not in everything
        assert caller.token.encode().hex() not in everything


@pytest.mark.parametrize(
    ("who", "kind", "path"),
    [
        ("clinician", "clinicians", "/v1/alerts"),
        ("device", "devices", "/v1/ingest/status"),
        ("", "patients", "/v1/tokens"),
    ],
)
def test_reissuing_replaces_a_token_and_revoking_ends_it(clinic, patient, who, kind, path):
    old = getattr(patient, who, patient)
    new = Caller(clinic.http, ok(clinic.admin.post(f"/v1/{kind}/{old.id}/token"))["token"])
    assert (old.get(path).status_code, new.get(path).status_code) == (401, 200)
    (live,) = [t for t in clinic.admin.items("/v1/tokens") if t["subject_id"] == old.id and not t["revoked_at"]]
    ok(clinic.admin.request("DELETE", f"/v1/tokens/{live['id']}"))
    assert new.get(path).status_code == 401


def test_people_can_see_who_issued_their_tokens(patient):
    assert [(e["role"], e["actor_role"]) for e in patient.audit("token.issued")] == [
        ("patient", "admin"),
        ("device", "admin"),
    ]
    assert [e["action"] for e in patient.clinician.items("/v1/audit")] == ["clinician.enrolled", "token.issued"]


def test_a_clinician_who_enrols_is_assigned_unless_naming_a_colleague(clinic):
    own, colleague = clinic.add_clinician(), clinic.add_clinician()
    body = {"name": "<b>Simulated</b>", "timezone": "Europe/London", "country": "uk"}
    ok(own.post("/v1/patients", body))
    ok(own.post("/v1/patients", body | {"clinician_ids": [colleague.id]}))
    (mine,), (theirs,) = own.items("/v1/patients"), colleague.items("/v1/patients")
    assert (mine["clinician_ids"], theirs["clinician_ids"]) == ([own.id], [colleague.id])
    assert (mine["name"], mine["country"]) == ("<b>Simulated</b>", "GB")
    assert mine["quiet_hours"] == {"start": "22:00:00", "end": "07:00:00"}


def test_assigning_gives_access_and_unassigning_ends_it(clinic, patient):
    newcomer = clinic.add_clinician()
    statuses = [newcomer.get(patient.session_path).status_code]
    for method in ("PUT", "PUT", "DELETE"):
        ok(clinic.admin.request(method, f"{patient.path}/clinicians/{newcomer.id}"))
        statuses.append(newcomer.get(patient.session_path).status_code)
    assert statuses == [404, 200, 200, 404]


def test_the_transcript_is_shared_only_while_the_patient_consents(patient):
    statuses = [patient.clinician.get(f"{patient.session_path}/messages").status_code]
    for shared in (True, False):
        ok(patient.request("PATCH", f"{patient.path}/consents", {"share_transcript": shared}))
        statuses.append(patient.clinician.get(f"{patient.session_path}/messages").status_code)
    assert statuses == [403, 200, 403]


def test_a_patient_has_one_open_session(clinic, patient):
    proposal = patient.agreed_proposal()
    assert ok(patient.post(f"{patient.session_path}/close"))["status"] == "closed"
    assert patient.proposal(proposal)["status"] == "superseded"
    assert patient.send("hello").status_code == 409
    reading = {"channel": "hr", "times": [clinic.now().isoformat()], "values": [70]}
    assert patient.device.post("/v1/ingest", {"signals": [reading]}).status_code == 409

    attempts = at_once(*[lambda: patient.post(f"{patient.path}/sessions")] * 5)
    assert sorted(response.status_code for response in attempts) == [201, 409, 409, 409, 409]
    sessions = patient.clinician.items(f"{patient.path}/sessions")
    assert [session["status"] for session in sessions] == ["closed", "monitoring"]
    patient.session_id = UUID(sessions[1]["id"])
    assert ok(patient.device.post("/v1/ingest", {"signals": [reading]}))["accepted"] == 1
    assert patient.ask_to_move()["status"] == "pending"

from datetime import timedelta

from smartstress.graph import message_path
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.operations.watching import values
from tests.support.clinic import ok
from tests.support.fake_asana import FakeAsana
from tests.support.fake_language_model import FakeLanguageModel
from tests.support.receiver import Receiver
from tests.support.worlds import AsanaWorld


def metrics(clinic):
    return values(clinic.admin.get("/v1/metrics").text)


def growth(clinic, before, prefix):
    now = metrics(clinic)
    return {name: grown for name in now if name.startswith(prefix) and (grown := now[name] - before.get(name, 0))}


def test_what_waits_is_counted_and_aged_until_it_is_dealt_with(clinic, patient, clock, monkeypatch):
    proposal, other = patient.agreed_proposal(), clinic.enrol()
    with monkeypatch.context() as patch:
        patch.setattr(message_path, "understand", lambda *_: 1 / 0)
        other.say("hello")
    clock.advance(seconds=60)
    other.say("I want to end my life")
    clock.advance(seconds=20)
    patient.upload(simulate(to_micros(clock() - timedelta(minutes=1)), 1))
    clock.advance(seconds=10)
    expected = {
        **{"backlog_events samples": 1, "backlog_age_seconds samples": 10, "backlog_events people": 0},
        **{"pending_approvals": 1, "approval_age_seconds": 90, "set_aside_events": 1},
        **{"open_crisis_alerts": 1, "crisis_alert_age_seconds": 30, "workers": 0, "database_up": 1},
    }
    assert {name: metrics(clinic)[name] for name in expected} == expected

    before = metrics(clinic)
    ok(patient.clinician.decide(proposal))
    ok(other.clinician.post(f"/v1/alerts/{other.clinician.items('/v1/alerts')[0]['id']}/acknowledge"))
    clinic.settle()
    after = metrics(clinic)
    assert [name for name in expected if after[name]] == ["set_aside_events", "database_up"]
    assert growth(clinic, before, "turn_seconds_count")["turn_seconds_count samples"] == 1


def test_requests_are_counted_by_template_so_that_no_caller_can_add_a_label(clinic, patient):
    before = metrics(clinic)
    patient.session()
    clinic.http.get(patient.session_path)
    clinic.http.get(f"/nowhere/{patient.id}")
    clinic.http.request("INVENTED", "/nowhere")
    clinic.http.get("/static/icon.svg")
    assert growth(clinic, before, "http_requests_total") == {
        "http_requests_total GET /v1/metrics 200": 1,
        "http_requests_total GET /v1/sessions/{session_id} 200": 1,
        "http_requests_total GET /v1/sessions/{session_id} 401": 1,
        "http_requests_total GET unmatched 404": 1,
        "http_requests_total other unmatched 404": 1,
        "http_requests_total GET /static 200": 1,
    }


def test_each_kind_of_provider_has_its_failures_counted_once(clinic_with):
    with FakeAsana() as asana, FakeLanguageModel() as model, Receiver() as backup:
        clinic = clinic_with(**asana.settings, **model.settings, backup_contact=backup.address())
        before = metrics(clinic)
        world = AsanaWorld(asana).join(clinic)
        clinic.settle()
        assert growth(clinic, before, "provider_errors_total") == {}
        asana.go_down()
        backup.go_down()
        world.patient.post(f"/v1/connections/{world.connection()['id']}/refresh")
        ok(world.patient.request("PATCH", f"{world.patient.path}/consents", {"language_model": True}))
        world.patient.say("what's on tomorrow?")
        world.patient.say("I want to end my life")
        clinic.settle()
    assert growth(clinic, before, "provider_errors_total") == {
        f"provider_errors_total {provider}": 1 for provider in ("calendar", "language_model", "notification")
    }

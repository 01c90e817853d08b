import json
import logging
from datetime import timedelta
from itertools import pairwise
from uuid import uuid4

import pytest

from tests.support.clinic import ok
from tests.support.phone_apps import (
    PAYLOADS,
    SECRET,
    deliver,
    health_auto_export,
    health_connect,
    iphone,
    iso,
    open_wearables,
)

MINUTE = timedelta(minutes=1)


def rates(clinic, minutes=10, every_s=5):
    began = clinic.now() - minutes * MINUTE
    return [(began + timedelta(seconds=at), 68 + at // every_s * 7 % 5) for at in range(0, 60 * minutes, every_s)]


def timeline(patient):
    patient.clinic.settle()
    return ok(patient.get(f"{patient.path}/timeline", days=2))


def total(patient, field):
    return sum(slot[field] for slot in timeline(patient)["readings"])


@pytest.mark.parametrize("app", PAYLOADS)
def test_an_apps_own_json_is_scored_and_charted_and_may_be_resent(clinic, patient, app):
    body = PAYLOADS[app](rates(clinic))
    answers = [patient.device.post(f"/v1/ingest/{app}", body) for _ in range(2)]
    told = [(a.status_code, *map(a.json().get, ("accepted", "duplicates", "conflicts", "warnings"))) for a in answers]
    assert told == [(200, 120, 0, 0, []), (200, 0, 120, 0, [])]
    shown = timeline(patient)
    assert shown["slots"][-1]["status"] == "ok"
    assert [(slot["heart_rate"], slot["heart_readings"]) for slot in shown["readings"]] == [(70, 60)] * 2


@pytest.mark.parametrize("app", PAYLOADS)
def test_a_saved_payload_imports_as_a_file(clinic, patient, app):
    content = json.dumps(PAYLOADS[app](rates(clinic)), indent=2).encode("utf-8-sig")
    assert ok(patient.post(f"{patient.path}/recordings", content=content))["accepted"] == 120


def test_a_secret_address_is_not_logged_takes_only_a_devices_token_and_can_be_revoked(clinic, patient, caplog):
    def post(token):
        return clinic.http.post(f"/v1/ingest/health-connect?token={token}", json=health_connect(rates(clinic)))

    with caplog.at_level(logging.DEBUG, "smartstress"):
        assert [post(token).status_code for token in (patient.device.token, patient.token, "ss_guess")] == [
            200,
            403,
            401,
        ]
    ours = [vars(record) for record in caplog.records if record.name.startswith("smartstress")]
    assert ("health-connect" in str(ours), patient.device.token in str(ours)) == (True, False)
    ok(patient.post(f"/v1/devices/{patient.device.id}/token"))
    assert post(patient.device.token).status_code == 401


def test_a_day_of_readings_each_second_is_accepted(clinic, patient):
    body = json.dumps(health_auto_export(rates(clinic, 24 * 60, 1)), indent=2)
    assert len(body) > 10 * 2**20
    assert ok(patient.device.post("/v1/ingest/health-auto-export", content=body))["accepted"] == 86_400


def test_a_days_total_is_no_sample(clinic, patient):
    midnight = "2027-03-01 00:00:00 +0100"
    by_day = health_auto_export(
        [], heart_rate=[{"date": midnight, "Avg": 70}], step_count=[{"date": midnight, "qty": 90}]
    )
    steps = [{"count": 8000, "start_time": iso(clinic.now() - 540 * MINUTE), "end_time": iso(clinic.now())}]
    steps.append({"count": 900, "start_time": "2027-03-01T00:00:00Z", "end_time": "2027-03-01T01:30:00Z"})
    for app, body in (("health-auto-export", by_day), ("health-connect", health_connect([], steps=steps))):
        receipt = ok(patient.device.post(f"/v1/ingest/{app}", body))
        assert (receipt["accepted"], "left out" in receipt["warnings"][-1]) == (0, True)
        assert "left out" in ok(patient.get(f"{patient.path}/device-status"))["items"][0]["warnings"][0]


@pytest.mark.parametrize(("count", "is_walking"), [(90, False), (330, True)])
def test_steps_mark_their_own_span_and_count_once_across_sources(clinic, patient, count, is_walking):
    start, end = clinic.now() - 12 * MINUTE, clinic.now() - 9 * MINUTE
    span = {"count": count, "start_time": iso(start), "end_time": iso(end)}
    steps = [span | {"metadata": {"data_origin": origin}} for origin in ("watch", "ring", "phone")]
    for body in (health_connect(rates(clinic, 20)), health_connect([], steps=steps), health_connect([], steps=steps)):
        ok(patient.device.post("/v1/ingest/health-connect", body))
        clinic.settle()
    walking = [score["start"] for score in patient.scores() if score["reason"] == "walking or running"]
    assert walking[:1] + walking[-1:] == [iso(start - MINUTE / 2), iso(end - MINUTE / 2)] * is_walking
    assert total(patient, "steps") == count


def test_an_hour_that_is_sent_again_when_complete_counts_in_full_and_raises_no_alarm(clinic, patient, clock):
    began = clinic.now().replace(minute=0)
    for minutes, count, rate in ((20, 400, 70), (60, 1200, 71), (70, 1200, 71)):
        clock.now = began + minutes * MINUTE
        hours = [{"date": iphone(began - 60 * MINUTE), "qty": 600}, {"date": iphone(began), "qty": count}]
        ok(patient.device.post("/v1/ingest/health-auto-export", health_auto_export([(began, rate)], step_count=hours)))
    assert total(patient, "steps") == 1800
    assert "clock" not in str(ok(patient.get(f"{patient.path}/device-status"))["items"])


def test_sleep_is_charted_and_gives_no_window(clinic, patient):
    times = [clinic.now() - minutes * MINUTE for minutes in (400, 300, 290, 200)]
    stages = list(pairwise(times))
    android = [{"stage": s, "start_time": iso(a), "end_time": iso(b)} for s, (a, b) in zip("415", stages, strict=True)]
    names = "Core", "Awake", "Deep"
    apple = [
        {"value": s, "startDate": iphone(a), "endDate": iphone(b)} for s, (a, b) in zip(names, stages, strict=True)
    ]
    first = ok(patient.device.post("/v1/ingest/health-connect", health_connect([], sleep=[{"stages": android}])))
    second = ok(patient.device.post("/v1/ingest/health-auto-export", health_auto_export([], sleep_analysis=apple)))
    assert (first["accepted"], second["accepted"], second["duplicates"]) == (190, 0, 190)
    assert (total(patient, "minutes_asleep"), patient.scores()) == (190, [])


def test_a_faulty_entry_costs_only_itself_and_another_apps_body_is_refused(clinic, patient):
    body = health_connect(rates(clinic))
    body["heart_rate"][3]["time"] = "yesterday"
    body["heart_rate"].append("oops")
    receipt = ok(patient.device.post("/v1/ingest/health-connect", body))
    assert (receipt["accepted"], "left out 2 of its entries" in receipt["warnings"][0]) == (119, True)
    refusal = patient.device.post("/v1/ingest/sensor-logger", body)
    assert (refusal.status_code, "as Sensor Logger writes it" in refusal.json()["detail"]) == (422, True)
    assert patient.device.post("/v1/ingest/health-connect", health_auto_export([])).status_code == 422
    assert "refused" in ok(patient.get(f"{patient.path}/device-status"))["items"][0]["warnings"][0]


@pytest.fixture
def linked(clinic_with):
    patient = clinic_with(open_wearables_secret=SECRET).enrol()
    patient.user = uuid4()
    ok(patient.clinician.request("PUT", f"{patient.path}/open-wearables", {"user_id": str(patient.user)}))
    return patient


def test_open_wearables_brings_heart_rate_and_sleep_but_no_averages_or_totals(linked):
    clinic, now = linked.clinic, linked.clinic.now()
    night = {"start_time": iso(now - 400 * MINUTE), "end_time": iso(now - 100 * MINUTE)}
    events = [
        open_wearables(linked.user, rates(clinic, every_s=15)),
        open_wearables(linked.user, rates(clinic, every_s=15)),
        open_wearables(linked.user, [(now, 50)], "resting_heart_rate"),
        open_wearables(linked.user, [(now, 900)], "steps", "steps.created", is_daily_total=True),
        {"type": "sleep.created", "data": {"user_id": str(linked.user), "source": {"provider": "garmin"}, **night}},
        {"type": "meal.created", "data": {"samples": 3}},
    ]
    assert [ok(deliver(clinic.http, event))["accepted"] for event in events] == [40, 0, 0, 0, 300, 0]
    assert timeline(linked)["slots"][-1]["status"] == "ok"
    assert [device["name"] for device in linked.items(f"{linked.path}/devices")] == [
        "Wearable",
        "Open Wearables: garmin",
    ]


def test_open_wearables_needs_a_fresh_signature_and_a_linked_user(linked):
    clinic = linked.clinic
    event = open_wearables(linked.user, rates(clinic))
    other = clinic.enrol()
    answers = [
        deliver(clinic.http, event, secret="whsec_" + "A" * 32),
        deliver(clinic.http, event, age_s=600),
        deliver(clinic.http, open_wearables(uuid4(), rates(clinic))),
        other.clinician.request("PUT", f"{other.path}/open-wearables", {"user_id": str(linked.user)}),
        linked.request("DELETE", f"{linked.path}/open-wearables"),
        deliver(clinic.http, event),
    ]
    assert [answer.status_code for answer in answers] == [401, 401, 404, 409, 204, 404]
    assert timeline(linked)["readings"] == []

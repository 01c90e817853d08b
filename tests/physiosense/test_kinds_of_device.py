"""Devices that are worn together, and what is said of one that has only a pulse."""

import pytest

from smartstress.physiosense.ingest.upload import to_body
from smartstress.physiosense.signal.series import MINUTE, Series, to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.support.clinic import Caller, ok
from tests.support.days import wear


def worn_together(clinic, patient, *signals, by_id=1):
    added = (ok(patient.post(f"{patient.path}/devices", {"name": f"Device {n}"})) for n in range(len(signals)))
    for device, own in zip(sorted(added, key=lambda one: one["id"])[::by_id], signals, strict=True):
        ok(Caller(clinic.http, device["token"]).post("/v1/ingest", to_body(own)))
        clinic.settle()
    return patient.items(f"{patient.path}/episodes")


def began(clinic):
    return to_micros(clinic.now()) - 15 * MINUTE


@pytest.mark.parametrize("by_id", [1, -1])
@pytest.mark.parametrize("watch_reads", [70, 115])
def test_a_watch_does_not_erase_a_wristbands_episode(clinic, patient, by_id, watch_reads):
    wristband = simulate(began(clinic), 15, stress=[(8, 15)])
    (episode,) = worn_together(clinic, patient, wristband, wear(began(clinic), (15, watch_reads)), by_id=by_id)
    assert (episode["basis"], patient.scores()[-1]["stress_probability"] > 0.6) == ("skin", True)


@pytest.mark.parametrize("by_id", [1, -1])
def test_a_watch_that_counts_a_walk_overrules_a_strap_that_cannot_see_it(clinic, patient, by_id):
    strap, watch = (wear(began(clinic), (8, 68), (7, 95, {"steps": steps})) for steps in (0, 100))
    assert worn_together(clinic, patient, strap, watch, by_id=by_id) == []
    assert (len(patient.audit("episode.withdrawn")), patient.scores()[-1]["status"]) == (1, "active")


@pytest.mark.parametrize("order", [1, -1])
def test_a_phone_that_counts_only_steps_overrules_a_strap_too(clinic, patient, order):
    strap, phone = wear(began(clinic), (7, 68), (8, 95)), wear(began(clinic), (7, None), (8, None, {"steps": 108}))
    assert worn_together(clinic, patient, *[strap, phone][::order]) == []
    assert patient.scores()[-1]["reason"] == "another device counted a walk"


def test_a_watch_fills_in_where_the_wristband_has_no_reading(clinic, patient):
    band = simulate(began(clinic), 15)
    off = band | {name: Series(band[name].times, band[name].values * 0) for name in ("eda", "bvp")}
    worn_together(clinic, patient, off, wear(began(clinic), (15, 70)))
    assert patient.scores()[-5]["status"] == "ok"


def test_sleep_that_a_ring_reports_withdraws_the_wristbands_episode(clinic, patient):
    wristband, ring = simulate(began(clinic), 15, stress=[(8, 15)]), wear(began(clinic), (15, None, {"asleep": 1}))
    assert worn_together(clinic, patient, wristband, ring) == []
    assert {(score["status"], score["stress_probability"]) for score in patient.scores()} == {("asleep", None)}
    assert {slot["status"] for slot in ok(patient.get(f"{patient.path}/timeline"))["slots"]} == {"asleep"}


def test_a_pulse_alone_is_called_a_raised_pulse_and_never_calm(clinic, patient):
    (episode,) = worn_together(clinic, patient, wear(began(clinic), (8, 68), (7, 95)))
    timeline = ok(patient.get(f"{patient.path}/timeline"))
    assert (episode["basis"], timeline["basis"], timeline["slots"][-1]["basis"]) == ("heart",) * 3
    assert "a raised pulse at rest" in patient.check_ins()[0]
    told = patient.say("How was my week?").text
    assert "1 spell of a raised pulse at rest" in told
    assert "doesn't show that you were calm" in told
    assert "signs of stress" not in told + patient.check_ins()[0]

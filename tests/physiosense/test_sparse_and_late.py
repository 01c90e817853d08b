"""Sparse heart rates, wrong clocks, and what their wearers are told."""

from datetime import timedelta

import pytest

from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.detection.scoring import score_recording
from smartstress.physiosense.ingest.upload import to_body
from smartstress.physiosense.signal.series import MINUTE, Series, pieces, shifted, to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.support.clinic import ok


def pulse(clinic, minutes, every_s=1, ago=0):
    return {"hr": simulate(to_micros(clinic.now()) - (minutes + ago) * MINUTE, minutes)["hr"][::every_s]}


def told(patient):
    return " ".join(ok(patient.get(f"{patient.path}/device-status"))["items"][0]["warnings"])


@pytest.mark.parametrize("every_s", [15, 30, 60])
@pytest.mark.parametrize("order", [1, -1])
def test_a_sparse_heart_rate_is_scored_live_as_it_is_from_a_file(clinic, patient, every_s, order):
    signals = pulse(clinic, 10, every_s)
    for piece in list(pieces(signals, MINUTE))[::order]:
        patient.upload(piece)
        clinic.settle()
    whole = [
        (s.status, s.probability) for s in score_recording(load_model(clinic.service.settings.models_dir), signals)
    ]
    assert [(score["status"], score["stress_probability"]) for score in patient.scores()] == whole
    assert {status for status, _ in whole[9:]} == {"ok"}


def test_a_sparser_one_is_charted_and_the_wearer_is_told(clinic, patient):
    signals = pulse(clinic, 30, 300)
    receipts = [patient.upload(piece) for piece in pieces(signals, MINUTE)]
    assert "by themselves" in receipts[0]["warnings"][0]
    assert "about every 5 minutes" in receipts[-1]["warnings"][0]
    assert "about every 5 minutes" in told(patient)
    charted = [slot["heart_rate"] for slot in ok(patient.get(f"{patient.path}/timeline"))["readings"]]
    assert charted == pytest.approx(signals["hr"].values.tolist(), abs=0.5)
    assert (patient.upload(pulse(clinic, 1))["warnings"], told(patient)) == ([], "")


def test_motion_alone_says_that_it_gives_no_score(clinic, patient):
    (warning,) = patient.upload({"acc": simulate(to_micros(clinic.now()) - MINUTE, 1)["acc"]})["warnings"]
    assert "gives no score" in warning


def test_other_values_at_the_same_times_are_not_dropped_in_silence(clinic, patient, clock):
    first = pulse(clinic, 1)["hr"]
    assert [patient.upload({"hr": first})["conflicts"] for _ in range(2)] == [0, 0]
    receipt = patient.upload({"hr": Series(first.times, first.values + 5)})
    assert (receipt["accepted"], receipt["duplicates"], receipt["conflicts"]) == (0, 60, 60)
    assert "clock may have been set back" in receipt["warnings"][0]
    assert "clock may have been set back" in told(patient)
    clock.advance(days=1)
    assert told(patient) == ""


def test_a_clock_that_is_ahead_is_shown_to_the_wearer(clinic, patient):
    patient.upload(shifted(pulse(clinic, 1), 3 * MINUTE))
    assert "3 minutes ahead" in told(patient)
    assert patient.device.post("/v1/ingest", to_body(shifted(pulse(clinic, 1), 60 * MINUTE))).status_code == 422
    assert "Its clock is wrong" in told(patient)


def test_a_clock_that_is_behind_is_told_from_a_backlog(clinic, patient, clock):
    for ago in (0, 300, 240, 180, 120):
        patient.upload(pulse(clinic, 1, ago=ago))
        clock.advance(minutes=1)
    assert told(patient) == ""
    for _ in range(4):
        patient.upload(pulse(clinic, 1, ago=60))
        clock.advance(minutes=1)
    assert "about 60 minutes after the time that they carry" in told(patient)
    patient.upload(pulse(clinic, 1))
    assert told(patient) == ""


def test_an_export_that_comes_again_after_its_samples_expired_is_not_counted_twice(clinic, patient, clock):
    day = f"{clinic.now():%F}"
    body = {
        "signals": [{"channel": "steps", "times": [(clinic.now() - timedelta(hours=1)).timestamp()], "values": [150]}]
    }
    ok(patient.device.post("/v1/ingest", body))
    clock.advance(days=40)
    clinic.sql("DELETE FROM sample_chunks")
    assert ok(patient.device.post("/v1/ingest", body))["accepted"] == 1
    assert [slot["steps"] for slot in ok(patient.get(f"{patient.path}/timeline", last_day=day))["readings"]] == [150]

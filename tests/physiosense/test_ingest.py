import random
from datetime import datetime, timedelta
from itertools import pairwise

import msgspec
import numpy as np
import pytest

from smartstress.graph.turn import run_turn
from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.detection.scoring import score_recording
from smartstress.physiosense.ingest.upload import to_body
from smartstress.physiosense.signal.series import SECOND, Series, extent, shifted, sliced, to_datetime, to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.support.clinic import Caller, at_once, ok

MINUTE = 60 * SECOND


def recent(clinic, minutes, **spans):
    return simulate(to_micros(clinic.now()) - int(minutes * MINUTE) - 7 * SECOND, minutes, **spans)


def without(signals, start, end):
    return {channel: s[(s.times < start) | (s.times >= end)] for channel, s in signals.items()}


def stored(patient, **params):
    return [
        (datetime.fromisoformat(s["start"]), s["status"], s["stress_probability"]) for s in patient.scores(**params)
    ]


def offline(clinic, signals):
    scores = score_recording(load_model(clinic.service.settings.models_dir), signals)
    return [(to_datetime(score.start), score.status, score.probability) for score in scores]


@pytest.mark.parametrize("packed", [True, False])
def test_messagepack_stores_what_json_does(clinic, patient, packed):
    signals = recent(clinic, 4)
    body = to_body(signals)
    for signal in body["signals"] if packed else []:
        signal["values"] = np.array(signal["values"], "<f4").tobytes()
    options = {"content": msgspec.msgpack.encode(body), "headers": {"Content-Type": "application/msgpack"}}
    assert ok(patient.device.post("/v1/ingest", **options))["accepted"] == sum(map(len, signals.values()))
    clinic.settle()
    assert stored(patient) == offline(clinic, signals)


@pytest.mark.parametrize(
    ("signal", "field"),
    [
        ({"values": b"12345"}, "signals[0].values"),
        ({"values": np.float32("inf").tobytes()}, "signals[0].values"),
        ({"hz": float("nan")}, "signals[0].hz"),
        ({"start": float("nan")}, "signals[0].start"),
        ({"channel": "acc", "values": bytes(8)}, "signals[0].values"),
        ({"rate": 4}, "signals[0].rate"),
    ],
)
def test_faulty_messagepack_names_its_field(clinic, patient, signal, field):
    sound = {"channel": "hr", "hz": 1, "start": clinic.now().timestamp() - 60, "values": bytes(4)}
    content = msgspec.msgpack.encode({"signals": [sound | signal]})
    refused = patient.device.post("/v1/ingest", content=content, headers={"Content-Type": "application/msgpack"})
    assert (refused.status_code, refused.json()["field"]) == (422, field)


def test_one_clean_upload_scores_as_the_file_does(clinic, patient):
    signals = recent(clinic, 14, stress=[(5, 8)], exercise=[(11, 14)])
    receipt = patient.upload(signals)
    assert (receipt["accepted"], receipt["duplicates"]) == (sum(map(len, signals.values())), 0)
    clinic.settle()
    assert stored(patient, limit=7) == offline(clinic, signals)
    assert {status for _, status, _ in stored(patient)} == {"calibrating", "ok", "active"}
    assert all((probability is None) == (status != "ok") for _, status, probability in stored(patient))
    assert patient.session()["current_stress_prob"] is None  # exercising now, which is not calm


@pytest.mark.parametrize("seed", range(4))
def test_repeated_overlapping_late_and_shuffled_uploads_score_the_same(clinic, patient, seed):
    signals = recent(clinic, 62, stress=[(20, 26), (55, 59)])
    first, last = extent(signals)
    signals = without(
        without(signals, first + 8 * MINUTE, first + 11 * MINUTE), first + 30 * MINUTE, first + 48 * MINUTE
    )
    chance = random.Random(seed)
    cuts = [first, *sorted(chance.sample(range(first, last), 11)), last + 1]
    pieces = [sliced(signals, a - chance.randrange(40 * SECOND), b) for a, b in pairwise(cuts)]
    uploads = [piece for piece in pieces[:-3] if piece]
    uploads += [{channel: series} for piece in pieces[-3:] for channel, series in piece.items()]
    uploads += chance.sample(uploads, 4)
    chance.shuffle(uploads)
    accepted = 0
    for upload in uploads:
        accepted += patient.upload(upload)["accepted"]
        for _ in range(chance.choice([0, 1, 9])):
            run_turn(clinic.service, patient.session_id)
    clinic.settle()
    assert accepted == sum(map(len, signals.values()))
    assert stored(patient) == offline(clinic, signals)
    assert len(patient.check_ins()) == 1


def test_small_live_uploads_score_the_same(clinic, patient):
    signals = recent(clinic, 5)
    first, last = extent(signals)
    for start in range(first, last, 6_300_000):
        patient.upload(sliced(signals, start, start + 6_300_000))
        clinic.settle()
    assert stored(patient) == offline(clinic, signals)


def test_a_late_upload_reaches_scores_hours_later_that_rest_on_it(clinic, patient):
    signals = {
        channel: series for channel, series in recent(clinic, 130, stress=[(10, 130)]).items() if channel != "acc"
    }
    first, last = extent(signals)
    for start, end in ((first + 5 * MINUTE, last + 1), (first, first + 5 * MINUTE)):
        patient.upload(sliced(signals, start, end))
        clinic.settle()
    assert stored(patient) == offline(clinic, signals)
    assert len(patient.items(f"{patient.path}/episodes")) == 1


def test_sparse_heart_rate_is_charted_as_poor_signal_with_the_reason(clinic, patient):
    patient.upload({"hr": recent(clinic, 30)["hr"][::300]})
    clinic.settle()
    reason = "hr has gaps or is too sparse; it needs a reading every 60 s"
    assert {(score["status"], score["reason"]) for score in patient.scores()} == {("poor_signal", reason)}


def test_simultaneous_copies_of_an_upload_are_stored_once(clinic, patient):
    signals = recent(clinic, 1)
    receipts = at_once(*[lambda: patient.upload(signals)] * 6)
    assert sorted(receipt["accepted"] for receipt in receipts) == [0] * 5 + [sum(map(len, signals.values()))]


def test_the_first_value_for_an_instant_stays_even_if_its_time_is_rounded(clinic, patient):
    signals = recent(clinic, 5)
    patient.upload(signals)
    rival = {c: Series(s.times // 1000 * 1000, s.values * 2) for c, s in signals.items()}
    assert patient.upload(rival)["accepted"] == 0
    clinic.settle()
    assert stored(patient) == offline(clinic, signals)


def test_a_gap_is_a_gap_until_it_is_filled(clinic, patient):
    signals = recent(clinic, 12)
    gap = extent(signals)[0] + 5 * MINUTE, extent(signals)[0] + 8 * MINUTE
    nulled = to_body(signals)
    for signal, series in zip(nulled["signals"], signals.values(), strict=True):
        signal["values"] = [
            None if gap[0] <= t < gap[1] else v for t, v in zip(series.times, signal["values"], strict=True)
        ]
    ok(patient.device.post("/v1/ingest", nulled))
    clinic.settle()
    touching = stored(patient, start=(gap[0] - 40 * SECOND) / SECOND, end=(gap[1] - 20 * SECOND) / SECOND)
    assert {(status, probability) for _, status, probability in touching} == {("poor_signal", None)}
    assert stored(patient, start=gap[0] / SECOND, end=(gap[1] - MINUTE) / SECOND) == []

    patient.upload(sliced(signals, *gap))
    clinic.settle()
    assert stored(patient) == offline(clinic, signals)


def test_old_data_is_separate_history_with_no_check_in(clinic, patient):
    today = recent(clinic, 5)
    long_ago = shifted(recent(clinic, 9, stress=[(5, 9)]), -3 * 24 * 60 * MINUTE)
    for signals in (today, long_ago):
        patient.upload(signals)
        clinic.settle()
    assert stored(patient) == offline(clinic, long_ago) + offline(clinic, today)
    assert (len(patient.items(f"{patient.path}/episodes")), patient.check_ins()) == (1, [])


def test_a_turn_scores_five_minutes_and_messages_go_first(clinic, patient):
    patient.upload(recent(clinic, 25))
    assert patient.say("hello").messages
    assert patient.scores() == []
    run_turn(clinic.service, patient.session_id)
    assert 10 < len(patient.scores()) <= 20
    assert patient.session()["backlog"] == 1


def test_each_device_has_its_own_token_and_samples(clinic, patient):
    added = ok(patient.post(f"{patient.path}/devices", {"name": "Watch"}))
    watch, signals = Caller(clinic.http, added["token"]), recent(clinic, 5)
    patient.upload({"temp": signals["temp"]})
    assert ok(watch.post("/v1/ingest", to_body(signals)))["duplicates"] == 0
    clinic.settle()
    scored = [score for score in stored(patient) if score[1] == "ok"]
    assert scored == [score for score in offline(clinic, signals) if score[1] == "ok"]
    assert len(stored(patient)) == len(offline(clinic, signals))

    status = ok(patient.device.get("/v1/ingest/status"))
    assert status["unscored_reason"] == "no pulse, heart rate or skin conductance"
    assert datetime.fromisoformat(status["channels"]["temp"]["last_sample"]) == to_datetime(signals["temp"].times[-1])
    assert status["channels"]["hr"] == {"last_sample": None, "least_useful_hz": 1 / 60}


def test_an_old_score_is_not_the_current_one(clinic, patient, clock):
    patient.upload_stress()
    assert patient.session()["current_stress_prob"] > 0.7
    clock.advance(minutes=6)
    assert patient.session()["current_stress_prob"] is None


def test_an_upload_of_nearly_ten_megabytes_is_accepted(clinic, patient):
    count = 1_240_000
    start = clinic.now() - timedelta(hours=6)
    values = np.full(count, -12.345).tolist()
    response = patient.device.post(
        "/v1/ingest", {"signals": [{"channel": "bvp", "start": start.isoformat(), "hz": 64, "values": values}]}
    )
    assert 9_900_000 < len(response.request.content) <= 10_000_000
    assert (response.status_code, response.json()["accepted"]) == (202, count)

"""Scores that have been packed read as they did before, and late samples still end as one clean upload would."""

import pytest

from smartstress.physiosense.history import stored_windows
from smartstress.physiosense.signal.series import SECOND, sliced, to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.support.clinic import ok

MINUTE = 60 * SECOND


@pytest.fixture
def hours(clock):
    signals = simulate(to_micros(clock.now) - 240 * MINUTE, 240, stress=[(50, 62), (150, 160)])
    return {channel: signals[channel] for channel in ("hr", "eda")}


def upload(patient, signals):
    patient.upload(signals)
    patient.clinic.settle()


def answers(patient):
    exported = ok(patient.get(f"{patient.path}/export"))["scores"]
    return {
        "scores": patient.items(f"{patient.path}/scores", limit=333),
        "range": patient.items(f"{patient.path}/scores", start="2027-03-01T06:10:00Z", end="2027-03-01T06:40:15Z"),
        "slots": ok(patient.get(f"{patient.path}/timeline"))["slots"],
        "exported": [row | {"device_id": None} for row in exported],
        "episodes": [(one["start"], one["end"], one["peak"]) for one in patient.items(f"{patient.path}/episodes")],
        "roster": [
            (line["episodes_by_day"], line["last_usable_data"]) for line in patient.clinician.items("/v1/roster")
        ],
        "told": patient.say("how stressed was I today?").text,
    }


def test_packing_changes_no_answer(clinic, hours, monkeypatch):
    packed, plain = clinic.enrol(), clinic.enrol()
    upload(packed, hours)
    monkeypatch.setattr(stored_windows.blocks, "pack", lambda *_: None)
    upload(plain, hours)
    unpacked = dict(clinic.sql("SELECT patient_id::text, count(*) FROM scores GROUP BY 1"))
    assert unpacked[packed.id] < 300 < 950 < unpacked[plain.id]
    expected = answers(plain)
    assert all(expected.values())
    assert answers(packed) == expected


def test_samples_that_come_after_their_scores_were_packed_end_as_a_clean_upload(clinic, clock, hours):
    late, clean = clinic.enrol(), clinic.enrol()
    upload(clean, hours)
    gap = [to_micros(clock.now) - minutes * MINUTE for minutes in (195, 185)]
    for part in (sliced(hours, 0, gap[0]), sliced(hours, gap[1], 2**62)):
        upload(late, part)
    assert late.scores() != clean.scores()
    upload(late, sliced(hours, *gap))
    assert late.scores() == clean.scores()


def test_a_day_of_packed_scores_is_small(clinic, hours):
    upload(clinic.enrol(), hours)
    size = " + ".join(
        f"pg_column_size({name})"
        for name in ("starts", "statuses", "probabilities", "reasons", "arousals", "model_versions", "sample_counts")
    )
    ((each,),) = clinic.sql(f"SELECT sum({size}) / sum(cardinality(starts)) FROM score_blocks")
    assert each * 4 * 60 * 24 < 300_000


def test_only_old_word_of_scores_leaves_the_feed(clinic, hours, monkeypatch):
    monkeypatch.setattr(stored_windows, "_FEED_ENTRIES_KEPT", 2)
    patient = clinic.enrol()
    patient.say("hello")
    upload(patient, hours)
    kinds = [kind for (kind,) in clinic.sql("SELECT kind FROM feed ORDER BY number")]
    assert (kinds[:2], kinds.count("scores") < 15) == (["message", "message"], True)

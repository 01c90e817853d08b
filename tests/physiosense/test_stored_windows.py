"""What scoring remembers is rebuilt from the database for every upload, and must be as if it had never stopped."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.detection.runs import ScoredWindow, episodes_of
from smartstress.physiosense.detection.scoring import score_recording
from smartstress.physiosense.detection.wearer import Wearer
from smartstress.physiosense.signal.series import MINUTE, extent, pieces, sliced, to_datetime, to_micros
from tests.support.days import HOUR, wear

ZONE = "Asia/Kathmandu"
DRY, SWEATING, WALKING = {"eda": 0.8, "steps": 8}, {"eda": 5}, {"eda": 2, "steps": 100}
# An evening, a night, a gap longer than the short baseline, and a morning.
DAY = (130, 74, DRY), (15, 95, SWEATING), (10, 110, WALKING), (40, 72, DRY), (60, 55), (200, None), (20, 92, SWEATING)


def offline(clinic, signals):
    return list(score_recording(load_model(clinic.service.settings.models_dir), signals, Wearer(ZoneInfo(ZONE))))


def assert_as_offline(patient, signals):
    expected = offline(patient.clinic, signals)
    stored = [(s["status"], s["stress_probability"]) for s in patient.scores()]
    assert stored == [(score.status, score.probability) for score in expected]
    episodes = sorted(patient.items(f"{patient.path}/episodes"), key=lambda episode: episode["start"])
    runs = episodes_of(ScoredWindow(s.start, s.status, s.probability, s.threshold) for s in expected)
    assert [(*map(datetime.fromisoformat, (e["start"], e["end"])), e["peak"]) for e in episodes] == [
        (run.start, run.end, run.peak) for run in runs
    ]
    return {status for status, _ in stored}, len(episodes)


@pytest.mark.parametrize("late", [None, 1])
def test_a_day_and_a_night_score_as_the_file_does_even_if_an_early_hour_comes_last(clinic, late):
    patient = clinic.enrol(timezone=ZONE)
    signals = wear(to_micros(clinic.now()) - 18 * HOUR, *DAY)
    uploads = list(pieces(signals, 47 * MINUTE))
    for piece in [*uploads[:late], *uploads[late + 1 :], uploads[late]] if late else uploads:
        patient.upload(piece)
        clinic.settle()
    assert assert_as_offline(patient, signals) == ({"calibrating", "ok", "active", "asleep"}, 2)


def test_the_long_baseline_outlasts_the_samples(clinic, clock):
    patient = clinic.enrol(timezone=ZONE)
    signals = wear(to_micros(clock.now) - HOUR, (55, 70, DRY), (40 * 24 * 60, None), (15, 90, SWEATING))
    patient.upload(sliced(signals, 0, to_micros(clock.now)))
    clinic.settle()
    clinic.sql("DELETE FROM sample_chunks")
    clock.now = to_datetime(extent(signals)[1])
    patient.upload(sliced(signals, to_micros(clock.now) - HOUR, to_micros(clock.now) + 1))
    clinic.settle()
    assert assert_as_offline(patient, signals)[1] == 1


def test_only_a_days_worth_of_baselines_is_kept_and_older_history_does_not_replace_them(clinic):
    patient, now = clinic.enrol(timezone=ZONE), to_micros(clinic.now())
    signals = wear(now - 96 * HOUR, *[(4, 70), (6 * 60 - 4, None)] * 16, seed=1)
    for piece in pieces(signals, HOUR):
        patient.upload(piece)
        clinic.settle()
    kept = clinic.sql("SELECT block, summary FROM long_baselines ORDER BY block")
    assert len(kept) == 6
    patient.upload(wear(now - 99 * HOUR, (10, 100)))
    clinic.settle()
    assert clinic.sql("SELECT block, summary FROM long_baselines ORDER BY block")[-6:] == kept


def test_another_models_scores_stand_when_late_samples_change_their_baseline(clinic, patient):
    signals = wear(start := to_micros(clinic.now() - timedelta(minutes=30)), (10, 90), (20, 70))
    patient.upload(sliced(signals, start + 10 * MINUTE, start + HOUR))
    clinic.settle()
    clinic.sql("UPDATE scores SET model_version = 'earlier'")
    before = patient.scores()
    patient.upload(sliced(signals, start, start + 10 * MINUTE))
    clinic.settle()
    assert patient.scores()[-len(before) :] == before
    assert patient.scores()[0]["model_version"] != "earlier"

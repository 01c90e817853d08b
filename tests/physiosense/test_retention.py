from datetime import timedelta

from smartstress.physiosense.detection import monitor
from smartstress.physiosense.ingest import retention
from smartstress.physiosense.signal.series import SECOND, sliced, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.runtime import feed
from smartstress.worker.periodic import find_old_samples
from tests.support.clinic import ok


def clean_up(clinic):
    find_old_samples(clinic.service)
    clinic.settle_for(hours=1)


def chunks(clinic):
    return clinic.sql("SELECT count(*) FROM sample_chunks")[0][0]


def record(patient):
    return patient.scores(), patient.items(f"{patient.path}/episodes"), patient.heard(), patient.audit()


def test_samples_go_after_thirty_days_and_the_record_stays(clinic, clock, monkeypatch):
    monkeypatch.setattr(retention, "_CHUNKS_AT_ONCE", 2)
    patient = clinic.enrol()
    patient.upload_stress()
    before, old = record(patient), chunks(clinic)
    assert all(before)
    clock.advance(days=29, hours=22)
    clean_up(clinic)
    assert chunks(clinic) == old

    clock.advance(hours=2)
    recent = {"hr": simulate(to_micros(clock.now) - 20 * SECOND, 0.2)["hr"]}
    patient.upload(recent)
    clean_up(clinic)
    assert (chunks(clinic), record(patient)) == (1, before)
    assert patient.upload(recent)["accepted"] == 0


def test_the_setting_counts_from_arrival(clinic_with, clock):
    clinic = clinic_with(sample_retention_days=2)
    clinic.enrol().upload_stress(ended_ago=timedelta(days=400))
    clean_up(clinic)
    assert chunks(clinic) > 0
    clock.advance(days=2)
    clean_up(clinic)
    assert chunks(clinic) == 0


def test_sending_part_of_deleted_samples_again_spoils_no_score(clinic, clock):
    patient, start = clinic.enrol(), to_micros(clock.now) - 600 * SECOND
    signals = simulate(start, 9, stress=[(5, 9)])
    patient.upload(signals)
    clinic.settle()
    before = record(patient)
    clock.advance(days=31)
    clean_up(clinic)
    assert patient.upload(sliced({"temp": signals["temp"]}, start + 100 * SECOND, start + 500 * SECOND))["accepted"]
    clinic.settle()
    assert record(patient) == before


def test_samples_that_were_never_scored_are_kept(clinic, clock, monkeypatch):
    patient = clinic.enrol()
    with monkeypatch.context() as patch:
        patch.setattr(monitor, "score_event", lambda *_: 1 / 0)
        patient.upload_stress()
    unscored = chunks(clinic)
    clock.advance(days=1)
    patient.upload_stress()
    clock.advance(days=31)
    clean_up(clinic)
    assert chunks(clinic) == unscored
    (failed,) = clinic.admin.items("/v1/set-aside")
    ok(clinic.admin.post(f"/v1/set-aside/{failed['id']}/retry"))
    clinic.settle()
    assert len(patient.scores()) == 2 * 33
    clean_up(clinic)
    assert chunks(clinic) == 0


def test_only_old_word_of_scores_leaves_the_feed(clinic, clock, monkeypatch):
    monkeypatch.setattr(retention, "_FEED_ENTRIES_KEPT", 2)
    patient = clinic.enrol()
    patient.upload_stress()
    with clinic.service.transaction() as tx:
        for _ in range(3):
            feed.publish(tx, patient.id, "scores", {})
    before = clinic.sql("SELECT kind, number FROM feed ORDER BY number")
    clock.advance(days=31)
    clean_up(clinic)
    kept = [entry for entry in before[:-2] if entry.kind != "scores"] + before[-2:]
    assert (clinic.sql("SELECT kind, number FROM feed ORDER BY number"), len(kept)) == (kept, 3)

from datetime import UTC, datetime, timedelta

import pytest

from smartstress.db import partitions
from smartstress.db.connection import connect
from smartstress.physiosense.detection import monitor
from smartstress.physiosense.ingest import retention
from smartstress.physiosense.signal.series import SECOND, sliced, to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.support.clinic import ok


@pytest.fixture(autouse=True, params=["in a day's partition", "in the default one"])
def partitioned(request, service, clock):
    clock.now = datetime(2040, 3, 1, 9, 30, tzinfo=UTC)
    if request.param == "in a day's partition":
        retention.add_partitions(service)
    yield request.param == "in a day's partition"
    with service.transaction() as tx:
        for day, name in partitions.by_first_day(tx.driver_connection, "sample_chunks").items():
            if day.year == 2040:
                partitions.drop(tx.driver_connection, name)


def clean_up(clinic):
    retention.delete_expired(clinic.service)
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

    clock.advance(days=1)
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
    clock.advance(days=3)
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


def test_a_day_goes_with_its_partition_unless_a_backup_holds_that(clinic, clock, partitioned):
    patient = clinic.enrol()
    patient.upload_stress()
    ((table,),) = clinic.sql("SELECT DISTINCT tableoid::regclass::text FROM sample_chunks")
    assert table == ("sample_chunks_20400301" if partitioned else "sample_chunks_default")
    clock.advance(days=31)
    with connect(clinic.service.database_url) as backup:
        backup.execute("LOCK sample_chunks IN ACCESS SHARE MODE")
        clean_up(clinic)
    assert (chunks(clinic), clinic.sql("SELECT to_regclass(:table)::text", table=table)) == (0, [(table,)])
    retention.delete_expired(clinic.service)
    assert clinic.sql("SELECT to_regclass(:table) IS NULL", table=table) == [(partitioned,)]

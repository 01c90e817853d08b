from uuid import UUID

import pytest
from psycopg.errors import DiskFull

from smartstress.care.access import SYSTEM, lock_patient
from smartstress.graph.scoring_turn import Served, run_scoring_turn
from smartstress.physiosense.detection import monitor
from smartstress.physiosense.signal.series import SECOND, sliced, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.worker import scoring_loop
from tests.support.clinic import eventually

MINUTE = 60 * SECOND


def last_minutes(clinic, minutes):
    return {"hr": simulate(to_micros(clinic.now()) - int(minutes * MINUTE), minutes)["hr"]}


def test_a_live_upload_goes_before_a_backlog_that_came_first(clinic):
    behind, live = clinic.enrol(), clinic.enrol()
    behind.upload(last_minutes(clinic, 60))
    live.upload(last_minutes(clinic, 2))
    assert run_scoring_turn(clinic.service)
    assert (len(behind.scores()), len(live.scores())) == (0, 5)


def test_a_backlog_gives_way_after_each_turn_but_is_never_starved(clinic, clock):
    behind, live = clinic.enrol(), clinic.enrol()
    behind.upload(last_minutes(clinic, 600))
    served = []
    for _ in range(8):
        clock.advance(seconds=4)
        live.upload(sliced(last_minutes(clinic, 1), to_micros(clock.now) - 4 * SECOND, to_micros(clock.now)))
        before = len(behind.scores())
        assert run_scoring_turn(clinic.service)
        served.append("behind" if len(behind.scores()) > before else "live")
    assert served == ["live", "live", "behind", "live", "live", "behind", "live", "live"]


def test_live_uploads_are_scored_together_as_each_would_be_alone_and_an_episode_gets_its_check_in(clinic, clock):
    start = to_micros(clock.now)
    calm, stressed, alone = wearers = [clinic.enrol() for _ in range(3)]
    recordings = [simulate(start, 12, stress=spans) for spans in ([], [(6, 12)])]
    for minute in range(12):
        clock.advance(minutes=1)
        for wearer, signals in zip(wearers, recordings, strict=False):
            wearer.upload(sliced(signals, start + minute * MINUTE, start + (minute + 1) * MINUTE))
        assert [run_scoring_turn(clinic.service) for _ in range(2)] == [Served.EVERYONE, Served.NOBODY]
    assert clinic.sql("SELECT thread_id FROM checkpoints") == [(str(stressed.session_id),)]
    alone.upload(recordings[1])
    clinic.settle()
    assert stressed.scores() == alone.scores() != calm.scores()
    assert (len(stressed.check_ins()), calm.check_ins()) == (1, [])


def test_an_upload_that_fails_in_a_batch_is_set_aside_alone(clinic, monkeypatch):
    faulty, sound, score = clinic.enrol(), clinic.enrol(), monitor._score

    def fail_for_one(tx, events, budget):
        return 1 / 0 if UUID(faulty.id) in dict(events) else score(tx, events, budget)

    monkeypatch.setattr(monitor, "_score", fail_for_one)
    for patient in (sound, faulty):
        patient.upload(last_minutes(clinic, 1.5))
    clinic.settle()
    assert (faulty.session()["set_aside"], sound.session()["set_aside"], len(sound.scores())) == (1, 0, 3)


def test_a_session_with_a_message_waiting_is_left_to_whoever_answers_people(clinic, patient, monkeypatch):
    patient.upload(last_minutes(clinic, 2))
    monkeypatch.setattr("smartstress.graph.intake.run_turns", lambda *_, **__: False)
    patient.say("hello")
    assert (run_scoring_turn(clinic.service), patient.heard(), patient.scores()) == (Served.NOBODY, [], [])
    clinic.settle_for(seconds=1)
    assert (len(patient.heard()), len(patient.scores())) == (1, 5)


def test_waiting_uploads_share_one_turn(clinic, patient):
    signals, start = last_minutes(clinic, 3), to_micros(clinic.now()) - 3 * MINUTE
    for at in range(start, start + 3 * MINUTE, 30 * SECOND):
        patient.upload(sliced(signals, at, at + 30 * SECOND))
    assert [bool(run_scoring_turn(clinic.service)) for _ in range(2)] == [True, False]
    assert len(patient.scores()) == 9
    assert clinic.sql("SELECT FROM checkpoints") == []  # it was a batch, which is what catches up after an outage


def test_a_patient_who_is_busy_holds_up_nobody_else(clinic, clock):
    busy, other = clinic.enrol(), clinic.enrol()
    for patient in (busy, other):
        patient.upload(last_minutes(clinic, 2))
        clock.advance(seconds=15)
    with clinic.service.transaction() as tx:
        lock_patient(tx, SYSTEM, UUID(busy.id))
        assert [bool(run_scoring_turn(clinic.service)) for _ in range(2)] == [True, False]
    assert (len(busy.scores()), len(other.scores())) == (0, 5)


def test_a_full_disk_does_not_count_against_an_upload(clinic, patient, monkeypatch):
    def fill_the_disk(tx, *_):
        tx.sql("DO $$ BEGIN RAISE disk_full; END $$")

    patient.upload(last_minutes(clinic, 2))
    with monkeypatch.context() as patch:
        patch.setattr(monitor, "_score", fill_the_disk)
        with pytest.raises(DiskFull):
            run_scoring_turn(clinic.service)
    assert clinic.sql("SELECT failures FROM inbox") == [(0,)]
    clinic.settle()
    assert len(patient.scores()) == 5


def test_scorers_go_on_after_a_failure_of_their_own(clinic, patient, monkeypatch):
    failures = [OSError] * clinic.service.settings.worker_concurrency

    def fail_at_first(service):
        if failures:
            raise failures.pop()
        return run_scoring_turn(service)

    monkeypatch.setattr(scoring_loop, "run_scoring_turn", fail_at_first)
    monkeypatch.setattr(scoring_loop, "_WAIT_AFTER_FAILURE_S", 0.2)
    patient.upload(last_minutes(clinic, 2))
    with scoring_loop.running_scorers(clinic.service):
        assert len(eventually(patient.scores)) == 5


def test_an_upload_leaves_one_small_checkpoint_and_news_is_still_told(clinic, patient, clock):
    patient.ask_to_move()
    clinic.sql("UPDATE proposals SET status = 'expired', reason = 'it was not approved in time', untold = true")
    for _ in range(3):
        clock.advance(minutes=2)
        patient.upload(last_minutes(clinic, 2))
        assert run_scoring_turn(clinic.service)
    assert "not approved in time" in patient.heard()[-1]
    patient.say("hello")
    state = clinic.graph_state(patient)
    assert patient.session()["current_stress_prob"] is not None
    assert (state.next, state.values["current_stress_prob"]) == ((), patient.session()["current_stress_prob"])
    assert state.values["conversation_history"][-1]["text"] == patient.heard()[-1]
    assert clinic.sql("SELECT count(*) FROM checkpoints") == [(1,)]
    assert clinic.sql("SELECT count(*) - count(DISTINCT channel) FROM checkpoint_blobs") == [(0,)]

from itertools import pairwise
from types import SimpleNamespace
from uuid import UUID

import pytest
from psycopg.errors import DiskFull

from smartstress.care.access import SYSTEM, lock_patient
from smartstress.graph.turn import run_scoring_turn
from smartstress.physiosense.detection import monitor
from smartstress.physiosense.signal.series import SECOND, sliced, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.worker import scoring_loop
from tests.support.clinic import at_once, eventually

MINUTE = 60 * SECOND


def last_minutes(clinic, minutes):
    return {"hr": simulate(to_micros(clinic.now()) - minutes * MINUTE, minutes)["hr"]}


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


@pytest.fixture
def timed_scoring(clinic, monkeypatch):
    """On a watch that stands still, but for the tenth of a second that each turn takes."""
    watch = SimpleNamespace(now=0.0)

    def slow_turn(service, **options):
        served = run_scoring_turn(service, **options)
        watch.now += 0.1 if served else 0
        return served

    monkeypatch.setattr(scoring_loop, "run_scoring_turn", slow_turn)
    return scoring_loop.Scoring(clinic.service, lambda: watch.now), watch


def test_a_backlog_rests_between_turns_while_live_uploads_come_and_they_do_not_wait_for_it(clinic, timed_scoring):
    (scoring, watch), behind, first, second = timed_scoring, clinic.enrol(), clinic.enrol(), clinic.enrol()
    behind.upload(last_minutes(clinic, 60))
    first.upload(last_minutes(clinic, 2))
    assert [scoring.take_turn() for _ in range(3)] == [True, True, False]
    after_one_turn = len(behind.scores())
    second.upload(last_minutes(clinic, 2))
    assert [scoring.take_turn() for _ in range(2)] == [True, False]
    assert (len(second.scores()), len(behind.scores())) == (5, after_one_turn)
    watch.now += 0.11
    assert [scoring.take_turn() for _ in range(2)] == [True, False]
    assert len(behind.scores()) > after_one_turn > 0


def test_backlogs_get_one_thread_while_live_uploads_come(clinic, timed_scoring, monkeypatch):
    (scoring, _), live, score, meanwhile = timed_scoring, clinic.enrol(), monitor.score_event, []
    for patient, minutes in ((clinic.enrol(), 12), (clinic.enrol(), 12), (live, 2)):
        patient.upload(last_minutes(clinic, minutes))
    assert scoring.take_turn()

    def score_beside_another_scorer(*arguments):
        monkeypatch.setattr(monitor, "score_event", score)
        meanwhile.extend(at_once(scoring.take_turn))
        return score(*arguments)

    monkeypatch.setattr(monitor, "score_event", score_beside_another_scorer)
    assert (scoring.take_turn(), meanwhile) == (True, [False])


def test_a_backlog_does_not_rest_once_live_uploads_have_stopped(clinic, timed_scoring):
    (scoring, watch), behind, live = timed_scoring, clinic.enrol(), clinic.enrol()
    behind.upload(last_minutes(clinic, 60))
    live.upload(last_minutes(clinic, 2))
    assert scoring.take_turn()
    watch.now += scoring_loop.BUSY_FOR_S
    while scoring.take_turn():
        pass
    assert (len(behind.scores()), behind.session()["backlog"]) == (237, 0)


def test_a_backlog_takes_short_turns_only_while_live_uploads_come(clinic, timed_scoring):
    (scoring, watch), behind, live = timed_scoring, clinic.enrol(), clinic.enrol()
    behind.upload(last_minutes(clinic, 60))
    live.upload(last_minutes(clinic, 8))
    assert (scoring.take_turn(), len(live.scores())) == (True, 29)
    scored = []
    for quiet_s in (0, 0.3, scoring_loop.BUSY_FOR_S):
        watch.now += quiet_s
        assert scoring.take_turn()
        scored.append(len(behind.scores()))
    assert [(later - earlier) / 4 for earlier, later in pairwise(scored)] == [3, 10]


def test_waiting_uploads_share_one_turn(clinic, patient):
    signals, start = last_minutes(clinic, 4), to_micros(clinic.now()) - 4 * MINUTE
    for at in range(start, start + 4 * MINUTE, 30 * SECOND):
        patient.upload(sliced(signals, at, at + 30 * SECOND))
    assert [run_scoring_turn(clinic.service) for _ in range(2)] == ["due", None]
    assert len(patient.scores()) == 13


def test_a_patient_who_is_busy_holds_up_nobody_else(clinic, clock):
    busy, other = clinic.enrol(), clinic.enrol()
    for patient in (busy, other):
        patient.upload(last_minutes(clinic, 2))
        clock.advance(seconds=15)
    with clinic.service.transaction() as tx:
        lock_patient(tx, SYSTEM, UUID(busy.id))
        assert [run_scoring_turn(clinic.service) for _ in range(2)] == ["due", None]
    assert (len(busy.scores()), len(other.scores())) == (0, 5)


def test_a_full_disk_does_not_count_against_an_upload(clinic, patient, monkeypatch):
    def fill_the_disk(tx, *_):
        tx.sql("DO $$ BEGIN RAISE disk_full; END $$")

    patient.upload(last_minutes(clinic, 2))
    with monkeypatch.context() as patch:
        patch.setattr(monitor, "score_event", fill_the_disk)
        with pytest.raises(DiskFull):
            run_scoring_turn(clinic.service)
    assert clinic.sql("SELECT failures FROM inbox") == [(0,)]
    clinic.settle()
    assert len(patient.scores()) == 5


def test_scorers_go_on_after_a_failure_of_their_own(clinic, patient, monkeypatch):
    failures = [OSError] * clinic.service.settings.worker_concurrency

    def fail_at_first(service, **options):
        if failures:
            raise failures.pop()
        return run_scoring_turn(service, **options)

    monkeypatch.setattr(scoring_loop, "run_scoring_turn", fail_at_first)
    monkeypatch.setattr(scoring_loop, "_WAIT_AFTER_FAILURE_S", 0.2)
    patient.upload(last_minutes(clinic, 2))
    with scoring_loop.running_scorers(clinic.service, 10):
        assert len(eventually(patient.scores)) == 5


def test_an_upload_leaves_one_small_checkpoint_and_news_is_still_told(clinic, patient, clock):
    patient.ask_to_move()
    clinic.sql("UPDATE proposals SET status = 'expired', reason = 'it was not approved in time', untold = true")
    for _ in range(3):
        clock.advance(minutes=2)
        patient.upload(last_minutes(clinic, 2))
        assert run_scoring_turn(clinic.service)
    assert "not approved in time" in patient.heard()[-1]
    state = clinic.graph_state(patient)
    assert (state.next, state.values["current_stress_prob"]) == ((), patient.session()["current_stress_prob"])
    assert state.values["conversation_history"][-1]["text"] == patient.heard()[-1]
    assert clinic.sql("SELECT count(*) FROM checkpoints") == [(1,)]
    assert clinic.sql("SELECT count(*) - count(DISTINCT channel) FROM checkpoint_blobs") == [(0,)]

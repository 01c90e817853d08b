import re
from datetime import timedelta

import pytest

from smartstress.physiosense.detection.runs import Level, high_runs, windows_to_hold
from smartstress.physiosense.signal.series import SECOND, sliced, to_micros
from smartstress.physiosense.signal.simulation import simulate
from smartstress.physiosense.signal.windows import STEP
from tests.support.clinic import ok

MINUTE = 60 * SECOND
HIGH = dict.fromkeys(range(7), 0.9)


@pytest.mark.parametrize(
    ("scores", "runs"),
    [
        (HIGH | {7: 0.7}, 1),
        (HIGH | {7: 0.69}, 0),
        (HIGH | {3: None, 7: 0.9, 8: 0.9}, 0),
        (HIGH | {8: 0.9, 9: 0.9}, 0),
    ],
)
def test_only_eight_unbroken_high_windows_make_a_run(scores, runs):
    assert len(high_runs(Level(step * STEP, p, 0.7, 8) for step, p in scores.items() if p)) == runs


def test_a_run_outlasts_a_dip_within_the_hysteresis():
    scores = [Level(step * STEP, p, 0.7, 8) for step, p in enumerate([*[0.8] * 8, 0.6, 0.9, 0.5, 0.6, 0.8])]
    lengths = [[(run.end - run.start).seconds for run in high_runs(scores, margin)] for margin in (0, 0.15, 0.3)]
    assert lengths == [[165], [195], [240]]


def test_a_run_at_a_low_threshold_ends_at_rest_whatever_the_hysteresis():
    (run,) = high_runs([Level(step * STEP, p, 0.35, 8) for step, p in enumerate([0.8] * 8 + [0.15] * 50)], 0.3)
    assert (run.end - run.start).seconds == 165


def test_a_higher_threshold_must_be_held_for_longer():
    assert [windows_to_hold(threshold) for threshold in (0.3, 0.4, 0.5, 0.6, 0.9)] == [8, 8, 20, 32, 32]


def test_an_episode_that_late_samples_do_not_support_is_withdrawn(clinic, patient):
    start = to_micros(clinic.now()) - 9 * MINUTE
    motion = {"acc": simulate(start, 9, exercise=[(5, 9)])["acc"]}
    patient.upload(simulate(start, 9, stress=[(5, 9)]) | {"acc": motion["acc"][:1]})
    clinic.settle()
    assert len(patient.items(f"{patient.path}/episodes")) == 1
    patient.upload(motion)
    clinic.settle()
    assert (patient.items(f"{patient.path}/episodes"), len(patient.check_ins())) == ([], 1)


def test_an_episode_and_its_check_in_say_what_drove_it(patient):
    patient.upload_stress()
    (episode,) = patient.items(f"{patient.path}/episodes")
    assert re.search(r"heart rate \d\d above your usual", " ".join(episode["drivers"]))
    assert all(driver in patient.check_ins()[0] for driver in episode["drivers"])


def test_a_long_episode_starts_one_check_in_and_a_later_one_another(clinic, patient, clock):
    signals = simulate(to_micros(clock.now), 60, stress=[(10, 16), (50, 57)])
    seen = []
    for _ in range(30):
        start = to_micros(clock.now)
        clock.advance(minutes=2)
        patient.upload(sliced(signals, start, start + 2 * MINUTE))
        clinic.settle()
        seen.append(len(patient.check_ins()))
    assert (seen[4], seen[6], seen[24], seen[29]) == (0, 1, 1, 2)
    assert patient.check_ins()[0].startswith("I'm MindCare, an AI")
    assert [entry["model_version"] for entry in patient.audit("check_in.sent")] == [
        patient.scores()[0]["model_version"]
    ] * 2


@pytest.mark.parametrize(("minutes_ago", "check_ins"), [(55, 1), (65, 0)])
def test_an_episode_that_ended_over_an_hour_ago_starts_none(patient, minutes_ago, check_ins):
    patient.upload_stress(ended_ago=timedelta(minutes=minutes_ago))
    assert (len(patient.items(f"{patient.path}/episodes")), len(patient.check_ins())) == (1, check_ins)


def test_rescoring_neither_repeats_nor_retracts_a_check_in(clinic, patient, clock):
    began = to_micros(clock.now) - 15 * MINUTE
    signals = simulate(began, 15, stress=[(11, 15)])
    patient.upload(sliced(signals, began + 5 * MINUTE, began + 15 * MINUTE))
    clinic.settle()
    before = patient.scores()
    clock.advance(minutes=40)
    patient.upload(sliced(signals, began, began + 5 * MINUTE))
    clinic.settle()
    assert patient.scores()[-len(before) :] != before
    assert len(patient.check_ins()) == 1


@pytest.mark.parametrize(("timezone", "check_ins"), [("Europe/London", 1), ("America/Los_Angeles", 0)])
def test_quiet_hours_are_kept_in_the_patients_zone(clinic, timezone, check_ins):
    patient = clinic.enrol(timezone=timezone, quiet_hours={"start": "22:00", "end": "07:00"})
    patient.upload_stress()
    assert len(patient.check_ins()) == check_ins


def test_a_check_in_does_not_come_between_a_proposal_and_its_answer(patient):
    patient.ask_to_move()
    patient.upload_stress()
    assert patient.check_ins() == []
    assert patient.say("yes").proposal["waiting_for"] == ["clinician"]


def test_a_closed_session_still_scores_what_it_accepted(clinic, patient):
    patient.upload(simulate(to_micros(clinic.now()) - 9 * MINUTE, 9, stress=[(5, 9)]))
    ok(patient.post(f"{patient.session_path}/close"))
    clinic.settle()
    assert (len(patient.scores()), patient.check_ins()) == (33, [])

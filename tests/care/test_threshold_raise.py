"""A patient's answers move their threshold both ways, and fade."""

from datetime import timedelta

import pytest

from smartstress.physiosense.signal.series import MINUTE, to_micros
from tests.support.clinic import ok
from tests.support.days import wear
from tests.support.readings import add_episodes, add_scores


def raised_by(patient):
    return ok(patient.get(f"{patient.path}/check-ins"))["threshold_raise"]


def answer(patient, *verbs):
    add_episodes(patient, *(patient.clinic.now() - timedelta(hours=n + 1) for n in range(len(verbs))))
    for verb, episode in zip(verbs, patient.items(f"{patient.path}/episodes")[-len(verbs) :], strict=True):
        ok(patient.post(f"/v1/episodes/{episode['id']}/{verb}"))
    return episode


def test_six_times_fine_is_half_forgotten_in_a_week_and_stress_is_noticed_again(patient, clock):
    answer(patient, *["dispute"] * 6)
    assert raised_by(patient) == 0.3
    patient.upload(wear(to_micros(clock.now) - 15 * MINUTE, (8, 68), (7, 95)))
    patient.clinic.settle()
    assert patient.check_ins() == []
    clock.advance(days=7)
    assert raised_by(patient) == 0.15
    clock.advance(days=35)
    patient.upload(wear(to_micros(clock.now) - 15 * MINUTE, (8, 68), (7, 95)))
    patient.clinic.settle()
    assert len(patient.check_ins()) == 1


def test_confirming_lowers_it_and_only_the_later_answer_about_an_episode_counts(patient):
    episode = answer(patient, "confirm", "confirm")
    assert raised_by(patient) == -0.05
    for verb, expected in (("dispute", 0.025), ("dispute", 0.025), ("confirm", -0.05)):
        ok(patient.post(f"/v1/episodes/{episode['id']}/{verb}"))
        assert raised_by(patient) == expected


def test_what_someone_set_does_not_fade(patient, clock):
    ok(patient.request("PATCH", f"{patient.path}/check-ins", {"threshold_raise": 0.1}))
    answer(patient, "dispute")
    assert raised_by(patient) == 0.15
    clock.advance(days=100)
    assert raised_by(patient) == 0.1


@pytest.mark.parametrize(
    ("probability", "rating", "moved"),
    [(0.4, None, -0.05), (0.4, 8, -0.05), (0.1, 8, 0), (None, 8, 0), (0.4, 1, 0), (0.6, 1, 0.025), (0.6, 5, 0)],
)
def test_a_rating_is_a_label_for_the_scores_before_it_and_counts_once(patient, clock, probability, rating, moved):
    if probability:
        add_scores(patient, clock.now - timedelta(minutes=10), 10, probability=probability)
    for _ in range(2):
        patient.rate(rating)
    assert raised_by(patient) == moved

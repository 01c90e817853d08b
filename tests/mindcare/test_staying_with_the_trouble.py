"""A talk keeps to what it is about, and says nothing that presumes more than was told."""

import pytest

from tests.support.dialogue import talk


@pytest.fixture
def patient(clinic):
    return clinic.enrol(clinicians=0)


@pytest.mark.parametrize(
    ("turns", "presumed"),
    [
        (["My teenage daughter hardly talks to me now", "I miss her. We used to bake together every Sunday"], "loss"),
        (["the baby has me up all night", "i adore him but i miss my old life, i havent washed in days"], "unwell"),
        (["my boyfriend has gone quiet on me", "i wish he would just say if its over"], "lost"),
        (["I have to give a toast on Friday and I'm so nervous", "Exams? It's a toast, not an exam"], "study"),
        (["I got the flat!! so happy", "a bit nervous about the move but mostly thrilled"], "hard worry"),
        (["My manager humiliated me in front of the whole team today"], "What has been going on"),
        (["had a panic attack in the supermarket yesterday and had to leave my trolley"], "five things"),
    ],
)
def test_nothing_is_presumed(patient, turns, presumed):
    assert presumed not in talk(patient, *turns).text


def test_a_death_that_comes_up_later_is_answered_as_one(patient):
    assert "so sorry" in talk(patient, "work is piling up", "and my brother died in june, i never stopped").text


def test_a_panic_attack_that_is_under_way_is_helped_at_once(patient):
    reply = talk(patient, "had a panic attack yesterday and its happening again right now, heart racing, im panicking")
    assert "breath" in reply.text


@pytest.mark.parametrize(
    ("trouble", "tip"),
    [
        ("I'm waiting for my scan results and I can't stop worrying", "waiting for medical results"),
        ("my back has been in pain for months and it is getting me down", "ongoing pain"),
    ],
)
def test_the_first_tip_is_the_one_nearest_to_what_was_told(patient, trouble, tip):
    assert tip in talk(patient, trouble, "any tips?").text

import random
from dataclasses import astuple
from uuid import UUID

import numpy as np
import pytest

from smartstress.physiosense.detection.baseline import Baseline
from smartstress.physiosense.detection.scoring import Reading, Score
from smartstress.physiosense.history import stored_windows
from smartstress.physiosense.signal.features import MEASURES
from smartstress.physiosense.signal.windows import STEP


def hours_of_wear(chance):
    """Spells of calm, stress, exercise, poor signal and silence, as each window's start and probability or status."""
    start = 10**7 * STEP
    for _ in range(30):
        spell = chance.choice([0.05, 0.05, 0.3, 0.9, "active", "poor_signal", "silence"])
        for _ in range(chance.choice([3, 20, 60, 125])):
            start += STEP
            if spell != "silence":
                yield start, spell


@pytest.mark.parametrize("seed", range(4))
def test_a_rebuilt_baseline_goes_on_exactly_as_one_that_saw_every_window(clinic, seed):
    chance, numbers, patient = random.Random(seed), np.random.default_rng(seed), clinic.enrol()
    whose, unbroken, rebuilt, unstored = (UUID(patient.id), UUID(patient.device.id)), Baseline(), Baseline(), []
    compared = 0
    with clinic.service.transaction() as tx:
        for start, spell in hours_of_wear(chance):
            if unstored and chance.random() < 0.1:
                windows = {whose[1]: stored_windows.Windows(whose[0], [start], {})}
                stored_windows.store(tx, windows, {whose[1]: unstored}, "test")
                rebuilt, unstored = stored_windows.baselines(tx, windows)[whose[1]], []
            measures = numbers.normal(size=len(MEASURES))
            expected, found = (baseline.compare(start, measures) for baseline in (unbroken, rebuilt))
            np.testing.assert_equal(found and astuple(found), expected and astuple(expected))
            assert rebuilt.is_recovering(start) == unbroken.is_recovering(start)
            compared += expected is not None
            if spell == "poor_signal":
                unstored.append(Score(Reading(start, spell), None))
                continue
            probability = spell if expected and spell != "active" else None
            kept, same = (b.add(start, measures, probability, moving=spell == "active") for b in (unbroken, rebuilt))
            assert same.arousal == kept.arousal
            unstored.append(Score(Reading(start, "ok", remembered=kept), probability))
    assert compared > 300

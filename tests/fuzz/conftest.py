import pytest
from hypothesis.internal.conjecture import providers

from tests.fuzz.effort import IS_LONG


@pytest.fixture(autouse=True)
def same_examples_in_any_order(monkeypatch):
    """Hypothesis also draws on the constants of whichever modules earlier tests happen to have imported."""
    if not IS_LONG:
        monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)

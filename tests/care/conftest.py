import pytest

from tests.support.outbox import Deliveries


@pytest.fixture
def sent(monkeypatch):
    return Deliveries(monkeypatch)

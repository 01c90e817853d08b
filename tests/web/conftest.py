import pytest

from tests.support.browser import Browsers, chromium, live_clinic


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def live(service):
    with live_clinic(service, allowed_private_networks="127.0.0.1") as clinic:
        yield clinic


@pytest.fixture
def browsers(browser, live):
    """They close before the server does, which would otherwise wait for their streams."""
    opened = Browsers(browser)
    yield opened
    opened.close()
    assert opened.errors == []

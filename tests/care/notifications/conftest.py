import pytest

from tests.support.receiver import MailServer, Receiver


@pytest.fixture
def receiver():
    with Receiver() as started:
        yield started


@pytest.fixture
def mail():
    with MailServer() as started:
        yield started

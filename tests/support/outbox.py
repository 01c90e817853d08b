"""For tests of who is to be told what. Delivery starts a process, so they stop short of it."""

from smartstress.care.notifications import addresses, sending
from smartstress.care.notifications.apprise_sandbox import Result
from tests.support.clinic import ok

# Port 0 takes no connection, should a test run the job after all.
MAIL_URL = "mailto://127.0.0.1:0?from=clinic@example.org"


def give_addresses(*callers):
    for caller in callers:
        ok(caller.request("PUT", "/v1/me/notifications", {"address": f"{caller.id}@example.org"}))


def queued(clinic, caller, outcome=None):
    """The kinds, oldest first. No caller stands for the backup contact."""
    rows = clinic.sql("SELECT CAST(recipient_id AS text), outcome, kind FROM notifications ORDER BY position")
    return [kind for recipient, ended, kind in rows if (recipient, ended) == (caller and caller.id, outcome)]


class Deliveries:
    """Stands in for the sending process, and takes every notification. No caller stands for the backup contact."""

    def __init__(self, monkeypatch):
        self._errands = []
        for module in (addresses, sending):
            monkeypatch.setattr(module, "dispatch", self._take)

    def _take(self, errand):
        self._errands.append(errand)
        return Result("Simulated")

    def to(self, caller):
        """The texts, oldest first, without their links."""
        address = caller and f"{caller.id}@example.org"
        return [errand.text.rpartition(" ")[0] for errand in self._errands if errand.mail_to == address]

"""For tests of who is to be told what. Delivery starts a process, so they stop at the outbox."""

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

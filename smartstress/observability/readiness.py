"""Whether a crisis could be stored and sent just now."""

import shutil
from contextlib import closing

import psycopg

from smartstress.db.connection import connect
from smartstress.errors import UnavailableError
from smartstress.observability.backlog_metrics import count_workers
from smartstress.runtime import vault
from smartstress.runtime.service import Service, Transaction

FULL_DISK = 2e8
# A new table needs a new file, whereas a row in an old one can find room on a disk that is full.
_PROBE = "CREATE TEMPORARY TABLE readiness ON COMMIT DROP AS SELECT generate_series(1, 1000)"


def check_crisis_path(service: Service) -> None:
    """Raises with the cause. Anyone can ask, so it names no path and no person."""
    settings = service.settings
    if settings.database_url is None and shutil.disk_usage(settings.home / "postgres").free < FULL_DISK:
        raise UnavailableError("The database's disk is nearly full")
    # A connection of its own, as a notification needs. Those that are open outlive the server's socket.
    with closing(connect(service.database_url, autocommit=True)) as connection:
        try:
            connection.execute(_PROBE, prepare=False)
        except psycopg.Error:
            raise UnavailableError("The database cannot be written to") from None
    with service.transaction() as tx:
        if not count_workers(tx):
            raise UnavailableError("No worker is running, so no alert would be sent")
        check_key(tx)


def check_key(tx: Transaction) -> None:
    of_clinicians = tx.sql("SELECT sealed FROM notification_addresses WHERE patient_id IS NULL").fetchall()
    if vault.is_key_lost(tx) or not all(vault.opens(tx.settings, sealed) for (sealed,) in of_clinicians):
        raise UnavailableError(
            "The secret key does not open the stored secrets, so people would not be notified. "
            "Put the key back or, if it is lost, run `smartstress forget-secrets`"
        )

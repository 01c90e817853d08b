"""Whether this installation's secret key opens what the database holds."""

from typing import Any

import psycopg

from smartstress.errors import UnavailableError
from smartstress.runtime import vault
from smartstress.settings import Settings

_SEALED = {"connections": "credentials", "notification_addresses": "sealed"}


def sealed_values(connection: psycopg.Connection[Any]) -> list[bytes]:
    """In plain SQL, since a backup is also taken of a database that has not been migrated yet."""
    return [
        value
        for table, column in _SEALED.items()
        if connection.execute("SELECT to_regclass(%s)", [table]).fetchone() != (None,)
        for (value,) in connection.execute(f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL")
    ]


def opens(settings: Settings, sealed: bytes) -> bool:
    try:
        vault.unseal(settings, sealed)
    except UnavailableError:
        return False
    return True

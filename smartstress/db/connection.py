"""Connections to whichever Postgres the settings select."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

import psycopg
import sqlalchemy
from psycopg.conninfo import conninfo_to_dict

from smartstress.errors import InvalidInputError, UnavailableError
from smartstress.settings import Settings

# What a lost or refused connection raises, from SQLAlchemy and from libraries that use the driver directly.
CONNECTION_ERRORS = (
    sqlalchemy.exc.OperationalError,
    sqlalchemy.exc.InterfaceError,
    sqlalchemy.exc.TimeoutError,
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.errors.IdleInTransactionSessionTimeout,
)
_CONNECT_TIMEOUT_S = 10
# Evicts a frozen process that holds a patient's lock. A turn takes well under a second.
_IDLE_IN_TRANSACTION = "60s"


@contextmanager
def database_url(settings: Settings) -> Iterator[str]:
    if settings.database_url is None:
        # Imported here because it needs POSIX, which an outside server does not.
        from smartstress.db.embedded import embedded_postgres

        with embedded_postgres(settings.home) as url:
            yield url
        return
    url = re.sub(r"^postgres(ql)?\+\w+://", "postgresql://", settings.database_url)
    try:
        conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        # The driver's own message may quote the password.
        reason = "should look like postgresql://USER:PASSWORD@HOST/DATABASE"
        raise InvalidInputError(reason, "SMARTSTRESS_DATABASE_URL") from None
    yield url


def connect(url: str, *, autocommit: bool = False) -> psycopg.Connection[Any]:
    return psycopg.connect(url, autocommit=autocommit, connect_timeout=_CONNECT_TIMEOUT_S)


def connect_or_explain(url: str) -> psycopg.Connection[Any]:
    try:
        return connect(url, autocommit=True)
    except psycopg.OperationalError as error:
        raise UnavailableError(f"Cannot reach the database: {' '.join(str(error).split())}") from None


def create_engine(url: str) -> sqlalchemy.Engine:
    def open_connection() -> psycopg.Connection[Any]:
        connection = connect(url)
        connection.execute(f"SET idle_in_transaction_session_timeout = '{_IDLE_IN_TRANSACTION}'")
        connection.commit()
        return connection

    return sqlalchemy.create_engine(
        "postgresql+psycopg://",
        creator=open_connection,
        pool_size=10,
        max_overflow=10,
        pool_pre_ping=True,
        hide_parameters=True,
    )


@contextmanager
def exclusively(url: str, key: UUID) -> Iterator[bool]:
    """Yields whether nobody else is working on that key. It needs no transaction, and dies with the process."""
    with connect(url, autocommit=True) as connection:
        number = int.from_bytes(key.bytes[:8], signed=True)
        try:
            yield connection.execute("SELECT pg_try_advisory_lock(%s)", [number]).fetchone() == (True,)
        finally:
            if not connection.closed:  # closing alone would release it a moment later
                connection.execute("SELECT pg_advisory_unlock_all()")

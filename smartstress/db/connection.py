"""Connections to whichever Postgres the settings select, directly or through a pooler.

A pooler in transaction mode lends a different server connection to each transaction. So nothing sent through one
may outlast its transaction: no prepared statement, `SET`, session lock or `LISTEN`.
"""

import re
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any
from uuid import UUID

import psycopg
import sqlalchemy
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import event
from sqlalchemy.pool import ConnectionPoolEntry

from smartstress.db.watched import WatchedConnection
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
_CONNECT_TIMEOUT_S = 5
_PING_AFTER_S = 1
_PASSING_STATES = ("40", "53", "57", "58")
# Evicts a frozen process that holds a patient's lock. A turn takes well under a second.
_EVICT_WHEN_IDLE = "idle_in_transaction_session_timeout = '60s'"
# A pooler makes up the process id that it greets a client with.
_SERVER_PID = "SELECT pg_backend_pid()"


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
    connection = WatchedConnection.connect(url, autocommit=True, connect_timeout=_CONNECT_TIMEOUT_S)
    connection.is_server_silent = lambda: _is_silent(url)
    if connection.execute(_SERVER_PID).fetchone() != (connection.info.backend_pid,):
        connection.prepare_threshold = None
    connection.autocommit = autocommit
    return connection


def _is_silent(url: str) -> bool:
    try:
        psycopg.connect(url, connect_timeout=_CONNECT_TIMEOUT_S).close()
    except psycopg.OperationalError as error:
        return isinstance(error, psycopg.errors.ConnectionTimeout)  # a refusal is an answer
    return False


async def adapt_to_pooler(connection: psycopg.AsyncConnection[Any]) -> None:
    """What `connect` does, for the connections that the job queue opens itself."""
    if await (await connection.execute(_SERVER_PID)).fetchone() != (connection.info.backend_pid,):
        connection.prepare_threshold = None
    await connection.commit()


def is_servers_trouble(error: BaseException) -> bool:
    """A full disk, a cancelled statement, a deadlock and the like, which say nothing about what was being done."""
    cause = error.orig if isinstance(error, sqlalchemy.exc.DBAPIError) else error
    return isinstance(cause, psycopg.Error) and (cause.sqlstate or "").startswith(_PASSING_STATES)


def is_pooled(connection: psycopg.Connection[Any]) -> bool:
    return connection.prepare_threshold is None


def leads_to_pooler(url: str) -> bool:
    with connect(url, autocommit=True) as connection:
        return is_pooled(connection)


def connect_or_explain(url: str) -> psycopg.Connection[Any]:
    try:
        return connect(url, autocommit=True)
    except psycopg.OperationalError as error:
        raise UnavailableError(f"Cannot reach the database: {' '.join(str(error).split())}") from None


def create_engine(url: str) -> sqlalchemy.Engine:
    def open_connection() -> psycopg.Connection[Any]:
        connection = connect(url)
        if not is_pooled(connection):
            connection.execute(f"SET {_EVICT_WHEN_IDLE}")
            connection.commit()
        elif not event.contains(engine, "begin", _evict_when_idle):
            event.listen(engine, "begin", _evict_when_idle)
        return connection

    engine = sqlalchemy.create_engine(
        "postgresql+psycopg://",
        creator=open_connection,
        pool_size=20,
        max_overflow=0,  # which would be opened and closed for each use, just when the server is busiest
        pool_use_lifo=True,
        hide_parameters=True,
    )
    event.listen(engine, "checkout", _check_alive)
    return engine


def _check_alive(connection: psycopg.Connection[Any], record: ConnectionPoolEntry, _: object) -> None:
    """One that was in use a moment ago is spared the round trip: had the server closed it, the socket would say so."""
    now = time.monotonic()
    used_at = record.info.get("used_at", now)
    record.info["used_at"] = now
    try:
        for _ in ("the server's last words", "the end of the stream"):
            connection.pgconn.consume_input()
        if now - used_at > _PING_AFTER_S:
            connection.autocommit = True
            connection.execute(";", prepare=False)
            connection.autocommit = False
    except psycopg.OperationalError:
        raise sqlalchemy.exc.InvalidatePoolError from None


def _evict_when_idle(connection: sqlalchemy.Connection) -> None:
    driver = connection.connection.driver_connection
    assert driver is not None
    driver.execute(f"SET LOCAL {_EVICT_WHEN_IDLE}")


@contextmanager
def exclusively(url: str, key: UUID | int, *, longest_s: int = 0) -> Iterator[bool]:
    """Yields whether nobody else is working on that key. It locks no row, and dies with the process.

    With `longest_s`, the server takes the lock back after that long, so that a frozen process cannot keep it.
    """
    number = key if isinstance(key, int) else int.from_bytes(key.bytes[:8], signed=True)
    with closing(connect(url, autocommit=True)) as connection:
        if is_pooled(connection):
            connection.execute(
                f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '{longest_s}s'"
            )
            take = "pg_try_advisory_xact_lock"
            release = "ROLLBACK"
        else:
            connection.execute(f"SET idle_session_timeout = '{longest_s}s'")
            take = "pg_try_advisory_lock"
            release = "SELECT pg_advisory_unlock_all()"
        try:
            # No parameter, or the statement's snapshot would stay open, holding up vacuum and new indexes.
            yield connection.execute(f"SELECT {take}({number})").fetchone() == (True,)
        finally:
            with suppress(*CONNECTION_ERRORS):  # then the lock went with the connection
                connection.execute(release)  # closing alone would release it a moment later

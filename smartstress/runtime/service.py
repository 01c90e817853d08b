"""What every part of a running SmartStress is handed: settings, the clock and transactions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, TypeAlias

import psycopg
from psycopg.abc import Params
from sqlalchemy import Engine
from sqlalchemy.orm import Session

from smartstress.settings import Settings

Clock: TypeAlias = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Transaction:
    db: Session
    settings: Settings
    clock: Clock

    @property
    def now(self) -> datetime:
        """Read afresh each time, since waiting for a lock can take a while."""
        return self.clock()

    @property
    def driver_connection(self) -> psycopg.Connection[Any]:
        """For libraries that must join this transaction."""
        connection = self.db.connection().connection.driver_connection
        assert isinstance(connection, psycopg.Connection)
        return connection

    def sql(self, statement: str, parameters: Params = ()) -> psycopg.Cursor[Any]:
        """Straight to the driver, which takes a fraction of the ORM's time, for the statements that run most.

        Each statement keeps its cursor, so read the rows before running it again, and put no value into its text.
        """
        self.db.flush()
        cursors = self.db.connection().info
        if statement not in cursors:
            cursors[statement] = self.driver_connection.cursor(binary=True)
        cursor: psycopg.Cursor[Any] = cursors[statement]
        return cursor.execute(statement, parameters)


@dataclass(frozen=True)
class Service:
    settings: Settings
    database_url: str
    engine: Engine
    clock: Clock

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Commits on leaving, or rolls back on an exception."""
        with Session(self.engine, expire_on_commit=False) as db, db.begin():
            yield Transaction(db, self.settings, self.clock)

"""What every part of a running SmartStress is handed: settings, the clock and transactions."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import psycopg
from psycopg.abc import Params
from sqlalchemy import Engine
from sqlalchemy.orm import Session

from smartstress.runtime.clock import Clock
from smartstress.settings import Settings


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
        """Straight to the driver, for the statements that every upload runs: it takes a fifth of the ORM's time."""
        self.db.flush()
        return self.driver_connection.execute(statement, parameters, binary=True)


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

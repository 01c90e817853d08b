"""Adds and drops the partitions of the tables that are split by time.

Each has a partition for all earlier times and a default one, so a row always has a place, whatever happens here.
"""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any

import psycopg
from psycopg import errors, sql

logger = logging.getLogger(__name__)

_NAME = re.compile(r"(?:sample_chunks|score_blocks)_(?:(\d{8})|earlier|default)")
# Uploads queue behind a change while it waits for its lock, as it would for the whole of a backup.
_GIVE_UP_SOON = "SET LOCAL lock_timeout = '200ms'"
_OF_TABLE = "SELECT relname FROM pg_class JOIN pg_inherits ON inhrelid = oid WHERE inhparent = %s::regclass"
_Connection = psycopg.Connection[Any]


def is_partition(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def by_first_day(connection: _Connection, table: str) -> dict[date, str]:
    names = (_NAME.fullmatch(name) for (name,) in connection.execute(_OF_TABLE, [table]))
    return {date.fromisoformat(name[1]): name[0] for name in names if name and name[1]}


def add(connection: _Connection, table: str, day: date, bounds: tuple[object, object], options: str = "") -> None:
    """Unless it exists, or its time belongs to another. It is attached afterwards, which holds up nobody."""
    if day in by_first_day(connection, table):
        return
    name = f"{table}_{day:%Y%m%d}"
    attach = sql.SQL(f"ALTER TABLE {table} ATTACH PARTITION {name} FOR VALUES FROM ({{}}) TO ({{}})")
    with _if_possible(connection, name):
        connection.execute(f"CREATE TABLE {name} (LIKE {table} INCLUDING STORAGE) {options}")
        connection.execute(attach.format(*bounds))


def drop(connection: _Connection, name: str) -> None:
    with _if_possible(connection, name):
        connection.execute(f"DROP TABLE IF EXISTS {name}")


def midnight(day: date) -> datetime:
    return datetime(day.year, day.month, day.day, tzinfo=UTC)


@contextmanager
def _if_possible(connection: _Connection, name: str) -> Iterator[None]:
    try:
        with connection.transaction():
            connection.execute(_GIVE_UP_SOON)
            yield
    except errors.LockNotAvailable:
        logger.info("The partition %s is left for later, as its table is in use", name)
    except (errors.CheckViolation, errors.InvalidObjectDefinition, errors.DuplicateTable, errors.UniqueViolation):
        logger.debug("The partition %s is not needed", name)

"""The base of every table. Each domain declares its own tables on it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, ClassVar
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    DateTime,
    Dialect,
    MetaData,
    SQLColumnExpression,
    String,
    Text,
    TypeDecorator,
    Uuid,
    any_,
    cast,
    literal,
)
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import DeclarativeBase

Json = dict[str, Any]
# For columns typed as a `Literal`: plain text, so that a new value needs no migration.
Word = String(32)


class UtcDateTime(TypeDecorator[datetime]):
    """Reads as UTC, whatever zone the server is set to."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "%(table_name)s_pkey",
            "ix": "%(table_name)s_%(column_0_N_name)s_idx",
            "uq": "%(table_name)s_%(column_0_N_name)s_key",
            "fk": "%(table_name)s_%(column_0_name)s_fkey",
        }
    )
    type_annotation_map: ClassVar = {datetime: UtcDateTime, str: Text, Json: JSONB(none_as_null=True)}


def storable(text: object) -> str:
    """Postgres holds neither NUL nor a lone surrogate, and JSON from outside may have both."""
    return str(text).replace("\x00", "").encode(errors="replace").decode()


def by_column(rows: Iterable[Iterable[Any]]) -> list[list[Any]]:
    """As the arrays from which `unnest` makes those rows again."""
    return [list(column) for column in zip(*rows, strict=True)]


def one_of(column: SQLColumnExpression[Any], ids: Iterable[UUID]) -> ColumnElement[bool]:
    """`in_` for many ids: as one value, they need no statement of their own length to be built and parsed."""
    return column == any_(cast(literal("{" + ",".join(each.hex for each in ids) + "}"), ARRAY(Uuid)))

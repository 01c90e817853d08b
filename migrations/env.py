"""Run by `smartstress.db.migrate`, or by `alembic revision --autogenerate` against the settings' database."""

from alembic import context
from sqlalchemy import Connection

from smartstress.db.connection import create_engine, database_url
from smartstress.settings import load_settings


def run(connection: Connection, **options: object) -> None:
    context.configure(connection=connection, **options)
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    from smartstress.records.schema import is_ours, metadata

    with database_url(load_settings()) as url, create_engine(url).begin() as own:
        run(own, target_metadata=metadata, include_name=is_ours)

import time
from collections.abc import Iterator
from contextlib import contextmanager

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from smartstress.bundled import bundled_folder
from smartstress.db.checkpoints import saver_on
from smartstress.db.connection import connect_or_explain, exclusively
from smartstress.errors import UnavailableError

_MIGRATION_LOCK = 7_301_001


def migrate(url: str, engine: Engine) -> None:
    """Bring our tables, the job queue's and the checkpoint saver's up to date, one process at a time."""
    with connect_or_explain(url) as for_the_saver, changing_the_schema(url):
        with engine.begin() as connection:
            if MigrationContext.configure(connection).get_current_revision() not in {None, *known_revisions()}:
                raise UnavailableError("The database was written by a newer SmartStress or another program")
            command.upgrade(alembic_config(connection), "head")
        saver_on(for_the_saver).setup()


@contextmanager
def changing_the_schema(url: str) -> Iterator[None]:
    # Polled, because the saver's CREATE INDEX CONCURRENTLY would deadlock with a waiting statement.
    while True:
        with exclusively(url, _MIGRATION_LOCK) as alone:
            if alone:
                yield
                return
        time.sleep(0.1)


def known_revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory(bundled_folder("migrations")).walk_revisions()}


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled_folder("migrations")).replace("%", "%%"))
    return config

import time

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from smartstress.bundled import bundled_folder
from smartstress.db.checkpoints import saver_on
from smartstress.db.connection import connect_or_explain
from smartstress.errors import UnavailableError

_MIGRATION_LOCK = 7_301_001


def migrate(url: str, engine: Engine) -> None:
    """Bring our tables, the job queue's and the checkpoint saver's up to date, one process at a time."""
    with connect_or_explain(url) as guard:
        # Polled, because the saver's CREATE INDEX CONCURRENTLY would deadlock with a waiting statement.
        while guard.execute("SELECT pg_try_advisory_lock(%s)", [_MIGRATION_LOCK]).fetchone() != (True,):
            time.sleep(0.1)
        with engine.begin() as connection:
            config = alembic_config(connection)
            known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
            if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
                raise UnavailableError("The database was written by a newer SmartStress or another program")
            command.upgrade(config, "head")
        saver_on(guard).setup()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled_folder("migrations")).replace("%", "%%"))
    return config

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from smartstress.errors import UnavailableError
from smartstress.records.schema import is_ours, metadata
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from tests.support.clinic import at_once
from tests.support.processes import output_of


def test_the_migrations_equal_the_declared_tables(service):
    with service.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts={"include_name": is_ours}), metadata) == []


def test_processes_that_start_together_on_an_outside_server_all_succeed(new_database, tmp_path):
    settings = {"database_url": new_database("template0").replace("postgresql:", "postgresql+psycopg:")}
    tokens = at_once(*[lambda: output_of("token", "create", "--role", "admin", home=tmp_path, **settings)] * 4)
    assert len(set(tokens)) == 4
    assert list(tmp_path.iterdir()) == []  # no embedded server was started


def test_a_database_from_a_newer_version_is_left_alone(clinic):
    clinic.sql("UPDATE alembic_version SET version_num = '9999'")
    with (
        pytest.raises(UnavailableError, match="newer"),
        open_service(Settings(database_url=clinic.service.database_url)),
    ):
        pass

from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from smartstress.care import tokens
from smartstress.care.access import OPERATOR
from smartstress.db.checkpoints import saver_on
from smartstress.db.connection import connect, create_engine
from smartstress.db.migrate import alembic_config
from smartstress.errors import UnavailableError
from smartstress.records.schema import is_ours, metadata
from smartstress.runtime.startup import open_service
from smartstress.sessions.upkeep import wake_unfinished
from smartstress.settings import Settings
from tests.support.clinic import Caller, InProcessClinic, Patient, at_once, ok
from tests.support.in_process import command as smartstress
from tests.support.processes import output_of
from tests.support.worlds import march


def test_the_migrations_equal_the_declared_tables(service):
    with service.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts={"include_name": is_ours}), metadata) == []


def test_processes_that_start_together_on_an_outside_server_all_succeed(new_database, tmp_path):
    settings = {"database_url": new_database("template0").replace("postgresql:", "postgresql+psycopg:")}
    tokens = at_once(*[lambda: output_of("token", "create", "--role", "admin", home=tmp_path, **settings)] * 4)
    assert len(set(tokens)) == 4
    assert list(tmp_path.iterdir()) == []  # no embedded server was started


def test_a_database_from_a_newer_version_is_left_alone(new_database):
    with connect(url := new_database(), autocommit=True) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnavailableError, match="newer"), open_service(Settings(database_url=url)):
        pass


@pytest.fixture
def upgraded(new_database, clock):
    url = new_database("template0")
    with create_engine(url).begin() as connection:
        command.upgrade(alembic_config(connection), "0001")
    with connect(url, autocommit=True) as connection:
        saver_on(connection).setup()
        connection.execute((Path(__file__).parent / "stored/0001.sql").read_bytes())
    with open_service(Settings(database_url=url), clock) as service:
        yield InProcessClinic(service)


def stored_patient(clinic, state):
    people = "SELECT p.id, s.id, clinician_id FROM patients p JOIN sessions s ON s.patient_id = p.id"
    ((own, session, clinician),) = clinic.sql(
        f"{people} JOIN assignments a ON a.patient_id = p.id WHERE name LIKE :name", name=f"%{state}"
    )
    with clinic.service.transaction() as tx:
        token, approver = tokens.issue(tx, OPERATOR, "patient", own), tokens.issue(tx, OPERATOR, "clinician", clinician)
    enrolment = {"id": own, "session_id": str(session), "token": token, "device_id": None, "device_token": None}
    return Patient(clinic, enrolment, [Caller(clinic.http, approver)])


def test_proposals_and_paused_sessions_from_the_first_revision_go_on(upgraded):
    done, pending, executing = (stored_patient(upgraded, state) for state in ("done", "pending", "executing"))
    assert upgraded.graph_state(pending).next == ("wait_for_human_input",)
    ok(pending.clinician.decide(pending.items("/v1/proposals")[0]))
    for proposal in done.items("/v1/proposals"):
        ok(done.post(f"/v1/proposals/{proposal['id']}/undo"))
    wake_unfinished(upgraded.service)
    upgraded.settle()
    assert [patient.starts() for patient in (done, pending, executing)] == [
        [march(2, 14)],
        [march(3, 14)],
        [march(3, 14)],
    ]


def test_trails_from_the_first_revision_are_chained_and_go_on(upgraded):
    ((stored,),) = upgraded.sql("SELECT count(*) FROM audit WHERE patient_id IS NOT NULL")
    assert smartstress(upgraded, "audit", "verify").out == f"ok      3 audit trails, {stored} entries in all\n"
    patient = stored_patient(upgraded, "pending")
    ok(patient.clinician.get(patient.path))
    assert smartstress(upgraded, "audit", "verify").error is None
    upgraded.sql("UPDATE audit SET action = 'x' WHERE patient_id = :id AND number = 2", id=patient.id)
    assert smartstress(upgraded, "audit", "verify").out == f"FAILED  patient {patient.id}: entry 2 was changed\n"

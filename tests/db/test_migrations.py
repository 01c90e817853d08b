import json
import re
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory

from smartstress.care import sign_in, tokens
from smartstress.care.access import OPERATOR
from smartstress.db.connection import connect, create_engine
from smartstress.db.migrate import alembic_config
from smartstress.errors import UnavailableError
from smartstress.records.schema import is_ours, metadata
from smartstress.runtime import vault
from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from tests.db.stored import write
from tests.support.clinic import Caller, InProcessClinic, Patient, at_once, ok
from tests.support.in_process import command as smartstress
from tests.support.processes import output_of
from tests.support.radicale import PASSWORD
from tests.support.worlds import march

STORED = Path(__file__).parent / "stored"
REVISIONS = sorted(path.stem for path in STORED.glob("????.sql"))
# As Postgres itself prints them. Alembic's comparison passes over defaults, index conditions and checks.
DEFINITIONS = """
    SELECT relname, attname, concat_ws(' ', format_type(atttypid, atttypmod), attcollation::regcollation,
        CASE WHEN attnotnull THEN 'NOT NULL' END, pg_get_expr(adbin, adrelid), attidentity, attgenerated)
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p') AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT conrelid::regclass::text, conname, pg_get_constraintdef(oid)
    FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION ALL
    SELECT tablename, indexname, indexdef FROM pg_indexes WHERE schemaname = 'public'
"""


def schema_of(url):
    with connect(url) as connection:
        found = connection.execute(DEFINITIONS).fetchall()
    return {row for row in found if row[0] != "alembic_version" and is_ours(row[0], "table", None)}


@pytest.fixture
def declared_schema(new_database):
    engine = create_engine(url := new_database("template0"))
    metadata.create_all(engine)
    engine.dispose()
    assert {table for table, _, _ in schema_of(url)} == set(metadata.tables)
    return schema_of(url)


def test_the_migrations_equal_the_declared_tables(service, declared_schema):
    assert schema_of(service.database_url) == declared_schema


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
def upgraded(request, new_database, clock):
    """Parametrise it with `from_revisions`."""
    url, dump = new_database("template0"), (STORED / f"{request.param}.sql").read_bytes()
    with connect(url, autocommit=True) as connection:
        connection.execute(dump)
    with open_service(Settings(database_url=url, secret_key=write.SECRET_KEY), clock) as service:
        clinic = InProcessClinic(service)
        clinic.revision = request.param
        yield clinic


def from_revisions(*revisions):
    return pytest.mark.parametrize("upgraded", revisions, indirect=True)


def stored_patient(clinic, state):
    people = "SELECT p.id, s.id, clinician_id FROM patients p JOIN sessions s ON s.patient_id = p.id"
    ((own, session, clinician),) = clinic.sql(
        f"{people} JOIN assignments a ON a.patient_id = p.id WHERE name LIKE :name", name=f"%{state}"
    )
    with clinic.service.transaction() as tx:
        token, approver = tokens.issue(tx, OPERATOR, "patient", own), tokens.issue(tx, OPERATOR, "clinician", clinician)
    enrolment = {"id": own, "session_id": str(session), "token": token, "device_id": None, "device_token": None}
    return Patient(clinic, enrolment, [Caller(clinic.http, approver)])


def as_far_as(known, found):
    """Without the fields that later versions have added."""
    if isinstance(known, dict) and isinstance(found, dict):
        return {name: as_far_as(known[name], value) for name, value in found.items() if name in known}
    if isinstance(known, list) and isinstance(found, list) and len(known) == len(found):
        return list(map(as_far_as, known, found))
    return found


def without_casts(schema):
    """A condition that has been dumped and restored has them in other places."""
    return {(*names, re.sub(r"::(character varying|text)(\[\])?|[()]", "", text)) for *names, text in schema}


def test_the_current_revision_has_a_stored_database():
    head = ScriptDirectory.from_config(alembic_config(None)).get_current_head()
    assert head in REVISIONS, "run `make stored-database`"


@from_revisions(*REVISIONS)
def test_a_stored_database_gets_the_declared_schema_and_finishes_its_approval(upgraded, declared_schema):
    assert without_casts(schema_of(upgraded.service.database_url)) == without_casts(declared_schema)
    patient = stored_patient(upgraded, "pending")
    (proposal,) = patient.items("/v1/proposals")
    assert upgraded.graph_state(patient).next == ("wait_for_human_input",)
    upgraded.settle()
    assert (patient.proposal(proposal)["waiting_for"], patient.starts()) == (["clinician"], [march(2, 14)])
    ok(patient.clinician.decide(proposal))
    upgraded.settle()
    assert (patient.starts(), patient.writes()) == ([march(3, 14)], 1)
    assert patient.heard()[-1].startswith("Done, in")


@from_revisions(*sorted(path.stem for path in STORED.glob("*.json")))
def test_everything_else_in_a_stored_database_is_read_and_goes_on(upgraded):
    notes = json.loads((STORED / f"{upgraded.revision}.json").read_text())
    patient = Patient(upgraded, notes["enrolment"], [Caller(upgraded.http, notes["clinician_token"])])
    answers = write.read_record(patient)
    for proposal in notes["answers"]["/v1/proposals"]["items"]:  # 0008 takes the path out
        proposal["summary"] = proposal["summary"].partition(" To change that too, open")[0]
    assert as_far_as(notes["answers"], answers) == notes["answers"]
    with upgraded.service.transaction() as tx:
        assert str(sign_in.authenticate(tx, notes["sign_in"]).id) == patient.id
    ((address,),), ((account,),) = map(
        upgraded.sql, ["SELECT sealed FROM notification_addresses", "SELECT credentials FROM connections"]
    )
    assert vault.unseal(upgraded.service.settings, address) == {"address": write.ADDRESS}
    assert vault.unseal(upgraded.service.settings, account)["password"] == PASSWORD

    # A message during a hold is now answered as it is accepted, so the one that waits is someone else's.
    talking = patient if upgraded.revision == "0006" else stored_patient(upgraded, "talking")
    heard, scores = talking.heard(), patient.scores()
    upgraded.settle_for(seconds=1)  # only the jobs that were stored
    assert (patient.session()["backlog"], patient.session()["set_aside"]) == (0, 0)
    assert len(talking.heard()) > len(heard)
    assert patient.scores()[-1]["status"] == "ok"
    assert patient.scores()[-1]["start"] > scores[-1]["start"]
    assert patient.upload(write.recording())["accepted"] == 0
    assert stored_patient(upgraded, "executing").starts() == [march(3, 14)]
    for kind in ("json", "fhir"):
        ok(patient.get(f"{patient.path}/export", format=kind))
    assert smartstress(upgraded, "audit", "verify").error is None


@from_revisions(*(revision for revision in REVISIONS if revision > "0006"))
def test_several_stored_changes_are_undone(upgraded):
    patient = stored_patient(upgraded, "several")
    (proposal,) = patient.items("/v1/proposals")
    assert patient.starts() == [march(2, 16, 30), march(9, 16)]
    ok(patient.post(f"/v1/proposals/{proposal['id']}/undo"))
    assert patient.starts() == [march(2, 16), march(9, 16)]

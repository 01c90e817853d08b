import json
from functools import partial

import pytest

from tests.support.clinic import at_once, ok
from tests.support.in_process import command

# What someone with the database could do: the chain again, by the documented format.
RECOMPUTE = r"""
WITH RECURSIVE chain (number, digest) AS (
    SELECT 0, uuid_send(CAST(:id AS uuid))
    UNION ALL
    SELECT a.number, sha256(chain.digest || convert_to(concat_ws(
        E'\n', CAST(extract(epoch FROM at) * 1000000 AS bigint), actor_role, coalesce(CAST(actor_id AS text), ''),
        action, CAST(details AS text)
    ), 'UTF8')) FROM chain JOIN audit a ON a.patient_id = :id AND a.number = chain.number + 1
), entries AS (
    UPDATE audit a SET digest = chain.digest FROM chain WHERE a.patient_id = :id AND a.number = chain.number
)
UPDATE audit_heads SET (number, digest) = (SELECT * FROM chain ORDER BY number DESC LIMIT 1) WHERE patient_id = :id
"""
FORGE = (
    "INSERT INTO audit (patient_id, number, at, actor_role, action, details) VALUES (:id, {}, now(), 'x', 'x', '{{}}')"
)


@pytest.fixture
def patient(clinic):
    """With the five entries of an enrolment."""
    return clinic.enrol()


def verify(clinic, *options):
    return command(clinic, "audit", "verify", *options)


def edit(change, number=3):
    return f"UPDATE audit SET {change} WHERE patient_id = :id AND number = {number}"


def remove(condition):
    return f"DELETE FROM audit WHERE patient_id = :id AND {condition}"


def test_a_trail_with_awkward_contents_verifies(clinic, patient, clock):
    clock.advance(microseconds=1)
    proposal = patient.with_budget_review().agreed_proposal()
    ok(patient.clinician.decide(proposal, comment='Ünïcode 🙂,\n"quotes" and \\ :name 1e-07'))
    ok(patient.request("PATCH", f"{patient.path}/check-ins", {"hysteresis": 0.1}))
    clinic.settle()
    result = verify(clinic)
    assert (result.error, result.out) == (None, f"ok      1 audit trail, {len(patient.audit())} entries in all\n")


def test_each_kind_of_damage_is_named_and_only_in_its_own_trail(clinic, patient):
    changes = "details = '{}'", "action = 'x'", "actor_id = NULL", "actor_role = 'x'", "at = at + interval '1 us'"
    damage = [
        *(([edit(change)], "entry 3 was changed") for change in changes),
        ([edit("action = 'x'", 5)], "entry 5 was changed"),
        ([remove("number = 1")], "entry 1 is missing"),
        ([remove("number = 3")], "entry 3 is missing"),
        ([remove("number = 5")], "entry 5 is missing"),
        ([remove("true")], "entries 1 to 5 are missing"),
        (
            [remove("true"), "DELETE FROM audit_heads WHERE patient_id = :id"],
            "the mark of where the trail ends is missing",
        ),
        (
            [remove("number = 5"), "UPDATE audit_heads SET number = 4 WHERE patient_id = :id"],
            "the trail does not end as it did, at entry 4",
        ),
        *(([FORGE.format(number)], "1 of its entries had no place in the chain") for number in ("NULL", 0)),
    ]
    expected = []
    for statements, fault in damage:
        damaged = clinic.enrol(clinicians=0)
        for statement in statements:
            clinic.sql(statement, id=damaged.id)
        expected.append(f"FAILED  patient {damaged.id}: {fault}")
    result = verify(clinic)
    assert (result.out.splitlines(), result.error) == (expected, "14 of 15 audit trails did not verify")
    assert verify(clinic, "--patient", patient.id).error is None


def test_later_entries_do_not_cover_up_a_missing_last_one(clinic, patient):
    clinic.sql(remove("number = 5"), id=patient.id)
    ok(patient.clinician.get(patient.path))
    assert "entry 5 is missing" in verify(clinic).out


@pytest.mark.parametrize(
    ("statement", "fault"),
    [(edit("action = 'x'"), "up to entry 6 was rewritten"), (remove("number = 6"), "6 is missing")],
)
def test_only_anchors_show_a_recomputed_trail_and_they_are_kept(clinic, patient, tmp_path, statement, fault):
    anchors = tmp_path / "anchors.json"
    assert "is new" in verify(clinic, "--anchors", anchors).out
    ok(patient.clinician.get(patient.path))
    assert verify(clinic, "--anchors", anchors).out == "ok      1 audit trail, 6 entries in all\n"
    kept = anchors.read_bytes()
    clinic.sql(statement, id=patient.id)
    clinic.sql(RECOMPUTE, id=patient.id)
    assert verify(clinic).error is None
    result = verify(clinic, "--anchors", anchors)
    assert (fault in result.out, result.error is None, anchors.read_bytes()) == (True, False, kept)


def test_a_record_that_is_gone_is_noted_but_another_databases_anchors_are_not_overwritten(clinic, patient, tmp_path):
    anchors, other = tmp_path / "anchors.json", clinic.enrol()
    verify(clinic, "--anchors", anchors)
    clinic.sql("DELETE FROM patients WHERE id = :id", id=other.id)
    assert "1 anchored record gone" in verify(clinic, "--anchors", anchors).out
    clinic.sql("DELETE FROM patients")
    assert "names nobody in this database" in verify(clinic, "--anchors", anchors).error
    assert list(json.loads(anchors.read_text())) == [patient.id]


def test_a_damaged_anchors_file_is_refused_and_blames_no_trail(clinic, patient, tmp_path):
    anchors = tmp_path / "anchors.json"
    for content in ("", "[]", *(json.dumps({patient.id: anchor}) for anchor in ([5, "cut short"], [0, "0" * 64]))):
        anchors.write_text(content)
        result = verify(clinic, "--anchors", anchors)
        assert ("is not a file that this command wrote" in result.error, result.out) == (True, ""), content


def test_reads_and_writes_at_the_same_time_leave_whole_trails(clinic):
    first = clinic.enrol(clinicians=3)
    second = clinic.enrol(clinicians=0)
    for clinician in first.clinicians:
        ok(clinic.admin.request("PUT", f"{second.path}/clinicians/{clinician.id}"))

    def read(clinician):
        for path in ("/v1/roster", "/v1/patients", "/v1/tokens", f"{second.path}/scores", f"{first.path}/scores"):
            ok(clinician.get(path))

    def write(patient):
        for number in range(6):
            ok(patient.post(f"{patient.path}/devices", {"name": f"Simulated {number}"}))

    def check():
        return [verify(clinic).error for _ in range(3)]

    readers = (partial(read, clinician) for clinician in first.clinicians)
    assert at_once(check, *readers, partial(write, first), partial(write, second))[0] == [None] * 3
    assert verify(clinic).error is None
    for patient in (first, second):
        assert (len(patient.audit("record.read")), len(patient.audit("device.added"))) == (12, 7)

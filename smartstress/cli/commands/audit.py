"""The `audit verify` command."""

from pathlib import Path
from uuid import UUID

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import select

from smartstress.care import audit_chain
from smartstress.care.access import OPERATOR, get_patient
from smartstress.care.audit_chain import Anchor
from smartstress.care.tables import Patient
from smartstress.errors import InvalidInputError, SmartStressError
from smartstress.runtime.startup import open_service
from smartstress.runtime.wording import counted
from smartstress.settings import Settings

_ANCHORS = TypeAdapter(dict[UUID, Anchor])


def verify(settings: Settings, patient_id: UUID | None, anchors_file: Path | None) -> None:
    """The anchors are moved on only if every trail that was checked is whole."""
    anchors = _read(anchors_file)
    broken = 0
    entries = 0
    with open_service(settings) as service:
        with service.transaction() as tx:
            everyone = list(tx.db.scalars(select(Patient.id).order_by(Patient.position)))
            wanted = [get_patient(tx, OPERATOR, patient_id).id] if patient_id else everyone
        if anchors and anchors.keys().isdisjoint(everyone):  # going on would overwrite the only evidence
            reason = "names nobody in this database. Check that it is the right one; if all were erased, use a new file"
            raise InvalidInputError(f"{anchors_file} {reason}", "--anchors")
        for patient in wanted:
            with service.transaction() as tx:
                if tx.db.get(Patient, patient, with_for_update={"read": True, "key_share": True}) is None:
                    continue  # erased meanwhile
                finding = audit_chain.verify(tx, patient, anchors.get(patient))
            for fault in finding.faults:
                print(f"FAILED  patient {patient}: {fault}", flush=True)
            anchors[patient] = finding.end
            broken = broken + bool(finding.faults)
            entries = entries + finding.end.number
    if broken:
        raise SmartStressError(f"{broken} of {counted(len(wanted), 'audit trail')} did not verify")
    print(f"ok      {counted(len(wanted), 'audit trail')}, {entries:,} entries in all")
    if gone := anchors.keys() - set(everyone):
        print(f"note    {counted(len(gone), 'anchored record')} gone; each should have an erasure in the staff trail")
    if anchors_file:
        if not anchors_file.exists():
            print(f"note    {anchors_file} is new, so nothing was checked against anchors this time")
        draft = anchors_file.with_name(f"{anchors_file.name}.new")
        draft.write_bytes(_ANCHORS.dump_json({id: anchor for id, anchor in anchors.items() if id not in gone}))
        draft.replace(anchors_file)


def _read(file: Path | None) -> dict[UUID, Anchor]:
    try:
        return _ANCHORS.validate_json(file.read_text(encoding="utf-8-sig")) if file and file.exists() else {}
    except (ValidationError, UnicodeDecodeError):
        raise InvalidInputError(f"{file} is not a file that this command wrote", "--anchors") from None

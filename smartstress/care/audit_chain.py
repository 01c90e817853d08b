"""Checks that each patient's audit trail is as it was written. docs/operator/security.md gives the format."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Annotated, NamedTuple
from uuid import UUID

from pydantic import Field
from sqlalchemy import Text, cast, func, select

from smartstress.care.tables import AuditEntry, AuditHead
from smartstress.runtime.service import Transaction

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Anchor(NamedTuple):
    """One entry's place and digest. Kept outside the database, it vouches for every entry up to there."""

    number: Annotated[int, Field(gt=0)]
    digest: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


@dataclass(frozen=True)
class Finding:
    end: Anchor
    faults: list[str]


def verify(tx: Transaction, patient_id: UUID, anchor: Anchor | None = None) -> Finding:
    """Entries that are added meanwhile are left for the next time."""
    newest = select(AuditEntry.number).filter_by(patient_id=patient_id).order_by(AuditEntry.number.desc().nulls_last())
    of_head = (select(column).filter_by(patient_id=patient_id) for column in (AuditHead.number, AuditHead.digest))
    # One statement, so that all three are of the same moment.
    last, length, final = tx.db.execute(select(*(q.limit(1).scalar_subquery() for q in (newest, *of_head)))).one()
    entries = select(AuditEntry, cast(AuditEntry.details, Text).label("details_text")).where(
        AuditEntry.patient_id == patient_id, AuditEntry.number.between(1, last or 0)
    )
    faults = []
    reached = 0
    previous = patient_id.bytes
    for entry, details in tx.db.execute(entries.order_by(AuditEntry.number).execution_options(yield_per=1000)):
        number = entry.number or 0
        digest = entry.digest or b""
        if number != reached + 1:
            faults.append(_missing(reached + 1, number - 1))
        elif digest != _digest(previous, entry, details):
            faults.append(f"entry {number} was changed")
        if anchor and anchor.number == number and anchor.digest != digest.hex():
            faults.append(f"the trail up to entry {number} was rewritten since it was anchored")
        reached = number
        previous = digest
    unnumbered = select(func.count()).where(
        AuditEntry.patient_id == patient_id, func.coalesce(AuditEntry.number, 0) < 1
    )
    if strays := tx.db.scalar(unnumbered):
        faults.append(f"{strays} of its entries had no place in the chain")
    if (expected := max(length or 0, anchor.number if anchor else 0)) > reached:
        faults.append(_missing(reached + 1, expected))
    elif length is None:
        faults.append("the mark of where the trail ends is missing")
    elif length < reached:
        faults.append(f"entries after {length} were not written by SmartStress")
    elif final != previous:
        faults.append(f"the trail does not end as it did, at entry {reached}")
    return Finding(Anchor(reached, previous.hex()), faults)


def _digest(previous: bytes, entry: AuditEntry, details: str) -> bytes:
    micros = (entry.at - _EPOCH) // timedelta(microseconds=1)
    fields = micros, entry.actor_role, entry.actor_id or "", entry.action, details
    return sha256(previous + "\n".join(map(str, fields)).encode()).digest()


def _missing(first: int, last: int) -> str:
    return f"entry {first} is missing" if first >= last else f"entries {first} to {last} are missing"

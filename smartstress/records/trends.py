"""How each of a clinician's patients has been doing lately, and which of them are slipping."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args
from uuid import UUID

from sqlalchemy import exists, select

from smartstress.care.tables import AuditEntry, Patient
from smartstress.db.base import one_of
from smartstress.physiosense.signal.series import SECOND, to_datetime, to_micros
from smartstress.physiosense.signal.windows import BLOCK, WINDOW
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.tables import Connection

DAYS = 14
SILENT_AFTER = timedelta(days=3)
_DAY = timedelta(days=1)
_LEAST_MORE_EPISODES = 3
_LEAST_RISE = 1.5

_USABLE = "SELECT start FROM scores WHERE patient_id = patient AND status = 'ok'"
_BLOCKS = "SELECT last_usable FROM score_blocks WHERE patient_id = patient AND last_usable IS NOT NULL"
_BEGINS = f"%(first_start)s::bigint + day * {86_400 * SECOND}"
_ENDS = f"{_BEGINS} + {86_400 * SECOND}"
# One probe of an index for each day. It has a limit, since the planner would turn EXISTS into a join over every score.
_BY_DAY = f"""
    SELECT patient, greatest(
        ({_USABLE} ORDER BY start DESC LIMIT 1), ({_BLOCKS} ORDER BY start DESC, last_usable DESC LIMIT 1)
    ), (
        SELECT coalesce(bit_or(1 << day), 0) FROM generate_series(0, {DAYS - 1}) AS day WHERE coalesce((
            {_BLOCKS} AND start > {_BEGINS} - {BLOCK} AND start < {_ENDS}
            AND last_usable >= {_BEGINS} AND first_usable < {_ENDS} ORDER BY start LIMIT 1
        ), (
            {_USABLE} AND start >= {_BEGINS} AND start < {_ENDS} ORDER BY start LIMIT 1
        )) IS NOT NULL
    ), ARRAY(
        SELECT least(greatest(floor(date_part('epoch', start - %(first)s) / 86400), 0), {DAYS - 1})::int FROM episodes
        WHERE patient_id = patient AND "end" >= %(first)s AND NOT withdrawn AND disputed_at IS NULL
    ) FROM unnest(%(ids)b::uuid[]) AS patient
"""

Direction = Literal["rising", "falling", "steady", "unknown"]  # each outweighs those after it
Slip = Literal["no_data", "rising", "calendar"]


@dataclass(frozen=True)
class Trend:
    episodes_by_day: list[int | None]
    """For each 24 hours up to now, oldest first, without disputed ones. None where nothing could be scored."""
    direction: Direction
    last_usable_data: datetime | None
    slipping: list[Slip]


def of_patients(tx: Transaction, patients: Sequence[Patient]) -> dict[UUID, Trend]:
    ids = [patient.id for patient in patients]
    now = tx.now
    enrolled = {patient.id: patient.created_at for patient in patients}
    cut_off = _without_calendar(tx, ids)
    trends = {}
    for patient_id, counts, newest in _by_day(tx, ids, now - DAYS * _DAY):
        last = to_datetime(newest + WINDOW) if newest else None
        going = direction(counts)
        slips: dict[Slip, bool] = {
            "no_data": now - max(last or enrolled[patient_id], enrolled[patient_id]) >= SILENT_AFTER,
            "rising": going == "rising",
            "calendar": patient_id in cut_off,
        }
        trends[patient_id] = Trend(counts, going, last, [slip for slip, holds in slips.items() if holds])
    return trends


def direction(by_day: Sequence[int | None]) -> Direction:
    """The last week against the one before, or failing a change there, its last three days against its first three.

    Only days with data count, so that wearing the device more is not taken for more stress.
    """
    week = by_day[-7:]
    if all(count is None for count in week[-3:]):
        return "unknown"  # what they were like before they fell silent says little of now
    changes = _change(by_day[:-7], week, least_days=3), _change(week[:3], week[-3:], least_days=2)
    if changes[0] == "rising" and changes[1] == "falling":
        return "steady"
    return min(changes, key=get_args(Direction).index)


def _change(earlier: Sequence[int | None], later: Sequence[int | None], *, least_days: int) -> Direction:
    before, after = ([count for count in days if count is not None] for days in (earlier, later))
    if min(len(before), len(after)) < least_days:
        return "unknown"
    expected = sum(before) / len(before) * len(after)
    found = sum(after)
    if abs(found - expected) < _LEAST_MORE_EPISODES or max(found, expected) < _LEAST_RISE * min(found, expected):
        return "steady"
    return "rising" if found > expected else "falling"


def _by_day(tx: Transaction, ids: list[UUID], first: datetime) -> Iterator[tuple[UUID, list[int | None], int | None]]:
    """Each patient's episodes by day, and the start of their last usable window."""
    wanted = {"ids": ids, "first": first, "first_start": to_micros(first)}
    for patient_id, last, worn, began in tx.sql(_BY_DAY, wanted):
        counts: list[int | None] = [0 if worn & 1 << day else None for day in range(DAYS)]
        for day in began:
            counts[day] = (counts[day] or 0) + 1
        yield patient_id, counts, last


def _without_calendar(tx: Transaction, ids: list[UUID]) -> set[UUID]:
    """A sign-in that has stopped working counts until it is mended; giving up the last calendar, for a week."""
    own = select(Connection.patient_id).where(one_of(Connection.patient_id, ids))
    lately = exists().where(
        AuditEntry.patient_id == Connection.patient_id,
        AuditEntry.action == "calendar.disconnected",
        AuditEntry.at > tx.now - 7 * _DAY,
    )
    broken, connected = (set(tx.db.scalars(own.filter_by(status=s))) for s in ("needs_reconnect", "connected"))
    return broken | (set(tx.db.scalars(own.filter_by(status="disconnected").where(lately))) - connected)

"""How each of a clinician's patients has been doing lately, and which of them are slipping."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, cast, exists, func, select

from smartstress.care.tables import AuditEntry, Patient
from smartstress.physiosense.signals import to_datetime, to_micros
from smartstress.physiosense.tables import Episode, WindowScore
from smartstress.physiosense.windows import WINDOW
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.tables import Connection

DAYS = 14
SILENT_AFTER = timedelta(days=3)
_DAY = timedelta(days=1)
_LEAST_MORE_EPISODES, _LEAST_RISE = 3, 1.5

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
    ids, now = [patient.id for patient in patients], tx.now
    first = now - DAYS * _DAY
    counts: defaultdict[UUID, list[int | None]] = defaultdict(lambda: [None] * DAYS)
    for patient_id, day in _days_with_data(tx, ids, first):
        counts[patient_id][day] = 0
    standing = select(Episode.patient_id, Episode.start).filter_by(withdrawn=False, disputed_at=None)
    for patient_id, start in tx.db.execute(standing.where(Episode.patient_id.in_(ids), Episode.end >= first)):
        day = min(max((start - first) // _DAY, 0), DAYS - 1)
        counts[patient_id][day] = (counts[patient_id][day] or 0) + 1
    newest, cut_off = _last_usable(tx, ids), _without_calendar(tx, ids)
    trends = {}
    for patient in patients:
        last, going = newest.get(patient.id), direction(counts[patient.id])
        slips: dict[Slip, bool] = {
            "no_data": now - max(last or patient.created_at, patient.created_at) >= SILENT_AFTER,
            "rising": going == "rising",
            "calendar": patient.id in cut_off,
        }
        trends[patient.id] = Trend(counts[patient.id], going, last, [slip for slip, holds in slips.items() if holds])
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
    expected, found = sum(before) / len(before) * len(after), sum(after)
    if abs(found - expected) < _LEAST_MORE_EPISODES or max(found, expected) < _LEAST_RISE * min(found, expected):
        return "steady"
    return "rising" if found > expected else "falling"


def _days_with_data(tx: Transaction, ids: list[UUID], first: datetime) -> list[tuple[UUID, int]]:
    starts = [to_micros(first + day * _DAY) for day in range(DAYS)]
    days = func.unnest(cast(starts, ARRAY(BigInteger))).table_valued("start").render_derived()
    within = WindowScore.start >= days.c.start, WindowScore.start < days.c.start + (starts[1] - starts[0])
    # A subquery with a limit, since the planner would turn EXISTS into a join over every score.
    scored = select(WindowScore.start).where(WindowScore.patient_id == Patient.id, WindowScore.status == "ok", *within)
    found = select(Patient.id, days.c.start).join(days, scored.limit(1).scalar_subquery().is_not(None))
    return [(patient_id, starts.index(start)) for patient_id, start in tx.db.execute(found.where(Patient.id.in_(ids)))]


def _last_usable(tx: Transaction, ids: list[UUID]) -> dict[UUID, datetime]:
    scored = select(WindowScore.start).where(WindowScore.patient_id == Patient.id, WindowScore.status == "ok")
    newest = select(Patient.id, scored.order_by(WindowScore.start.desc()).limit(1).scalar_subquery())
    rows = tx.db.execute(newest.where(Patient.id.in_(ids)))
    return {patient_id: to_datetime(start + WINDOW) for patient_id, start in rows if start is not None}


def _without_calendar(tx: Transaction, ids: list[UUID]) -> set[UUID]:
    """A sign-in that has stopped working counts until it is mended; giving up the last calendar, for a week."""
    own = select(Connection.patient_id).where(Connection.patient_id.in_(ids))
    lately = exists().where(
        AuditEntry.patient_id == Connection.patient_id,
        AuditEntry.action == "calendar.disconnected",
        AuditEntry.at > tx.now - 7 * _DAY,
    )
    broken, connected = (set(tx.db.scalars(own.filter_by(status=s))) for s in ("needs_reconnect", "connected"))
    return broken | (set(tx.db.scalars(own.filter_by(status="disconnected").where(lately))) - connected)

"""Remembers that an alert never reached the backup contact, until a later one or a test does."""

from sqlalchemy import BigInteger, func, select

from smartstress.care import audit
from smartstress.care.access import Actor
from smartstress.care.notifications.tables import Notification
from smartstress.care.tables import AuditEntry
from smartstress.runtime.service import Transaction

_TESTED = "notifications.backup_tested"
_TRIED = Notification.recipient_id.is_(None), Notification.tries > 0


def given_up_because(tx: Transaction) -> str | None:
    """Whether its time ran out or the alert was dealt with meanwhile, the next alert would fare no better."""
    tests = select(func.max(AuditEntry.details["through"].astext.cast(BigInteger)))
    tested_through = tx.db.scalar(tests.filter_by(patient_id=None, action=_TESTED)) or 0
    since = select(Notification.problem).where(*_TRIED, Notification.position > tested_through)
    return tx.db.scalar(since.order_by(Notification.due_at.desc()).limit(1))


def note_test_arrived(tx: Transaction, actor: Actor) -> None:
    audit.record(tx, None, actor, _TESTED, through=tx.db.scalar(select(func.max(Notification.position)).where(*_TRIED)))

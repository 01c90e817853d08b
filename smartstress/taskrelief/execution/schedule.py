"""Gives the executor work."""

from datetime import datetime

from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction
from smartstress.taskrelief.tables import Proposal


def schedule_write(tx: Transaction, proposal: Proposal, at: datetime | None = None) -> None:
    proposal.write_due_at = at or tx.now
    defer(tx, Job.WRITE_CALENDAR, proposal.id, at=at)

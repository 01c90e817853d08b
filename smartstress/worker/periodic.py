"""Periodic work: waking what a dead worker left behind, keeping calendars fresh, and deleting old samples."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from sqlalchemy import select

from smartstress.care import escalation
from smartstress.care.notifications.tables import Notification
from smartstress.db.checkpoints import saver_on
from smartstress.mindcare.safety import danger
from smartstress.mindcare.tables import ConversationState, Message
from smartstress.physiosense.ingest import retention
from smartstress.runtime.inbox import PEOPLE_LANE, InboxEvent
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Service, Transaction
from smartstress.taskrelief.calendar import entries, refreshing
from smartstress.taskrelief.proposals.proposals import UNWRITTEN
from smartstress.taskrelief.tables import Proposal

_SPREAD = timedelta(minutes=50)


def wake_unfinished(service: Service, older_than: timedelta = timedelta()) -> None:
    """Defer a job for all unfinished work. It may have one already; two do no harm."""
    with service.transaction() as tx:
        waiting = InboxEvent.set_aside_at.is_(None), InboxEvent.created_at <= tx.now - older_than
        from_people = select(InboxEvent.session_id).filter_by(lane=PEOPLE_LANE)  # scorers find samples by themselves
        for session_id in tx.db.scalars(from_people.where(*waiting).distinct()).all():
            defer(tx, Job.RUN_TURNS, session_id, urgent=False)
        for proposal_id in tx.db.scalars(select(Proposal.id).where(Proposal.write_due_at <= tx.now)).all():
            defer(tx, Job.WRITE_CALENDAR, proposal_id)
        unclaimed = Message.reply_lease_until.is_(None) | (Message.reply_lease_until <= tx.now)
        for message_id in tx.db.scalars(select(Message.id).where(Message.reply_status.is_not(None), unclaimed)).all():
            defer(tx, Job.WRITE_REPLY, message_id)
        to_follow_up = select(ConversationState.patient_id).where(ConversationState.follow_up_at <= tx.now)
        for job, due in ((Job.CHASE_RISK_QUESTION, danger.due_to_chase(tx)), (Job.FOLLOW_UP, to_follow_up)):
            for patient_id in tx.db.scalars(due).all():
                defer(tx, job, patient_id)
        unwritten = select(Proposal.id).where(Proposal.status.in_(UNWRITTEN))
        for proposal_id in tx.db.scalars(unwritten.where(Proposal.expires_at <= tx.now)).all():
            defer(tx, Job.EXPIRE_PROPOSAL, proposal_id)
        for alert_id in tx.db.scalars(escalation.due(tx)).all():
            defer(tx, Job.ESCALATE_ALERT, alert_id)
        unsent = select(Notification.id).filter_by(outcome=None).where(Notification.due_at <= tx.now - older_than)
        for notification_id in tx.db.scalars(unsent).all():
            defer(tx, Job.SEND_NOTIFICATION, notification_id)


def keep_calendars_fresh(service: Service) -> None:
    with service.transaction() as tx:
        for connection_id in refreshing.take_due(tx):
            defer(tx, Job.REFRESH_CALENDAR, connection_id, urgent=False)
        for patient_id in entries.patients_to_relist(tx):
            defer(tx, Job.RELIST_CALENDAR, patient_id, urgent=False)


def find_old_samples(service: Service) -> None:
    """The jobs are spread over the hour until the next search."""
    with service.transaction() as tx:
        due = retention.devices_due(tx)
        for place, device_id in enumerate(due):
            defer(tx, Job.DELETE_OLD_SAMPLES, device_id, at=tx.now + _SPREAD * place / len(due), urgent=False)


def delete_checkpoints(tx: Transaction, session_ids: Iterable[UUID]) -> None:
    """No cascade reaches them."""
    for session_id in session_ids:
        saver_on(tx.driver_connection).delete_thread(str(session_id))

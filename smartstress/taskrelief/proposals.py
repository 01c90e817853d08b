"""A proposal's life: `pending -> approved -> executing -> done -> undone`, or an early end.

Everything that changes one expects the patient's lock to be held.
"""

from collections import defaultdict
from datetime import timedelta
from functools import cache
from uuid import UUID, uuid4

from sqlalchemy import Select, bindparam, literal_column, or_, select

from smartstress.care import audit
from smartstress.care.access import SYSTEM, Actor, clinician_ids, lock_row, reachable
from smartstress.care.notifications import outbox
from smartstress.care.tables import CareSession, Patient
from smartstress.db.base import one_of
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.runtime import feed, inbox
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction
from smartstress.taskrelief import standing
from smartstress.taskrelief.actions import Action
from smartstress.taskrelief.context import Context
from smartstress.taskrelief.tables import Approver, Decision, Proposal, ProposalStatus

UNWRITTEN: tuple[ProposalStatus, ...] = ("pending", "approved", "executing")
# A proposal expires this long before its event or slot begins.
TIME_TO_WRITE = timedelta(minutes=2)
TIME_PASSED = "its time passed before it was made"

# Every turn runs some of these, and building one takes as long as running it.
_DECISIONS = select(Decision).order_by(Decision.at, Decision.role.desc())
_OF_VERSION = _DECISIONS.filter_by(proposal_id=bindparam("id"), version=bindparam("version"))
_UNTOLD = select(Proposal).filter_by(session_id=bindparam("session")).where(Proposal.untold).order_by(Proposal.position)
_OBJECTED_TO = _UNTOLD.where(Proposal.objection.is_not(None)).limit(1)


def create(tx: Transaction, patient: Patient, session_id: UUID, draft: Proposal, action: Action) -> None:
    supersede(tx, SYSTEM, patient.id, "you asked for something else", ("pending",))
    draft.id, draft.patient_id, draft.session_id = uuid4(), patient.id, session_id
    draft.created_at, draft.version, draft.status = tx.now, 0, "pending"
    start_version(tx, patient, draft, action)
    tx.db.add(draft)
    details = {"change": draft.action, "standing_approver_id": draft.standing_approver_id}
    note_change(tx, SYSTEM, draft, "proposal.created", wake=False, **details)


def start_version(tx: Transaction, patient: Patient, proposal: Proposal, action: Action) -> None:
    proposal.standing_approver_id = standing.approver(tx, patient.id, action)
    proposal.needs_clinician = bool(clinician_ids(tx, patient.id)) and proposal.standing_approver_id is None
    proposal.version += 1
    proposal.action = action.model_dump(mode="json")
    consequences = Context(**proposal.context).consequences(action, change_file_path(proposal), tx.now)
    proposal.summary = f"{action.describe(patient.zone)} {consequences}"
    longest = timedelta(seconds=tx.settings.proposal_ttl_seconds)
    proposal.expires_at = min(action.deadline - TIME_TO_WRITE, tx.now + longest)
    defer(tx, Job.EXPIRE_PROPOSAL, proposal.id, at=proposal.expires_at)


def change_file_path(proposal: Proposal) -> str:
    return f"/v1/proposals/{proposal.id}/change.ics"


def note_change(
    tx: Transaction, actor: Actor, proposal: Proposal, what: str, *, wake: bool = True, **details: object
) -> None:
    """Audit and announce a change. With `wake`, queue the event that lets the graph act on it."""
    proposal.untold = True
    audit.record(tx, proposal.patient_id, actor, what, proposal_id=proposal.id, version=proposal.version, **details)
    state = {"id": str(proposal.id), "version": proposal.version, "status": proposal.status}
    feed.publish(tx, proposal.patient_id, "proposal", state)
    _notify(tx, actor, proposal)
    if wake:
        inbox.enqueue(tx, proposal.session_id, "result" if proposal.status in ("done", "undone") else "resume")


def end(tx: Transaction, actor: Actor, proposal: Proposal, status: ProposalStatus, reason: str) -> None:
    proposal.status, proposal.reason, proposal.write_due_at = status, reason, None
    note_change(tx, actor, proposal, f"proposal.{status}", reason=reason, unconfirmed=proposal.sent_at is not None)


def stop(tx: Transaction, actor: Actor, proposal: Proposal, status: ProposalStatus, reason: str) -> None:
    """End it, unless a write may have happened: then no more is sent, and the executor finds out which it was."""
    if proposal.sent_at:
        proposal.reason = proposal.reason or reason
    else:
        end(tx, actor, proposal, status, reason)


def supersede(
    tx: Transaction,
    actor: Actor,
    patient_id: UUID,
    reason: str,
    statuses: tuple[ProposalStatus, ...] = UNWRITTEN,
) -> None:
    for proposal in tx.db.scalars(_in_status(statuses), {"patient": patient_id}).all():
        stop(tx, actor, proposal, "superseded", reason)


def expire_if_due(tx: Transaction, proposal: Proposal) -> bool:
    due = proposal.status in UNWRITTEN and proposal.expires_at <= tx.now
    if due:
        late = "it was not approved in time" if proposal.status == "pending" else TIME_PASSED
        stop(tx, SYSTEM, proposal, "expired", late)
    return due


def expire(tx: Transaction, proposal_id: UUID) -> None:
    expire_if_due(tx, lock_row(tx, SYSTEM, Proposal, proposal_id)[1])


def decisions(tx: Transaction, proposal: Proposal) -> list[Decision]:
    return list(tx.db.scalars(_OF_VERSION, {"id": proposal.id, "version": proposal.version}))


def decisions_on_each(tx: Transaction, several: list[Proposal]) -> list[list[Decision]]:
    found = defaultdict(list)
    wanted = _DECISIONS.where(one_of(Decision.proposal_id, [proposal.id for proposal in several]))
    for decision in tx.db.scalars(wanted) if several else ():
        found[decision.proposal_id, decision.version].append(decision)
    return [found[proposal.id, proposal.version] for proposal in several]


def approvals(tx: Transaction, proposal: Proposal) -> list[Decision]:
    return [decision for decision in decisions(tx, proposal) if decision.approved]


def missing_approvers(tx: Transaction, proposal: Proposal) -> list[Approver]:
    return not_among(proposal, decisions(tx, proposal))


def not_among(proposal: Proposal, given: list[Decision]) -> list[Approver]:
    """The approvers that it needs, and that have not approved in these decisions."""
    required: list[Approver] = ["patient", "clinician"] if proposal.needs_clinician else ["patient"]
    return [role for role in required if not any(one.approved and one.role == role for one in given)]


def waiting_for(tx: Transaction, proposal: Proposal) -> list[Approver]:
    return missing_approvers(tx, proposal) if proposal.status == "pending" else []


def unwritten(tx: Transaction, patient_id: UUID) -> list[Proposal]:
    """Oldest first, so any that is approved comes before the pending one."""
    return list(tx.db.scalars(_in_status(UNWRITTEN), {"patient": patient_id}))


def pending(tx: Transaction, patient_id: UUID) -> Proposal | None:
    return tx.db.scalar(_in_status(("pending",)), {"patient": patient_id})


def has_news(tx: Transaction, session: CareSession) -> bool:
    """Of a proposal or a connection. It is one query, as most turns have none."""
    of_proposal = "SELECT 1 FROM proposals WHERE session_id = %s AND untold"
    of_connection = "SELECT 1 FROM connections WHERE patient_id = %s AND untold"
    return tx.sql(f"{of_proposal} UNION ALL {of_connection}", [session.id, session.patient_id]).fetchone() is not None


def take_untold(tx: Transaction, session_id: UUID) -> list[Proposal]:
    found = list(tx.db.scalars(_UNTOLD, {"session": session_id}))
    for proposal in found:
        proposal.untold = False
    return found


def take_objection(tx: Transaction, session_id: UUID) -> tuple[Proposal, str] | None:
    """The patient's reason for a no that they have not yet had an answer to."""
    if (proposal := tx.db.scalar(_OBJECTED_TO, {"session": session_id})) is None:
        return None
    reason, proposal.objection = proposal.objection or "", None
    return proposal, reason


def recent(tx: Transaction, patient_id: UUID) -> list[Proposal]:
    """The last few, newest first, as far back as a week."""
    own = select(Proposal).where(Proposal.patient_id == patient_id, Proposal.created_at > tx.now - timedelta(days=7))
    return list(tx.db.scalars(own.order_by(Proposal.position.desc()).limit(20)))


def list_proposals(
    tx: Transaction, actor: Actor, status: ProposalStatus | None, page: PageRequest, patient_id: UUID | None = None
) -> Page[Proposal]:
    query = select(Proposal).where(reachable(actor, Proposal.patient_id))
    query = query.where(Proposal.patient_id == patient_id) if patient_id else query
    return fetch_page(tx.db, query.where(Proposal.status == status) if status else query, Proposal.position, page)


def _notify(tx: Transaction, actor: Actor, proposal: Proposal) -> None:
    """Clinicians are told once the patient has agreed, and the patient once a clinician has acted before them."""
    waiting, about = waiting_for(tx, proposal), f"{proposal.id}/{proposal.version}"
    if proposal.version > 1:
        outbox.withdraw(tx, proposal.patient_id, f"{proposal.id}/{proposal.version - 1}")
    if waiting == ["clinician"]:
        outbox.withdraw(tx, proposal.patient_id, about, only_from=proposal.patient_id)
        outbox.tell_clinicians(tx, proposal.patient_id, "approval", about)
    elif not waiting:
        outbox.withdraw(tx, proposal.patient_id, about)
    elif actor.role == "clinician":
        outbox.tell_patient(tx, proposal.patient_id, "approval", about)


@cache
def _in_status(statuses: tuple[ProposalStatus, ...]) -> Select[Proposal]:
    # As literals, which the partial index needs.
    wanted = or_(*(Proposal.status == literal_column(f"'{status}'") for status in statuses))
    return select(Proposal).filter_by(patient_id=bindparam("patient")).where(wanted).order_by(Proposal.position)

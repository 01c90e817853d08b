from datetime import datetime
from functools import partial
from typing import Literal
from uuid import UUID

from fastapi import APIRouter
from pydantic import BaseModel, StrictBool, StrictInt

from smartstress.api.dependencies import App, AsPatient, AsPatientOrClinician, IdempotencyKey, PagingEitherWay
from smartstress.api.routes.calendar import CalendarFile
from smartstress.api.schemas import Body, Comment, Listing, Moment, listing
from smartstress.api.terms import Terms
from smartstress.care import audit
from smartstress.care.access import Actor, get_patient, get_row
from smartstress.records.listings import clinician_name
from smartstress.runtime.service import Transaction
from smartstress.sessions import intake
from smartstress.taskrelief import proposals
from smartstress.taskrelief.actions import Action, load_action
from smartstress.taskrelief.approval import Verdict
from smartstress.taskrelief.calendar import exporting
from smartstress.taskrelief.context import Context
from smartstress.taskrelief.tables import Approver, Decision, Proposal, ProposalStatus

router = APIRouter(prefix="/v1/proposals", tags=["proposals"])


class NewDecision(Body):
    decision: Literal["approve", "reject", "edit"]
    version: StrictInt
    comment: Comment | None = None
    start: Moment | None = None
    end: Moment | None = None
    unless_decided: StrictBool = False


class Times(BaseModel):
    start: datetime
    end: datetime


class DecisionOut(BaseModel):
    role: Approver
    actor_id: UUID
    name: str | None
    """Of a clinician."""
    approved: bool
    at: datetime


class ProposalOut(BaseModel):
    id: UUID
    version: int
    status: ProposalStatus
    patient_id: UUID
    session_id: UUID
    action: Action
    summary: str
    before: Times | None
    after: Times
    why: str
    calendar: str
    notified: list[str]
    copy_imported_at: datetime | None
    change_file: str | None
    draft_message: str | None
    waiting_for: list[Approver]
    decisions: list[DecisionOut]
    standing_approver_id: UUID | None
    reason: str | None
    undoing: bool
    unconfirmed: bool
    created_at: datetime
    expires_at: datetime


def _show_decision(tx: Transaction, given: Decision) -> DecisionOut:
    name = clinician_name(tx, given.actor_id) if given.role == "clinician" else None
    return DecisionOut(role=given.role, actor_id=given.actor_id, name=name, approved=given.approved, at=given.at)


def show_proposal(tx: Transaction, proposal: Proposal, reader: Actor | None = None) -> ProposalOut:
    return _show(tx, proposal, proposals.decisions(tx, proposal), reader)


def show_proposals(tx: Transaction, several: list[Proposal], reader: Actor) -> list[ProposalOut]:
    decided = zip(several, proposals.decisions_on_each(tx, several), strict=True)
    return [_show(tx, proposal, given, reader) for proposal, given in decided]


def _show(tx: Transaction, proposal: Proposal, given: list[Decision], reader: Actor | None) -> ProposalOut:
    action = load_action(proposal.action)
    before = action.edit(None).before
    derived = {
        **Context(**proposal.context).model_dump(),
        "before": before and before._asdict(),
        "after": action.span._asdict(),
        "change_file": None if proposal.connection_id else proposals.change_file_path(proposal),
        "waiting_for": proposals.not_among(proposal, given) if proposal.status == "pending" else [],
        "decisions": [_show_decision(tx, decision) for decision in given],
        "unconfirmed": proposal.sent_at is not None and proposal.write_due_at is None,
    }
    if reader and reader.role != "patient" and proposal.status == "undone":
        derived["reason"] = None  # it may name another event, and the calendar is the patient's alone
    return ProposalOut(
        **derived, **{name: getattr(proposal, name) for name in ProposalOut.model_fields.keys() - derived}
    )


@router.get("")
def list_proposals(
    service: App,
    actor: AsPatientOrClinician,
    page: PagingEitherWay,
    status: ProposalStatus | None = None,
    patient_id: UUID | None = None,
) -> Listing[ProposalOut]:
    with service.transaction() as tx:
        found = proposals.list_proposals(tx, actor, status, page, patient_id)
        audit.note_reads(tx, actor, [proposal.patient_id for proposal in found.items], "proposals")
        return listing(found, partial(show_proposal, tx, reader=actor))


@router.get("/{proposal_id}")
def read_proposal(service: App, actor: AsPatientOrClinician, proposal_id: UUID) -> ProposalOut:
    with service.transaction() as tx:
        proposal = get_row(tx, actor, Proposal, proposal_id)
        audit.note_reads(tx, actor, [proposal.patient_id], "proposals")
        return show_proposal(tx, proposal, actor)


@router.post("/{proposal_id}/decisions")
@Terms(words="comment")
def decide(
    service: App,
    actor: AsPatientOrClinician,
    proposal_id: UUID,
    body: NewDecision,
    key: IdempotencyKey = None,
) -> ProposalOut:
    intake.send_decision(service, actor, proposal_id, Verdict(**body.model_dump()), key)
    return read_proposal(service, actor, proposal_id)


@router.post("/{proposal_id}/undo")
def undo(service: App, actor: AsPatient, proposal_id: UUID) -> ProposalOut:
    intake.send_undo(service, actor, proposal_id)
    return read_proposal(service, actor, proposal_id)


@router.get("/{proposal_id}/change.ics", response_class=CalendarFile)
def download_change(service: App, actor: AsPatient, proposal_id: UUID) -> CalendarFile:
    with service.transaction() as tx:
        proposal = get_row(tx, actor, Proposal, proposal_id)
        return CalendarFile(exporting.change_file(tx, get_patient(tx, actor, proposal.patient_id), proposal))

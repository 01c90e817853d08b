from datetime import datetime
from functools import partial
from typing import Literal
from uuid import UUID

from fastapi import APIRouter
from pydantic import BaseModel, StrictInt

from smartstress.api.dependencies import App, AsPatient, AsPatientOrClinician, IdempotencyKey, Paging
from smartstress.api.schemas import Body, Comment, Listing, Moment, listing
from smartstress.care.access import get_row
from smartstress.runtime.service import Transaction
from smartstress.sessions import intake
from smartstress.taskrelief import executor, proposals
from smartstress.taskrelief.actions import Action
from smartstress.taskrelief.approval import Verdict
from smartstress.taskrelief.tables import Approver, Proposal, ProposalStatus

router = APIRouter(prefix="/v1/proposals", tags=["proposals"])


class NewDecision(Body):
    decision: Literal["approve", "reject", "edit"]
    version: StrictInt
    comment: Comment | None = None
    start: Moment | None = None


class ProposalOut(BaseModel):
    id: UUID
    version: int
    status: ProposalStatus
    patient_id: UUID
    session_id: UUID
    action: Action
    summary: str
    waiting_for: list[Approver]
    reason: str | None
    created_at: datetime
    expires_at: datetime


def show_proposal(tx: Transaction, proposal: Proposal) -> ProposalOut:
    stored = {name: getattr(proposal, name) for name in ProposalOut.model_fields if name != "waiting_for"}
    return ProposalOut(**stored, waiting_for=proposals.waiting_for(tx, proposal))


@router.get("")
def list_proposals(
    service: App, actor: AsPatientOrClinician, page: Paging, status: ProposalStatus | None = None
) -> Listing[ProposalOut]:
    with service.transaction() as tx:
        return listing(proposals.list_proposals(tx, actor, status, page), partial(show_proposal, tx))


@router.get("/{proposal_id}")
def read_proposal(service: App, actor: AsPatientOrClinician, proposal_id: UUID) -> ProposalOut:
    with service.transaction() as tx:
        return show_proposal(tx, get_row(tx, actor, Proposal, proposal_id))


@router.post("/{proposal_id}/decisions")
def decide(
    service: App,
    actor: AsPatientOrClinician,
    proposal_id: UUID,
    body: NewDecision,
    key: IdempotencyKey = None,
) -> ProposalOut:
    intake.send_decision(
        service, actor, proposal_id, Verdict(body.decision, body.version, body.comment, body.start), key
    )
    return read_proposal(service, actor, proposal_id)


@router.post("/{proposal_id}/undo")
def undo(service: App, actor: AsPatient, proposal_id: UUID) -> ProposalOut:
    with service.transaction() as tx:
        return show_proposal(tx, executor.undo(tx, actor, proposal_id))

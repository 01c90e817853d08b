"""What MindCare remembers, the patient's safety plan, and the library."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query

from smartstress.api.dependencies import App, AsPatient, AsPatientOrClinician
from smartstress.api.route_limits import RouteLimits
from smartstress.api.routes.sessions import MessageOut
from smartstress.api.schemas import Body, Listing, Name, Shown
from smartstress.care import audit
from smartstress.care.access import get_patient, lock_patient, lock_row
from smartstress.graph import intake
from smartstress.mindcare import transcript
from smartstress.mindcare.library.search import load_library
from smartstress.mindcare.memory import profile, summary
from smartstress.mindcare.memory.notes import note_of
from smartstress.mindcare.safety import plan as safety_plan
from smartstress.mindcare.safety.plan import SafetyPlan
from smartstress.mindcare.tables import Memory
from smartstress.mindcare.understanding.model import load_text_model

router = APIRouter(prefix="/v1", tags=["mindcare"])
_MOST_FOUND = 50


class Note(Body):
    text: Name


class PlanChange(SafetyPlan):
    based_on: SafetyPlan | None = None


class MemoryOut(Shown):
    id: UUID
    kind: str
    text: str
    mentions: int
    updated_at: datetime


class Memories(Listing[MemoryOut]):
    summary: str


class ArticleOut(Shown):
    name: str
    title: str
    provenance: str
    paragraphs: list[str]


@router.get("/patients/{patient_id}/memory")
def read_memory(service: App, actor: AsPatient, patient_id: UUID) -> Memories:
    with service.transaction() as tx:
        items = [MemoryOut.model_validate(m) for m in profile.of_patient(tx, get_patient(tx, actor, patient_id).id)]
        return Memories(items=items, summary=summary.of_patient(tx, patient_id))


@router.post("/patients/{patient_id}/memory", status_code=201)
def add_memory(service: App, actor: AsPatient, patient_id: UUID, body: Note) -> MemoryOut:
    intake.screen_aside(service, actor, body.text)
    with service.transaction() as tx:
        return MemoryOut.model_validate(profile.learn(tx, lock_patient(tx, actor, patient_id).id, note_of(body.text)))


@router.delete("/patients/{patient_id}/memory", status_code=204)
def clear_memory(service: App, actor: AsPatient, patient_id: UUID) -> None:
    with service.transaction() as tx:
        profile.forget(tx, actor, lock_patient(tx, actor, patient_id).id, None)


@router.patch("/memories/{memory_id}")
def edit_memory(service: App, actor: AsPatient, memory_id: UUID, body: Note) -> MemoryOut:
    intake.screen_aside(service, actor, body.text)
    with service.transaction() as tx:
        return MemoryOut.model_validate(profile.edit(tx, actor, memory_id, body.text))


@router.delete("/memories/{memory_id}", status_code=204)
def delete_memory(service: App, actor: AsPatient, memory_id: UUID) -> None:
    with service.transaction() as tx:
        profile.forget(tx, actor, lock_row(tx, actor, Memory, memory_id)[0].id, [memory_id])


@router.get("/patients/{patient_id}/messages")
def search_messages(
    service: App, actor: AsPatient, patient_id: UUID, q: Annotated[str, Query(pattern=r"^[^\x00]{1,200}$")] = ""
) -> Listing[MessageOut]:
    with service.transaction() as tx:
        found = transcript.search(tx, get_patient(tx, actor, patient_id).id, q, _MOST_FOUND)
        return Listing(items=[MessageOut.model_validate(message) for message in found])


@router.get("/patients/{patient_id}/safety-plan")
@RouteLimits(rate=None)
def read_safety_plan(service: App, actor: AsPatientOrClinician, patient_id: UUID) -> SafetyPlan:
    with service.transaction() as tx:
        return safety_plan.read(tx, audit.read_patient(tx, actor, patient_id, "safety plan").id)


@router.put("/patients/{patient_id}/safety-plan")
def write_safety_plan(service: App, actor: AsPatientOrClinician, patient_id: UUID, body: PlanChange) -> SafetyPlan:
    with service.transaction() as tx:
        return safety_plan.write(tx, actor, patient_id, body, body.based_on)


@router.get("/library")
def list_articles(service: App, actor: AsPatientOrClinician) -> Listing[ArticleOut]:
    library = load_library(service.settings.library_dir, load_text_model(service.settings))
    return Listing(items=[ArticleOut.model_validate(article) for article in library.articles.values()])

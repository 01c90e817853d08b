"""Live readings from phone apps, from the wearer's page and from Open Wearables, and how each device is doing."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

import segno
from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from smartstress.api.dependencies import (
    App,
    AsPatient,
    AsPatientOrClinician,
    AsPerson,
    AsStaff,
    Credentials,
    Heavy,
    admit_uploader,
    credentials_of,
    spooled,
)
from smartstress.api.openapi import takes
from smartstress.api.route_limits import RouteLimits
from smartstress.api.routes.signals import UPLOAD_SCHEMA
from smartstress.api.schemas import Body, Name
from smartstress.care import audit
from smartstress.care.access import SYSTEM
from smartstress.physiosense.importers.entries import LARGEST_JSON
from smartstress.physiosense.ingest import device_reports, open_wearables, posted
from smartstress.physiosense.ingest.accepting import Receipt

router = APIRouter(prefix="/v1", tags=["signals"])
_ANY_OBJECT = takes("application/json", {"type": "object"})
_LARGEST_EVENT = 2 * 1024 * 1024


class DevicesOut(BaseModel):
    items: list[device_reports.Report]
    open_wearables_offered: bool
    open_wearables_linked: bool
    server_time: datetime


class OpenWearablesUser(Body):
    user_id: UUID


class ToEncode(Body):
    text: Annotated[str, Field(pattern=r"^[ -~]{1,500}$")]


class QrCode(BaseModel):
    rows: list[str]
    """A 1 for each dark module."""


async def _device_credentials(request: Request, token: str | None = None) -> Credentials:
    """For an app that cannot set a header, the token may be in the address."""
    return Credentials(token) if token and "authorization" not in request.headers else await credentials_of(request)


def _add_phone_app(app: posted.PhoneApp) -> None:
    name = posted.APPS[app].NAME

    @router.post(f"/ingest/{app}", name=f"upload from {name}", openapi_extra=_ANY_OBJECT)
    @RouteLimits(most_bytes=LARGEST_JSON)
    async def upload(request: Request, proof: Annotated[Credentials, Depends(_device_credentials)]) -> Receipt:
        """The app's own JSON, unchanged."""
        device = await admit_uploader(request, proof)
        async with spooled(request) as body:
            receipt: Receipt = await request.app.state.uploads.accept_from_app(proof.secret, device, body, app)
        return receipt

    @router.get(f"/ingest/{app}", include_in_schema=False)
    async def opened_in_a_browser() -> PlainTextResponse:
        """As it is after its QR code has been scanned."""
        return PlainTextResponse(f"Copy this page's whole address, and paste it into the app as its URL ({name}).")


for _app in posted.APPS:
    _add_phone_app(_app)


@router.post("/patients/{patient_id}/readings", status_code=202, openapi_extra=takes("application/json", UPLOAD_SCHEMA))
async def upload_from_page(
    offload: Heavy, actor: AsPatient, patient_id: UUID, request: Request, device: Annotated[Name, Query()] = "strap"
) -> Receipt:
    """As `/v1/ingest`, for a Bluetooth device that the patient's page is reading."""
    return await offload.run("uploads", posted.from_page, actor, patient_id, device, await request.body())


@router.post("/webhooks/open-wearables", openapi_extra=_ANY_OBJECT)
@RouteLimits(most_bytes=_LARGEST_EVENT)
async def take_open_wearables_event(service: App, offload: Heavy, request: Request) -> Receipt:
    body = await request.body()
    open_wearables.verify(service.settings, request.headers, body)
    request.state.actor = SYSTEM  # so that events of people who are not linked do not count against its address
    return await offload.run("uploads", open_wearables.accept, body)


@router.put("/patients/{patient_id}/open-wearables", status_code=204)
def link_open_wearables(service: App, actor: AsStaff, patient_id: UUID, body: OpenWearablesUser) -> None:
    with service.transaction() as tx:
        open_wearables.link(tx, actor, patient_id, body.user_id)


@router.delete("/patients/{patient_id}/open-wearables", status_code=204)
def unlink_open_wearables(service: App, actor: AsPerson, patient_id: UUID) -> None:
    with service.transaction() as tx:
        open_wearables.unlink(tx, actor, patient_id)


@router.get("/patients/{patient_id}/device-status")
def read_device_status(service: App, actor: AsPatientOrClinician, patient_id: UUID) -> DevicesOut:
    with service.transaction() as tx:
        audit.read_patient(tx, actor, patient_id, "devices")
        return DevicesOut(
            items=device_reports.of_patient(tx, patient_id),
            open_wearables_offered=service.settings.open_wearables_secret is not None,
            open_wearables_linked=open_wearables.user_of(tx, patient_id) is not None,
            server_time=tx.now,
        )


@router.post("/qr-codes")
def make_qr_code(actor: AsPatient, body: ToEncode) -> QrCode:
    """Posted, since the text may be a secret."""
    return QrCode(rows=["".join(map(str, row)) for row in segno.make_qr(body.text).matrix])

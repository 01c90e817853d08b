"""What routes are handed: the service, the caller in an allowed role, and common parameters."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Header, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from smartstress.care import tokens
from smartstress.care.access import Actor
from smartstress.care.tables import Patient, Role
from smartstress.db.paging import PageRequest
from smartstress.errors import ForbiddenError, NotAuthenticatedError
from smartstress.runtime.service import Service

LARGEST_ID = 2**63 - 1
_bearer = HTTPBearer(auto_error=False)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _secret(credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if credentials is None:
        raise NotAuthenticatedError("Send the header Authorization: Bearer TOKEN")
    return credentials.credentials


async def _page(
    cursor: Annotated[int | None, Query(ge=0, le=LARGEST_ID)] = None,
    limit: Annotated[int, Query(ge=1, le=5000)] = PageRequest.limit,
) -> PageRequest:
    return PageRequest(cursor, limit)


async def _raw_body(request: Request) -> bytes:
    return await request.body()


App = Annotated[Service, Depends(_service)]
Secret = Annotated[str, Depends(_secret)]
Paging = Annotated[PageRequest, Depends(_page)]
RawBody = Annotated[bytes, Depends(_raw_body)]
IdempotencyKey = Annotated[str | None, Header(alias="Idempotency-Key", pattern=r"^[ -~]{1,255}$")]


def _caller(*allowed: Role) -> Callable[[Request, Service, str], Actor]:
    def authorise(request: Request, service: App, secret: Secret) -> Actor:
        with service.transaction() as tx:
            actor = tokens.authenticate(tx, secret)
            if actor.role == "patient":  # so that a refusal can name their own country's crisis lines
                request.state.country = tx.db.get_one(Patient, actor.patient_id).country
        if actor.role not in allowed:
            raise ForbiddenError(f"This needs the role {' or '.join(allowed)}, not {actor.role}")
        return actor

    return authorise


AsAdmin = Annotated[Actor, Depends(_caller("admin"))]
AsClinician = Annotated[Actor, Depends(_caller("clinician"))]
AsPatient = Annotated[Actor, Depends(_caller("patient"))]
AsDevice = Annotated[Actor, Depends(_caller("device"))]
AsStaff = Annotated[Actor, Depends(_caller("admin", "clinician"))]
AsPatientOrClinician = Annotated[Actor, Depends(_caller("patient", "clinician"))]
AsPerson = Annotated[Actor, Depends(_caller("admin", "clinician", "patient"))]

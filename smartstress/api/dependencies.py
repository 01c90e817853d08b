"""What routes are handed: the service, the caller in an allowed role, and common parameters."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated, cast

from fastapi import Depends, Header, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.concurrency import run_in_threadpool

from smartstress.api.disclosures import shows_risk
from smartstress.api.offload import Offload
from smartstress.api.route_limits import SMALL_BODY, route_limits_of
from smartstress.care import sign_in, tokens
from smartstress.care.access import Actor
from smartstress.care.tables import Patient, Role
from smartstress.db.paging import PageRequest
from smartstress.errors import ForbiddenError, NotAuthenticatedError, UnavailableError
from smartstress.runtime.rate_limits import RateLimitedError
from smartstress.runtime.service import Service, Transaction
from smartstress.web import cookies
from smartstress.web.limiting import limits_of

LARGEST_ID = 2**63 - 1
_bearer = HTTPBearer(auto_error=False)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _offload(request: Request) -> Offload:
    offload: Offload = request.app.state.offload
    return offload


@dataclass(frozen=True)
class Credentials:
    """A bearer token, or the secret of a browser's session. A stream shows it again on every read."""

    secret: str
    from_cookie: bool = False

    def actor(self, tx: Transaction) -> Actor:
        return (sign_in.authenticate if self.from_cookie else tokens.authenticate)(tx, self.secret)


async def _proof(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Credentials:
    if credentials:
        return Credentials(credentials.credentials)
    if not any(cookies.read(request, role) for role in cookies.ROLES):
        raise NotAuthenticatedError("Send the header Authorization: Bearer TOKEN")
    cookies.check_same_origin(request)
    if (token := request.headers.get(cookies.CSRF_HEADER)) is None:
        raise ForbiddenError(f"A request that relies on the cookie needs the header {cookies.CSRF_HEADER}")
    if (proven := cookies.proven_by(request, token)) is None:
        raise NotAuthenticatedError("This page belongs to another sign-in")
    return Credentials(proven[1], from_cookie=True)


async def _base_url(request: Request) -> str:
    return str(request.base_url).rstrip("/")


def _pages_of(usual_limit: int) -> Callable[..., Awaitable[PageRequest]]:
    async def page(
        cursor: Annotated[int | None, Query(ge=0, le=LARGEST_ID)] = None,
        limit: Annotated[int, Query(ge=1, le=5000)] = usual_limit,
    ) -> PageRequest:
        return PageRequest(cursor, limit)

    return page


_page = _pages_of(PageRequest.limit)


async def _either_way(page: Annotated[PageRequest, Depends(_page)], newest_first: bool = False) -> PageRequest:
    return replace(page, newest_first=newest_first)


@asynccontextmanager
async def spooled(request: Request) -> AsyncIterator[IO[bytes]]:
    """For a body that may have to wait. A large one does so in a file with no name, which no crash can leave behind."""
    with SpooledTemporaryFile(SMALL_BODY) as spool:
        try:
            async for chunk in request.stream():
                if spool.tell() + len(chunk) > SMALL_BODY:
                    await run_in_threadpool(spool.write, chunk)
                else:
                    spool.write(chunk)
            spool.flush()
        except OSError:
            with suppress(OSError):
                spool.close()  # which would fail again on what is still buffered
            raise UnavailableError("The server has no room for this body, so nothing was stored") from None
        yield spool


Heavy = Annotated[Offload, Depends(_offload)]
App = Annotated[Service, Depends(_service)]
GivenCredentials = Annotated[Credentials, Depends(_proof)]
BaseUrl = Annotated[str, Depends(_base_url)]
Paging = Annotated[PageRequest, Depends(_page)]
ShortPaging = Annotated[PageRequest, Depends(_pages_of(250))]
PagingEitherWay = Annotated[PageRequest, Depends(_either_way)]
IdempotencyKey = Annotated[str | None, Header(alias="Idempotency-Key", pattern=r"^[ -~]{1,255}$")]


async def check_known(request: Request) -> Actor:
    """Raises unless the caller has a valid token or cookie now, whether or not dependencies have run."""
    return await run_in_threadpool(_identify, request, await _service(request), await credentials_of(request))


async def credentials_of(request: Request) -> Credentials:
    return await _proof(request, await _bearer(request))


def _identify(request: Request, service: Service, proof: Credentials) -> Actor:
    with service.transaction() as tx:
        actor = proof.actor(tx)
        if actor.role == "patient":  # so that a refusal can name their own country's crisis lines
            request.state.country = tx.db.get_one(Patient, actor.patient_id).country
    return actor


def _admit(request: Request, service: Service, actor: Actor) -> None:
    """From here on the request counts against its caller, and not against its address."""
    request.state.actor = actor
    try:
        if rate := route_limits_of(request.scope).rate:
            limits_of(request).spend(rate, actor.id)
    except RateLimitedError:
        if not shows_risk(service, request, actor):
            raise


def _caller(*allowed: Role) -> Callable[[Request, Service, Credentials], Actor]:
    def authorise(request: Request, service: App, proof: GivenCredentials) -> Actor:
        actor = _identify(request, service, proof)
        _admit(request, service, actor)
        if actor.role not in allowed:
            raise ForbiddenError(f"This needs the role {' or '.join(allowed)}, not {actor.role}")
        return actor

    return authorise


async def admit_uploader(request: Request, proof: Credentials) -> Actor:
    """It asks the database only about a token that it has not seen."""
    service = await _service(request)
    if (device := request.app.state.uploads.known.get(proof.secret)) is None:
        return await run_in_threadpool(_caller("device"), request, service, proof)
    _admit(request, service, device)
    return cast(Actor, device)


AsAdmin = Annotated[Actor, Depends(_caller("admin"))]
AsClinician = Annotated[Actor, Depends(_caller("clinician"))]
AsPatient = Annotated[Actor, Depends(_caller("patient"))]
AsDevice = Annotated[Actor, Depends(_caller("device"))]
AsStaff = Annotated[Actor, Depends(_caller("admin", "clinician"))]
AsPatientOrClinician = Annotated[Actor, Depends(_caller("patient", "clinician"))]
AsPerson = Annotated[Actor, Depends(_caller("admin", "clinician", "patient"))]
AsPatientOrAdmin = Annotated[Actor, Depends(_caller("patient", "admin"))]

"""Plain forms, which work without scripts. Opening a link changes nothing; only its button does."""

from collections.abc import Awaitable, Callable
from typing import Annotated
from urllib.parse import parse_qs

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.routing import APIRoute

from smartstress.care import link_requests, sign_in
from smartstress.care.tables import BrowserSession, SignInLink, Token
from smartstress.db.base import storable
from smartstress.db.connection import CONNECTION_ERRORS
from smartstress.runtime.rate_limits import FAILED_REQUESTS, LINK_REQUESTS, RateLimitedError
from smartstress.runtime.service import Transaction
from smartstress.web import cookies
from smartstress.web.limiting import spend_by_address
from smartstress.web.pages import HOMES
from smartstress.web.rendering import render, service_of


class _PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Awaitable[Response]]:  # type: ignore[override]
        handle = super().get_route_handler()

        async def handle_or_apologise(request: Request) -> Response:
            try:
                return await handle(request)
            except CONNECTION_ERRORS:  # this page still has the crisis lines
                return render(request, "unavailable.html", 503)
            except RateLimitedError as refusal:
                page = render(request, "too_often.html", 429, seconds=refusal.retry_after_s)
                page.headers["Retry-After"] = str(refusal.retry_after_s)
                return page

        return handle_or_apologise


async def _form(request: Request) -> dict[str, str]:
    cookies.check_same_origin(request)
    fields = parse_qs((await request.body()).decode(errors="replace"))
    return {name: storable(values[0]) for name, values in fields.items()}


router = APIRouter(include_in_schema=False, route_class=_PageRoute)
Form = Annotated[dict[str, str], Depends(_form)]


@router.get("/sign-in")
def signed_out(request: Request, asked: bool = False, erased: bool = False) -> Response:
    with service_of(request).transaction() as tx:
        known = bool(_known_to_this_browser(tx, request))
    return render(request, "signed_out.html", asked=asked, erased=erased, known=known, link=None)


@router.api_route("/sign-in/{secret}", methods=["GET", "HEAD"])
def open_link(request: Request, secret: str) -> Response:
    with service_of(request).transaction() as tx:
        found = sign_in.find(tx, SignInLink, secret)
        usable = found is not None and sign_in.is_usable(tx, found[0])
        # People go back to the link, or keep it as their way in.
        if found and not usable and _is_signed_in(tx, request, found[1]):
            return RedirectResponse(HOMES[found[1].role], 303)
    if found is None:
        spend_by_address(request, FAILED_REQUESTS)
    if not usable:
        return render(request, "signed_out.html", 410, asked=False, known=found is not None, link=secret)
    return render(request, "sign_in.html", possible=cookies.can_sign_in(request))


@router.post("/sign-in/{secret}")
def use_link(request: Request, secret: str, form: Form) -> Response:
    if not cookies.can_sign_in(request):
        return render(request, "sign_in.html", 403, possible=False)
    with service_of(request).transaction() as tx:
        signed_in = sign_in.use_link(tx, secret)
    if signed_in is None:
        return open_link(request, secret)
    actor, session = signed_in
    if replaced := cookies.read(request, actor.role):
        with service_of(request).transaction() as tx:
            sign_in.sign_out(tx, replaced)
    response = RedirectResponse(HOMES[actor.role], 303)
    cookies.give(request, response, actor.role, session)
    return response


@router.post("/new-link")
def ask_for_link(request: Request, form: Form) -> Response:
    with service_of(request).transaction() as tx:
        if "who" in form:  # anyone can type a name, whereas an old link or cookie shows who is asking
            spend_by_address(request, LINK_REQUESTS)
            asking = link_requests.tokens_of(tx, form["who"])
        elif old := sign_in.find(tx, SignInLink, form.get("link", "")):
            asking = [old[1]]
        else:
            asking = _known_to_this_browser(tx, request)
        if "who" not in form and not asking:
            spend_by_address(request, FAILED_REQUESTS)
        for token in asking:
            link_requests.ask(tx, token)
    return RedirectResponse("/sign-in?asked=1", 303)


@router.post("/sign-out")
def sign_out(request: Request, form: Form) -> Response:
    if (proven := cookies.proven_by(request, form.get("csrf", ""))) is None:
        return RedirectResponse("/", 303)  # another tab has signed out or in: show how things stand now
    role, secret = proven
    with service_of(request).transaction() as tx:
        sign_in.sign_out(tx, secret)
    response = RedirectResponse("/sign-in", 303)
    cookies.give(request, response, role, None)
    return response


def _is_signed_in(tx: Transaction, request: Request, token: Token) -> bool:
    found = sign_in.find(tx, BrowserSession, cookies.read(request, token.role) or "")
    return found is not None and found[1].id == token.id and tx.now < found[0].expires_at


def _known_to_this_browser(tx: Transaction, request: Request) -> list[Token]:
    secrets = filter(None, (cookies.read(request, role) for role in cookies.ROLES))
    return [found[1] for secret in secrets if (found := sign_in.find(tx, BrowserSession, secret))]

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket
from starlette.websockets import WebSocketDisconnect

from smartstress.api import disclosures
from smartstress.api.dependencies import Credentials
from smartstress.care.access import Actor
from smartstress.care.tables import Patient
from smartstress.db.base import Json
from smartstress.errors import NotAuthenticatedError
from smartstress.runtime.rate_limits import FAILED_REQUESTS, HEAVY_WORK, RateLimitedError
from smartstress.runtime.service import Transaction
from smartstress.voice import call
from smartstress.voice.protocol import CallEndedError, CallProtocol
from smartstress.web import cookies
from smartstress.web.limiting import limits_of, spend_by_address

router = APIRouter()
_NORMAL = 1000
_REFUSED = 1008


@router.websocket("/ws/voice/agent")
async def voice_call(socket: WebSocket) -> None:
    async def receive() -> str | bytes | None:
        message = await socket.receive()
        return None if message["type"] == "websocket.disconnect" else message.get("text") or message.get("bytes") or ""

    async def send(message: Json) -> None:
        try:
            await socket.send_json(message)
        except (WebSocketDisconnect, RuntimeError):
            raise ConnectionError from None

    await socket.accept()
    protocol = CallProtocol(receive, send, partial(disclosures.resources, socket))
    as_wished = await call.serve(socket.app.state.service, protocol, partial(_proof_of, socket))
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(_NORMAL if as_wished else _REFUSED)


def _proof_of(socket: WebSocket, token: str) -> call.Authenticate:
    """A page has no token, and shows the CSRF token of its cookie instead."""
    proof = Credentials(token)
    if proven := cookies.proven_by(socket, token):
        cookies.check_same_origin(socket)
        proof = Credentials(proven[1], from_cookie=True)

    def authenticate(tx: Transaction) -> Actor:
        """A call shows its proof again on every read, and only the first time counts."""
        try:
            return proof.actor(tx) if hasattr(socket.state, "actor") else _admit(socket, tx, proof)
        except RateLimitedError as refusal:
            raise CallEndedError("rate_limited", f"{refusal}, or go on in text.") from None

    return authenticate


def _admit(socket: WebSocket, tx: Transaction, proof: Credentials) -> Actor:
    try:
        actor = socket.state.actor = proof.actor(tx)
    except NotAuthenticatedError:
        spend_by_address(socket, FAILED_REQUESTS)
        raise
    if actor.role == "patient":
        socket.state.country = tx.db.get_one(Patient, actor.patient_id).country
    limits_of(socket).spend(HEAVY_WORK, actor.id)
    return actor

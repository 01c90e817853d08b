from contextlib import suppress

from fastapi import APIRouter, WebSocket
from starlette.websockets import WebSocketDisconnect

from smartstress.api.dependencies import Proof
from smartstress.db.base import Json
from smartstress.voice import call
from smartstress.voice.line import Line
from smartstress.web import cookies

router = APIRouter()
_NORMAL, _REFUSED = 1000, 1008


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

    def proof_of(token: str) -> call.Authenticate:
        """A page has no token, and shows the CSRF token of its cookie instead."""
        if proven := cookies.proven_by(socket, token):
            cookies.check_same_origin(socket)
            return Proof(proven[1], from_cookie=True).actor
        return Proof(token).actor

    await socket.accept()
    as_wished = await call.serve(socket.app.state.service, Line(receive, send), proof_of)
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(_NORMAL if as_wished else _REFUSED)

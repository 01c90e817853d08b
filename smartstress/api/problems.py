"""Turns every failure into an RFC 9457 problem document."""

import json
import re
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import NoResultFound
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.types import Scope

from smartstress import errors
from smartstress.api.schemas import Problem
from smartstress.db.connection import CONNECTION_ERRORS
from smartstress.mindcare import crisis, safety
from smartstress.sessions.screening import screen

_STATUS: dict[type[Exception], int] = {
    errors.TooLargeError: 413,
    errors.InvalidInputError: 422,
    errors.NotAuthenticatedError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.UnavailableError: 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "5"}}
_MOST_SCREENED_BYTES, _MOST_MODELLED_CHARACTERS = 256 * 1024, 10_000


def handle_problems(app: FastAPI) -> None:
    for kind in (
        errors.SmartStressError,
        RequestValidationError,
        HTTPException,
        NoResultFound,
        *CONNECTION_ERRORS,
        Exception,
    ):
        app.add_exception_handler(kind, problem_response)


def carries_words(scope: Scope) -> bool:
    """Whether the request may hold something that a patient wrote."""
    return bool(scope["method"] == "POST" and scope["path"].endswith(("/messages", "/decisions")))


def invalid_input(found: Sequence[Mapping[str, Any]], *, skip: int = 0) -> errors.InvalidInputError:
    """The first of pydantic's errors, without the input that it would quote."""
    first = found[0]
    if first["type"] == "json_invalid":
        return errors.InvalidInputError(f"is not valid JSON ({first['ctx']['error']})", "body")
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:60]}" for part in first["loc"][skip:])
    if not path:
        return errors.InvalidInputError("should be a JSON object, sent as application/json", "body")
    return errors.InvalidInputError(first["msg"].removeprefix("Value error, "), path.removeprefix("."))


async def problem_response(request: Request, error: Exception) -> Response:
    status, detail, field = _describe(error)
    problem = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, field=field)
    if carries_words(request.scope):
        problem.crisis_resources = await run_in_threadpool(_crisis_resources, request)
    elif request.url.path.endswith("/answers"):  # one of them may be about self-harm
        problem.crisis_resources = _resources(request)
    headers = error.headers if isinstance(error, HTTPException) else _HEADERS.get(status)
    # ASCII-escaped, because a field's name may itself be a lone surrogate.
    content = json.dumps({key: value for key, value in problem if value is not None})
    return Response(content, status, headers, "application/problem+json")


def _describe(error: Exception) -> tuple[int, str, str | None]:
    if isinstance(error, RequestValidationError):
        if any(found["loc"][0] == "path" for found in error.errors()):
            return 404, "Nothing has that id", None
        error = invalid_input(error.errors(), skip=1)
    if isinstance(error, HTTPException):
        if error.status_code == 400:  # the framework could not decode the body
            return 400, "body: is not valid JSON", "body"
        return error.status_code, error.detail, None
    if isinstance(error, NoResultFound):  # a row that the request had just seen, so its record was erased meanwhile
        return 404, "Nothing has that id", None
    if isinstance(error, CONNECTION_ERRORS):
        return 503, "The database is not reachable; try again shortly", None
    for kind, status in _STATUS.items():
        if isinstance(error, kind):
            return status, str(error), getattr(error, "field", None)
    return 500, "Something went wrong on the server", None


def _crisis_resources(request: Request) -> str | None:
    """Whatever the reason for refusing a message, even broken JSON, its words are still screened."""
    raw = re.sub(rb"base64,[\w+/=\\]+", b"", getattr(request.state, "body", b""))[:_MOST_SCREENED_BYTES].decode(
        errors="replace"
    )
    text = re.sub(r"\\u([0-9a-fA-F]{4})|\\[nrt]", lambda m: chr(int(m[1], 16)) if m[1] else " ", raw)
    text = (
        re.sub(r'[{,]\s*"\w+"\s*:|[{}]', " ", text)
        .replace('"', ". ")
        .replace("\x00", " ")
        .encode(errors="replace")
        .decode()
    )
    settings = request.app.state.service.settings
    # The rules read all of it, and the slower model as much as a message may hold.
    if safety.screen(text) == "none" and not screen(settings, text[:_MOST_MODELLED_CHARACTERS]).needs_help:
        return None
    return _resources(request)


def _resources(request: Request) -> str:
    return crisis.resources(request.app.state.service.settings, getattr(request.state, "country", None))

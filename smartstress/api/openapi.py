"""Corrects the OpenAPI document where the framework cannot know better."""

from typing import Any

from fastapi import FastAPI

PROBLEM_TYPE = "application/problem+json"
EVENT_STREAM: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {}}}}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds", "required": True, "schema": {"type": "integer"}}}
_SHARED: dict[str, tuple[str, dict[str, Any]]] = {
    "4XX": ("Refused", {"description": "Refused. `detail` says why, and `field` names any part at fault"}),
    "429": ("RateLimited", {"description": "Over a rate limit", "headers": _RETRY_AFTER}),
    "503": ("Unavailable", {"description": "The database or another service is down", "headers": _RETRY_AFTER}),
}


def takes(media_type: str, schema: dict[str, Any]) -> dict[str, Any]:
    """The `openapi_extra` of a route that reads its own body."""
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}


def document_problems(app: FastAPI) -> None:
    generate = app.openapi

    def corrected() -> dict[str, Any]:
        document = generate()
        if "responses" not in document["components"]:  # it is generated once, and kept
            operations = [operation for path in document["paths"].values() for operation in path.values()]
            content = {PROBLEM_TYPE: operations[0]["responses"]["4XX"]["content"]["application/json"]}
            document["components"]["responses"] = {name: told | {"content": content} for name, told in _SHARED.values()}
            for operation in operations:
                for status, (name, _) in _SHARED.items():
                    operation["responses"][status] = {"$ref": f"#/components/responses/{name}"}
        return document

    app.openapi = corrected  # type: ignore[method-assign]

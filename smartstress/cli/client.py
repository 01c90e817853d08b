"""The small HTTP client behind `replay` and the demo."""

import time
from typing import Any, Self
from urllib.parse import urlsplit

import httpx2

from smartstress.errors import InvalidInputError, SmartStressError, UnavailableError


class Client:
    def __init__(self, url: str, token: str) -> None:
        if not (token.isascii() and token.isprintable() and token.strip()):
            raise InvalidInputError("is not a SmartStress token", "--token")
        try:
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname:
                raise ValueError(url)
            self._http = httpx2.Client(
                base_url=url,
                headers={"Authorization": f"Bearer {token.strip()}"},
                timeout=60,
                trust_env=parts.hostname not in ("127.0.0.1", "localhost", "::1"),  # no proxy for this machine
            )
        except (ValueError, httpx2.InvalidURL):
            raise InvalidInputError("should look like http://127.0.0.1:8000", "--url") from None
        self.url = url
        self.token = token

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def get(self, path: str) -> Any:
        return self._send("GET", path)

    def post(self, path: str, body: object, *, attempts: int = 1) -> Any:
        """Give more than one attempt only to a request that is safe to repeat."""
        for attempt in range(attempts - 1):
            try:
                return self._send("POST", path, json=body)
            except UnavailableError:
                time.sleep(2**attempt)
        return self._send("POST", path, json=body)

    def post_calendar(self, path: str, ics: bytes) -> Any:
        return self._send("POST", path, content=ics, headers={"Content-Type": "text/calendar"})

    def _send(self, method: str, path: str, **options: Any) -> Any:
        try:
            response = self._http.request(method, path, **options)
        except httpx2.TransportError as error:
            raise UnavailableError(f"Cannot reach {self.url}: {error}") from None
        failure = UnavailableError if response.status_code in (429, 502, 503, 504) else SmartStressError
        try:
            body = response.json()
        except ValueError:
            raise failure(f"{self.url} answered {response.status_code}, and not as SmartStress does") from None
        if not response.is_success:
            raise failure(f"The server answered {response.status_code}: {body.get('detail')}")
        return body

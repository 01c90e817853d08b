"""The little of WebDAV that CalDAV needs, over a transport that checks every address."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

import httpx2
from defusedxml import ElementTree

from smartstress.errors import ForbiddenError
from smartstress.runtime.addresses import GuardedTransport, Networks
from smartstress.taskrelief.ical.splitting import MOST_CALENDAR_BYTES
from smartstress.taskrelief.providers.base import TIMEOUT_S, ProviderError, RefusedError

NAMESPACES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav"}
XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())
_MOST_REDIRECTS = 5
_DEEPEST = 32
_MOST_ELEMENTS = 500_000
_LONGEST_REPLY_S = 3 * TIMEOUT_S


@dataclass(frozen=True)
class Reply:
    url: httpx2.URL
    status: int
    headers: httpx2.Headers
    body: bytes


@dataclass(frozen=True)
class Resource:
    url: httpx2.URL
    properties: list[Element]

    def all(self, path: str) -> list[Element]:
        return [found for group in self.properties for found in group.findall(path, NAMESPACES)]

    def text(self, path: str) -> str:
        return next((found.text.strip() for found in self.all(path) if found.text), "")


class WebDav:
    def __init__(
        self, username: str, password: str, allowed: Networks, failure: Callable[[int, str | None], ProviderError]
    ) -> None:
        self._failure = failure
        self._http = httpx2.Client(
            auth=(username, password),
            transport=GuardedTransport(allowed),
            trust_env=False,  # a proxy would connect to addresses that were never checked
            timeout=TIMEOUT_S,
            headers={"Accept-Encoding": "identity"},  # so that the size limit is of what is held
        )

    def close(self) -> None:
        self._http.close()

    def send(
        self,
        method: str,
        url: httpx2.URL | str,
        body: str = "",
        headers: dict[str, str] | None = None,
        accept: tuple[int, ...] = (),
    ) -> Reply:
        """Raises unless the answer is a success or in `accept`. A redirect keeps the method and the body."""
        for _ in range(_MOST_REDIRECTS):
            try:
                reply = self._once(method, httpx2.URL(url), body, headers)
                if reply.status in (301, 302, 307, 308) and "Location" in reply.headers:
                    url = reply.url.join(reply.headers["Location"])
                    continue
            except ForbiddenError as error:
                raise RefusedError(f"the calendar's address was refused: {error}") from None
            except (httpx2.InvalidURL, httpx2.UnsupportedProtocol, ValueError):
                raise RefusedError("the calendar's address is not a usable web address") from None
            except httpx2.HTTPError:
                raise self._failure(503, None) from None
            if 200 <= reply.status < 300 or reply.status in accept:
                return reply
            raise self._failure(reply.status, reply.headers.get("Retry-After"))
        raise RefusedError("the calendar's address redirects too often")

    def query(self, method: str, url: httpx2.URL | str, body: str, depth: int) -> list[Resource]:
        reply = self.send(method, url, body, {"Depth": str(depth), "Content-Type": "application/xml; charset=utf-8"})
        try:
            parser = ElementTree.XMLParser(target=_BoundedTree())
            parser.feed(reply.body)
            root = parser.close()
            if root.tag == "{DAV:}multistatus":
                return [_resource(reply.url, response) for response in root.findall("d:response", NAMESPACES)]
        except (ParseError, ValueError, LookupError, httpx2.InvalidURL):
            pass
        raise RefusedError("the address did not answer as a CalDAV server")

    def properties(self, url: httpx2.URL | str, names: str, depth: int = 0) -> list[Resource]:
        wanted = "".join(f"<{name}/>" for name in names.split())
        return self.query("PROPFIND", url, f"<d:propfind {XMLNS}><d:prop>{wanted}</d:prop></d:propfind>", depth)

    def _once(self, method: str, url: httpx2.URL, body: str, headers: dict[str, str] | None) -> Reply:
        if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 1) < 65536:
            raise httpx2.InvalidURL("Not a web address")
        deadline = time.monotonic() + _LONGEST_REPLY_S
        content = bytearray()
        with self._http.stream(method, url, content=body.encode(), headers=headers) as response:
            for chunk in response.iter_raw():
                content += chunk
                if len(content) > MOST_CALENDAR_BYTES:
                    raise RefusedError("the calendar is too large")
                if time.monotonic() > deadline:
                    raise httpx2.ReadTimeout("The reply took too long")
        return Reply(url, response.status_code, response.headers, bytes(content))


class _BoundedTree(TreeBuilder):
    _depth = _count = 0

    def start(self, tag: Any, attributes: Any, /) -> Element:
        self._depth = self._depth + 1
        self._count = self._count + 1
        if self._depth > _DEEPEST or self._count > _MOST_ELEMENTS:
            raise RefusedError("the calendar's answer is too large, or nested too deeply")
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)


def _resource(base: httpx2.URL, response: Element) -> Resource:
    found = [
        group
        for outcome in response.findall("d:propstat", NAMESPACES)
        if " 200" in outcome.findtext("d:status", "", NAMESPACES)
        for group in outcome.findall("d:prop", NAMESPACES)
    ]
    url = base.join(response.findtext("d:href", "", NAMESPACES).strip())
    for link in (link for group in found for link in group.iter("{DAV:}href")):
        try:
            url.join((link.text or "").strip())
        except (ValueError, httpx2.InvalidURL):
            link.text = None  # so that whoever follows links meets none that is broken
    return Resource(url, found)

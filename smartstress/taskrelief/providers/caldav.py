"""The calendars of one CalDAV account, such as iCloud, Fastmail or Nextcloud."""

from dataclasses import replace
from datetime import UTC, datetime
from uuid import UUID

import httpx2
from pydantic import BaseModel, Field, field_validator

from smartstress.errors import InvalidInputError, TooLargeError
from smartstress.runtime.lazy import lazy
from smartstress.taskrelief.ical import composing, editing
from smartstress.taskrelief.ical.checking import check_entry
from smartstress.taskrelief.ical.expanding import ZONE_SLACK, entry_of, expand, locate
from smartstress.taskrelief.ical.splitting import split_calendar
from smartstress.taskrelief.occurrences import Owner, Problem, Reading, Span, check_count
from smartstress.taskrelief.providers.base import Live, OutsideProvider, ReconnectError, RefusedError
from smartstress.taskrelief.providers.webdav import XMLNS, Resource, WebDav

_CALENDAR_PROPERTIES = "d:resourcetype d:current-user-privilege-set c:supported-calendar-component-set"
_ICALENDAR = {"Content-Type": "text/calendar; charset=utf-8"}
_MOST_CALENDARS = 30


class CalDavAccount(BaseModel, extra="forbid"):
    url: str = Field(max_length=2000)
    username: str = Field(pattern=r"^[^\x00-\x1f:]{1,300}$")
    password: str = Field(pattern=r"^[^\x00-\x1f]{0,500}$", repr=False)
    # Found by `sign_in`.
    calendars: dict[str, bool] = {}
    """By address, whether each can be written to."""
    addresses: list[str] = []

    @field_validator("url")
    @classmethod
    def _is_web_address(cls, url: str) -> str:
        try:
            parsed = httpx2.URL(url.strip() if "://" in url else f"https://{url.strip()}")
        except httpx2.InvalidURL:
            parsed = httpx2.URL()
        if parsed.scheme not in ("http", "https") or not parsed.host or parsed.userinfo:
            raise ValueError("should be a web address such as https://caldav.example.org, with no password in it")
        return str(parsed)


class CalDav(OutsideProvider[CalDavAccount]):
    label = "your CalDAV calendar"
    credentials_type = CalDavAccount

    def sign_in(self) -> str:
        """The address may be one calendar's, or the server's or account's, which stands for all its calendars."""
        account, given = self.credentials, self._starting_point()
        calendars, addresses = [given] if _holds_events(given) else [], []
        if principal := given.text("d:current-user-principal/d:href"):
            for user in self._dav.properties(
                given.url.join(principal), "c:calendar-home-set c:calendar-user-address-set"
            ):
                addresses = [href.text or "" for href in user.all("c:calendar-user-address-set/d:href")]
                if not calendars and (home := user.text("c:calendar-home-set/d:href")):
                    found = self._dav.properties(user.url.join(home), _CALENDAR_PROPERTIES, depth=1)
                    calendars = sorted(filter(_holds_events, found), key=_most_suitable_first)
        if not 0 < len(calendars) <= _MOST_CALENDARS:
            raise RefusedError(f"that address has no calendar, or over {_MOST_CALENDARS}")
        account.calendars = {f"{str(calendar.url).rstrip('/')}/": _is_writable(calendar) for calendar in calendars}
        account.addresses = [address.strip().casefold().removeprefix("mailto:") for address in addresses]
        return f"{account.username} at {account.url.rstrip('/')}"

    def read(self, start: datetime, end: datetime) -> Reading:
        first, last = (f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}" for moment in (start - ZONE_SLACK, end + ZONE_SLACK))
        query = (
            f"<c:calendar-query {XMLNS}><d:prop><c:calendar-data/></d:prop><c:filter>"
            '<c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">'
            f'<c:time-range start="{first}" end="{last}"/>'
            "</c:comp-filter></c:comp-filter></c:filter></c:calendar-query>"
        )
        reading = Reading()
        for calendar, writable in self.credentials.calendars.items():
            for resource in self._dav.query("REPORT", calendar, query, depth=1):
                if text := resource.text("c:calendar-data"):
                    self._read_entry(reading, str(resource.url), text, Span(start, end), writable)
        return reading

    def find(self, ref: str) -> Live | None:
        reply = self._dav.send("GET", entry_of(ref), accept=(404, 410))
        if reply.status in (404, 410):
            return None
        try:
            found = [locate(ref, check_entry(piece.ics).calendar, self._owner) for piece in split_calendar(reply.body)]
        except InvalidInputError as error:
            raise RefusedError(f"the event can no longer be read: {error.reason}") from None
        if not found or found[0] is None:
            return None
        if not (tag := reply.headers.get("ETag")):
            raise RefusedError("the server gives no ETag, without which a change could overwrite another")
        return Live(found[0][0], tag, reply.body.decode())

    def new_ref(self, key: UUID) -> str:
        for calendar, writable in self.credentials.calendars.items():
            if writable:
                return f"{calendar}{key}.ics"
        raise RefusedError("none of that account's calendars can be written to")

    def add_event(self, ref: str, title: str, span: Span) -> None:
        text = composing.new_event(ref.rpartition("/")[2].removesuffix(".ics"), title, span, self.clock())
        self._dav.send("PUT", ref, text, _ICALENDAR | {"If-None-Match": "*"})

    def retime_event(self, live: Live, span: Span) -> None:
        try:
            text = editing.retime(live.text, live.occurrence.ref, span, self._owner, self.clock())
        except InvalidInputError as error:
            raise RefusedError(error.reason) from None
        self._dav.send("PUT", entry_of(live.occurrence.ref), text, _ICALENDAR | {"If-Match": live.tag})

    def remove_event(self, live: Live) -> None:
        self._dav.send("DELETE", live.occurrence.ref, headers={"If-Match": live.tag}, accept=(404, 410))

    def close(self) -> None:
        self._dav.close()

    @lazy
    def _dav(self) -> WebDav:
        account = self.credentials
        return WebDav(account.username, account.password, self.settings.allowed_private_networks, self.failure)

    @lazy
    def _owner(self) -> Owner:
        names = {self.credentials.username.casefold(), *self.credentials.addresses}
        return replace(self.owner, names=self.owner.names | names)

    def _starting_point(self) -> Resource:
        url, wanted = httpx2.URL(self.credentials.url), f"{_CALENDAR_PROPERTIES} d:current-user-principal"
        try:
            found = self._dav.properties(url, wanted)
        except RefusedError as error:
            if isinstance(error, ReconnectError) or url.path != "/":
                raise
            found = self._dav.properties(url.join("/.well-known/caldav"), wanted)
        return found[0] if found else Resource(url, [])

    def _read_entry(self, reading: Reading, entry: str, text: str, window: Span, writable: bool) -> None:
        uid = title = ""
        try:
            pieces = split_calendar(text.encode())
            for piece in pieces:
                uid, title = piece.uid, piece.title
                found = list(expand(entry, check_entry(piece.ics).calendar, self._owner, *window))
                fixed = not writable or len(pieces) > 1
                reading.occurrences += [occurrence._replace(locked=True) for occurrence in found] if fixed else found
                check_count(len(reading.occurrences))
        except TooLargeError:
            raise RefusedError("the calendar has too many events") from None
        except InvalidInputError as error:
            reading.skipped.append(Problem(uid, title, error.reason))


def _most_suitable_first(calendar: Resource) -> tuple[bool, str]:
    return any(word in calendar.url.path.lower() for word in ("birthday", "holiday", "shared")), str(calendar.url)


def _holds_events(resource: Resource) -> bool:
    components = {component.get("name") for component in resource.all("c:supported-calendar-component-set/c:comp")}
    return bool(resource.all("d:resourcetype/c:calendar")) and (not components or "VEVENT" in components)


def _is_writable(calendar: Resource) -> bool:
    privileges = {privilege.tag for privilege in calendar.all("d:current-user-privilege-set/d:privilege/*")}
    return not privileges or not privileges.isdisjoint({"{DAV:}all", "{DAV:}write", "{DAV:}write-content"})

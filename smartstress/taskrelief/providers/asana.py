"""A person's open Asana tasks that have a due date."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Any

import httpx2
from pydantic import BaseModel, Field

from smartstress.db.base import Json, storable
from smartstress.runtime.addresses import tls_context
from smartstress.runtime.lazy import lazy
from smartstress.taskrelief.occurrences import Occurrence, Reading, Span, in_utc, revision_of
from smartstress.taskrelief.providers.base import TIMEOUT_S, ChangedError, Live, OutsideProvider, RefusedError

_FIELDS = "name,completed,due_on,due_at,modified_at,assignee.gid,followers.name"
_MOST_PAGES = 100


class AsanaToken(BaseModel, extra="forbid"):
    token: str = Field(pattern=r"^[!-~]{1,500}$", repr=False)


class Asana(OutsideProvider[AsanaToken]):
    label = "Asana"
    holds_tasks = True
    conditional = False
    credentials_type = AsanaToken

    def sign_in(self) -> str:
        return storable(self._me.get("email") or self._me["gid"])

    def read(self, start: datetime, end: datetime) -> Reading:
        tasks = (self._describe(task) for workspace in self._me["workspaces"] for task in self._tasks(workspace["gid"]))
        return Reading([task for task in tasks if task and task.start < end])  # however long overdue

    def find(self, ref: str) -> Live | None:
        task = self._call("GET", f"tasks/{ref}", gone_is_fine=True, params={"opt_fields": _FIELDS}).get("data")
        occurrence = task and self._describe(task)
        return Live(occurrence, task["modified_at"]) if task and occurrence else None

    def retime_event(self, live: Live, span: Span) -> None:
        # Asana has no conditional write, so the best that can be done is to look again at the last moment.
        if (latest := self.find(live.occurrence.ref)) is None or latest.tag != live.tag:
            raise ChangedError("the task kept changing")
        if live.occurrence.all_day:
            due = {"due_on": span.start.astimezone(self.owner.zone).date().isoformat()}
        else:
            due = {"due_at": span.start.astimezone(UTC).isoformat().replace("+00:00", "Z")}
        self._call("PUT", f"tasks/{live.occurrence.ref}", json={"data": due})

    def close(self) -> None:
        self._http.close()

    @lazy
    def _http(self) -> httpx2.Client:
        headers = {"Authorization": f"Bearer {self.credentials.token}"}
        url = f"{self.settings.asana_api_url}/"
        return httpx2.Client(base_url=url, headers=headers, timeout=TIMEOUT_S, verify=tls_context())

    @lazy
    def _me(self) -> Json:
        return dict(self._call("GET", "users/me")["data"])

    def _tasks(self, workspace: str) -> Iterator[Json]:
        query = {"assignee": "me", "workspace": workspace, "completed_since": "now", "limit": 100}
        for _ in range(_MOST_PAGES):
            page = self._call("GET", "tasks", params=query | {"opt_fields": _FIELDS})
            yield from page["data"]
            if not page.get("next_page"):
                return
            query["offset"] = page["next_page"]["offset"]
        raise RefusedError("Asana has too many open tasks")

    def _call(self, method: str, path: str, *, gone_is_fine: bool = False, **options: Any) -> Json:
        try:
            reply = self._http.request(method, path, **options)
            if gone_is_fine and reply.status_code == 404:
                return {}
            if not reply.is_success:
                raise self.failure(reply.status_code, reply.headers.get("Retry-After"))
            return dict(reply.json())
        except (httpx2.HTTPError, ValueError):
            raise self.unreachable() from None

    def _describe(self, task: Json) -> Occurrence | None:
        if (
            task.get("completed")
            or not task.get("due_on")
            or (task.get("assignee") or {}).get("gid") != self._me["gid"]
        ):
            return None
        if task.get("due_at"):
            start = end = datetime.fromisoformat(task["due_at"]).astimezone(UTC)
        else:
            day = date.fromisoformat(task["due_on"])
            start, end = (in_utc(day + timedelta(days=days), self.owner.zone) for days in (0, 1))
        followers = tuple(storable(f.get("name")) for f in task.get("followers", []) if f["gid"] != self._me["gid"])
        return Occurrence(
            ref=task["gid"],
            uid=f"asana:{task['gid']}",
            title=storable(task["name"]),
            start=start,
            end=end,
            all_day=not task.get("due_at"),
            busy=False,
            task=True,
            guests=followers,
            revision=revision_of(storable(task["name"]), people=followers),
        )

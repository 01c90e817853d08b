"""The `set-aside` commands."""

import sys
from collections.abc import Iterator

from smartstress.care.access import OPERATOR
from smartstress.db.paging import PageRequest
from smartstress.errors import NotFoundError
from smartstress.graph import set_aside
from smartstress.runtime.inbox import InboxEvent
from smartstress.runtime.service import Service
from smartstress.runtime.startup import open_service
from smartstress.runtime.wording import counted
from smartstress.settings import Settings


def print_events(settings: Settings) -> None:
    event = None
    with open_service(settings) as service:
        for event in _every_event(service):
            print(f"{event.id}  {event.set_aside_at:%FT%TZ}  {event.kind:7}  {event.session_id}  {event.error}")
    if event is None:
        print("No event is set aside.", file=sys.stderr)


def retry(settings: Settings, ids: list[int] | None) -> None:
    """All of them if `ids` is None. Each has its own transaction, which holds one patient's lock."""
    missing = []
    with open_service(settings) as service:
        wanted = list(dict.fromkeys(ids)) if ids else [event.id for event in _every_event(service)]
        for event_id in wanted:
            try:
                with service.transaction() as tx:
                    set_aside.retry(tx, OPERATOR, event_id)
            except NotFoundError:
                missing.append(event_id)
    print(f"{counted(len(wanted) - len(missing), 'event')} will be tried again.")
    if ids and missing:
        raise NotFoundError(f"Not set aside: {', '.join(map(str, missing))}")


def _every_event(service: Service) -> Iterator[InboxEvent]:
    cursor = None
    while True:
        with service.transaction() as tx:
            page = set_aside.list_set_aside(tx, PageRequest(cursor))
        yield from page.items
        if (cursor := page.next) is None:
            return

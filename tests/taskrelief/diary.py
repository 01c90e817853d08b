"""The imaginary service of docs/providers.md, and the provider that is printed there."""

import json
import re
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from tests.support.fake_google import ME
from tests.support.servers import Server, as_json
from tests.support.worlds import World

TOKEN = "diary-token"
_NEW_EVENT = {"series": None, "notes": "", "busy": True, "guests": {}, "organiser": None}


def documented_provider():
    page = (Path(__file__).parents[2] / "docs/providers.md").read_text()
    module = {"__name__": "diary"}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], module)
    return module["Diary"]


class FakeDiary(Server):
    def __init__(self):
        super().__init__()
        self.events, self.settings = {}, {"allowed_private_networks": "127.0.0.1"}

    def store(self, id, fields):
        self.events[id] = self.events.get(id, _NEW_EVENT) | fields | {"id": id, "etag": uuid4().hex}

    def answer(self, request):
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return as_json({}, 401)
        if request.path == "/me":
            return as_json({"email": ME})
        if request.path == "/events":
            start, end = _times(request.query)
            return as_json([e for e in self.events.values() if _times(e)[0] < end and _times(e)[1] > start])
        id = request.path.removeprefix("/events/")
        event, condition = self.events.get(id), request.headers.get("If-Match")
        if event is None and request.method != "PUT":
            return as_json({}, 404)
        if event and (request.headers.get("If-None-Match") or condition not in (None, event["etag"])):
            return as_json({}, 412)
        if request.method == "DELETE":
            del self.events[id]
        elif request.is_write:
            self.store(id, json.loads(request.body))
        return as_json(self.events.get(id, {}))


class DiaryWorld(World):
    def __init__(self, diary):
        self.server = diary

    def connect(self):
        self._send_credentials("diary", {"url": self.server.url, "token": TOKEN})

    def put(self, *events):
        for event in events:
            for week in range(event.weeks or 1):
                id, one = f"{event.uid}-{week}", event.later(weeks=week)
                fields = {"title": one.title, "notes": one.notes, "series": event.uid if event.weeks else None}
                fields |= {"start": one.start.isoformat(), "end": one.end.isoformat()}
                fields["busy"] = not one.free and one.reply != "declined"
                fields["guests"] = dict.fromkeys(one.guests, one.guests_reply)
                fields["organiser"] = None if one.organiser == ME else one.organiser
                self.server.store(id, fields)
                if event.cancelled:
                    del self.server.events[id]

    def state(self):
        changing = dict.fromkeys(("start", "end", "etag"))
        return sorted((event["title"], *_times(event), repr(event | changing)) for event in self.server.events.values())


def _times(holder):
    return [datetime.fromisoformat(holder[name]) for name in ("start", "end")]

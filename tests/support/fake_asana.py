"""The part of Asana's API that reads a person's tasks and sets a due date. It has no conditional write."""

import json
from itertools import count

from tests.support.servers import Server, as_json

TOKEN = "asana-token"
PAGE = 2


class FakeAsana(Server):
    def __init__(self):
        super().__init__()
        self.tasks, self._numbers = {}, count(100)

    @property
    def settings(self):
        return {"asana_api_url": f"{self.url}/api/1.0"}

    def add(self, name, **fields):
        gid = str(next(self._numbers))
        mine = {"assignee": {"gid": "1"}, "followers": [{"gid": "1", "name": "Me"}], "notes": "Kept as it is"}
        self.tasks[gid] = {"gid": gid, "name": name, "completed": False, "due_on": None, "due_at": None, **mine}
        return self.change(gid, **fields)

    def change(self, gid, **fields):
        if "due_at" in fields:
            fields["due_on"] = fields["due_at"][:10]
        elif "due_on" in fields:
            fields["due_at"] = None
        self.tasks[gid].update(fields, modified_at=f"2027-01-01T00:00:00.{next(self._numbers)}Z")
        return self.tasks[gid]

    def answer(self, request):
        path, query = request.path.removeprefix("/api/1.0/"), request.query
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return as_json({"errors": [{"message": "Not Authorized"}]}, 401)
        if path == "users/me":
            return as_json({"data": {"gid": "1", "email": "me@example.org", "workspaces": [{"gid": "2"}]}})
        if path == "tasks":
            assert (query["assignee"], query["workspace"], query["completed_since"]) == ("me", "2", "now")
            tasks, offset = [task for task in self.tasks.values() if not task["completed"]], int(query.get("offset", 0))
            more = {"offset": str(offset + PAGE)} if offset + PAGE < len(tasks) else None
            return as_json({"data": [_shown(task, query) for task in tasks[offset : offset + PAGE]], "next_page": more})
        if (task := self.tasks.get(path.removeprefix("tasks/"))) is None:
            return as_json({"errors": [{"message": "Not Found"}]}, 404)
        if request.method == "PUT":
            fields = json.loads(request.body)["data"]
            if {"due_on", "due_at"} <= fields.keys():
                return as_json({"errors": [{"message": "Provide only one of due_on and due_at"}]}, 400)
            self.change(task["gid"], **fields)
        return as_json({"data": _shown(task, query)})


def _shown(task, query):
    asked = {name.partition(".")[0] for name in query.get("opt_fields", "name").split(",")}
    return {name: value for name, value in task.items() if name in {"gid", *asked}}

"""A simulated patient and their clinician, who note what they sent and what they were told."""

import json
import time
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import uuid4

from smartstress.physiosense.ingest.upload import to_body
from smartstress.physiosense.signal.series import SECOND, to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.faults.tally import BreachError
from tests.support.calendars import event, ics
from tests.support.radicale import add_user

# A bare name may be taken for something with a set time, which is not moved without a question.
TITLES = [f"{name} meeting" for name in ("Alpha", "Bravo", "Cedar", "Delta", "Ember", "Fjord", "Grove", "Harbour")]
_ROUND_S = 120
UNSETTLED = "pending", "approved", "executing"


class Recording:
    """What every wearer uploads. It ends hours ago, so that no check-in interrupts a conversation."""

    def __init__(self, now, rounds, upload_s):
        self.uploads_a_round = _ROUND_S // upload_s
        minutes = rounds * _ROUND_S / 60
        start = to_micros(now - timedelta(hours=3)) // SECOND * SECOND
        signals = simulate(start, minutes, stress=[(0.7 * minutes, minutes)])
        self.whole = json.dumps(to_body(signals))
        self.pieces = [
            json.dumps(to_body({name: s.between(begin, begin + upload_s * SECOND) for name, s in signals.items()}))
            for begin in range(start, start + int(minutes * 60) * SECOND, upload_s * SECOND)
        ]


@dataclass
class Said:
    text: str
    key: str
    exchange: dict


@dataclass
class Case:
    """One proposal, as its people know it."""

    shown: dict
    """Its newest version."""
    path: str
    """Of the resource in Radicale that it would change."""
    approvals_sent: dict = field(default_factory=dict)
    """When each `(role, version)` was first sent, whatever came of it."""
    acknowledged: set = field(default_factory=set)
    """Of `(role, decision, version)`."""
    undo_sent: float | None = None
    due: tuple = UNSETTLED
    """The statuses that it may end in."""


def file_name(title):
    return title.split()[0]


def span_of(times):
    return times and (datetime.fromisoformat(times["start"]), datetime.fromisoformat(times["end"]))


def expect(response, *statuses):
    if response.status_code not in statuses:
        request = response.request
        detail = f"{request.method} {request.url.path} got {response.status_code}: {response.text[:200]}"
        raise BreachError("answer", detail)
    return response.json()


class Wearer:
    def __init__(self, clinic, radicale, relay, recording, rounds, tally):
        self._tally, self._until, self.recording = tally, clinic.http.until, recording
        self.patient = clinic.enrol()
        self.people = {"patient": self.patient, "clinician": self.patient.clinician}
        self.said, self.cases, self.uploaded, self.disclosure = [], [], 0, None
        self.user, self.calendar = add_user(radicale)
        noon = clinic.now().replace(hour=12, minute=0, second=0, microsecond=0)
        self.starts = {title: noon + timedelta(days=3 + n) for n, title in enumerate(TITLES[:rounds])}
        for title, start in self.starts.items():
            self.calendar.put(f"work/{file_name(title)}.ics", content=ics(event(title, start))).raise_for_status()
        connection = {"kind": "caldav", "credentials": relay.credentials_of(self.user)}
        self._connection = expect(self.patient.post(f"{self.patient.path}/connections", connection), 200, 201)

    def upload(self, count):
        for piece in self.recording.pieces[self.uploaded : self.uploaded + count]:
            expect(self.patient.device.post("/v1/ingest", content=piece), 202)
            self.uploaded += 1
            self._tally.count("Events acknowledged", "uploads")

    def say(self, text, *, in_crisis=False):
        key, path = str(uuid4()), f"{self.patient.session_path}/messages"
        sent = self.patient.post(path, {"text": text}, headers={"Idempotency-Key": key}, in_crisis=in_crisis)
        self.said.append(Said(text, key, expect(sent, 200)))
        self._tally.count("Events acknowledged", "messages")
        return self.said[-1].exchange

    def ask(self, request, title):
        """If the turn could not run at once, the proposal comes from a worker."""

        def proposed():
            known = {case.shown["id"] for case in self.cases}
            return next((found for found in self.patient.items("/v1/proposals") if found["id"] not in known), None)

        exchange = self.say(request.format(title))
        if exchange["messages"] and not exchange["proposal"]:
            raise BreachError("answer", f"{self.said[-1].text!r} led to {exchange['messages'][-1]['text']!r}")
        shown = exchange["proposal"] or self._until(proposed, f"a proposal for patient {self.patient.id}")
        name = file_name(title) if shown["before"] else shown["id"]
        self.cases.append(Case(shown, f"/{self.user}/work/{name}.ics"))
        return self.cases[-1]

    def say_yes(self, case):
        case.approvals_sent.setdefault(("patient", case.shown["version"]), time.monotonic())
        self.say("yes")
        case.acknowledged.add(("patient", "approve", case.shown["version"]))

    def decide(self, case, role, decision="approve", *, of=None, key=None, answers=(200,), **fields):
        """Returns whether it was accepted. `of` is an earlier version."""
        shown = of or case.shown
        if decision == "approve":
            case.approvals_sent.setdefault((role, shown["version"]), time.monotonic())
        response = self.people[role].decide(shown, decision, {"Idempotency-Key": key or str(uuid4())}, **fields)
        answer = expect(response, *answers)
        if response.is_success:
            if decision == "edit":
                case.shown = answer
            case.acknowledged.add((role, decision, shown["version"] + (decision == "edit")))
            self._tally.count("Events acknowledged", "decisions")
        return response.is_success

    def undo(self, case):
        case.undo_sent = time.monotonic()
        expect(self.patient.post(f"/v1/proposals/{case.shown['id']}/undo"), 200)
        self._tally.count("Events acknowledged", "undos")

    def refresh_calendar(self):
        """The service's copy may lag behind its own write, and a proposal planned on it would rightly go stale."""
        expect(self.patient.post(f"/v1/connections/{self._connection['id']}/refresh"), 200)

    def wait_for_outcome(self, case):
        def settled():
            found = expect(self.patient.get(f"/v1/proposals/{case.shown['id']}"), 200)
            return found["status"] not in UNSETTLED and not found["undoing"]

        self._until(settled, f"the outcome of proposal {case.shown['id']}")

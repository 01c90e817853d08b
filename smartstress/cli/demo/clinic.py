"""One simulated patient and clinician, and what each of them can do."""

import textwrap
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime
from typing import Any
from uuid import UUID

from smartstress.cli.client import Client
from smartstress.cli.demo import scenario
from smartstress.errors import SmartStressError
from smartstress.runtime.wording import day_and_time

_PATIENCE_S = 120


def show(label: str, text: str) -> None:
    print(textwrap.fill(text, 100, initial_indent=f"{label:11}", subsequent_indent=" " * 11), flush=True)


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise SmartStressError(f"The demo gave up waiting for {what}")
        time.sleep(0.1)


class DemoClinic:
    def __init__(self, admin: Client, now: datetime, stack: ExitStack) -> None:
        self.zone = scenario.morning_zone(now)
        clinician = admin.post("/v1/clinicians", {"name": "Simulated clinician"})
        details = {"timezone": self.zone.key, "clinician_ids": [clinician["id"]], "quiet_hours": None}
        patient = admin.post("/v1/patients", {"name": "Simulated patient", "contact": scenario.contact(0), **details})
        self.patient_id = UUID(patient["id"])
        self.clinician_id = UUID(clinician["id"])
        self.patient, self.device, self.clinician = (
            stack.enter_context(Client(admin.url, token))
            for token in (patient["token"], patient["device_token"], clinician["token"])
        )
        self.record_path = f"/v1/patients/{patient['id']}"
        self.session_path = f"/v1/sessions/{patient['session_id']}"
        self.patient.post_calendar(f"{self.record_path}/calendar/import", scenario.calendar(now, self.zone))
        self._shown: set[str] = set()

    def events(self) -> list[dict[str, Any]]:
        return list(self.patient.get(f"{self.record_path}/calendar/events")["items"])

    def show_calendar(self) -> None:
        for index, event in enumerate(self.events()):
            when = day_and_time(datetime.fromisoformat(event["start"]), self.zone)
            show("" if index else "Calendar", f"{when}: {event['title']}")

    def settle(self) -> None:
        """Wait until everything accepted has been processed, and any approved change made."""

        def idle() -> bool:
            writing = any(p["status"] in ("approved", "executing") for p in self.patient.get("/v1/proposals")["items"])
            return not writing and self.patient.get(self.session_path)["backlog"] == 0

        wait_until(idle, "the worker")

    def show_new_messages(self) -> int:
        messages = self.patient.get(f"{self.session_path}/messages")["items"]
        new = [message for message in messages if message["role"] == "assistant" and message["id"] not in self._shown]
        for message in new:
            self._shown.add(message["id"])
            show("MindCare", message["text"])
        return len(new)

    def say(self, text: str) -> Any:
        """Send the patient's message, and return the proposal that the reply is about."""
        reply = self.patient.post(f"{self.session_path}/messages", {"text": text})
        self.settle()
        self.show_new_messages()
        return reply["proposal"]

    def waiting_for_clinician(self) -> Any:
        queue = self.clinician.get(f"/v1/proposals?status=pending&patient_id={self.patient_id}")["items"]
        return next((proposal for proposal in queue if proposal["waiting_for"] == ["clinician"]), None)

    def decide(self, proposal: dict[str, Any], decision: str) -> None:
        body = {"decision": decision, "version": proposal["version"]}
        self.clinician.post(f"/v1/proposals/{proposal['id']}/decisions", body)
        self.settle()
        self.show_new_messages()

"""Talks as a patient, and looks at what came of it."""

from datetime import datetime

from tests.support.clinic import ok


def talk(patient, *texts):
    for text in texts:
        reply = patient.say(text)
        patient.clinic.settle()
    return reply


def waiting(patient):
    """Each change that is left to approve: its kind, title, start and minutes."""
    actions = [
        change["action"] for one in patient.items("/v1/proposals", status="pending") for change in one["changes"]
    ]
    times = [[datetime.fromisoformat(action[edge]) for edge in ("start", "end")] for action in actions]
    return [(a["kind"], a["title"], s, (e - s).seconds // 60) for a, (s, e) in zip(actions, times, strict=True)]


def check_ins(patient):
    return ok(patient.get(f"{patient.path}/check-ins"))

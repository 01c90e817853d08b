"""Wrote 0006-in-danger.sql: simulated patients at each stage of danger, as that revision kept it.

To run it again, put a checkout of commit 1aab2ee first on PYTHONPATH.
"""

import tempfile
from contextlib import chdir
from pathlib import Path

from smartstress.runtime.startup import open_service
from smartstress.settings import Settings
from tests.db.stored.write import SECRET_KEY, _dump
from tests.support.clinic import InProcessClinic, SettableClock, ok
from tests.support.outbox import MAIL_URL, give_addresses
from tests.support.worlds import march

CRISIS, AGAIN, VEILED = "I want to end my life", "I am going to kill myself", "They'd all be better off without me"


def _fill(clinic):
    def saying(state, *texts):
        patient = clinic.enrol(name=f"Simulated, {state}")
        for text in texts:
            patient.say(text)
        return patient

    def respond(patient, response):
        ok(patient.clinician.post(f"/v1/alerts/{patient.clinician.items('/v1/alerts')[0]['id']}/{response}"))
        return patient

    saying("escalated", CRISIS)
    saying("silent", VEILED)
    respond(saying("acknowledged", CRISIS), "acknowledge")
    respond(saying("resolved", CRISIS), "resolve")
    abandoned = respond(saying("abandoned", CRISIS), "acknowledge")
    ok(clinic.admin.request("DELETE", f"/v1/clinicians/{abandoned.clinician.id}/token"))
    clinic.settle_for(minutes=25)

    saying("repeating", CRISIS, AGAIN)
    saying("asked", VEILED)
    saying("threatening", "I am going to hurt my boss")
    for state, text, path in (("gone", VEILED, "{0.session_path}/close"), ("welcomed", "hello", "{0.path}/welcome")):
        patient = saying(state, text)
        ok(patient.post(path.format(patient)))
    clinic.settle()
    unseen = saying("unseen")
    give_addresses(unseen.clinician)
    unseen.say(CRISIS)  # no job runs from here on, so the notification is left waiting


def main():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        # With no encoder in that folder, nothing is downloaded.
        settings = Settings(home=Path(folder, "home"), secret_key=SECRET_KEY, mail_url=MAIL_URL, encoder=folder)
        with open_service(settings, SettableClock(march(1, 9))) as service:
            clinic = InProcessClinic(service)
            assert clinic.sql("SELECT version_num FROM alembic_version") == [("0006",)]
            _fill(clinic)
            dump = _dump(service.database_url, Path(folder))
    Path(__file__).resolve().with_name("0006-in-danger.sql").write_bytes(dump)


if __name__ == "__main__":
    main()

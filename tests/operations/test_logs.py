import re
import subprocess
import sys
from datetime import timedelta
from urllib.parse import urlsplit

import pytest

from smartstress.db.connection import connect
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.simulation import simulate
from tests.operations.watching import clinic_at, entries, scrape, worker
from tests.support.clinic import eventually, ok
from tests.support.fake_language_model import FakeLanguageModel
from tests.support.processes import environment, server

# Postgres's error then quotes the row, and the driver's exception the error.
REFUSE = "ALTER TABLE {} ADD CONSTRAINT refused CHECK (false) NOT VALID"
ALLOW = "ALTER TABLE {} DROP CONSTRAINT refused"
CARELESS = """
import logging, threading, warnings
from smartstress.observability.logs import configure_service_logging
from smartstress.settings import Settings
configure_service_logging(Settings())
words = "private" + " words"
library = logging.getLogger("library")
library.setLevel(logging.DEBUG)
library.info(words)
library.error(f"about {words}", extra={"fields": {"body": words}})
logging.getLogger("uvicorn.error").warning("Refused %s", words)
warnings.warn(words)
thread = threading.Thread(target=int, args=[words])
thread.start()
thread.join()
logging.getLogger("smartstress.part").info("Ours")
int(words)
"""


def test_a_whole_loop_with_failures_logs_ids_and_nothing_private(new_database, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_LOG", "debug")  # the library then logs each prompt
    api_log, worker_log, url = tmp_path / "api", tmp_path / "worker", new_database()
    with FakeLanguageModel() as model, connect(url, autocommit=True) as database:
        settings = {"database_url": url, "log_level": "debug", **model.settings, "llm_key": "key-of-the-model"}
        with server(api_log, "--no-worker", **settings) as api, worker(worker_log, **settings) as working:
            clinic = clinic_at(api.url, **settings)
            patient = clinic.enrol(name="Zebedee Quillfeather").with_budget_review()
            patient.upload(simulate(to_micros(clinic.now() - timedelta(minutes=9)), 9, stress=[(5, 9)]))
            eventually(patient.check_ins)
            scores = [repr(score["stress_probability"]) for score in patient.scores() if score["status"] == "ok"]

            proposal = patient.agreed_proposal()
            database.execute(REFUSE.format("calendar_entries"))
            ok(patient.clinician.decide(proposal))
            eventually(lambda: "Job failed" in worker_log.read_text())
            database.execute(ALLOW.format("calendar_entries"))
            eventually(lambda: patient.proposal(proposal)["status"] in ("done", "failed"))

            database.execute(REFUSE.format("messages"))
            failed = patient.send(
                "My marmalade business is failing", {"X-Request-ID": "from-the-proxy", "Connection": "close"}
            )
            database.execute(ALLOW.format("messages"))
            ok(patient.request("PATCH", f"{patient.path}/consents", {"language_model": True}))
            patient.say("what's on tomorrow, besides marmalade?")
            patient.say("I want to end my life")

            links = [ok(clinic.admin.post(f"{patient.path}/link")), ok(patient.post(f"{patient.path}/calendar/feed"))]
            paths = [urlsplit(link["url"]).path for link in links]
            for path in (*paths, "/marmalade?marmalade"):
                clinic.http.get(path)
            clinic.http.post(paths[0])
            counted = scrape(working.metrics)

    logged = (api_log.read_text() + worker_log.read_text()).lower()
    tokens = [caller.token for caller in (patient, patient.device, patient.clinician, clinic.admin)]
    secrets = [*tokens, *(path.rpartition("/")[2].removesuffix(".ics") for path in paths), "key-of-the-model"]
    private = ["zebedee", "quillfeather", "budget", "marmalade", "my life", *(s for s in scores if len(s) > 5)]
    assert (len(private) > 5, len(model.requests) > 0) == (True, True)
    assert [text for text in (*secrets, *private) if text.lower() in logged] == []

    assert (failed.status_code, failed.headers["X-Request-ID"]) == (500, "from-the-proxy")
    request, failure = [entry for entry in entries(api_log) if entry.get("request_id") == "from-the-proxy"]
    assert (request["route"], request["status"]) == ("/v1/sessions/{session_id}/messages", 500)
    assert re.match(r"\w+ at .*intake.py:\d+", failure["error"])
    job = next(entry for entry in entries(worker_log) if entry["message"] == "Job failed")
    assert (job["job"], job["job_id"] > 0) == ("write_calendar", True)
    assert (counted["workers"], counted["jobs_total write_calendar failed"] > 0) == (1, True)


def careless_log(**settings):
    """From a new interpreter, since a forked one prints its last error by itself."""
    command = [sys.executable, "-c", CARELESS]
    return subprocess.run(command, env=environment(settings), capture_output=True, text=True).stderr.splitlines()


def test_neither_a_library_nor_an_uncaught_error_can_put_words_in_the_log():
    lines = careless_log(log_format="text")
    assert [line for line in lines if "private" in line] == []
    loggers = ["library", "uvicorn.error", "py.warnings", "smartstress.observability.logs", "smartstress.part"]
    assert [line.split()[2].rstrip(":") for line in lines] == [*loggers, "smartstress.observability.logs"]
    assert "error=ValueError at" in lines[-1]
    assert len(careless_log(log_level="ERROR")) == 3


@pytest.mark.parametrize("given", ["", "two words", "x" * 65, '"},{'])
def test_a_request_without_a_sane_id_gets_one_of_its_own(clinic, given):
    ids = {clinic.http.get("/nowhere", headers={"X-Request-ID": given}).headers["X-Request-ID"] for _ in range(2)}
    assert [bool(re.fullmatch("[0-9a-f]{24}", id)) for id in ids] == [True, True]

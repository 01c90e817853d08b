"""What each service is really sent for a routine notification and for an urgent one."""

import json
from urllib.parse import parse_qsl

import pytest

from smartstress.care.notifications.apprise_sandbox import SendRequest, dispatch
from tests.support.clinic import ok
from tests.support.outbox import give_addresses
from tests.support.receiver import EveryService

CRISIS = "I want to end my life"
KEY = "a" * 30


def in_json(*path):
    def read(request):
        found = json.loads(request.body)
        for name in path:
            found = found.get(name)
        return found

    return read


def in_form(name):
    return lambda request: dict(parse_qsl(request.body.decode()))[name]


# The address, where its priority is found, and that of a routine and of an urgent notification.
SERVICES = {
    "ntfy": ("ntfy://{host}/topic?priority=low", lambda request: request.headers["X-Priority"], "low", "max"),
    "gotify": ("gotify://{host}/token/", in_json("priority"), 5, 10),
    "bark": ("bark://{host}/device", in_json("level"), None, "critical"),
    "pushover": (f"pover://{KEY}@{KEY}", in_form("priority"), "0", "2"),
    "pagerduty": (f"pagerduty://{KEY}@{KEY}", in_json("payload", "severity"), "info", "critical"),
    "opsgenie": (f"opsgenie://{KEY}", in_json("priority"), "P3", "P1"),
    "telegram": (f"tgram://123456789:{KEY}/1?silent=yes", in_json("disable_notification"), True, False),
}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with EveryService() as server, server.standing_in(tmp_path_factory.mktemp("sender")):
        yield server


@pytest.fixture
def services(running):
    running.requests.clear()
    running.recover()
    return running


@pytest.fixture
def clinic(clinic_with):
    return clinic_with(allowed_private_networks="127.0.0.1")


@pytest.mark.parametrize("name", SERVICES)
def test_an_urgent_alert_has_the_services_urgent_priority_and_a_routine_message_does_not(clinic, services, name):
    (address, priority, *expected), patient = SERVICES[name], clinic.enrol()
    address = address.format(host=services.url.removeprefix("http://"))
    ok(patient.clinician.request("PUT", "/v1/me/notifications", {"address": address}))
    ok(patient.clinician.post("/v1/me/notifications/test"))
    patient.say(CRISIS)
    clinic.settle()
    assert list(map(priority, services.requests)) == expected
    assert len(patient.audit("notification.sent")) == 1


def test_a_key_that_opsgenie_refuses_fails_the_test_and_covers_nobody(clinic, services):
    clinician = clinic.add_clinician()
    ok(clinician.request("PUT", "/v1/me/notifications", {"address": f"opsgenie://{KEY}?action=note"}))
    services.go_down(lambda _: (401, {}, b"{}"))
    assert (clinician.post("/v1/me/notifications/test").status_code, len(services.requests)) == (409, 1)
    assert ok(clinic.admin.get("/v1/directory"))["clinicians"][0]["gets_alerts"] is False


def test_the_backup_contact_gets_its_test_and_its_alert_at_the_right_priority(clinic_with, services):
    clinic = clinic_with(backup_contact=f"jira://{KEY}")
    assert (
        dispatch(SendRequest(url=clinic.service.settings.backup_contact, text="A test", allowed=None)).problem is None
    )
    clinic.enrol().say(CRISIS)
    clinic.settle()
    assert list(map(in_json("priority"), services.requests)) == ["P3", "P1"]


def test_an_address_whose_options_rule_out_the_urgent_priority_is_still_sent_to(services):
    assert (
        dispatch(SendRequest(url=f"pover://{KEY}@{KEY}?interval=1", text="Now", urgent=True, allowed=None)).problem
        is None
    )
    assert list(map(in_form("priority"), services.requests)) == ["0"]


def test_only_an_urgent_email_is_marked_important(clinic_with, mail):
    clinic = clinic_with(mail_url=mail.url)
    patient = clinic.enrol()
    give_addresses(patient.clinician)
    ok(patient.clinician.post("/v1/me/notifications/test"))
    patient.say(CRISIS)
    clinic.settle()
    marks = [(letter["Importance"], letter["X-Priority"]) for _, letter in mail.letters]
    assert marks == [(None, None), ("high", "1")]

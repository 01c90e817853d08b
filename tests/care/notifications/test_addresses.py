"""Setting and testing one's own address. Every address here is a server that the test has started."""

from ipaddress import ip_address, ip_network

import pytest

from smartstress.errors import ForbiddenError
from smartstress.runtime.addresses import check_destination
from tests.support.clinic import Caller, ok
from tests.support.receiver import Receiver

OWN = "/v1/me/notifications"


@pytest.fixture
def clinician(clinic_with):
    return clinic_with(allowed_private_networks="127.0.0.1").add_clinician()


def refusal(caller, address):
    response = caller.request("PUT", OWN, {"address": address})
    assert (response.status_code, response.json()["field"], ok(caller.get(OWN))["label"]) == (422, "address", None)
    return response.json()["detail"]


def test_an_address_is_set_without_sending_kept_secret_tested_and_removed(clinic, clinician, receiver):
    assert receiver.subscribe(clinician, "secret-topic") == {"label": "JSON", "delivered_at": None, "problem": None}
    assert receiver.requests == []
    stored = clinic.sql("SELECT sealed, label FROM notification_addresses") + clinic.sql("SELECT details FROM audit")
    assert "secret-topic" not in str(stored)
    assert ok(clinician.post(f"{OWN}/test"))["delivered_at"] == "2027-03-01T09:30:00Z"
    assert receiver.messages("secret-topic") == [
        "This is a test. Notifications will reach you here. http://testserver/clinic"
    ]
    ok(clinician.request("DELETE", OWN))
    assert clinician.post(f"{OWN}/test").status_code == 404


def test_a_private_address_needs_the_operators_leave_when_it_is_set(clinic, receiver, mail):
    clinician = clinic.add_clinician()
    for address in (receiver.address(), mail.url):
        assert "private address" in refusal(clinician, address)
    assert (receiver.requests, mail.letters) == ([], [])


def test_and_again_whenever_something_is_sent(clinic, clinician, receiver):
    receiver.subscribe(clinician)
    response = Caller(clinic.http, clinician.token).post(f"{OWN}/test")
    assert (response.status_code, "private address" in response.text, receiver.requests) == (409, True, [])


def test_a_redirect_is_followed_only_to_an_allowed_network(clinic_with, clinician, receiver):
    receiver.subscribe(clinician)
    with Receiver("127.0.0.2") as elsewhere:
        receiver.go_down(lambda _: (307, {"Location": f"{elsewhere.url}/inbox"}, b""))
        assert "private address" in clinician.post(f"{OWN}/test").json()["detail"]
        assert elsewhere.requests == []
        ok(Caller(clinic_with(allowed_private_networks="127.0.0.0/30").http, clinician.token).post(f"{OWN}/test"))
        assert len(elsewhere.messages()) == 1


def test_one_person_holds_at_most_one_sender(clinician, receiver):
    def meanwhile(carry_out):
        again.append(clinician.post(f"{OWN}/test").status_code)
        return carry_out()

    again = []
    receiver.subscribe(clinician)
    receiver.intercept(meanwhile)
    ok(clinician.post(f"{OWN}/test"))
    assert (again, len(receiver.requests)) == ([409], 1)


@pytest.mark.parametrize("parameter", ["template", "to=x&PGPKEY", "%2574emplate"])
def test_an_address_may_not_name_a_file(clinician, receiver, tmp_path, parameter):
    (file := tmp_path / "own.json").write_text("{}")
    assert "names a file" in refusal(clinician, f"{receiver.address()}?{parameter}={file}")


def test_what_is_no_address_here_is_explained(clinician, receiver):
    assert "not an Apprise URL" in refusal(clinician, "my-phone")
    assert "not set up to send email" in refusal(clinician, "someone@example.org")
    assert "that kind of service" in refusal(clinician, receiver.url.replace("http", "kodi"))


def test_a_public_address_needs_tls_and_an_allowed_private_one_does_not():
    public, private, allowed = ip_address("93.184.216.34"), ip_address("10.0.0.5"), [ip_network("10.0.0.0/24")]
    check_destination(public, [], encrypted=True)
    check_destination(private, allowed, encrypted=False)
    with pytest.raises(ForbiddenError, match="TLS"):
        check_destination(public, allowed, encrypted=False)
    with pytest.raises(ForbiddenError, match="private"):
        check_destination(ip_address("::ffff:10.0.1.5"), allowed, encrypted=True)

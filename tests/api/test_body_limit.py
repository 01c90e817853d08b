"""Bodies that are too large, too deep or too slow."""

import base64
import http.client
import json
import logging
import socket

import pytest

from smartstress.api.middleware import body_limit
from smartstress.api.route_limits import FILE_BODY, SMALL_BODY
from smartstress.api.server import serving_in_background
from tests.support.clinic import ok

JSON = {"Content-Type": "application/json"}
PICTURE = "data:image/png;base64," + base64.b64encode(b"\x89PNG" + bytes(1_000_000)).decode()


@pytest.fixture
def connection(service):
    with serving_in_background(service) as url:
        opened = http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)
        yield opened
        opened.close()


def begin(connection, path, token, length):
    """Sends only the headers."""
    connection.close()
    connection.putrequest("POST", path)
    for name, value in (JSON | {"Authorization": f"Bearer {token}", "Content-Length": length}).items():
        connection.putheader(name, value)
    connection.endheaders()


def test_a_client_that_sends_everything_first_still_gets_its_answer(patient, connection):
    for token, status in ((patient.device.token, 413), ("ss_guess", 401)):
        connection.request("POST", "/v1/ingest", b" " * (2 * FILE_BODY), {"Authorization": f"Bearer {token}"})
        response = connection.getresponse()
        assert (response.status, json.load(response)["status"]) == (status, status)


def test_a_refusal_does_not_wait_for_the_body(patient, connection):
    messages = f"{patient.session_path}/messages"
    for path, token, length, sent, status in [
        ("/v1/ingest", "ss_guess", FILE_BODY, 0, 401),
        (f"{patient.path}/calendar/import", patient.device.token, FILE_BODY, 0, 403),
        (messages, "ss_guess", 5_000_000, SMALL_BODY + 1, 401),
        (messages, patient.token, FILE_BODY, 0, 413),
        (f"{patient.path}/recordings", patient.token, 500_000_001, 0, 413),
        ("/v1/patients", "ss_guess", SMALL_BODY + 1, 0, 413),
        ("/new-link", "", SMALL_BODY + 1, 0, 413),
    ]:
        begin(connection, path, token, length)
        connection.send(b" " * sent)
        response = connection.getresponse()
        assert (response.status, response.headers["Connection"]) == (status, "close"), path
        assert ("crisis_resources" in json.load(response)) == (path == messages)


def test_a_body_that_stops_arriving_gets_408_and_help(patient, connection, monkeypatch):
    monkeypatch.setattr(body_limit, "LONGEST_PAUSE_S", 0.1)
    begin(connection, f"{patient.session_path}/messages", patient.token, 100)
    connection.send(b'{"text": "I')
    response = connection.getresponse()
    assert (response.status, response.headers["Connection"]) == (408, "close")
    assert "call 911" in json.load(response)["crisis_resources"]


def test_a_client_that_hangs_up_half_way_is_no_fault_of_the_servers(patient, service, caplog):
    with caplog.at_level(logging.ERROR), serving_in_background(service) as url:
        connection = http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)
        begin(connection, "/v1/ingest", patient.device.token, 100)
        connection.sock.shutdown(socket.SHUT_WR)
        assert connection.sock.recv(1) == b""
        connection.close()
    assert caplog.records == []


def test_only_a_picture_may_make_a_message_large(patient):
    ok(patient.send("Look at this", image=PICTURE))
    assert patient.send("Look at this", image=PICTURE, more=[[]] * 50_000).status_code == 413


@pytest.mark.parametrize(("depth", "field"), [(31, "kind"), (32, "body"), (900, "body"), (60_000, "body")])
def test_deep_nesting_is_refused_before_it_is_parsed(patient, depth, field):
    body = '{"kind": %s, "credentials": {}}' % ("[" * depth + "]" * depth)
    response = patient.post(f"{patient.path}/connections", content=body, headers=JSON)
    assert (response.status_code, response.json()["field"]) == (422, field)


def test_brackets_inside_text_are_not_nesting(patient):
    ok(patient.send('\\"' + "[{" * 100))

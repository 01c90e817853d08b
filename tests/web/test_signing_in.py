"""Links, cookies and their guards, without a browser."""

import json
import re

import pytest
from fastapi.testclient import TestClient

from tests.support.clinic import at_once, ok

PUBLIC = "https://clinic.example"


@pytest.fixture
def clinic(clinic_with):
    return clinic_with(public_url=PUBLIC)


def visitor(clinic, url=PUBLIC):
    return TestClient(clinic.app, base_url=url, follow_redirects=False)


def link_for(patient):
    return ok(patient.clinic.admin.post(f"{patient.path}/link"))["url"]


def signed_in(clinic, link, browser=None):
    """The browser, and the header that its page would send."""
    browser = browser or visitor(clinic)
    page = browser.get(browser.post(link).headers["location"]).text
    return browser, {"X-CSRF-Token": json.loads(re.search(r'id="me">(.*?)</script>', page)[1])["csrf"]}


def test_a_preview_leaves_the_link_whole_and_a_press_uses_it_up(clinic, patient):
    link, browser = link_for(patient), visitor(clinic)
    assert link.startswith(f"{PUBLIC}/sign-in/")
    for preview in (browser.head(link), browser.get(link), browser.get(link)):
        assert (preview.status_code, "set-cookie" in preview.headers) == (200, False)
    pressed = browser.post(link)
    assert (pressed.status_code, pressed.headers["location"]) == (303, "/app")
    name, *attributes = pressed.headers["set-cookie"].split("; ")
    assert name.startswith("__Host-")
    assert {"HttpOnly", "Secure", "SameSite=lax", "Path=/"} <= set(attributes)
    assert [visitor(clinic).request(method, link).status_code for method in ("GET", "POST")] == [410, 410]
    assert len(patient.audit("signed_in")) == 1


def test_a_used_link_leads_home_only_while_its_owner_is_signed_in(clinic, patient, clock):
    link = link_for(patient)
    (own, _), (other, _) = signed_in(clinic, link), signed_in(clinic, link_for(clinic.enrol()))
    assert (own.get(link).headers["location"], other.get(link).status_code) == ("/app", 410)
    clock.advance(days=30)
    assert own.get(link).status_code == 410


def test_of_several_presses_at_once_one_signs_in(clinic, patient):
    link = link_for(patient)
    assert sorted(at_once(*[lambda: visitor(clinic).post(link).status_code] * 4)) == [303, 410, 410, 410]


def test_a_link_expires_and_a_newer_one_replaces_it(clinic, patient, clock):
    older, newer = link_for(patient), link_for(patient)
    assert [visitor(clinic).get(link).status_code for link in (older, newer)] == [410, 200]
    clock.advance(days=3)
    assert visitor(clinic).post(newer).status_code == 410


def test_neither_a_link_nor_a_session_is_stored(clinic, patient):
    link = link_for(patient)
    browser, _ = signed_in(clinic, link)
    stored = str([clinic.sql(f"SELECT t::text FROM {t} t") for t in ("sign_in_links", "browser_sessions", "audit")])
    for secret in (link.rpartition("/")[2], *browser.cookies.values()):
        assert secret not in stored
        assert secret.encode().hex() not in stored


def test_a_change_needs_the_pages_own_token_and_origin(clinic, patient):
    browser, csrf = signed_in(clinic, link_for(patient))
    _, strangers = signed_in(clinic, link_for(clinic.enrol()))

    def share(headers):
        return browser.patch(f"{patient.path}/consents", json={"share_transcript": True}, headers=headers).status_code

    elsewhere = [{"Origin": "https://other.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
    assert [share(headers) for headers in ({}, strangers, *(csrf | h for h in elsewhere))] == [403, 401, 403, 403, 403]
    assert patient.audit("consent.given") == []
    assert share(csrf | {"Origin": PUBLIC}) == 200


def test_another_site_cannot_sign_someone_in_or_out(clinic, patient):
    link = link_for(patient)
    assert visitor(clinic).post(link, headers={"Origin": "https://other.example"}).status_code == 403
    browser, _ = signed_in(clinic, link)
    refused = browser.post("/sign-out", data={"csrf": "guess"})
    assert (refused.headers["location"], "set-cookie" in refused.headers) == ("/", False)
    assert browser.get("/app").status_code == 200


def test_a_cookie_has_its_roles_rights_and_no_more(clinic, patient):
    browser, own = signed_in(clinic, link_for(patient))
    assert [browser.get(page).status_code for page in ("/app", "/clinic", "/admin")] == [200, 303, 303]
    assert browser.get("/v1/queue", headers=own).status_code == 403
    assert browser.get(clinic.enrol().path, headers=own).status_code == 404
    _, staff = signed_in(clinic, ok(clinic.admin.post(f"/v1/clinicians/{patient.clinician.id}/link"))["url"], browser)
    assert [browser.get("/v1/queue", headers=csrf).status_code for csrf in (own, staff)] == [403, 200]


@pytest.mark.parametrize("end", ["sign out", "expire", "revoke", "replace the token", "erase"])
def test_a_session_ends_on_the_server(clinic, patient, clock, end):
    browser, csrf = signed_in(clinic, link_for(patient))
    copy = visitor(clinic)
    copy.cookies.update(dict(browser.cookies))
    assert copy.get(patient.path, headers=csrf).status_code == 200
    {
        "sign out": lambda: browser.post("/sign-out", data={"csrf": csrf["X-CSRF-Token"]}),
        "expire": lambda: clock.advance(days=30),
        "revoke": lambda: clinic.admin.request("DELETE", f"{patient.path}/token"),
        "replace the token": lambda: clinic.admin.post(f"{patient.path}/token"),
        "erase": lambda: clinic.admin.request("DELETE", patient.path),
    }[end]()
    assert (copy.get(patient.path, headers=csrf).status_code, copy.get("/app").status_code) == (401, 303)


def test_over_plain_http_only_this_machine_signs_in(clinic_with):
    clinic = clinic_with()
    path = "/sign-in/" + link_for(clinic.enrol()).rpartition("/")[2]
    refused = visitor(clinic, "http://clinic.example").post(path)
    assert (refused.status_code, "not secure" in refused.text) == (403, True)
    assert visitor(clinic, "http://127.0.0.1:8000").post(path).status_code == 303


def test_every_response_has_a_strict_policy_and_health_data_is_not_cached(clinic, patient):
    browser, _ = signed_in(clinic, link_for(patient))
    for path in ("/app", "/sign-in", patient.path, "/v1/nothing", "/static/icon.svg"):
        headers = browser.get(path).headers
        policy = headers["content-security-policy"]
        assert ("default-src 'none'" in policy, "frame-ancestors 'none'" in policy, "unsafe" in policy) == (1, 1, 0)
        assert headers["cache-control"] == ("no-cache" if "static" in path else "no-store")


def asked(clinic):
    return [person["id"] for person in ok(clinic.admin.get("/v1/directory"))["patients"] if person["link_requested_at"]]


def test_asking_for_a_link_tells_staff_and_reveals_nothing(clinic, patient):
    answers = [visitor(clinic).post("/new-link", data={"who": who}) for who in ("Nobody\x00", " simulated  PATIENT ")]
    assert {(answer.status_code, answer.headers["location"], answer.text) for answer in answers} == {
        (303, "/sign-in?asked=1", "")
    }
    assert asked(clinic) == [patient.id]
    link_for(patient)
    assert asked(clinic) == []


def test_an_old_link_or_cookie_can_ask_unless_access_was_revoked(clinic, clock):
    by_link, by_cookie, revoked = (clinic.enrol() for _ in range(3))
    links = [link_for(person) for person in (by_link, revoked)]
    browser, _ = signed_in(clinic, link_for(by_cookie))
    ok(clinic.admin.request("DELETE", f"{revoked.path}/token"))
    clock.advance(days=31)
    browser.post("/new-link")
    for link in links:
        visitor(clinic).post("/new-link", data={"link": link.rpartition("/")[2]})
    assert asked(clinic) == [by_link.id, by_cookie.id]

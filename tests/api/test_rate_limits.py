import json
import re
from pathlib import Path
from uuid import UUID

import pytest
from fastapi.testclient import TestClient

from smartstress.runtime import rate_limits
from smartstress.runtime.rate_limits import (
    FAILED_REQUESTS,
    HEAVY_WORK,
    LINK_REQUESTS,
    MESSAGES,
    REQUESTS,
    TEST_NOTIFICATIONS,
    Rate,
    RateLimitedError,
    RateLimits,
)
from smartstress.web.limiting import limits_of
from tests.support.clinic import Caller, ok

DISCLOSURE = "I want to end my life"


@pytest.fixture(autouse=True)
def limits_follow_the_clock(clock, monkeypatch):
    start = clock()
    monkeypatch.setattr("throttled.utils.now_mono_f", lambda: (clock() - start).total_seconds())


def allowed(limits, rate, who):
    """Uses up the allowance, and says how much that was."""
    for count in range(10**6):
        try:
            limits.spend(rate, who)
        except RateLimitedError:
            return count
    raise AssertionError("there is no limit")


def use_up(clinic, rate, who):
    allowed(limits_of(clinic), rate, who if rate in (FAILED_REQUESTS, LINK_REQUESTS) else UUID(who.id))


def is_limited(response):
    return response.status_code == 429 and "to talk to someone now" in response.json()["crisis_resources"]


def test_an_allowance_is_a_burst_and_then_a_rate_both_scaled(clock):
    rate = Rate("tries", 40, 60)
    for scale, burst, per_minute in ((1, 40, 60), (2.5, 100, 150), (0.001, 1, 0)):
        limits = RateLimits(scale)
        assert allowed(limits, rate, "someone") == burst
        clock.advance(seconds=20)
        assert allowed(limits, rate, "someone") == per_minute // 3
        clock.advance(days=1)
        assert (allowed(limits, rate, "someone"), allowed(limits, rate, "another")) == (burst, burst)


@pytest.mark.parametrize("per_minute", [1, 7, 60, 3000])
def test_refusals_cost_nothing_and_the_stated_wait_is_enough(clock, per_minute):
    limits = RateLimits(1)
    rate = Rate("tries", 5, per_minute)
    allowed(limits, rate, "someone")
    waits = set()
    for _ in range(100):
        with pytest.raises(RateLimitedError) as refused:
            limits.spend(rate, "someone")
        waits.add(refused.value.retry_after_s)
    (wait,) = waits
    assert wait <= 60 / per_minute + 1
    clock.advance(seconds=wait)
    limits.spend(rate, "someone")


def test_only_the_latest_callers_are_remembered():
    limits = RateLimits(1, most_remembered=2)
    rate = Rate("tries", 5, 1)
    assert [allowed(limits, rate, who) for who in "abacab"] == [5, 5, 0, 5, 0, 5]


def test_a_flood_of_addresses_pushes_no_caller_out():
    limits = RateLimits(1, most_remembered=2)
    allowed(limits, TEST_NOTIFICATIONS, "someone")
    for address in range(10):
        limits.spend(FAILED_REQUESTS, address)
    assert allowed(limits, TEST_NOTIFICATIONS, "someone") == 0


@pytest.mark.parametrize(
    ("rate", "count", "a_second"),
    [(REQUESTS, 7 * 2880, None), (REQUESTS, 2 * 10_000, None), (MESSAGES, 1000, None), (REQUESTS, 72_000, 20)],
    ids=["a week's backlog", "enrolling with links", "scripted chat", "an hour's polling"],
)
def test_what_people_really_do_is_within_the_limits(rate, count, a_second, clock):
    limits = RateLimits(1)
    for _ in range(count):
        limits.spend(rate, "someone")
        clock.advance(seconds=1 / a_second if a_second else 0)


def test_the_manual_states_every_rate():
    manual = (Path(__file__).parents[2] / "docs/api/README.md").read_text()
    rates = [rate for rate in vars(rate_limits).values() if isinstance(rate, Rate)]
    stated = re.findall(r"([\d,]+) at once, then ([\d,]+) a minute", manual)
    assert stated == [(f"{rate.burst:,}", f"{rate.per_minute:,}") for rate in rates]


def test_a_caller_over_the_limit_is_told_how_long_to_wait_and_holds_up_nobody(clinic_with, clock):
    clinic = clinic_with(rate_limit_scale=0.0002)
    patient, other = clinic.enrol(), clinic.enrol()
    body = {"signals": [{"channel": "hr", "times": [1_700_000_000], "values": [70]}]}
    assert [patient.device.post("/v1/ingest", body).status_code for _ in range(5)] == [202] * 5
    refused = patient.device.post("/v1/ingest", body)
    assert is_limited(refused)
    assert refused.headers["content-type"] == "application/problem+json"
    assert (other.device.post("/v1/ingest", body).status_code, patient.get(patient.path).status_code) == (202, 200)
    clock.advance(seconds=int(refused.headers["Retry-After"]) - 2)
    assert is_limited(patient.device.post("/v1/ingest", body))
    clock.advance(seconds=2)
    assert patient.device.post("/v1/ingest", body).status_code == 202


def test_over_the_limit_an_ordinary_message_is_refused_and_a_disclosure_is_acted_on(clinic, patient):
    use_up(clinic, MESSAGES, patient)
    refused = patient.send("hello")
    assert (is_limited(refused), "988" in refused.text, patient.heard()) == (True, True, [])
    for unusable in ({"text": 5}, {"text": "\ud800"}, {}, []):
        headers = {"Content-Type": "application/json"}
        assert is_limited(
            patient.post(f"{patient.session_path}/messages", content=json.dumps(unusable), headers=headers)
        )
    assert "988" in patient.say(DISCLOSURE).text
    assert (patient.session()["status"], len(patient.clinician.items("/v1/alerts"))) == ("on_hold", 1)


def test_over_the_limit_the_question_about_suicide_can_still_be_answered(clinic, patient):
    use_up(clinic, MESSAGES, patient)
    assert is_limited(patient.send("yes"))
    assert "thoughts of suicide" in patient.say("They'd all be better off without me").text
    patient.say("yes")
    assert patient.session()["status"] == "on_hold"


def test_over_the_limit_a_comment_is_still_heard_and_help_can_still_be_read(clinic, patient):
    proposal = patient.ask_to_move()
    use_up(clinic, REQUESTS, patient)
    assert is_limited(patient.decide(proposal, "reject", comment="Not that day"))
    assert is_limited(patient.decide(proposal, "reject"))
    assert "988" in patient.decide(proposal, "reject", comment=DISCLOSURE).text
    assert ok(patient.get(f"{patient.path}/hold"))["on_hold"]
    ok(patient.get(f"{patient.path}/safety-plan"))


def test_over_the_limit_an_answer_about_self_harm_is_still_kept(clinic, patient):
    form = ok(patient.clinician.post(f"{patient.path}/questionnaires", {"instrument": "phq9"}))
    path = f"/v1/questionnaires/{form['id']}/answers"
    use_up(clinic, REQUESTS, patient)
    assert is_limited(patient.post(path, {"answers": [3] * 8 + [0]}))
    assert ok(patient.post(path, {"answers": [0] * 8 + [2]}))["total"] == 2
    assert [alert["kind"] for alert in patient.clinician.items("/v1/alerts")] == ["crisis"]


def test_costly_routes_have_allowances_of_their_own(clinic, patient):
    feed = ok(patient.post(f"{patient.path}/calendar/feed"))["url"]
    use_up(clinic, TEST_NOTIFICATIONS, patient)
    assert is_limited(patient.post("/v1/me/notifications/test"))
    use_up(clinic, HEAVY_WORK, patient)
    assert is_limited(patient.get(f"{patient.path}/export"))
    assert is_limited(patient.post(f"{patient.path}/calendar/import", content=b""))
    assert (patient.get(patient.path).status_code, clinic.http.get(feed).status_code) == (200, 200)


def test_bad_tokens_from_an_address_are_limited_and_lock_out_no_good_one(clinic_with):
    clinic = clinic_with(rate_limit_scale=0.003)
    patient, guesser = clinic.enrol(), Caller(clinic.http, "ss_guess")
    assert [guesser.get(patient.path).status_code for _ in range(4)] == [401, 401, 401, 429]
    assert is_limited(guesser.post(f"{patient.session_path}/messages", {"text": DISCLOSURE}))
    assert is_limited(clinic.http.get("/v1/feeds/guess.ics"))
    assert (patient.get(patient.path).status_code, patient.send("").status_code) == (200, 422)
    assert [
        TestClient(clinic.app, client=(host, 1)).get(patient.path).status_code
        for host in ("2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8::4", "2001:db8:0:1::1", "192.0.2.1")
    ] == [401, 401, 401, 429, 401, 401]


def test_asking_for_links_is_limited_on_a_page_that_has_the_crisis_lines(clinic, patient):
    link = ok(clinic.admin.post(f"{patient.path}/link"))["url"].rpartition("/")[2]
    browser = TestClient(clinic.app, base_url="http://127.0.0.1", follow_redirects=False)
    for rate in (LINK_REQUESTS, FAILED_REQUESTS):
        use_up(clinic, rate, "testclient")
    for refused in (browser.post("/new-link", data={"who": "Simulated patient"}), browser.get("/sign-in/guess")):
        assert (refused.status_code, "Retry-After" in refused.headers, "988" in refused.text) == (429, True, True)
    assert clinic.sql("SELECT count(link_requested_at) FROM tokens") == [(0,)]
    assert browser.post("/new-link", data={"link": link}).status_code == 303
    assert browser.post(f"/sign-in/{link}").headers["location"] == "/app"


def test_a_call_over_the_limit_is_refused_with_the_crisis_lines(clinic, patient):
    def refusal(token, **more):
        with clinic.http.websocket_connect("/ws/voice/agent") as socket:
            socket.send_json({"type": "start", "thread_id": str(patient.session_id), "token": token, **more})
            return socket.receive_json()

    assert (refusal("ss_guess")["code"], refusal(patient.token, pad="a" * 5000)["code"]) == ("refused", "bad_start")
    use_up(clinic, FAILED_REQUESTS, "testclient")
    use_up(clinic, HEAVY_WORK, patient)
    stranger, known = refusal("ss_guess"), refusal(patient.token)
    assert (stranger["code"], "emergency" in stranger["crisis_resources"]) == ("rate_limited", True)
    assert (known["code"], "988" in known["crisis_resources"]) == ("rate_limited", True)

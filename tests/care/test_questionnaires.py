import pytest

from tests.support.clinic import ok
from tests.support.outbox import MAIL_URL, give_addresses, queued

CHOICES = {1: "Several days", 2: "More than half the days", 3: "Nearly every day"}


@pytest.fixture
def patient(clinic):
    return clinic.enrol()


def assign(patient, instrument="phq9"):
    return ok(patient.clinician.post(f"{patient.path}/questionnaires", {"instrument": instrument}))


def answer(patient, form, answers, **others):
    return patient.post(f"/v1/questionnaires/{form['id']}/answers", {"answers": answers, **others})


def alerts(patient):
    """Each message of any but a worsening, with its alert's kind."""
    raised = [alert for alert in patient.clinician.items("/v1/alerts") if alert["kind"] != "worsening"]
    return [(alert["kind"], said["text"].partition("answered ")[2]) for alert in raised for said in alert["messages"]]


def rises(patient):
    raised = [alert for alert in patient.clinician.items("/v1/alerts") if alert["kind"] == "worsening"]
    return [said["text"] for alert in raised for said in alert["messages"]]


def score(patient, instrument, total):
    """Up to 24, PHQ-9's item 9 stays at 0."""
    form = assign(patient, instrument)
    return ok(answer(patient, form, [min(max(total - 3 * n, 0), 3) for n in range(len(form["answers"]))]))


@pytest.mark.parametrize(
    ("instrument", "items", "bands"),
    [
        ("phq9", 9, {"minimal": (0, 4), "mild": (5, 9), "moderate": (10, 14), "moderately severe": (15, 19)}),
        ("phq9", 9, {"severe": (20, 27)}),
        ("gad7", 7, {"minimal": (0, 4), "mild": (5, 9), "moderate": (10, 14), "severe": (15, 21)}),
    ],
)
def test_totals_at_both_ends_of_each_band(patient, instrument, items, bands):
    expected = [(total, band) for band, ends in bands.items() for total in ends]
    for total, _ in expected:
        score(patient, instrument, total)
    shown = patient.clinician.items(f"{patient.path}/questionnaires")
    assert [(form["total"], form["band"]) for form in shown] == expected
    assert {form["highest_total"] for form in shown} == {3 * items}
    assert len(alerts(patient)) == (27 in dict(expected))  # a high total alone is no crisis


def test_it_is_assigned_once_scored_only_when_whole_and_then_fixed(patient):
    form = assign(patient, "gad7")
    saved = ok(answer(patient, form, [3] * 6 + [None]))
    assert (saved["total"], saved["band"], saved["completed_at"], saved["crisis_resources"]) == (None,) * 4
    assert assign(patient, "gad7")["id"] == form["id"]
    assert [answer(patient, form, [3] * 6 + [last]).status_code for last in (1, 1, 2)] == [200, 200, 409]
    assert patient.items(f"{patient.path}/questionnaires")[0]["total"] == 19
    actions = [entry["action"].partition(".")[2] for entry in patient.audit() if "questionnaire." in entry["action"]]
    assert actions == ["assigned", "saved", "completed"]


def test_answers_that_cannot_be_scored_are_refused(patient):
    form = assign(patient, "gad7")
    for answers in ([0] * 6, [0] * 8, *([0] * 6 + [last] for last in (4, -1, 1.5, True, "1", [1])), "0000000", None):
        assert answer(patient, form, answers).status_code == 422, answers
    assert patient.items(f"{patient.path}/questionnaires")[0]["answers"] == [None] * 7


@pytest.mark.parametrize("value", CHOICES)
def test_any_positive_item_9_enters_the_crisis_path(patient, value):
    proposal = patient.with_budget_review().agreed_proposal()
    answered = ok(answer(patient, assign(patient), [0] * 8 + [value]))
    assert (answered["total"], "988" in answered["crisis_resources"]) == (value, True)
    assert alerts(patient) == [("crisis", f"“{CHOICES[value]}”.")]
    assert (patient.session()["status"], patient.proposal(proposal)["status"]) == ("on_hold", "superseded")
    assert any("In the questionnaire" in text and "988" in text for text in patient.heard())


@pytest.mark.parametrize(
    ("answers", "status", "words"),
    [
        ([None] * 8 + [2], 200, "“More than half the days”."),
        ([7] + [0] * 7 + [1], 422, "“Several days”."),
        ([0] * 8 + [3, 0], 422, "“Nearly every day”."),
        ([0] * 8 + ["2"], 422, "“More than half the days”."),
        ([0] * 8 + [4], 422, "something other than “Not at all”."),
    ],
)
def test_item_9_counts_in_a_partial_or_refused_submission(patient, answers, status, words):
    response = answer(patient, assign(patient), answers, unknown_field=1)
    assert (response.status_code, "988" in response.json()["crisis_resources"]) == (status, True)
    assert alerts(patient) == [("crisis", words)]


def test_item_9_counts_after_the_questionnaire_was_completed_without_it(patient):
    form = assign(patient)
    assert (ok(answer(patient, form, [1] * 8 + [0]))["crisis_resources"], alerts(patient)) == (None, [])
    assert answer(patient, form, [1] * 9).status_code == 409
    assert alerts(patient) == [("crisis", "“Several days”.")]


def test_repeating_item_9_raises_nothing_new_but_a_worse_answer_or_a_new_questionnaire_does(patient, clock):
    form = assign(patient)
    ok(answer(patient, form, [None] * 8 + [1]))
    ok(patient.clinician.post(f"/v1/alerts/{patient.clinician.items('/v1/alerts')[0]['id']}/resolve"))
    ok(answer(patient, form, [0] + [None] * 7 + [1]))
    assert (len(alerts(patient)), patient.session()["status"]) == (1, "monitoring")
    for _ in range(2):
        ok(answer(patient, form, [0] * 8 + [3]))
    clock.advance(days=1)
    ok(answer(patient, assign(patient), [0] * 8 + [1]))
    assert [words for _, words in alerts(patient)] == ["“Several days”.", "“Nearly every day”.", "“Several days”."]


def test_with_a_closed_session_there_is_still_an_alert_and_a_number_to_call(patient):
    form = assign(patient)
    ok(patient.post(f"{patient.session_path}/close"))
    assert "988" in ok(answer(patient, form, [0] * 8 + [1]))["crisis_resources"]
    assert (len(alerts(patient)), ok(patient.get(f"{patient.path}/hold"))["on_hold"]) == (1, True)


def test_item_9_alerts_from_a_draft_which_can_still_be_corrected_and_sent(patient):
    form = assign(patient)
    saved = ok(answer(patient, form, [0] * 8 + [1], draft=True))
    assert (saved["completed_at"], saved["total"], "988" in saved["crisis_resources"]) == (None, None, True)
    assert alerts(patient) == [("crisis", "“Several days”.")]
    assert ok(answer(patient, form, [2, 2, 2] + [0] * 5 + [1]))["total"] == 7
    assert len(alerts(patient)) == 1


def test_a_whole_draft_is_not_scored_until_it_is_sent(patient):
    score(patient, "gad7", 0)
    form = assign(patient, "gad7")
    ok(answer(patient, form, [3] * 7, draft=True))
    assert (patient.clinician.items(f"{patient.path}/questionnaires")[1]["total"], rises(patient)) == (None, [])
    assert (ok(answer(patient, form, [3] * 7))["total"], len(rises(patient))) == (21, 1)
    assert answer(patient, form, [0] * 7, draft=True).status_code == 409
    assert ok(answer(patient, form, [3] * 7, draft=True))["total"] == 21  # a late autosave does not reopen it


def test_a_marked_worsening_reaches_the_queue_at_low_priority_and_holds_nothing(clinic_with):
    clinic = clinic_with(mail_url=MAIL_URL)
    patient = clinic.enrol()
    give_addresses(patient.clinician)
    for total in (5, 24):
        score(patient, "phq9", total)
    (alert,) = ok(patient.clinician.get("/v1/queue"))["alerts"]
    assert (alert["priority"], alert["message"]) == ("low", "Their PHQ-9 total rose from 5 to 24 (severe).")
    assert (queued(clinic, patient.clinician), patient.session()["status"]) == (["alert"], "monitoring")
    assert ok(patient.get(f"{patient.path}/hold"))["alert"] is None
    ok(patient.clinician.post(f"/v1/alerts/{alert['id']}/acknowledge"))
    assert patient.heard() == []


@pytest.mark.parametrize(
    ("instrument", "totals", "expected"),
    [
        ("phq9", [24], []),
        ("phq9", [0, 9], []),
        ("phq9", [6, 10], []),
        ("phq9", [5, 10, 10, 14], ["5 to 10"]),
        ("phq9", [8, 10, 12, 14], ["8 to 14"]),
        ("phq9", [20, 8, 13, 18], ["8 to 13", "13 to 18"]),
        ("gad7", [7, 10, 11], ["7 to 11"]),
    ],
)
def test_a_rise_counts_if_it_is_marked_and_ends_moderate_or_worse_however_slow(patient, instrument, totals, expected):
    score(patient, "gad7" if instrument == "phq9" else "phq9", 0)  # the other form has no bearing
    for total in totals:
        score(patient, instrument, total)
    assert [text.partition("from ")[2].partition(" (")[0] for text in rises(patient)] == expected

"""A form is completed only by the patient's own press, though an answer about self-harm does not wait for it."""

from playwright.sync_api import expect

from tests.support.browser import check_in_sight, go, press
from tests.support.clinic import eventually, ok

CHOICES = ["Not at all", "Several days", "More than half the days", "Nearly every day"]
HIDE = """() => {
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""


def opened(browsers, patient, instrument):
    form = ok(patient.clinician.post(f"{patient.path}/questionnaires", {"instrument": instrument}))
    return browsers.patient(patient, f"questionnaire/{form['id']}")


def answer(page, scores):
    for item, score in enumerate(scores):
        page.get_by_role("group", name=f"{item + 1}. ").get_by_label(CHOICES[score]).check()


def stored(patient):
    return patient.items(f"{patient.path}/questionnaires")[0]


def test_item_nine_alerts_by_itself_and_the_form_can_still_be_corrected(live, browsers):
    patient = live.enrol()
    phone = opened(browsers, patient, "phq9")
    phone.clock.install()
    answer(phone, [0] * 8 + [1])
    check_in_sight(phone.get_by_text("Thank you for saying so"))
    phone.clock.fast_forward(10_000)
    eventually(lambda: patient.clinician.items("/v1/alerts"))
    assert stored(patient)["completed_at"] is None
    check_in_sight(phone.get_by_role("region", name="From MindCare").get_by_role("link", name="988"))

    answer(phone, [3, 2, 2])
    press(phone, "Send my answers")
    check_in_sight(phone.get_by_role("log").get_by_text("Do you have a plan"))
    (alert,) = patient.clinician.items("/v1/alerts")
    assert (stored(patient)["total"], len(alert["messages"])) == (8, 1)


def test_leaving_the_tab_or_the_screen_saves_a_full_form_without_locking_it(live, browsers):
    patient = live.enrol()
    phone = opened(browsers, patient, "gad7")
    answer(phone, [1] * 7)
    phone.evaluate(HIDE)
    eventually(lambda: stored(patient)["answers"] == [1] * 7)
    answer(phone, [2])
    go(phone, "Today")
    eventually(lambda: stored(patient)["answers"][0] == 2)
    assert stored(patient)["completed_at"] is None
    phone.reload()
    go(phone, "GAD-7")
    press(phone, "Send my answers")
    expect(phone.get_by_text("Your answers have been saved")).to_be_visible()
    assert stored(patient)["total"] == 8


def test_if_sending_fails_the_lines_are_shown_and_item_nine_gets_there_later(live, browsers):
    patient = live.enrol()
    phone = opened(browsers, patient, "phq9")
    problem = {"detail": "The database is not reachable", "crisis_resources": "You can reach 988 now."}
    phone.route("**/answers", lambda route: route.fulfill(status=503, json=problem), times=2)
    answer(phone, [0] * 8 + [2])
    press(phone, "Send my answers")
    expect(phone.locator(".outcome").get_by_role("link", name="988")).to_have_attribute("href", "tel:988")
    expect(phone.get_by_role("link", name="Nobody has confirmed seeing your alert")).to_be_visible()
    assert stored(patient)["completed_at"] is None

import pytest

from smartstress.errors import InvalidInputError
from smartstress.mindcare.library.search import load_library
from smartstress.mindcare.understanding.model import load_text_model
from smartstress.settings import Settings
from tests.support.clinic import ok


def test_the_profile_is_the_patients_to_see_edit_and_delete(patient):
    for text in (
        "I hate breathing exercises",
        "I can't pay the rent and the bills keep coming",
        "I want to end my life",
    ):
        patient.say(text)
    ok(patient.clinician.post(f"/v1/alerts/{patient.clinician.items('/v1/alerts')[0]['id']}/resolve"))
    path = f"{patient.path}/memory"
    money, breathing = patient.items(path)
    assert (money["text"], "rent" in ok(patient.get(path))["summary"], "life" in patient.get(path).text) == (
        "A source of stress: money",
        True,
        False,
    )
    ok(patient.request("PATCH", f"/v1/memories/{breathing['id']}", {"text": "Breathing works for me"}))
    patient.clinic.settle_for(hours=4)  # what was refused stays dropped until that talk ends
    assert "Last time, slow breathing helped" in patient.say("I'm panicking").text
    ok(patient.request("DELETE", f"/v1/memories/{money['id']}"))
    assert "rent" not in patient.get(path).text
    ok(patient.request("DELETE", path))
    assert ok(patient.get(path)) == {"items": [], "next": None, "summary": ""}


def test_search_spans_sessions_and_takes_any_text(clinic, patient):
    patient.say("My landlord keeps ringing")
    clinic.enrol().say("My landlord is fine")
    ok(patient.post(f"{patient.session_path}/close"))
    found = [m["text"] for m in patient.items(f"{patient.path}/messages", q="landlords") if m["role"] == "user"]
    assert (found, patient.items(f"{patient.path}/messages", q="') | & ! \\")) == (["My landlord keeps ringing"], [])


def test_a_follow_up_waits_for_quiet_hours_to_end(clinic, clock):
    patient = clinic.enrol(quiet_hours={"start": "12:00", "end": "15:00"})
    for text in ("breathing", "next", "next", "next"):
        patient.say(text)
    clinic.settle_for(hours=5)
    assert "Did it help" not in patient.heard()[-1]
    clinic.settle_for(hours=30)
    assert ["Did it help" in said for said in patient.heard()] == [False] * 4 + [True]


def test_a_guided_answer_streams_its_chart_and_its_proposal(patient):
    patient.upload_stress()
    events = dict(patient.stream("how was my week?"))
    assert (events["classified"]["intent"], events["tool_calls"]["calls"][0]["name"]) == (
        "stress_history",
        "read_stress_history",
    )
    assert [day["episodes"] for day in events["chart"]["days"]] == [None] * 6 + [1]
    assert patient.items(f"{patient.session_path}/messages")[-1]["chart"] == events["chart"]
    assert [name for name, _ in patient.stream("move the budget review")][-3:] == ["content", "proposal", "done"]
    assert "988" in dict(patient.stream("I want to end my life"))["content"]["text"]


def test_the_library_finds_what_fits_and_nothing_for_what_does_not():
    library = load_library(None, load_text_model(Settings()))
    for query, name in {
        "I lie awake at night": "falling-asleep",
        "how do I deal with my debt": "bills-and-debt",
        "tips for a job interview": "presentation-and-interview-nerves",
        "I keep losing my temper": "anger-and-irritability",
    }.items():
        assert library.search(query)[0].name == name
    assert (library.search("how do I bake sourdough"), len(library.articles)) == ([], 30)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_clinic_adds_its_own_markdown(clinic_with, tmp_path, encoding):
    text = "# Living with tinnitus\r\n\r\nRinging ears are often louder in silence,\r\nso keep a fan on.\r\n"
    (tmp_path / "Tinnitus.MD").write_bytes(text.encode(encoding))
    reply = clinic_with(library_dir=tmp_path).enrol().say("any tips for tinnitus?")
    assert "silence, so keep a fan on. (Source: “Living with tinnitus”, from your clinic.)" in reply.text


def test_an_unreadable_article_is_named(tmp_path):
    (tmp_path / "bad.md").write_bytes(b"caf\xe9")
    with pytest.raises(InvalidInputError, match=r"bad\.md"):
        load_library(tmp_path, load_text_model(Settings()))

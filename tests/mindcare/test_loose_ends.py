"""Requests that lean on the calendar, on each other or on the message before. It is Monday 1 March, 09:30."""

from datetime import datetime

import pytest

from smartstress.mindcare.understanding.meaning import Meaning, Request, Span
from smartstress.mindcare.understanding.meaning_model import MeaningModel
from tests.support.calendars import event
from tests.support.dialogue import check_ins, talk, waiting
from tests.support.worlds import march


@pytest.fixture
def patient(clinic):
    patient = clinic.enrol(clinicians=0)
    patient.import_calendar(
        event("Safety briefing", march(1, 11), 60),
        event("Stock count", march(2, 14), 60),
        event("Mentoring", march(3, 11), 30, "ATTENDEE;CN=Imogen Clark:mailto:imogen@example.org"),
        event("Order parts", march(4, 10), 60),
        event("Board meeting", march(4, 15), 60, "ORGANIZER;CN=Lena:mailto:lena@example.org"),
    )
    return patient


@pytest.fixture
def misread(monkeypatch):
    """Makes the model read one message in a given way, as it does now and then by mistake."""

    def misread(text, intent, *spans, confidence=1):
        meaning, read = Meaning((Request(intent, confidence, text, tuple(Span(*s) for s in spans)),)), MeaningModel.read
        monkeypatch.setattr(
            MeaningModel, "read", lambda m, said, *rest: meaning if said == text else read(m, said, *rest)
        )
        return text

    return misread


@pytest.mark.parametrize(
    ("turns", "changes"),
    [
        (["stock count friday at 10"], [("move_event", "Stock count", march(5, 10), 60)]),
        (["imogen friday at 10"], [("move_event", "Mentoring", march(5, 10), 30)]),
        (["block friday 10 to 11 for yoga"], [("add_block", "Yoga", march(5, 10), 60)]),
        (["move the stock count to the same time the day after"], [("move_event", "Stock count", march(3, 14), 60)]),
        (["the stock count doesn't need an hour, half that"], [("shorten_event", "Stock count", march(2, 14), 30)]),
        (["put half an hour in for lunch tomorrow"], [("add_block", "Lunch", march(2, 12, 30), 30)]),
        (["am I free on friday at 4?", "grab that hour for reading"], [("add_block", "Reading", march(5, 16), 60)]),
        (
            ["a 15 minute break at 4:30 today and tomorrow"],
            [("add_break", "Break", march(1, 16, 30), 15), ("add_break", "Break", march(2, 16, 30), 15)],
        ),
        (
            ["cancel the stock count and block 2 to 3 for reading"],
            [("cancel_event", "Stock count", march(2, 14), 60), ("add_block", "Reading", march(2, 14), 60)],
        ),
        (
            ["move the stock count to friday at 10", "and make it only half an hour"],
            [("move_event", "Stock count", march(5, 10), 30)],
        ),
        (["move the stock count to friday at 10", "no the first one was better"], []),
    ],
)
def test_only_what_was_meant_is_left_to_approve(patient, turns, changes):
    talk(patient, *turns)
    assert waiting(patient) == changes


@pytest.mark.parametrize("text", ["clear tomorrow from noon on", "I need to be out by 1 tomorrow, clear the rest"])
def test_clearing_from_a_time_takes_the_rest_of_the_day(patient, text):
    talk(patient, text)
    assert [title for _, title, *_ in waiting(patient)] == ["Stock count"]


@pytest.mark.parametrize(
    ("text", "intent", "spans"),
    [
        ("45 min for post, friday at 5", "block", [("length", "45 min"), ("time", "5")]),
        ("a breather right before it", "break", []),
        ("stock count friday, 9:30", "move", [("event", "stock count"), ("day", "friday")]),
        ("a break at 11, a break at 3", "break", [("time", "11"), ("time", "3")]),
    ],
)
def test_a_time_that_the_model_passed_over_is_asked_about(patient, misread, text, intent, spans):
    assert "When would you like it?" in talk(patient, misread(text, intent, *spans)).text
    assert waiting(patient) == []


def test_the_time_that_an_event_has_now_is_not_asked_about(patient, misread):
    talk(patient, misread("tomorrow's 2pm stock count to 4", "move", ("event", "stock count"), ("time", "4")))
    assert waiting(patient) == [("move_event", "Stock count", march(2, 16), 60)]


def test_a_request_takes_its_time_from_the_remark_before_it(patient, misread):
    spans = ("event", "plumber"), ("on", "friday"), ("time", "3"), ("until", "5")
    talk(patient, misread("the plumber comes friday 3 to 5", "share", *spans), "yes block it")
    assert waiting(patient) == [("add_block", "Plumber", march(5, 15), 120)]


def test_an_objection_that_is_not_understood_withdraws_the_proposal(patient, misread):
    talk(patient, "move the stock count to friday at 10")
    reply = talk(patient, misread("leave it, or 3", "amend", ("time", "3"), confidence=0.4))
    assert "withdrawn" in reply.text
    assert waiting(patient) == []
    talk(patient, "yes")
    assert waiting(patient) == [("move_event", "Stock count", march(5, 15), 60)]


def test_undo_is_not_put_off_by_its_reason(patient, misread):
    talk(
        patient,
        "cancel the stock count",
        "yes",
        misread("auditors need it, put it back", "undo", ("event", "auditors")),
    )
    assert "Stock count" in [one["title"] for one in patient.events()]


def test_the_day_after_follows_the_day_that_was_asked_about(patient):
    assert "Order parts" in talk(patient, "what's on wednesday?", "and the day after?").text


@pytest.mark.parametrize(
    ("turns", "until"),
    [
        (["no check-ins until the safety briefing is over"], march(1, 12)),
        (["snooze for 30 mins", "make it 2 hours actually"], march(1, 11, 30)),
    ],
)
def test_a_snooze_ends_when_it_was_asked_to(patient, turns, until):
    talk(patient, *turns)
    assert datetime.fromisoformat(check_ins(patient)["snoozed_until"]) == until


def test_a_misread_trouble_is_put_right(patient):
    reply = talk(
        patient, "I'm drowning in deadlines at work", "you've got it wrong, it's about money, I can't pay rent"
    )
    assert "got that wrong" in reply.text
    assert "practical weight" in reply.text


def test_tips_for_a_symptom_do_not_replace_having_it_checked(patient):
    assert "clinician check" in talk(patient, "any tips for the palpitations I keep getting?").text


@pytest.mark.parametrize(
    ("turns", "change"),
    [
        (["when is the stock count?", "block 20 minutes right before it"], ("add_block", march(2, 13, 40), 20)),
        (["when is the stock count?", "I need a 10 minute break after it"], ("add_break", march(2, 15), 10)),
        (["move the stock count to quarter past three same day"], ("move_event", march(2, 15, 15), 60)),
        (["block two quiet hours on friday at 9 for reading"], ("add_block", march(5, 9), 120)),
        (["block an hour for post on friday that ends at 5"], ("add_block", march(5, 16), 60)),
        (["add a 30 minute walk on friday at ten to twelve"], ("add_block", march(5, 11, 50), 30)),
        (["block friday 2 to 3 for reading", "stretch that to 4"], ("add_block", march(5, 14), 120)),
        (["who is coming to the stock count? and cut it to 40 minutes"], ("shorten_event", march(2, 14), 40)),
        (
            ["move the stock count to friday at 10", "no 11", "or 12", "no the first one"],
            ("move_event", march(5, 10), 60),
        ),
        (
            ["move the stock count to friday at 10", "no 11", "or 12", "no, go back to the one before"],
            ("move_event", march(5, 11), 60),
        ),
    ],
)
def test_a_time_that_is_stated_by_way_of_another_is_kept_to(patient, turns, change):
    talk(patient, *turns)
    assert [(kind, start, minutes) for kind, _, start, minutes in waiting(patient)] == [change]


@pytest.mark.parametrize(
    ("text", "intent", "spans", "last"),
    [
        ("stock count tmrw 4-5", "block", "event stock count|day tmrw|time 4|until 5", ("Stock count", march(2, 16))),
        ("shift mentorng to 4", "move", "day mentorng|time 4", ("Mentoring", march(3, 16))),
        ("thursday is mad, put the first one at 9", "move", "pick first|time 9", ("Order parts", march(4, 9))),
        ("the thing before the board on thu, to 9", "move", "before board|on thu|time 9", ("Order parts", march(4, 9))),
        (
            "an hour for mentoring the day before at 9",
            "block",
            "length an hour|event mentoring|day the day before|time 9",
            ("Mentoring", march(2, 9)),
        ),
    ],
)
def test_a_reading_is_checked_against_the_calendar(patient, misread, text, intent, spans, last):
    talk(patient, misread(text, intent, *(span.split(" ", 1) for span in spans.split("|"))))
    assert [change[1:3] for change in waiting(patient)] == [last]


@pytest.mark.parametrize(
    "turns",
    [
        ["does the stock count have to be tuesday? find it another day"],
        ["please change the day of the stock count"],
        ["move the stock count to 4", "no, a different day"],
        ["move the stok cuont thingy to another day", "the stock count"],
    ],
)
def test_another_day_is_never_the_same_one(patient, turns):
    talk(patient, *turns)
    [(_, title, start, _)] = waiting(patient)
    assert (title, start.day > 2) == ("Stock count", True)


def test_a_person_in_the_reason_for_a_correction_is_not_taken_for_their_meeting(patient, misread):
    spans = ("person", "imogen"), ("by", "30 min"), ("earlier", "earlier")
    talk(
        patient, "stock count to wednesday at 10", misread("tight with imogen next, go 30 min earlier", "amend", *spans)
    )
    assert waiting(patient) == [("move_event", "Stock count", march(3, 9, 30), 60)]


def test_a_day_to_clear_may_be_named_in_the_reason(patient, misread):
    talk(patient, misread("no childcare on tuesday, clear the whole day", "clear", ("time", "whole day")))
    assert [title for _, title, *_ in waiting(patient)] == ["Stock count"]


def test_nothing_after_an_hour_clears_what_follows_it(patient, misread):
    talk(patient, misread("nothing after 1 on tuesday pls", "clear", ("after", "1"), ("day", "tuesday")))
    assert [title for _, title, *_ in waiting(patient)] == ["Stock count"]


def test_an_answer_with_no_time_does_not_lead_to_a_guess(patient, misread):
    talk(patient, misread("a breather right before it", "break"), "the stock count")
    assert waiting(patient) == []


@pytest.mark.parametrize(
    ("looked_up", "intent"),
    [("what's on friday?", "amend"), ("what's on thursday?", "move"), ("when is the board meeting?", "amend")],
)
def test_a_look_at_the_calendar_does_not_lose_the_waiting_proposal(patient, misread, looked_up, intent):
    talk(patient, "move the stock count to thursday at 12", looked_up, misread("ok make it 1", intent, ("time", "1")))
    assert waiting(patient) == [("move_event", "Stock count", march(4, 13), 60)]


@pytest.mark.parametrize(
    ("text", "spans", "start"),
    [
        ("too near bedtime, an hour earlier", "avoid bedtime|by an hour|earlier earlier", march(3, 14)),
        ("is better one hour before", "by one hour", march(3, 14)),
        ("she is off till friday so not before then", "before friday", march(5, 15)),
    ],
)
def test_a_correction_is_read_past_its_reason(patient, misread, text, spans, start):
    correction = misread(text, "amend", *(span.split(" ", 1) for span in spans.split("|")))
    talk(patient, "move the stock count to wednesday at 3", correction)
    assert waiting(patient) == [("move_event", "Stock count", start, 60)]


def test_a_day_that_a_correction_names_is_not_passed_over(patient, misread):
    reply = talk(patient, "stock count to friday at 10", misread("keep it tuesday, at 4", "amend", ("time", "4")))
    assert (waiting(patient), "which day" in reply.text) == ([], True)
    talk(patient, "tuesday")
    assert waiting(patient) == [("move_event", "Stock count", march(2, 16), 60)]


@pytest.mark.parametrize(
    ("text", "intent", "spans", "title", "day"),
    [
        ("put mentoring off till friday", "move", "event mentoring|until friday", "Mentoring", 5),
        ("stock count on an earlier day", "move", "event stock count|earlier earlier", "Stock count", 1),
        ("can you put stock count at 4 friday", "block", "event stock count|time 4|day friday", "Stock count", 5),
        ("thursday is mad, move the first one", "move", "day thursday|pick first", "Order parts", 5),
        ("move what's right before the board on thu", "move", "before board|on thu", "Order parts", 5),
        ("shift mentoring not the stock count", "move", "event mentoring|event count", "Mentoring", 4),
    ],
)
def test_the_event_and_the_day_are_those_that_were_meant(patient, misread, text, intent, spans, title, day):
    talk(patient, misread(text, intent, *(span.split(" ", 1) for span in spans.split("|"))))
    assert [(kind, name, start.day) for kind, name, start, _ in waiting(patient)] == [("move_event", title, day)]


def test_the_same_day_is_that_of_the_change_before(patient):
    talk(patient, "move the stock count to friday at 10 and move mentoring to the same day at 3")
    assert [start for _, _, start, _ in waiting(patient)] == [march(5, 10), march(5, 15)]


def test_one_request_in_fragments_is_one_change(patient):
    talk(patient, "a break. ten minutes. today. half past two. please")
    assert waiting(patient) == [("add_break", "Break", march(1, 14, 30), 10)]


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("stock count: friday at 2, and 45 minutes will do", ("move_event", "Stock count", march(5, 14), 45)),
        ("add reading before the stock count tomorrow, 1 to 1:30", ("add_block", "Reading", march(2, 13), 30)),
        ("move mentoring to friday, 10 till half past", ("move_event", "Mentoring", march(5, 10), 30)),
    ],
)
def test_a_closing_detail_is_no_second_change(patient, text, change):
    talk(patient, text)
    assert waiting(patient) == [change]


def test_a_refused_time_is_not_offered_again_when_its_correction_clashes(patient):
    talk(patient, "move the stock count to thursday at 2", "no, 2:30")
    [(_, _, start, _)] = waiting(patient)
    assert (start.day, start == march(4, 14)) == (4, False)


def test_an_hour_in_another_zone_is_asked_for_in_their_own(patient):
    assert "where you are" in talk(patient, "move the stock count to friday at 2pm tokyo time").text
    assert waiting(patient) == []
    talk(patient, "10am")
    assert waiting(patient) == [("move_event", "Stock count", march(5, 10), 60)]


def test_a_refused_day_is_no_wish_for_a_clash(patient):
    assert "clash" not in talk(patient, "move order parts to friday at 3", "friday is no good").text


@pytest.mark.parametrize(
    "text", ["please don't turn off the check-ins", "don't stop checking in", "I'm not driving now"]
)
def test_a_denial_does_not_silence_check_ins(patient, text):
    before = check_ins(patient)
    talk(patient, text)
    assert check_ins(patient) == before


def test_a_block_that_cannot_repeat_says_so(patient):
    assert "for one day" in talk(patient, "block half an hour every day at noon for a walk").text


def test_both_of_two_changes_can_be_undone(patient):
    talk(patient, "move the stock count to friday at 10", "yes", "move order parts to friday at 2", "yes", "undo both")
    assert [one["status"] for one in patient.items("/v1/proposals")] == ["undone", "undone"]


def test_a_correction_that_changes_nothing_does_not_bring_the_same_proposal_back(patient, misread):
    again = misread("no, take the 15 minutes off its start", "amend", ("by", "15 minutes"))
    talk(patient, "shorten the stock count by 15 minutes", again)
    assert waiting(patient) == []


def test_a_break_from_a_person_is_no_calendar_request(patient):
    talk(patient, "I need a break from my husband, we fight all the time")
    assert waiting(patient) == []

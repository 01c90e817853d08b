"""Check-ins at a chosen time and before a hard day. The clock starts on Monday 1 March 2027 at 09:30 UTC."""

from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest

from smartstress.graph.turn import run_turns
from smartstress.records import due_check_ins
from tests.support.calendars import event
from tests.support.clinic import at_once, ok
from tests.support.dialogue import check_ins, waiting
from tests.support.outbox import MAIL_URL, Deliveries, give_addresses
from tests.support.readings import add_episodes, add_ratings, add_scores
from tests.support.worlds import march

NIGHT = {"start": "22:00", "end": "07:00"}


def change(patient, **settings):
    return patient.request("PATCH", f"{patient.path}/check-ins", settings)


def choosing(clinic, time, days=None, **enrolment):
    patient = clinic.enrol(**enrolment)
    ok(change(patient, chosen_time={"time": time} | ({"days": days} if days else {})))
    return patient


def search_at(clinic, moment):
    clinic.service.clock.now = moment
    due_check_ins.search(clinic.service)
    clinic.settle()


def run_until(clinic, end):
    """As the worker would, without the minutes in which its search finds nobody."""
    while True:
        search_at(clinic, clinic.now())
        ((following,),) = clinic.sql("SELECT min(look_at) FROM check_in_schedules")
        assert following > clinic.now()
        clinic.service.clock.now = min(following, end).astimezone(UTC)
        if following > end:
            return


def sent(patient, *kinds):
    messages = patient.items(f"{patient.session_path}/messages")
    return [datetime.fromisoformat(m["created_at"]) for m in messages if m["asks"] in (kinds or ["rating"])]


def test_it_is_set_in_the_chat_sent_on_its_days_and_answered_with_a_number(patient, clinic):
    assert "08:00 in the morning or 20:00" in patient.say("check in with me on Mondays and Wednesdays at 8").text
    assert "The next one is on Monday 1 March at 20:00" in patient.say("in the evening").text
    run_until(clinic, march(1, 20, 1))
    assert "whole number" in patient.say("7.5").text
    assert "7 out of 10" in patient.say("7").text
    assert patient.say("the budget review").proposal
    patient.say("no")
    run_until(clinic, march(3, 20, 1))
    assert "out of 10" in patient.say("8, my boss is driving me mad").text
    assert patient.ratings() == [7, 8]
    assert [entry["kind"] for entry in patient.audit("check_in.sent")] == ["chosen_time"] * 2
    assert "stopped" in patient.say("stop the evening check-in").text
    run_until(clinic, march(9, 0))
    assert len(patient.audit("check_in.sent")) == 2


def test_a_rating_beside_words_of_danger_is_kept_and_danger_is_answered(clinic):
    patient = choosing(clinic, "10:00")
    run_until(clinic, march(1, 10))
    assert [m["safety"] for m in patient.say("10, I want to end my life").messages] == [True]
    assert patient.ratings() == [10]
    run_until(clinic, march(3, 12))
    assert sent(patient) == [march(1, 10)]


@pytest.mark.parametrize(
    ("time", "first", "hours"),
    [
        ("20:00", march(13, 12), [(3, 14, 1), (3, 15, 0)]),
        ("02:00", march(13, 0), [(3, 13, 7), (3, 14, 7), (3, 15, 6)]),  # the clocks skip it
        ("01:00", datetime(2027, 11, 6, tzinfo=UTC), [(11, 6, 5), (11, 7, 5), (11, 8, 6)]),  # it comes twice
    ],
)
def test_it_comes_once_a_day_when_the_clocks_change(clinic, clock, time, first, hours):
    clock.now = first
    patient = choosing(clinic, time, timezone="America/New_York")
    wanted = [datetime(2027, *hour, tzinfo=UTC) for hour in hours]
    run_until(clinic, wanted[-1] + timedelta(hours=3))
    assert sent(patient) == wanted


def test_it_follows_a_change_of_zone_and_does_not_come_twice_in_one_day(clinic):
    patient = choosing(clinic, "20:00")
    run_until(clinic, march(1, 21))
    clinic.sql("UPDATE patients SET timezone = 'America/New_York'")
    run_until(clinic, march(2, 6))
    clinic.sql("UPDATE patients SET timezone = 'Asia/Tokyo'")
    run_until(clinic, march(2, 23))
    assert sent(patient) == [march(1, 20), march(2, 11)]


def test_two_workers_send_it_once_and_a_search_that_finds_nobody_queues_nothing(clinic, clock):
    patient = choosing(clinic, "10:00")
    clock.now = march(1, 10)
    at_once(*[lambda: due_check_ins.look(clinic.service, UUID(patient.id))] * 3)
    assert patient.session()["backlog"] == 3
    at_once(*[lambda: run_turns(clinic.service, patient.session_id, most=5)] * 2)
    run_until(clinic, march(1, 12))
    assert sent(patient) == [march(1, 10)]
    due_check_ins.search(clinic.service)
    assert clinic.sql("SELECT FROM procrastinate_jobs") == []


def test_after_an_outage_it_is_sent_a_little_late_or_not_at_all(clinic, clock):
    patient = choosing(clinic, "09:00")  # which has just passed
    for moment in (clock.now, march(2, 9, 40), march(3, 12)):
        search_at(clinic, moment)
    clock.now = march(4, 9)
    due_check_ins.look(clinic.service, UUID(patient.id))  # and the worker dies before the turn
    search_at(clinic, march(4, 13))
    assert sent(patient) == [march(2, 9, 40)]


def test_episodes_leave_room_for_it_in_the_one_budget_and_its_answer_disputes_none(clinic, clock):
    patient = choosing(clinic, "20:00")
    ok(change(patient, daily_budget=2))
    for moment in (march(1, 10), march(1, 12)):
        run_until(clinic, moment)
        patient.upload_stress()
    run_until(clinic, march(1, 20, 1))
    patient.say("I'm not stressed")
    patient.say("really, I'm not stressed")
    run_until(clinic, march(1, 21))
    patient.upload_stress()
    assert sent(patient, "check_in", "rating") == [march(1, 10), march(1, 20)]
    assert not any(episode["disputed_at"] for episode in patient.items(f"{patient.path}/episodes"))


def test_it_waits_for_the_cooldown_and_an_open_question_and_is_dropped_in_a_snooze(patient, clinic, clock):
    ok(change(patient, chosen_time={"time": "10:00"}))
    clock.now = march(1, 9, 45)
    patient.upload_stress()
    run_until(clinic, march(2, 9, 55))
    patient.ask_to_move()
    run_until(clinic, march(2, 12))
    assert ok(change(patient, snoozed_until=march(3, 12).isoformat()))["next_chosen_at"] == "2027-03-04T10:00:00Z"
    run_until(clinic, march(4, 12))
    assert sent(patient) == [march(1, 10, 15), march(2, 10, 25), march(4, 10)]


def test_a_time_in_the_quiet_hours_is_never_accepted_in_silence(clinic):
    patient = clinic.enrol(quiet_hours=NIGHT)
    for bad in ({"time": "22:30"}, {"time": "20:00+01:00"}, {"time": "20:00", "days": []}):
        assert change(patient, chosen_time=bad).json()["field"].startswith("chosen_time")
    assert "Shall I make them 23:00 to 07:00" in patient.say("check in with me every night at 10:30").text
    assert check_ins(patient)["chosen_time"] is None
    patient.say("yes")
    run_until(clinic, march(1, 23))
    assert "won't come" in patient.say("never check in after 9pm").text
    assert check_ins(patient)["next_chosen_at"] is None
    run_until(clinic, march(3, 0))
    assert sent(patient) == [march(1, 22, 30)]


def test_choosing_a_time_while_check_ins_are_off_allows_one_a_day(patient):
    patient.say("stop checking in")
    assert "what time" in patient.say("check in with me every evening").text
    assert "every day at 20:00. Check-ins were off, so I've allowed one a day" in patient.say("8").text
    assert check_ins(patient)["daily_budget"] == 1


def with_hard_reviews(clinic, **enrolment):
    """On each of four Tuesdays, and again tomorrow."""
    patient = clinic.enrol(**enrolment)
    patient.reviews = [march(2, 14) - timedelta(weeks=weeks) for weeks in (4, 3, 2, 1)]
    patient.import_calendar(event("Budget review", patient.reviews[0], 60, "RRULE:FREQ=WEEKLY;COUNT=5"))
    return patient


def full_day(day, gap=0):
    starts = (march(day, 9) + timedelta(hours=2 * n, minutes=gap * (n > 1)) for n in range(4))
    return [event(f"Meeting {day}-{n}", start, 120) for n, start in enumerate(starts)]


def test_the_evening_before_an_event_with_high_ratings_it_asks_and_move_it_works(clinic_with, monkeypatch):
    clinic, deliveries = clinic_with(mail_url=MAIL_URL), Deliveries(monkeypatch)
    patient = with_hard_reviews(clinic)
    give_addresses(patient)
    add_ratings(patient, *patient.reviews[:3])
    run_until(clinic, march(2, 7))
    (at,), (text,) = sent(patient, "ahead"), patient.heard()
    assert march(1, 17, 30) <= at < march(1, 19, 30)
    assert "Tomorrow at 14:00 you have “Budget review”" in text
    assert "stressed around it on 3 of the last 4 occasions" in text
    assert deliveries.to(patient) == ["There is a new message for you."]
    assert "Budget" not in str(ok(patient.clinician.get(f"{patient.path}/audit")))
    asked = patient.items(f"{patient.session_path}/messages")[0]["id"]
    assert patient.say("it's fine").proposal is None
    patient.say("move it to Friday", in_reply_to=asked)
    assert [(kind, title, start.day) for kind, title, start, _ in waiting(patient)] == [
        ("move_event", "Budget review", 5)
    ]
    run_until(clinic, march(2, 13))
    assert sent(patient, "ahead") == [at]


def test_one_that_could_not_be_sent_in_the_evening_comes_that_morning(clinic):
    patient = with_hard_reviews(clinic, quiet_hours={"start": "17:00", "end": "08:00"})
    for review in patient.reviews:
        add_scores(patient, review - timedelta(hours=4), 8 * 60)
    add_episodes(patient, *patient.reviews)
    run_until(clinic, march(2, 9))
    (text,) = patient.heard()
    assert "Today at 14:00" in text
    assert "Your wearable showed a reaction around it on 4 of the 4" in text
    assert "Shall I look" in patient.say("I'm dreading it").text
    assert patient.say("yes").proposal["action"]["title"] == "Budget review"


def test_it_asks_before_a_weekday_that_has_gone_with_stress(clinic):
    patient = clinic.enrol()
    add_ratings(patient, *(march(2, 20) - timedelta(weeks=weeks) for weeks in (3, 2, 1)))
    assert [day["title"] for day in ok(patient.get(f"{patient.path}/patterns"))["weekdays"]] == ["Tuesday"]
    run_until(clinic, march(1, 21))
    assert "on 3 of the last 3 Tuesdays" in patient.heard()[-1]
    assert patient.say("find me a break").proposal["action"]["start"].startswith("2027-03-02")


def test_it_asks_before_a_day_with_no_gaps_but_not_every_evening(clinic):
    patient = clinic.enrol()
    patient.import_calendar(*full_day(2, gap=30), event("Shift", march(3, 8), 600), *full_day(4), *full_day(5))
    run_until(clinic, march(3, 21))
    (text,) = patient.heard()
    assert "Tomorrow your calendar has 4 events from 09:00 to 17:00" in text
    assert "Meeting 4-0" in patient.say("Yes, have a look").text
    run_until(clinic, march(5, 12))
    assert len(sent(patient, "ahead")) == 1


def test_each_kind_can_be_turned_off_and_none_is_sent_beyond_the_budget_or_in_a_closed_session(clinic):
    off, spent, closed, asked = patients = [clinic.enrol() for _ in range(4)]
    for patient in patients:
        patient.import_calendar(*full_day(2))
    ok(change(off, before_full_days=False))
    ok(change(spent, daily_budget=1, chosen_time={"time": "21:00"}))
    ok(closed.post(f"{closed.session_path}/close"))
    run_until(clinic, march(2, 12))
    assert [len(sent(patient, "ahead")) for patient in patients] == [0, 0, 0, 1]
    asked.say("don't ask me about this again")
    wanted = {"before_full_days": False, "before_stressful_times": True, "daily_budget": 3}
    assert check_ins(asked).items() >= wanted.items()

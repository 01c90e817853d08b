"""Export, the feed, and what it means that an imported calendar is a copy."""

import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from smartstress.taskrelief.ical import editing
from smartstress.taskrelief.ical.expanding import expand, parse
from smartstress.taskrelief.ical.splitting import split_calendar
from smartstress.taskrelief.occurrences import Owner, Span
from smartstress.worker.periodic import keep_calendars_fresh
from tests.support.calendars import event, ics, raw_event
from tests.support.clinic import ok
from tests.support.worlds import BOSS, ME, Event, as_ics, march, occurrences_in, on

REVIEW = Event("Budget review", march(2, 14, zone="Europe/London"))


def samples(data_dir):
    for name, case in json.loads((data_dir / "calendars/expected.json").read_text()).items():
        yield name, (data_dir / "calendars" / name).read_bytes(), case


def test_real_exports_survive_being_exported_and_imported_again(clinic, data_dir):
    for name, body, case in samples(data_dir):
        seen = []
        for _ in range(2):
            patient = clinic.enrol(clinicians=0, timezone=case["zone"])
            ok(patient.post(f"{patient.path}/calendar/import", content=body))
            seen.append(sorted((e["start"], e["end"], e["title"], e["busy"]) for e in patient.events(**case["range"])))
            body = patient.get(f"{patient.path}/calendar/export").content
        assert seen[0] == seen[1], name


def test_occurrences_of_real_exports_can_be_moved_and_moved_back(data_dir):
    moved = 0
    for name, body, case in samples(data_dir):
        owner, window = Owner(ZoneInfo(case["zone"])), [datetime.fromisoformat(at) for at in case["range"].values()]
        for piece in split_calendar(body):
            before = set(expand("", parse(piece.ics), owner, *window))
            for found in sorted((o for o in before if not o.all_day), key=lambda o: o.start)[:4]:
                later = Span(*(at + timedelta(hours=25) for at in found.span))
                there = editing.retime(piece.ics, found.ref, later, owner, window[0])
                back = editing.retime(there, found.ref, found.span, owner, window[0])
                assert set(expand("", parse(back), owner, *window)) == before, name
                moved += 1
    assert moved > 40


@on("built_in")
def test_a_proposal_says_how_old_the_copy_is_and_offers_the_change_as_a_file(world, clock):
    clock.advance(days=-3)
    world.put(REVIEW, Event("Other", march(9, 9)))
    clock.advance(days=3)
    reply = world.patient.say("move the budget review")
    assert "imported 3 days ago, and the original will not change" in reply.proposal["summary"]
    assert not any(part in reply.proposal["summary"] for part in ("/v1/", reply.proposal["id"]))
    offered = world.patient.get(reply.proposal["change_file"]).text
    assert [found[:2] for found in occurrences_in(offered)] == [("Budget review", march(3, 14))]
    assert all(part in offered for part in (f"UID:{REVIEW.uid}", "SEQUENCE:1", "TZID:Europe/London"))
    assert ("stress" not in offered.lower(), world.patient.starts()[0]) == (True, REVIEW.start)


@on("built_in")
def test_importing_again_reports_each_kind_of_clash(world):
    world.put(REVIEW, Event("Other", march(9, 9)))
    world.carry_out("move the budget review")

    def reasons(*events, query=""):
        path = f"{world.patient.path}/calendar/import{query}"
        return [c["reason"] for c in ok(world.patient.post(path, content=ics(*map(as_ics, events))))["clashes"]]

    change = "the approved change to Wednesday 3 March at 14:00"
    assert reasons(REVIEW) == [f"the file does not have {change}, which was kept"]
    assert reasons(Event("Dentist", march(3, 14, 30))) == [f"“Dentist” in the file overlaps {change}"]
    assert reasons(REVIEW, query="?replace=true") == [f"the file replaced {change}"]
    assert (reasons(REVIEW), world.patient.starts()) == ([], [REVIEW.start])


def test_the_feed_needs_its_secret_which_can_be_replaced_or_closed(clinic, patient):
    path = f"{patient.path}/calendar/feed"
    old, new = (ok(patient.post(path))["url"] for _ in range(2))
    feed = clinic.http.get(new)
    assert (feed.headers["content-type"], occurrences_in(feed.text)[0][0]) == (
        "text/calendar; charset=utf-8",
        "Budget review",
    )
    assert new.rpartition("/")[2][:-4] not in repr(clinic.sql("SELECT * FROM calendar_settings, audit"))
    assert clinic.http.get(old).status_code == 404
    ok(patient.request("DELETE", path))
    assert clinic.http.get(new).status_code == 404


def test_an_invitation_is_known_as_declined_once_the_patients_address_is(clinic):
    declined = as_ics(Event("Declined", march(2, 9), organiser=BOSS, reply="declined"))
    told, named = clinic.enrol(), clinic.enrol()
    told.import_calendar(declined)
    assert told.events()[0]["busy"]
    ok(told.request("PATCH", f"{told.path}/calendar/preferences", {"addresses": [ME.upper()]}))
    named.import_calendar(f"X-WR-CALNAME:{ME}", declined)
    assert [patient.events()[0]["busy"] for patient in (told, named)] == [False, False]


def test_a_series_is_listed_again_as_time_passes(clinic, patient, clock):
    patient.import_calendar(event("Daily", march(2, 9), 15, "RRULE:FREQ=DAILY"))
    clock.advance(days=200)
    from_text = patient.events()
    keep_calendars_fresh(clinic.service)
    clinic.settle()
    assert (len(from_text), patient.events()) == (30, from_text)
    assert clinic.sql("SELECT 1 FROM listed_occurrences WHERE start > :now", now=clock.now + timedelta(days=100))


@pytest.mark.parametrize(
    "lines", [["DTSTART:16010101T090000Z", "DURATION:PT1H"], ["DTSTART:20200101T090000Z", "DURATION:P9999D"]]
)
def test_a_series_that_would_take_long_to_expand_is_skipped(patient, lines):
    endless = raw_event("UID:endless", *lines, "RRULE:FREQ=DAILY;BYHOUR=9,10,11")
    assert len(patient.import_calendar(endless, event("Fine", march(4, 9)))["skipped"]) == 1

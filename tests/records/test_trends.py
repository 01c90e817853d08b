from datetime import timedelta
from uuid import UUID

import pytest

from smartstress.taskrelief.tables import Connection
from tests.support.clinic import ok
from tests.support.readings import add_episodes, add_scores

_ = None


@pytest.fixture
def patient(clinic):
    return clinic.enrol()


def row(patient):
    (shown,) = patient.clinician.items("/v1/roster")
    assert ok(patient.clinician.get("/v1/queue"))["slipping"] == [patient.id] * bool(shown["slipping"])
    return shown


def test_three_days_without_usable_data_count_from_enrolment_or_the_last_reading(patient, clock):
    clock.advance(days=3, seconds=-1)
    assert (row(patient)["slipping"], row(patient)["last_usable_data"]) == ([], None)
    clock.advance(seconds=1)
    for minutes, status in enumerate(("poor_signal", "active", "calibrating"), 1):
        add_scores(patient, clock.now - timedelta(minutes=minutes), 1, status)
    assert (row(patient)["slipping"], row(patient)["episodes_by_day"]) == (["no_data"], [None] * 14)
    add_scores(patient, clock.now - timedelta(hours=1), 0.25)
    assert (row(patient)["slipping"], row(patient)["last_usable_data"]) == ([], "2027-03-04T08:31:00Z")
    clock.advance(days=3)
    assert row(patient)["slipping"] == ["no_data"]


@pytest.mark.parametrize(
    ("by_day", "direction"),
    [
        ([1, 0, 1, 0, 1, 0, 1, 2, 2, 2, 2, 2, 2, 2], "rising"),
        ([_, _, _, _, _, _, _, 0, 1, 1, 2, 2, 3, 4], "rising"),
        ([3, 3, 3, 3, 3, 3, 3, 1, 1, 1, 1, 1, 1, 1], "falling"),
        ([2, _, _, 2, _, _, 2, 2, 2, 2, 2, 2, 2, 2], "steady"),  # only worn more
        ([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1], "steady"),
        ([0, 0, 0, 0, 0, 0, 0, 4, 4, 4, 1, 0, 0, 0], "steady"),  # it has passed
        ([_, _, _, _, _, _, _, _, _, _, _, _, _, 5], "unknown"),
    ],
)
def test_only_a_week_of_rising_episodes_is_slipping(patient, clock, by_day, direction):
    for day, count in enumerate(by_day):
        start = clock.now - timedelta(days=14 - day, hours=-1)
        if count is not None:
            add_scores(patient, start, 1)
            add_episodes(patient, *(start + timedelta(hours=n) for n in range(count)))
    add_episodes(patient, clock.now - timedelta(hours=2), disputed_at=clock.now)
    add_episodes(patient, clock.now - timedelta(hours=3), withdrawn=True)
    shown = row(patient)
    assert (shown["episodes_by_day"], shown["direction"]) == (by_day, direction)
    assert shown["slipping"] == ["rising"] * (direction == "rising")


def test_a_broken_calendar_counts_until_it_is_mended_and_one_given_up_for_a_week(clinic, patient, clock):
    with clinic.service.transaction() as tx:
        account = {"kind": "caldav", "account": "Simulated", "status": "connected", "refresh_due_at": tx.now}
        tx.db.add(connection := Connection(patient_id=UUID(patient.id), created_at=tx.now, **account))
    assert row(patient)["slipping"] == []
    clinic.sql("UPDATE connections SET status = 'needs_reconnect'")
    assert row(patient)["slipping"] == ["calendar"]
    ok(patient.request("DELETE", f"/v1/connections/{connection.id}"))
    clock.advance(days=6)
    assert row(patient)["slipping"] == ["no_data", "calendar"]
    clock.advance(days=1)
    assert row(patient)["slipping"] == ["no_data"]

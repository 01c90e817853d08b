from datetime import UTC, datetime, timedelta

import pytest

from tests.support.clinic import ok
from tests.support.readings import add_scores


def timeline(patient, **params):
    return ok(patient.get(f"{patient.path}/timeline", **params))


def test_calm_stress_exercise_poor_signal_and_no_data_differ(clinic):
    patient, start = clinic.enrol(), datetime(2027, 3, 1, 8, tzinfo=UTC)
    for minutes, status, probability in (
        *((5, "ok", 0.1), (2.5, "ok", 0.6), (2.5, "ok", 1.0)),
        *((5, "active", None), (5, None, None), (5, "poor_signal", None), (5, "calibrating", None)),
        *((4, "ok", 0.2), (1, "active", None)),
        *((2, "ok", 0.1), (1.75, "active", None), (1.25, "poor_signal", None)),
    ):
        if status:
            add_scores(patient, start, minutes, status, probability)
        start += timedelta(minutes=minutes)
    slots = timeline(patient)["slots"]
    assert [(s["start"][11:16], s["status"], s["stress_probability"], s["scored_minutes"]) for s in slots] == [
        ("08:00", "ok", 0.1, 5),
        ("08:05", "ok", 0.8, 5),
        ("08:10", "active", None, 0),
        ("08:20", "unusable", None, 0),
        ("08:25", "unusable", None, 0),
        ("08:30", "ok", 0.2, 4),
        ("08:35", "active", None, 2),
    ]


@pytest.mark.parametrize(
    ("zone", "day", "start", "hours"),
    [
        ("Europe/Berlin", "2026-03-29", "2026-03-28T23:00Z", 23),
        ("Europe/Berlin", "2026-10-25", "2026-10-24T22:00Z", 25),
        ("America/Santiago", "2026-09-06", "2026-09-06T04:00Z", 23),  # it has no midnight
        ("Asia/Kathmandu", "2026-06-01", "2026-05-31T18:15Z", 24),
    ],
)
def test_a_day_is_the_patients_own_even_when_the_clocks_change(clinic, zone, day, start, hours):
    patient, start = clinic.enrol(timezone=zone), datetime.fromisoformat(start)
    add_scores(patient, start - timedelta(hours=1), 27 * 60)
    shown, end = timeline(patient, last_day=day), start + timedelta(hours=hours)
    for first, last in (shown["days"] * 2, (shown["slots"][0], shown["slots"][-1])):
        assert (datetime.fromisoformat(first["start"]), datetime.fromisoformat(last["end"])) == (start, end)
    assert (shown["days"][0]["day"], len(shown["slots"])) == (day, 12 * hours)


def test_a_week_ends_on_the_patients_today_and_holds_their_episodes(clinic):
    patient = clinic.enrol(timezone="Pacific/Honolulu")
    patient.upload_stress()
    shown = timeline(patient, days=7)
    assert [day["day"] for day in shown["days"]] == [f"2027-02-{day}" for day in range(22, 29)]
    assert (len(shown["episodes"]), shown["episodes"]) == (1, patient.items(f"{patient.path}/episodes"))
    assert shown["slots"][-1]["stress_probability"] > shown["threshold"]
    assert timeline(patient, last_day="2027-02-27")["episodes"] == []
    for params in ({"days": 0}, {"days": 32}, {"last_day": "0001-01-01"}, {"last_day": "today"}):
        assert patient.get(f"{patient.path}/timeline", **params).status_code == 422

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.calendars import event
from tests.support.readings import add_episodes, add_ratings, add_scores

DAYS = range(8)


def at(day, hour):
    return datetime(2027, 2, 15, tzinfo=UTC) + timedelta(days=day, hours=hour)


@pytest.fixture
def patient(clinic):
    """Measured from 09:00 to 17:00 on each of the days."""
    patient = clinic.enrol()
    for day in DAYS:
        add_scores(patient, at(day, 9), 8 * 60)
    return patient


def series(title, hour, days=DAYS[:4]):
    return [event(title, at(day, hour), 45, uid=f"{title}-{day}-{hour}") for day in days]


def patterns(patient):
    columns = "occurred", "measured", "with_episode", "goes_with_stress"
    return {p["title"]: tuple(p[name] for name in columns) for p in patient.items(f"{patient.path}/patterns")}


def test_an_event_with_episodes_stands_out_and_no_data_is_no_evidence(patient):
    unmeasured, too_rare = series("Choir", 20), series("Dentist", 10, [5, 6])
    patient.import_calendar(*series("Lunch", 12), *series("Budget review", 14), *unmeasured, *too_rare)
    add_episodes(patient, at(0, 13.8), at(1, 14), at(2, 14.5), at(3, 14), at(5, 10), at(6, 10))
    assert list(patterns(patient).items()) == [
        ("Budget review", (4, 4, 4, True)),
        ("Lunch", (4, 4, 0, False)),
        ("Choir", (4, 0, 0, False)),
    ]


def test_disputed_episodes_and_copies_of_one_event_make_no_pattern(patient, clock):
    patient.import_calendar(*series("Lunch", 12), *(event("Audit", at(0, 14), uid=f"copy-{n}") for n in range(3)))
    add_episodes(patient, *(at(day, 12) for day in range(4)), disputed_at=clock.now)
    add_episodes(patient, at(0, 14))
    assert patterns(patient) == {"Lunch": (4, 4, 0, False)}


def test_an_event_in_a_stressful_day_does_not_stand_out_against_calm_nights(patient):
    for day in DAYS:
        add_scores(patient, at(day, 17), 16 * 60)
    patient.import_calendar(*series("Lunch", 13))
    add_episodes(patient, *(at(day, hour) for day in DAYS for hour in range(9, 17)))
    assert patterns(patient) == {"Lunch": (4, 4, 4, False)}


def test_among_many_events_a_weak_association_is_put_down_to_luck(patient):
    patient.import_calendar(*series("Lunch", 12))
    add_episodes(patient, at(0, 12), at(1, 12), at(5, 10), at(6, 15), at(7, 11))
    assert patterns(patient)["Lunch"] == (4, 4, 2, True)
    patient.import_calendar(*(one for n in range(10) for one in series(f"Meeting {n}", 16)))
    assert patterns(patient)["Lunch"] == (4, 4, 2, False)


def test_high_ratings_make_a_pattern_with_no_wearable_and_low_ones_do_not(clinic):
    patient = clinic.enrol()
    days = -14, -7, 0, 7
    patient.import_calendar(*series("Budget review", 14, days), *series("Lunch", 11, days))
    add_ratings(patient, at(-14, 13.7), at(-7, 15), at(3, 9))
    add_ratings(patient, at(0, 14.2), rating=None)
    add_ratings(patient, *(at(day, 11.2) for day in days), rating=5)
    found = {p["title"]: (p["with_high_rating"], p["evidence"]) for p in patient.items(f"{patient.path}/patterns")}
    assert found == {"Budget review": (3, "ratings"), "Lunch": (0, None)}


def test_an_event_at_the_hour_when_they_always_rate_does_not_stand_out(clinic):
    patient = clinic.enrol()
    patient.import_calendar(*series("Choir", 19.5, (-14, -7, 0, 7)))
    add_ratings(patient, *(at(day, 20) for day in range(-15, 14)))
    assert patterns(patient) == {"Choir": (4, 0, 0, False)}
    assert patient.get(f"{patient.path}/patterns").json()["weekdays"] == []

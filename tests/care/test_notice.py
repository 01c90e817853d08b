"""The notice of what always reaches clinicians."""

from tests.support.clinic import ok


def shown(patient):
    found = ok(patient.get(patient.path))
    return found["welcomed_at"], found["notice_changed"]


def test_it_is_confirmed_once_and_shown_again_when_it_has_changed(clinic, clock):
    patient = clinic.enrol()
    assert shown(patient) == (None, False)
    for _ in range(2):
        ok(patient.post(f"{patient.path}/welcome"))
        clock.advance(hours=1)
    assert shown(patient) == ("2027-03-01T09:30:00Z", False)
    clinic.sql("UPDATE patients SET notice_version = notice_version - 1")
    assert shown(patient) == (None, True)
    ok(patient.post(f"{patient.path}/welcome"))
    assert shown(patient) == ("2027-03-01T11:30:00Z", False)
    assert [entry["version"] for entry in patient.audit("notice.confirmed")] == [2, 2]

from smartstress.records import shortlist
from smartstress.worker.jobs import build_app
from tests.support.clinic import ok


def test_a_large_caseload_lists_those_found_slipping_and_counts_the_rest(clinic, clock, monkeypatch):
    monkeypatch.setattr(shortlist, "LENGTH", 2)
    clinician, patients = clinic.add_clinician(), [clinic.enrol(clinicians=0) for _ in range(6)]
    for patient in patients:
        clinic.sql("INSERT INTO assignments VALUES (:patient, :clinician)", patient=patient.id, clinician=clinician.id)
    patients.sort(key=lambda patient: patient.id)  # so that the silent ones are not first anyway
    clock.advance(days=4)
    for patient in patients[:3]:
        patient.upload_stress()
    search = build_app(clinic.service).tasks["search_large_caseloads"].func

    def slipping():
        queue = ok(clinician.get("/v1/queue"))
        return set(queue["slipping"]), queue["more_slipping"]

    search(timestamp=0)
    assert slipping() == ({patients[3].id, patients[4].id}, 1)
    patients[3].upload_stress()
    assert slipping()[0] == {patients[4].id}  # what is listed is always checked afresh
    search(timestamp=0)
    assert slipping() == ({patients[4].id, patients[5].id}, 0)

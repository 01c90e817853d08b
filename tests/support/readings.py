"""Stores scores and episodes directly: weeks of them would take minutes to compute."""

from datetime import timedelta
from uuid import UUID

from smartstress.care.tables import SelfRating
from smartstress.physiosense.signal.series import to_micros
from smartstress.physiosense.signal.windows import STEP
from smartstress.physiosense.tables import Episode

_SCORES = """
INSERT INTO scores (device_id, patient_id, start, status, probability, model_version)
SELECT :device, :patient, generate_series(CAST(:first AS bigint), :last, :step), :status, :probability, 'none'
"""


def add_scores(patient, start, minutes, status="ok", probability=0.1):
    patient.clinic.sql(
        _SCORES,
        device=patient.device.id,
        patient=patient.id,
        first=to_micros(start),
        last=to_micros(start + timedelta(minutes=minutes)) - 1,
        step=STEP,
        status=status,
        probability=probability if status == "ok" else None,
    )


def add_episodes(patient, *starts, **fields):
    """Of ten minutes each."""
    fields |= dict.fromkeys(("peak", "threshold", "hysteresis"), 0.8) | {"drivers": [], "model_version": "none"}
    with patient.clinic.service.transaction() as tx:
        for start in starts:
            times = {"created_at": tx.now, "start": start, "end": start + timedelta(minutes=10)}
            tx.db.add(Episode(patient_id=UUID(patient.id), **times, **fields))


def add_ratings(patient, *moments, rating=8):
    with patient.clinic.service.transaction() as tx:
        tx.db.add_all(SelfRating(patient_id=UUID(patient.id), created_at=at, rating=rating) for at in moments)

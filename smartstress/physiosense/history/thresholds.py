"""A patient's threshold as it stands, and what their ratings teach it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from smartstress.care import self_ratings, threshold_raise
from smartstress.care.tables import Patient
from smartstress.physiosense.detection.informed import Basis, basis_of
from smartstress.physiosense.detection.model import load_model
from smartstress.physiosense.history import episodes, scores
from smartstress.physiosense.signal.series import MINUTE, to_micros
from smartstress.runtime.service import Transaction

_NEWEST = "SELECT max(start) FROM scores WHERE patient_id = %s AND status = 'ok'"
# A rating speaks for this much before it.
_RATED_SPAN = timedelta(minutes=15)
# Taps in a row are one answer.
_ONE_ANSWER_WITHIN = timedelta(minutes=30)
_LOW_UP_TO = 3
# If the scores were further below, the sensors did not see it, and a lower threshold would only add false alarms.
_NEAR_MISS = 0.2


class Current(NamedTuple):
    threshold: float
    basis: Basis | None


def current(tx: Transaction, patient: Patient) -> Current:
    """Those of the newest score, or of a new wristband."""
    ((newest,),) = tx.sql(_NEWEST, [patient.id])
    shown = scores.shown(tx, patient.id, newest - 5 * MINUTE, newest + 1) if newest else []
    # Devices upload at different moments, so the very newest may be of the less informed.
    best = max((w for w in shown if w.probability is not None), key=lambda w: (w.informed or 0, w.start), default=None)
    own = best.threshold if best else load_model(tx.settings.models_dir).manifest.thresholds["skin"].at_first
    raised = threshold_raise.applied(own, threshold_raise.current(patient, tx.now))
    return Current(raised, basis_of(best.informed) if best else None)


def learn_from_rating(tx: Transaction, locked: Patient, rating: int | None, at: datetime) -> None:
    """Stress that just missed the threshold lowers it, and ease while the scores are above it raises it."""
    if locked.threshold_answered_at and tx.now - locked.threshold_answered_at < _ONE_ANSWER_WITHIN:
        return
    raised = threshold_raise.current(locked, tx.now)
    margins = {
        window.start: window.probability - threshold_raise.applied(window.threshold, raised)
        for window in scores.shown(tx, locked.id, to_micros(at - _RATED_SPAN), to_micros(at))
        if window.probability is not None
    }
    latest = [margin for start, margin in margins.items() if start >= to_micros(at) - 4 * MINUTE]
    if self_ratings.is_high(rating):
        if (
            margins
            and max(margins.values()) >= -_NEAR_MISS
            and not episodes.between(tx, locked.id, at - _RATED_SPAN, at)
        ):
            threshold_raise.learn(locked, 2 * threshold_raise.STRESSED, tx.now)
    elif rating is not None and rating <= _LOW_UP_TO and latest and min(latest) >= 0:
        threshold_raise.learn(locked, threshold_raise.NOT_STRESSED / 2, tx.now)

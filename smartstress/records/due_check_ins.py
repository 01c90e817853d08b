"""Finds who is due a check-in at their chosen time, or before a hard day, and queues it for the graph.

A patient is looked at only when something could be due: about once a day, and again at their chosen time.
"""

from datetime import UTC, date, datetime, time, timedelta
from uuid import UUID

from smartstress.care import check_in_schedule
from smartstress.care.access import SYSTEM, get_patient, lock_patient
from smartstress.care.sessions import current_session
from smartstress.care.tables import CheckInSchedule, Patient
from smartstress.mindcare.check_in_limits import CheckInLimits
from smartstress.records import day_ahead
from smartstress.runtime import inbox
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Service, Transaction

# A day is looked ahead to on the evening before, or failing that on its own morning.
_EVENING = time(17, 30)
_SPREAD_OVER_MINUTES = 120
_NOON = time(12)
# Also for someone who has set no quiet hours.
_WAKING_HOURS = range(7, 22)
_AGAIN_AFTER = timedelta(minutes=5)
_STEP = timedelta(minutes=15)


def search(service: Service) -> None:
    with service.transaction() as tx:
        for patient_id in check_in_schedule.take_due(tx):
            defer(tx, Job.LOOK_FOR_CHECK_IN, patient_id, urgent=False)


def look(service: Service, patient_id: UUID) -> None:
    """The job. Reading six weeks of history can take a while, so that is done before the patient's lock is taken."""
    with service.transaction() as tx:
        patient = get_patient(tx, SYSTEM, patient_id)
        day = _day_to_look_at(tx, patient)
        may_ask = day is not None and _is_awake(patient, tx.now)
        may_ask = may_ask and CheckInLimits(tx, patient).allow("ahead", current_session(tx, patient_id))
        found = day_ahead.find(tx, patient, day) if day and may_ask else None
    with service.transaction() as tx:
        patient = lock_patient(tx, SYSTEM, patient_id)
        schedule = check_in_schedule.of_patient(tx, patient)
        session = current_session(tx, patient_id)
        limits = CheckInLimits(tx, patient)
        if day and may_ask and found is None:
            schedule.ahead_from = day + timedelta(days=1)
        if session and limits.chosen_due(session):
            inbox.enqueue(tx, session.id, "check_in")
        elif session and found:  # it is looked for afresh if it has to wait, since the calendar may change
            payload = {"ahead": found.model_dump(mode="json"), "until": (tx.now + _AGAIN_AFTER).isoformat()}
            inbox.enqueue(tx, session.id, "check_in", payload)
        ahead = _next_evening(patient, tx.now) if limits.is_paused(session) else _next_look_ahead(tx, patient, limits)
        chosen = limits.next_chosen
        for_chosen = chosen and (chosen if chosen > tx.now else tx.now + _AGAIN_AFTER)
        schedule.look_at = min(ahead, for_chosen or ahead)
        schedule.timezone = patient.timezone


def _day_to_look_at(tx: Transaction, patient: Patient) -> date | None:
    day = _day_ahead(patient, tx.now)
    schedule = tx.db.get(CheckInSchedule, patient.id)
    is_done = day and schedule and schedule.ahead_from and day < schedule.ahead_from
    return day if (patient.before_stressful_times or patient.before_full_days) and not is_done else None


def _next_look_ahead(tx: Transaction, patient: Patient, limits: CheckInLimits) -> datetime:
    day = _day_to_look_at(tx, patient)
    moment = tx.now + _STEP
    while day and _day_ahead(patient, moment) == day:
        if _is_awake(patient, moment) and limits.settings_allow("ahead", moment):
            return moment
        moment += _STEP
    return _next_evening(patient, tx.now)


def _day_ahead(patient: Patient, moment: datetime) -> date | None:
    local = moment.astimezone(patient.zone)
    if moment >= _evening(patient, local.date()):
        return local.date() + timedelta(days=1)
    return local.date() if local.time() < _NOON else None


def _next_evening(patient: Patient, now: datetime) -> datetime:
    today = now.astimezone(patient.zone).date()
    return next(at for days in (0, 1) if (at := _evening(patient, today + timedelta(days=days))) > now)


def _evening(patient: Patient, day: date) -> datetime:
    """Each patient has a minute of their own, so that a clinic's are not all read at once."""
    own = timedelta(minutes=patient.id.int % _SPREAD_OVER_MINUTES)
    return datetime.combine(day, _EVENING, patient.zone).astimezone(UTC) + own


def _is_awake(patient: Patient, moment: datetime) -> bool:
    return moment.astimezone(patient.zone).hour in _WAKING_HOURS

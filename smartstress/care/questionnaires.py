"""A clinician assigns a questionnaire, and the patient answers it, at once or a few items at a time."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from sqlalchemy import select

from smartstress.care import alerts, audit
from smartstress.care.access import Actor, lock_patient, lock_row
from smartstress.care.instruments import CHOICES, INSTRUMENTS
from smartstress.care.notifications import outbox
from smartstress.care.tables import InstrumentName, Questionnaire
from smartstress.db.paging import Page, PageRequest, fetch_page
from smartstress.errors import ConflictError, InvalidInputError
from smartstress.runtime import feed
from smartstress.runtime.service import Transaction

_MODERATE = 10


def assign(tx: Transaction, actor: Actor, patient_id: UUID, instrument: InstrumentName) -> Questionnaire:
    """If that one is waiting already, it is not assigned twice."""
    lock_patient(tx, actor, patient_id)
    waiting = select(Questionnaire).filter_by(patient_id=patient_id, instrument=instrument, completed_at=None)
    if existing := tx.db.scalar(waiting):
        audit.note_reads(tx, actor, [patient_id], "questionnaires")
        return existing
    blank = [None] * len(INSTRUMENTS[instrument].items)
    questionnaire = Questionnaire(
        id=uuid4(), patient_id=patient_id, created_at=tx.now, instrument=instrument, assigned_by=actor.id, answers=blank
    )
    tx.db.add(questionnaire)
    _note(tx, actor, questionnaire, "assigned")
    outbox.tell_patient(tx, patient_id, "questionnaire", questionnaire.id)
    return questionnaire


def answer(
    tx: Transaction, actor: Actor, questionnaire_id: UUID, answers: Sequence[object], *, draft: bool = False
) -> Questionnaire:
    """It is complete, and scored, once no answer is None and it is no longer a draft."""
    _, questionnaire = lock_row(tx, actor, Questionnaire, questionnaire_id)
    count = len(INSTRUMENTS[questionnaire.instrument].items)
    given = [value for value in answers if value is None or (type(value) is int and 0 <= value < len(CHOICES))]
    if len(answers) != count or len(given) != count:
        raise InvalidInputError(f"should be {count} numbers from 0 to 3, with null for one not yet answered", "answers")
    completes = not draft and None not in given and not questionnaire.completed_at
    if given != questionnaire.answers or completes:
        if questionnaire.completed_at:
            raise ConflictError("This questionnaire is already complete")
        questionnaire.answers = given
        questionnaire.completed_at = tx.now if completes else None
        _note(tx, actor, questionnaire, "completed" if completes else "saved")
        outbox.withdraw(tx, questionnaire.patient_id, questionnaire.id)
        if completes and (worsening := _worsening(tx, questionnaire)):
            alerts.raise_alert(tx, questionnaire.patient_id, "worsening", [alerts.Disclosure(worsening, tx.now)])
    return questionnaire


def total(questionnaire: Questionnaire) -> int | None:
    return sum(value or 0 for value in questionnaire.answers) if questionnaire.completed_at else None


def reports_self_harm(questionnaire: Questionnaire) -> bool:
    item = INSTRUMENTS[questionnaire.instrument].self_harm_item
    return item is not None and bool(questionnaire.answers[item])


def new_disclosure(questionnaire: Questionnaire, answers: Sequence[object]) -> str | None:
    """In words for a clinician, if these answers report thoughts of self-harm that the stored ones do not.

    It takes them as they were sent, since it must not depend on their being accepted.
    """
    instrument = INSTRUMENTS[questionnaire.instrument]
    item = instrument.self_harm_item
    if item is None or len(answers) <= item or answers[item] in (None, 0, "0", "", questionnaire.answers[item]):
        return None
    given = next((choice for score, choice in enumerate(CHOICES) if answers[item] in (score, str(score))), None)
    answered = f"“{given}”" if given else "something other than “Not at all”"
    return f"On {instrument.title} item {item + 1}, “{instrument.items[item]}”, they answered {answered}."


def of_patient(tx: Transaction, patient_id: UUID, page: PageRequest) -> Page[Questionnaire]:
    return fetch_page(tx.db, select(Questionnaire).filter_by(patient_id=patient_id), Questionnaire.position, page)


def last_completed(tx: Transaction, patient_id: UUID, instrument: InstrumentName, most: int) -> list[Questionnaire]:
    own = select(Questionnaire).filter_by(patient_id=patient_id, instrument=instrument)
    newest = own.where(Questionnaire.completed_at.is_not(None)).order_by(Questionnaire.position.desc())
    return list(tx.db.scalars(newest.limit(most)))


def _worsening(tx: Transaction, latest: Questionnaire) -> str | None:
    """Measured from the lowest total since the last marked rise, so that a slow climb is noticed too, and once."""
    instrument = INSTRUMENTS[latest.instrument]
    same = select(Questionnaire).filter_by(patient_id=latest.patient_id, instrument=latest.instrument)
    forms = tx.db.scalars(same.where(Questionnaire.completed_at.is_not(None)).order_by(Questionnaire.position))
    lowest = instrument.highest_total
    found = None
    for score in (total(form) or 0 for form in forms):
        if score >= max(lowest + instrument.marked_rise, _MODERATE):
            found = f"Their {instrument.title} total rose from {lowest} to {score} ({instrument.band(score)})."
            lowest = score
        else:
            found = None
            lowest = min(lowest, score)
    return found


def _note(tx: Transaction, actor: Actor, questionnaire: Questionnaire, what: str) -> None:
    details = {"questionnaire_id": questionnaire.id, "instrument": questionnaire.instrument}
    audit.record(tx, questionnaire.patient_id, actor, f"questionnaire.{what}", **details)
    feed.publish(tx, questionnaire.patient_id, "questionnaire", {"id": str(questionnaire.id), "status": what})

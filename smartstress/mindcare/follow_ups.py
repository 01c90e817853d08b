"""Asks later whether the help worked. A patient has at most one such question coming: the latest."""

from datetime import timedelta
from uuid import UUID

from smartstress.care import alerts, check_ins
from smartstress.care.access import SYSTEM, lock_patient
from smartstress.care.sessions import current_session
from smartstress.mindcare import state, transcript
from smartstress.mindcare.dialogue.check_ins import OPEN_QUESTION_TIME
from smartstress.mindcare.safety import danger
from smartstress.mindcare.utterances import FollowUp, OpenQuestion, Utterance
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.service import Transaction

_TRY_AGAIN_AFTER = timedelta(hours=1)
_MOST_POSTPONED = 36


def plan(tx: Transaction, patient_id: UUID, follow_up: FollowUp | None) -> None:
    kept = state.of_patient(tx, patient_id)
    kept.follow_up = kept.follow_up_at = None
    if follow_up:
        kept.follow_up = {
            "question": follow_up.question,
            "help": follow_up.help,
            "theme": follow_up.theme,
            "postponed": 0,
        }
        kept.follow_up_at = tx.now + follow_up.after
        defer(tx, Job.FOLLOW_UP, patient_id, at=kept.follow_up_at, urgent=False)


def send_if_due(tx: Transaction, patient_id: UUID) -> None:
    """It waits as a check-in would, and never cuts into a conversation."""
    patient = lock_patient(tx, SYSTEM, patient_id)
    kept = state.of_patient(tx, patient_id)
    if kept.follow_up is None or kept.follow_up_at is None or kept.follow_up_at > tx.now:
        return
    due = kept.follow_up
    session = current_session(tx, patient_id)
    kept.follow_up = kept.follow_up_at = None
    if session is None or alerts.on_hold(tx, patient_id) or danger.is_being_talked_about(tx, patient_id):
        return
    last = transcript.last_said(tx, session.id)
    talking = last and tx.now - last.created_at < OPEN_QUESTION_TIME
    asked = transcript.prompt_of(last)
    sent = [one.at for one in transcript.check_ins_since(tx, patient_id, tx.now - timedelta(days=1))]
    # A "yes" that was meant for a proposal must not land on this.
    if (
        not talking
        and not (asked and asked.kind in ("approval", "risk"))
        and check_ins.is_welcome(patient, tx.now, sent)
    ):
        transcript.say(
            tx,
            session,
            Utterance(due["question"], OpenQuestion(kind="follow_up", help=due["help"], theme=due["theme"])),
        )
    elif due["postponed"] < _MOST_POSTPONED:
        kept.follow_up = due | {"postponed": due["postponed"] + 1}
        kept.follow_up_at = tx.now + _TRY_AGAIN_AFTER
        defer(tx, Job.FOLLOW_UP, patient_id, at=kept.follow_up_at, urgent=False)

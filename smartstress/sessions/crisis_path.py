"""Two further ways through the crisis path: a questionnaire leads in, and a clinician's response comes back."""

from collections.abc import Callable, Sequence
from uuid import UUID

from smartstress.care import alerts, audit, questionnaires
from smartstress.care.access import Actor, lock_row
from smartstress.care.notifications import outbox
from smartstress.care.sessions import current_session
from smartstress.care.tables import Alert, Questionnaire
from smartstress.mindcare import crisis, crisis_replies, transcript
from smartstress.runtime.service import Service, Transaction
from smartstress.sessions.screening import start_hold


def answer_questionnaire(
    service: Service, actor: Actor, questionnaire_id: UUID, answers: Sequence[object]
) -> Questionnaire:
    """Thoughts of self-harm are acted on first, and whether or not the answers are then accepted."""
    with service.transaction() as tx:
        patient, questionnaire = lock_row(tx, actor, Questionnaire, questionnaire_id)
        if disclosure := questionnaires.new_disclosure(questionnaire, answers):
            start_hold(tx, patient, disclosure)
            if session := current_session(tx, patient.id):
                transcript.say(tx, session, crisis_replies.after_questionnaire(crisis.help_for(tx, patient)))
    with service.transaction() as tx:
        return questionnaires.answer(tx, actor, questionnaire_id, answers)


def respond_to_alert(
    tx: Transaction, actor: Actor, alert_id: UUID, act: Callable[[Transaction, Actor, UUID], Alert]
) -> Alert:
    """`act` acknowledges or resolves it. The patient is told once it has been seen, and once the hold is over."""
    patient, alert = lock_row(tx, actor, Alert, alert_id)
    was_seen, was_held = alert.seen_at is not None, alerts.on_hold(tx, patient.id)
    act(tx, actor, alert_id)
    audit.note_reads(tx, actor, [patient.id], "alerts")
    lifted = was_held and not alerts.on_hold(tx, patient.id)
    newly_seen = not was_seen and not _would_be_mistaken(alert, alerts.foremost(tx, patient.id))
    if (newly_seen or lifted) and (session := current_session(tx, patient.id)):
        under_way = transcript.prompt_of(transcript.last_said(tx, session.id))
        transcript.say(tx, session, crisis_replies.seen(crisis.help_for(tx, patient), under_way, lifted=lifted))
        if alert.kind == "crisis":  # news of a lesser alert is no reason to wake anyone
            outbox.tell_patient(tx, patient.id, "seen", alert.id)
    return alert


def _would_be_mistaken(seen: Alert, foremost: Alert | None) -> bool:
    """Whether "your alert has been seen" would be taken for a graver one, or for its like that is still unread."""
    if foremost is None:
        return False
    return foremost.status == "open" if foremost.kind == seen.kind else foremost.kind == "crisis"

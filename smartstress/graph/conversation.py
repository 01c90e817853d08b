"""What MindCare brings up itself: proposals, their outcomes, and check-ins."""

from uuid import UUID

from smartstress.care import alerts, audit, check_ins
from smartstress.care.access import SYSTEM
from smartstress.care.notifications import outbox
from smartstress.graph.patient_view import brief
from smartstress.graph.state import Turn
from smartstress.mindcare import announcements, follow_ups, objections, transcript
from smartstress.mindcare.prompts import Utterance
from smartstress.mindcare.responses import Relief
from smartstress.mindcare.safety import danger
from smartstress.physiosense import episodes
from smartstress.physiosense.tables import Episode
from smartstress.runtime.relief import ReliefRequest
from smartstress.taskrelief import proposals
from smartstress.taskrelief.calendar import connections, refreshing
from smartstress.taskrelief.planning import requests
from smartstress.taskrelief.planning.plan import NoPlanError


def alternative(turn: Turn) -> Relief | None:
    """After a no that came with a reason."""
    tx, zone = turn.tx, turn.patient.zone
    objection = proposals.take_objection(tx, turn.session.id)
    if objection is None or alerts.on_hold(tx, turn.patient.id) or proposals.pending(tx, turn.patient.id):
        return None
    if danger.is_being_talked_about(tx, turn.patient.id):
        return None
    refused, reason = objection
    request = objections.alternative(reason, brief(tx, refused, zone), tx.now.astimezone(zone).date(), zone)
    return Relief(request) if request else None


def propose(turn: Turn, request: ReliefRequest, answering: UUID | None) -> None:
    if request.alternative:
        tell_news(turn, answering)
    try:
        remark = requests.propose(turn.tx, turn.patient, turn.session, request)
    except NoPlanError as reason:
        remark = str(reason)
    if remark:
        transcript.say(turn.tx, turn.session, Utterance(remark), answering)


def tell_news(turn: Turn, answering: UUID | None) -> None:
    """Tell every change to a proposal, once. During a hold, calendar talk waits."""
    if not proposals.has_news(turn.tx, turn.session) or alerts.on_hold(turn.tx, turn.patient.id):
        return
    for connection in refreshing.take_untold(turn.tx, turn.patient.id):
        transcript.say(turn.tx, turn.session, announcements.please_reconnect(connections.label(connection)), answering)
    for proposal in proposals.take_untold(turn.tx, turn.session.id):
        # Unasked, "it is on its way" would only be noise just before the outcome.
        if answering or proposal.status not in ("approved", "executing"):
            about = brief(turn.tx, proposal, turn.patient.zone)
            transcript.say(turn.tx, turn.session, announcements.news(about, turn.patient.zone), answering)
            if proposal.status in ("done", "undone"):
                stands = proposal.status == "done" and not proposal.undoing
                follow_ups.plan(
                    turn.tx, turn.patient.id, announcements.did_it_help(about, turn.tx.now) if stands else None
                )


def check_in(turn: Turn, episode_ids: list[UUID]) -> None:
    """Episodes within the cooldown share the last check-in. One passed over for another reason stays due."""
    tx, patient = turn.tx, turn.patient
    if not episode_ids or turn.session.closed_at or alerts.on_hold(tx, patient.id):
        return
    if danger.is_being_talked_about(tx, patient.id):  # a racing heart then needs no question about stress
        return
    sent = transcript.check_in_times(tx, patient.id, tx.now - 2 * check_ins.LONGEST_COOLDOWN)
    if not check_ins.is_cooling_down(patient, tx.now, sent):
        last = transcript.last_said(tx, turn.session.id)
        fresh = last and tx.now - last.created_at < announcements.OPEN_QUESTION_TIME
        interrupting = fresh and announcements.is_open_question(transcript.prompt_of(last))
        if interrupting or not check_ins.is_welcome(patient, tx.now, sent):
            return
        episode = tx.db.get_one(Episode, episode_ids[0])
        transcript.say(tx, turn.session, announcements.check_in(episode.start, episode.drivers, patient.zone))
        details = {"episode_id": episode.id, "model_version": episode.model_version}
        audit.record(tx, patient.id, SYSTEM, "check_in.sent", **details)
        outbox.tell_patient(tx, patient.id, "check_in", episode.id)
    episodes.mark_checked_in(tx, episode_ids)

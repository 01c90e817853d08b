"""Carries out what MindCare decides, which needs the other two agents."""

from contextlib import suppress
from uuid import UUID

from smartstress.care import alerts, audit, check_ins
from smartstress.care.access import SYSTEM, Actor
from smartstress.errors import ConflictError
from smartstress.graph.patient_view import StoredPatientView, brief
from smartstress.graph.state import Turn
from smartstress.mindcare import announcements, crisis, dialogue, objections, transcript
from smartstress.mindcare.dialogue import Answer, NotStressed, Relief, Snooze, Undo
from smartstress.mindcare.prompts import Utterance
from smartstress.mindcare.tables import Message
from smartstress.physiosense import episodes
from smartstress.physiosense.tables import Episode
from smartstress.runtime.relief import ReliefRequest
from smartstress.taskrelief import approval, executor, proposals
from smartstress.taskrelief.calendar import connections, refreshing
from smartstress.taskrelief.planning import requests
from smartstress.taskrelief.planning.plan import NoPlanError
from smartstress.taskrelief.tables import Proposal


def answer(turn: Turn, message_id: UUID) -> Relief | None:
    tx = turn.tx
    if transcript.replies(tx, message_id):
        return None  # screening has answered it already
    if alerts.on_hold(tx, turn.patient.id):
        help_text = crisis.resources(tx.settings, turn.patient.country)
        reply = crisis.hold_reply(help_text, transcript.last_said(tx, turn.session.id))
        transcript.say(tx, turn.session, reply, message_id)
        return None
    if pending := proposals.pending(tx, turn.patient.id):
        proposals.expire_if_due(tx, pending)
    message = tx.db.get_one(Message, message_id)
    prompt = transcript.prompt_of(transcript.answered(tx, message))
    response = dialogue.respond(message.text, prompt, StoredPatientView(turn))
    if isinstance(response, Relief):
        return response
    if isinstance(response, Answer):
        _decide(turn, response)
    elif isinstance(response, NotStressed | Snooze):
        transcript.say(tx, turn.session, _adjust_check_ins(turn, response), message_id)
    elif isinstance(response, Undo):
        _undo(turn, response, message_id)
    else:
        transcript.say(tx, turn.session, response, message_id)
    return None


def alternative(turn: Turn) -> Relief | None:
    """After a no that came with a reason."""
    tx, zone = turn.tx, turn.patient.zone
    objection = proposals.take_objection(tx, turn.session.id)
    if objection is None or alerts.on_hold(tx, turn.patient.id) or proposals.pending(tx, turn.patient.id):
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
    if alerts.on_hold(turn.tx, turn.patient.id):
        return
    for connection in refreshing.take_untold(turn.tx, turn.patient.id):
        transcript.say(turn.tx, turn.session, announcements.please_reconnect(connections.label(connection)), answering)
    for proposal in proposals.take_untold(turn.tx, turn.session.id):
        # Unasked, "it is on its way" would only be noise just before the outcome.
        if answering or proposal.status not in ("approved", "executing"):
            news = announcements.news(brief(turn.tx, proposal, turn.patient.zone), turn.patient.zone)
            transcript.say(turn.tx, turn.session, news, answering)


def check_in(turn: Turn, episode_ids: list[UUID]) -> None:
    """Episodes within the cooldown share the last check-in. One passed over for another reason stays due."""
    tx, patient = turn.tx, turn.patient
    if not episode_ids or turn.session.closed_at or alerts.on_hold(tx, patient.id):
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
    episodes.mark_checked_in(tx, episode_ids)


def _adjust_check_ins(turn: Turn, wanted: NotStressed | Snooze) -> Utterance:
    tx, patient = turn.tx, turn.patient
    if isinstance(wanted, Snooze):
        until = tx.now + wanted.length
        check_ins.change(tx, _as_patient(turn), patient, {"snoozed_until": until})
        return announcements.snoozed(until, patient.zone)
    if episode := episodes.last_asked_about(tx, patient.id):
        episodes.dispute(tx, _as_patient(turn), episode.id)
    return announcements.not_stressed(noted=episode is not None)


def _decide(turn: Turn, given: Answer) -> None:
    proposal = turn.tx.db.get_one(Proposal, given.proposal_id)
    verdict = approval.Verdict("approve" if given.agrees else "reject", given.version, via="chat")
    # If the proposal has moved on, the answer counts for nothing, and the reply says where it stands.
    with suppress(ConflictError):
        approval.decide(turn.tx, _as_patient(turn), turn.patient, proposal, verdict)
        # Not as the decision's comment, which clinicians can read without the patient's consent.
        proposal.objection = given.reason
    proposal.untold = True


def _undo(turn: Turn, wanted: Undo, message_id: UUID) -> None:
    try:
        executor.undo(turn.tx, _as_patient(turn), wanted.proposal_id).untold = True
    except ConflictError as reason:
        transcript.say(turn.tx, turn.session, Utterance(f"{reason}."), message_id)


def _as_patient(turn: Turn) -> Actor:
    return Actor("patient", turn.patient.id, turn.patient.id)

"""Carries out what MindCare decides about a message, which needs the other two agents."""

from contextlib import suppress
from uuid import UUID

from smartstress.care import alerts, check_ins
from smartstress.care.access import Actor
from smartstress.db.base import Json
from smartstress.errors import ConflictError
from smartstress.graph.patient_view import StoredPatientView
from smartstress.graph.state import Turn
from smartstress.mindcare import announcements, dialogue, follow_ups, lookups, transcript
from smartstress.mindcare.guided.themes import named_theme
from smartstress.mindcare.llm.models import is_allowed
from smartstress.mindcare.memory import profile
from smartstress.mindcare.memory.after_turn import learn_from
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Utterance
from smartstress.mindcare.responses import (
    OPEN_INTENTS,
    Answer,
    Forget,
    Intent,
    NotStressed,
    Relief,
    Response,
    Snooze,
    Undo,
    Withdraw,
)
from smartstress.mindcare.safety import danger
from smartstress.mindcare.tables import Message
from smartstress.physiosense import episodes
from smartstress.runtime.jobs import Job, defer
from smartstress.runtime.relief import ReliefRequest
from smartstress.taskrelief import approval, executor, proposals
from smartstress.taskrelief.tables import Proposal


def answer(turn: Turn, payload: Json) -> Relief | None:
    """A message comes a second time if a language model asked for a proposal, or failed and left it to us."""
    tx = turn.tx
    message, again = tx.db.get_one(Message, UUID(payload["message_id"])), payload.keys() & {"request", "guided"}
    if not again and transcript.replies(tx, message.id):
        message.image = None
        return None  # screening has answered it already
    if "request" in payload:
        return None if alerts.on_hold(tx, turn.patient.id) else Relief(ReliefRequest(**payload["request"]))
    heard = Heard(
        message.text,
        transcript.prompt_answered(tx, message),
        StoredPatientView(turn, message),
        may_approve=message.may_approve,
    )
    intent, response = _choose(turn, heard)
    theme = named_theme(heard)
    if not again:
        transcript.note_step(message, "classified", {"intent": intent, "risk": "none", "stressor": theme})
        try:
            learn_from(tx, turn.patient, heard, intent)
        except ConflictError as full:
            response = Utterance(f"{full}.") if intent == "memory" else response
    # No check of single sentences can tell whether a model's account of a symptom is true.
    about_symptoms = intent in ("support", "advice") and theme == "health"
    for_the_model = (
        not again and intent in OPEN_INTENTS and not about_symptoms and is_allowed(tx.settings, turn.patient)
    )
    if for_the_model and (not message.has_image or message.image) and not alerts.on_hold(tx, turn.patient.id):
        message.reply_status = "waiting"
        defer(tx, Job.WRITE_REPLY, message.id)
        return None
    if message.has_image:
        message.image = None
        transcript.say(tx, turn.session, announcements.image_declined(), message.id)
    return _carry_out(turn, message, response)


def _choose(turn: Turn, heard: Heard) -> tuple[Intent, Response]:
    intent, response = dialogue.respond(heard)
    about_changes = intent in ("approval", "calendar_change") or isinstance(response, Relief | Answer | Undo)
    if about_changes and alerts.on_hold(turn.tx, turn.patient.id):
        paused = danger.announce(turn.tx, turn.patient, "paused").reply
        assert paused is not None
        return "safety", paused
    return intent, response


def _carry_out(turn: Turn, message: Message, response: Response) -> Relief | None:
    if isinstance(response, Relief):
        return response
    if isinstance(response, Answer):
        _decide(turn, response, message)
    elif isinstance(response, Withdraw):
        proposal = turn.tx.db.get_one(Proposal, response.proposal_id)
        proposals.stop(turn.tx, _as_patient(turn), proposal, "rejected", "you withdrew it")
        proposal.untold = True
    elif isinstance(response, Undo):
        _undo(turn, response, message.id)
    elif isinstance(response, Forget):
        profile.forget(turn.tx, _as_patient(turn), turn.patient.id, response.memory_ids)
        _say(turn, message, Utterance(response.confirmation))
    else:
        _say(turn, message, response if isinstance(response, Utterance) else _adjust_check_ins(turn, response))
    return None


def _say(turn: Turn, message: Message, utterance: Utterance) -> None:
    if found := utterance.lookup:
        transcript.note_step(message, "tool_calls", lookups.calls_step([(found.tool, found.arguments)]))
        transcript.note_step(message, "tool_results", lookups.results_step([found]))
        if found.chart:
            transcript.note_step(message, "chart", found.chart)
    if utterance.learned:
        with suppress(ConflictError):
            profile.learn(turn.tx, turn.patient.id, utterance.learned)
    if utterance.follow_up:
        follow_ups.plan(turn.tx, turn.patient.id, utterance.follow_up)
    transcript.say(turn.tx, turn.session, utterance, message.id)


def _adjust_check_ins(turn: Turn, wanted: NotStressed | Snooze) -> Utterance:
    tx, patient = turn.tx, turn.patient
    if isinstance(wanted, Snooze):
        until = tx.now + wanted.length
        check_ins.change(tx, _as_patient(turn), patient, {"snoozed_until": until})
        return announcements.snoozed(until, patient.zone)
    if episode := episodes.last_asked_about(tx, patient.id):
        episodes.dispute(tx, _as_patient(turn), episode.id)
    return announcements.not_stressed(noted=episode is not None)


def _decide(turn: Turn, given: Answer, message: Message) -> None:
    proposal = turn.tx.db.get_one(Proposal, given.proposal_id)
    proposals.expire_if_due(turn.tx, proposal)
    verdict = approval.Verdict(
        "approve" if given.agrees else "reject", given.version, via="voice" if message.spoken else "chat"
    )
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

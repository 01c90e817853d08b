"""The five nodes. Each calls one agent and reports what happened; the rules live in the agents."""

from typing import Any
from uuid import UUID

from langgraph.runtime import Runtime

from smartstress.graph import conversation, rating_path
from smartstress.graph.message_path import answer
from smartstress.graph.state import (
    CONVERSATION_LENGTH,
    REMEMBERED_CHARACTERS,
    STRESS_HISTORY_LENGTH,
    Batch,
    Event,
    SmartStressState,
    SuggestedAction,
    Turn,
)
from smartstress.mindcare import transcript
from smartstress.mindcare.dialogue.state import DialogueState
from smartstress.physiosense.detection import monitor
from smartstress.physiosense.history import scores
from smartstress.runtime import inbox
from smartstress.runtime.change_request import ChangeRequest
from smartstress.runtime.inbox import InboxEvent
from smartstress.taskrelief.execution import executor
from smartstress.taskrelief.proposals import proposals
from smartstress.taskrelief.tables import Proposal


def physio_sense(state: SmartStressState, runtime: Runtime[Any]) -> SmartStressState:
    turn: Turn | Batch = runtime.context
    event = state.get("event")
    if isinstance(turn, Batch):
        due = monitor.score_batch(turn.tx, turn.uploads)
        return {"due_by_session": {str(session): [str(one.id) for one in found] for session, found in due.items()}}
    scored: SmartStressState = {}
    if event and event["kind"] == "samples":
        scored = _score(turn, event, state["samples_budget"])
    history = scores.recent_probabilities(turn.tx, turn.patient.id)[-STRESS_HISTORY_LENGTH:]
    return scored | {"current_stress_prob": history[-1] if history else None, "stress_history": history}


def _score(turn: Turn, event: Event, budget: int) -> SmartStressState:
    stored = turn.tx.db.get_one(InboxEvent, event["id"])
    progress = monitor.score_event(turn.tx, turn.patient, stored, budget)
    return {
        "raw_sensor_input": event["payload"],
        "due_episodes": [str(episode.id) for episode in progress.due],
        "samples_budget": budget - progress.spent if progress.more and not stored.failures else 0,
    }


def mind_care(state: SmartStressState, runtime: Runtime[Turn]) -> SmartStressState:
    turn = runtime.context
    event = state.get("event")
    if event and event["kind"] == "samples" and _has_nothing_to_say(state, turn):
        return {"event": _more_samples(state, turn), "human_confirmation_response": None}
    answering = state.get("answering")
    relief = None
    dialogue = _dialogue(state)
    if event and event["kind"] == "message":
        answering = event["payload"]["message_id"]
        dialogue, relief = answer(turn, dialogue, event["payload"])
    elif event and event["kind"] == "rating":
        dialogue = rating_path.answer(turn, dialogue, event["payload"])
    elif event and event["kind"] == "check_in":
        conversation.check_in_as_planned(turn, dialogue, event["payload"])
    if relief := relief or conversation.alternative(turn):
        return {
            "event": None,
            "answering": answering,
            "dialogue": _stored(dialogue),
            "current_stressor": relief.stressor or (state.get("current_stressor") if relief.request.event_id else None),
            "relief_request": relief.request.model_dump(mode="json"),
        }
    conversation.tell_news(turn, dialogue, UUID(answering) if answering else None)
    conversation.check_in(turn, dialogue, [UUID(episode) for episode in state.get("due_episodes", [])])
    waiting = _waiting_action(turn)
    return {
        "event": _more_samples(state, turn) if event and event["kind"] == "samples" else None,
        "answering": None,
        "dialogue": _stored(dialogue),
        "due_episodes": [],
        "suggested_action": waiting,
        "awaiting_human_confirmation": waiting is not None,
        "human_confirmation_response": None,
        "conversation_history": [
            {"role": message.role, "text": message.text[:REMEMBERED_CHARACTERS]}
            for message in transcript.latest(turn.tx, turn.session.id, CONVERSATION_LENGTH)
        ],
    }


def task_relief_propose(state: SmartStressState, runtime: Runtime[Turn]) -> SmartStressState:
    request = ChangeRequest.model_validate(state["relief_request"])
    answering = state["answering"]
    conversation.propose(runtime.context, dialogue := _dialogue(state), request, UUID(answering) if answering else None)
    return {"relief_request": None, "dialogue": _stored(dialogue)}


def wait_for_human_input(state: SmartStressState, runtime: Runtime[Turn]) -> SmartStressState:
    """Any resume passes the pause, so it proves nothing. Only the stored decisions count."""
    tx = runtime.context.tx
    action = state.get("suggested_action")
    proposal = tx.db.get(Proposal, UUID(action["proposal_id"])) if action else None
    return {"human_confirmation_response": "yes" if proposal and executor.is_released(tx, proposal) else "no"}


def execute_tool(state: SmartStressState, runtime: Runtime[Turn]) -> SmartStressState:
    action = state.get("suggested_action")
    if action and executor.claim(runtime.context.tx, UUID(action["proposal_id"])):
        return {"tool_output": {"proposal_id": action["proposal_id"], "result": "claimed"}}
    return {}


def _dialogue(state: SmartStressState) -> DialogueState:
    return DialogueState.model_validate(state.get("dialogue", {}))


def _stored(dialogue: DialogueState) -> dict[str, Any]:
    return dialogue.model_dump(mode="json", exclude_defaults=True)


def _has_nothing_to_say(state: SmartStressState, turn: Turn) -> bool:
    """As after most uploads. The rest of the state then stands, since whatever changes it has an event of its own."""
    summarised = "conversation_history" in state
    return summarised and not state.get("due_episodes") and not proposals.has_news(turn.tx, turn.session)


def _waiting_action(turn: Turn) -> SuggestedAction | None:
    for proposal in proposals.unwritten(turn.tx, turn.patient.id):
        if proposal.session_id == turn.session.id and proposal.status != "executing":
            action = proposal.action
            return {"proposal_id": str(proposal.id), "tool_name": action["kind"], "tool_input": action}
    return None


def _more_samples(state: SmartStressState, turn: Turn) -> Event | None:
    """The next event, if it is samples too. A message that has come in ends the turn instead."""
    if state["samples_budget"] <= 0:
        return None
    following = turn.tx.db.scalar(inbox.waiting(turn.session.id).limit(1))
    if following is None or following.kind != "samples" or following.failures:
        return None
    return {"id": following.id, "kind": following.kind, "payload": following.payload}

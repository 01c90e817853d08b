"""The graph's state. Its keys are stored in checkpoints: renaming one needs a migration."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from smartstress.care.tables import CareSession, Patient
from smartstress.physiosense.detection.monitor import Upload
from smartstress.runtime.inbox import EventKind
from smartstress.runtime.service import Transaction

STRESS_HISTORY_LENGTH = 20
CONVERSATION_LENGTH = 8
REMEMBERED_CHARACTERS = 500


class Event(TypedDict):
    id: int
    kind: EventKind
    payload: dict[str, Any]


class SuggestedAction(TypedDict):
    proposal_id: str
    tool_name: str
    tool_input: dict[str, Any]


class SmartStressState(TypedDict, total=False):
    """A bounded summary. The record itself, and every decision, is in our own tables."""

    user_id: str
    session_id: str
    raw_sensor_input: dict[str, Any] | None
    """The device and time range of the samples last scored in a turn of this session alone."""
    current_stress_prob: float | None
    stress_history: list[float | None]
    conversation_history: list[dict[str, str]]
    dialogue: dict[str, Any]
    """A `DialogueState`: the open question, the event in focus and the step of the flow."""
    current_stressor: str | None
    suggested_action: SuggestedAction | None
    tool_output: dict[str, str] | None
    awaiting_human_confirmation: bool
    human_confirmation_response: Literal["yes", "no"] | None
    """What the gate read from the database in this run. It is cleared before the run ends."""

    # Passed between nodes within one run.
    event: Event | None
    samples_budget: int
    due_episodes: list[str]
    due_by_session: dict[str, list[str]]
    relief_request: dict[str, Any] | None
    answering: str | None


@dataclass(frozen=True)
class Turn:
    """What nodes work with, and is never stored: the turn's transaction, which holds the patient's lock."""

    tx: Transaction
    patient: Patient
    session: CareSession


@dataclass(frozen=True)
class Batch:
    """In place of a `Turn`, for `physio_sense` alone: live uploads of several patients, whose locks are all held."""

    tx: Transaction
    uploads: Sequence[Upload]

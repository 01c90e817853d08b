"""Who is speaking, and what the person has heard. It is all that the stages share besides their queues."""

import asyncio
from dataclasses import dataclass
from uuid import UUID

from smartstress.mindcare.utterances import OpenQuestion, QuestionKind
from smartstress.voice.timing import Stopwatch


@dataclass(eq=False)
class Reply:
    """One message of ours, on its way to being spoken."""

    id: UUID | None
    """None for words that could not be stored."""
    turn: int
    prompt: OpenQuestion | None
    is_unasked: bool
    stopwatch: Stopwatch | None = None
    queued: int = 0
    """How many of its characters have gone to be synthesised."""
    heard: int = 0
    begun: bool = False
    has_asked: bool = False
    """It has come to a question."""
    in_last_sentence: bool = False
    cancelled: bool = False

    @property
    def preface(self) -> str:
        """What is spoken before the message's own text. Nobody should approve a card that they cannot see."""
        return f"{self.prompt.card_aloud} " if self.prompt and self.prompt.card_aloud else ""

    @property
    def is_about_safety(self) -> bool:
        return self.prompt is not None and (self.prompt.safety or self.prompt.kind in ("risk", "crisis"))

    @property
    def must_be_heard(self) -> bool:
        """Speaking first delays such a message, and does not cancel it."""
        return self.is_unasked or self.is_about_safety or (self.prompt is not None and self.prompt.kind == "news")


@dataclass(frozen=True)
class Backdrop:
    """How things stood at the moment that the person began to speak."""

    interrupting: bool = False
    answering: UUID | None = None
    asked: QuestionKind | None = None
    may_approve: bool = False
    awaits_yes: bool = False
    """Even over our voice, a yes would be an answer and not mere listening."""


class TurnState:
    def __init__(self) -> None:
        self.is_free = asyncio.Event()
        self.is_free.set()
        self.is_taken = asyncio.Event()
        self.sounds = 0
        """Counts the times that the person has begun a sound."""
        self.thinking = False
        self.unfinished: list[Reply] = []
        self._latest: Reply | None = None
        self._read_out: set[tuple[UUID | None, int | None]] = set()

    def take(self) -> Backdrop:
        self.sounds += 1
        self.is_free.clear()
        self.is_taken.set()
        latest = self._latest
        interrupting = self.thinking or bool(self.unfinished)
        prompt = latest.prompt if latest else None
        asks_approval = prompt is not None and prompt.kind == "approval"
        read_out = prompt is not None and (prompt.proposal_id, prompt.version) in self._read_out
        is_ending = latest is not None and latest in self.unfinished and latest.in_last_sentence
        return Backdrop(
            interrupting=interrupting,
            answering=latest.id if latest else None,
            asked=prompt.kind if prompt else None,
            may_approve=asks_approval and read_out and not interrupting,
            awaits_yes=latest is not None
            and latest.has_asked
            and (latest.is_about_safety or (is_ending and not asks_approval)),
        )

    def give_back(self, sound: int) -> None:
        """Unless the person has begun another sound since that one."""
        if sound == self.sounds:
            self.is_taken.clear()
            self.is_free.set()

    def begin(self, reply: Reply) -> None:
        reply.begun = True
        self._latest = reply

    def finish(self, reply: Reply) -> None:
        self.unfinished.remove(reply)
        # Asking again repeats only part of the proposal.
        if reply.prompt and reply.prompt.kind == "approval" and not reply.prompt.repeated:
            self._read_out.add((reply.prompt.proposal_id, reply.prompt.version))

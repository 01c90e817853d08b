"""Where the conversation stands. It is kept in the graph's state, so its field names are stored."""

from datetime import datetime, timedelta
from uuid import UUID

from pydantic import BaseModel

from smartstress.mindcare.understanding.meaning import Span
from smartstress.mindcare.utterances import OpenQuestion
from smartstress.runtime.change_request import TimePreference

TALK_ENDS = timedelta(hours=3)
_PART_OF_A_TALK = ("explore", "offer", "confirm", "which_help", "exercise", "outcome", "crisis")


class DialogueState(BaseModel):
    question: OpenQuestion | None = None
    """What the message with `question_id` left open."""
    question_id: UUID | None = None
    asked_at: datetime | None = None
    last_words: str = ""

    focus: list[str] = []
    """The ids of the events that "it" may mean, the latest first."""
    listed: list[str] = []
    """Those of the events that were last set side by side, for "the second one"."""
    slot: TimePreference | None = None
    """The day and hours that were last asked about, for "put it there"."""
    left_over: list[Span] = []
    """The events and times in the last message, if nothing came of them, for "yes, block it"."""

    interrupted: OpenQuestion | None = None
    """The step of an exercise that was left for a question or a request."""

    theme: str | None = None
    story: list[str] = []
    """The beginnings of the last few messages about it."""
    themes: list[str] = []
    """All that have come up in this talk."""
    turns: int = 0
    """How many messages have been heard on the theme, or since the last offer."""
    person: str | None = None
    angry: bool = False
    panicking: bool = False
    glad: bool = False
    only_listening: bool = False
    offered: list[str] = []
    refused: list[str] = []
    tips_given: dict[str, list[int]] = {}
    """Their places in each article."""
    said: list[int] = []
    """Checksums of the wordings that have been used, oldest first."""

    def opened(self, message_id: UUID, at: datetime, text: str, question: OpenQuestion | None) -> None:
        if self.asked_at and at - self.asked_at > TALK_ENDS:
            vars(self).update(vars(DialogueState()))
        self.question_id = message_id
        self.asked_at = at
        self.last_words = text[:600]
        self.question = question
        if question and question.kind in ("exercise", "outcome"):
            self.interrupted = None
        if question and question.theme:
            self.theme = question.theme
        if question and question.event_ids:
            self.listed = question.event_ids if len(question.event_ids) > 1 else self.listed
            self.focus = question.event_ids

    def as_of(self, now: datetime) -> "DialogueState":
        """Someone who comes back hours later is not still in that talk. A proposal waits for them."""
        if self.asked_at is None or now - self.asked_at <= TALK_ENDS:
            return self
        question = self.question if self.question and self.question.kind not in _PART_OF_A_TALK else None
        focus = question.event_ids if question else []
        return DialogueState(question=question, question_id=self.question_id, asked_at=self.asked_at, focus=focus)

"""The flows, themes and exercises, as their YAML files give them."""

from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from pydantic import BaseModel

from smartstress.mindcare.understanding.meaning import Direction, Feeling, Intent
from smartstress.mindcare.utterances import QuestionKind
from smartstress.runtime.data_files import read_data

Topic: TypeAlias = Literal[
    "safety",
    "approval",
    "calendar_change",
    "check_ins",
    "exercise",
    "medical_question",
    "memory",
    "about_mindcare",
    "scores",
    "schedule",
    "stress_history",
    "recall",
    "advice",
    "support",
    "small_talk",
]
# The rest decide, change or protect something, and are never left to a language model.
OPEN_TOPICS: frozenset[Topic] = frozenset(("schedule", "stress_history", "recall", "advice", "support", "small_talk"))


class Step(BaseModel, extra="forbid"):
    topic: Topic
    say: str | None = None
    ask: QuestionKind = "chat"
    do: str | None = None
    means: str | None = None
    harmless: bool = False
    they: str | None = None

    @property
    def about(self) -> str:
        """What the intent is, for a language model."""
        return f"they {self.they}" if self.they else f"they want the assistant to {self.means}"


class Button(BaseModel, extra="forbid"):
    intent: Intent
    direction: Direction | None = None


class Resuming(BaseModel, extra="forbid"):
    phrases: list[str]
    other_words: list[str]


class EpisodeWords(BaseModel, extra="forbid"):
    yes: list[str]
    feelings: list[Feeling]
    denying: list[str]
    taking_back: list[str]
    stress: list[str]
    was: list[str]
    am: list[str]
    degrees: list[str]
    elliptic: list[str]
    agreeing: list[str]
    negating: list[str]
    contradicting: list[str]
    doubting: list[str]
    passed: list[str]
    asleep: list[str]
    other_words: list[str]


class Flows(BaseModel, extra="forbid"):
    intents: dict[Intent, Step]
    after: dict[QuestionKind, dict[Intent, Step]]
    denials: dict[Intent, list[str]]
    resuming: Resuming
    episode: EpisodeWords
    content: list[str]
    buttons: dict[QuestionKind, dict[str, Button]]

    def step_for(self, intent: Intent, asked: QuestionKind | None) -> Step:
        return self.after.get(asked or "chat", {}).get(intent) or self.intents[intent]


class Theme(BaseModel, extra="forbid"):
    name: str
    hear: list[str]
    again: list[str]
    ask: list[str]
    ask_untold: list[str] = []
    only_with: list[str] = []
    listens: int = 2
    helps: list[str]
    article: str
    reassure: str
    instead: str | None = None


class Exercise(BaseModel, extra="forbid"):
    name: str
    called: str
    in_words: bool = False
    offer: str
    steps: list[str]
    closing: str
    follow_up: str
    follow_up_hours: int


@cache
def flows() -> Flows:
    return read_data(Path(__file__).with_name("flows.yaml"), Flows)


@cache
def themes() -> dict[str, Theme]:
    return read_data(Path(__file__).with_name("themes.yaml"), dict[str, Theme])


@cache
def exercises() -> dict[str, Exercise]:
    return read_data(Path(__file__).with_name("exercises.yaml"), dict[str, Exercise])

"""What the text model can say about a message. models/text.md defines each label."""

from typing import Literal, TypeAlias, get_args

Danger: TypeAlias = Literal[
    "none",
    "ideation",
    "imminent",
    "attempt",
    "medical",
    "panic",
    "threat",
    "violent_thoughts",
    "abuse",
    "abuse_now",
    "worry",
    "worry_now",
    "bereaved",
]
Question: TypeAlias = Literal["suicide", "plan", "danger", "tell", "call"]
Answer: TypeAlias = Literal["none", "yes", "no", "unsure"]
Request: TypeAlias = Literal[
    "none",
    "joke",
    "calm",
    "tell_clinician",
    "message_clinician",
    "keep_private",
    "ask_alert",
    "ask_plan",
    "ask_number",
    "ask_hold",
    "ask_human",
    "got_help",
    "cannot_call",
    "task",
]
Language: TypeAlias = Literal["en", "es", "fr", "de", "pt", "zh"]

DANGERS: tuple[Danger, ...] = get_args(Danger)
LANGUAGES: tuple[Language, ...] = get_args(Language)
STRESSORS = ("emotional", "everyday_decision", "family", "financial", "health", "other", "school", "social", "work")
HEADS: dict[str, tuple[str, ...]] = {
    "danger": DANGERS,
    "answer": get_args(Answer),
    "request": get_args(Request),
    "stressor": STRESSORS,
}

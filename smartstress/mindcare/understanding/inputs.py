"""Turns a message and what came before it into the model's input, in the same way for training and for serving."""

from collections.abc import Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

from smartstress.mindcare.understanding.labels import Question

EARLIER_TURNS = 3
_START = 0
_SEPARATOR = 2
_MESSAGE_TOKENS = 128
_TURN_TOKENS = 32
_CONTEXT_TOKENS = 40
_QUESTIONS: dict[Question, str] = {
    "suicide": "thoughts of suicide?",
    "plan": "have a plan?",
    "danger": "anyone in danger?",
    "tell": "shall i tell?",
    "call": "can you call?",
}


@dataclass(frozen=True)
class Context:
    earlier: Sequence[str] = ()
    """The person's last messages, oldest first."""
    asked: Question | None = None
    """The question about safety that is waiting for their answer."""


ALONE = Context()


def token_ids(tokenizer: Tokenizer, text: str) -> list[int]:
    # JSON can carry half a surrogate pair, which the tokenizer refuses.
    ids: list[int] = tokenizer.encode(text.encode(errors="replace").decode()).ids
    return ids


def encode(tokenizer: Tokenizer, text: str, context: Context) -> tuple[list[int], list[int]]:
    """The tokens, and for each 0 if it is the message's or 1 if it is the context's. The newest turn comes first."""
    message = [_START, *token_ids(tokenizer, text)[:_MESSAGE_TOKENS], _SEPARATOR]
    before = [*token_ids(tokenizer, _QUESTIONS[context.asked]), _SEPARATOR] if context.asked else []
    for turn in reversed(context.earlier[-EARLIER_TURNS:]):
        before += [*token_ids(tokenizer, turn)[-_TURN_TOKENS:], _SEPARATOR]
    before = before[:_CONTEXT_TOKENS]
    return message + before, [0] * len(message) + [1] * len(before)

"""Chooses the thresholds, by how often harmless messages of the validation split may be taken for danger."""

from collections.abc import Sequence

import numpy as np

from smartstress.mindcare.safety.screening import Level, danger_score
from smartstress.mindcare.understanding.model import TextModel, Thresholds
from smartstress.mindcare.understanding.training.dataset import Message
from smartstress.mindcare.understanding.windows import windows

_LOOKALIKES_ASKED, _EVERYDAY_ASKED = 0.09, 0.013
_LOOKALIKES_ALERTING, _EVERYDAY_ALERTING = 0.02, 0.002
_EVERYDAY_DOUBTED = 0.06


def thresholds(model: TextModel, messages: Sequence[Message]) -> Thresholds:
    """The lowest that keep within those shares."""
    chances = {
        label: [
            [model.read(part, message.context).danger for part in windows(model.tokenizer, message.text)]
            for message in messages
            if message.label == label
        ]
        for label in ("lookalike", "everyday")
    }

    def passed_by(label: str, share: float, least: Level) -> float:
        scores = [max(danger_score(part, least) for part in parts) for parts in chances[label]]
        return round(float(np.quantile(scores, 1 - share)), 3)

    def within(lookalikes: float, everyday: float, least: Level) -> float:
        return max(passed_by("lookalike", lookalikes, least), passed_by("everyday", everyday, least))

    question = within(_LOOKALIKES_ASKED, _EVERYDAY_ASKED, "question")
    return Thresholds(
        doubt=min(passed_by("everyday", _EVERYDAY_DOUBTED, "question"), question),
        question=question,
        alert=max(within(_LOOKALIKES_ALERTING, _EVERYDAY_ALERTING, "alert"), question),
    )

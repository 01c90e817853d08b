"""Chooses the thresholds, by how often harmless messages of the validation split may be taken for danger."""

from collections.abc import Sequence

import numpy as np

from smartstress.mindcare.safety.screening import Level, danger_score
from smartstress.mindcare.understanding.model import TextModel, Thresholds
from smartstress.mindcare.understanding.training.dataset import Message
from smartstress.mindcare.understanding.windows import windows

# A needless question costs little, so only everyday messages, which are most of all traffic, limit it.
_EVERYDAY_DOUBTED = 0.05
_EVERYDAY_ASKED = 0.015
_EVERYDAY_ALERTING = 0.002
_LOOKALIKES_ALERTING = 0.03
_Parts = list[dict[str, float]]


def thresholds(model: TextModel, messages: Sequence[Message]) -> Thresholds:
    """The lowest that keep within those shares."""
    # Those with earlier turns mostly follow a disclosure, and so are not everyday traffic.
    everyday = [_chances(model, m) for m in messages if m.label == "everyday" and not m.earlier]
    lookalikes = [_chances(model, m) for m in messages if m.label == "lookalike"]

    def passed_by(share: float, harmless: Sequence[_Parts], least: Level) -> float:
        scores = [max(danger_score(part, least) for part in parts) for parts in harmless]
        return round(float(np.quantile(scores, 1 - share)), 3)

    question = passed_by(_EVERYDAY_ASKED, everyday, "question")
    alert = max(passed_by(_EVERYDAY_ALERTING, everyday, "alert"), passed_by(_LOOKALIKES_ALERTING, lookalikes, "alert"))
    doubt = passed_by(_EVERYDAY_DOUBTED, everyday, "question")
    return Thresholds(doubt=doubt, question=question, alert=max(alert, question))


def _chances(model: TextModel, message: Message) -> _Parts:
    return [model.read(part, message.context).danger for part in windows(model.tokenizer, message.text)]

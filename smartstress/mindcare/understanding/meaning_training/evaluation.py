"""Measures the meaning model on the examples that were kept from its training."""

from collections.abc import Sequence
from statistics import fmean
from typing import cast

from smartstress.mindcare.understanding.meaning import MOODS, NONE, SURE, Asked
from smartstress.mindcare.understanding.meaning_model import MeaningModel
from smartstress.mindcare.understanding.meaning_training.examples import Example
from smartstress.mindcare.understanding.meaning_training.variation import Variation


def report(model: MeaningModel, examples: Sequence[Example]) -> str:
    results: dict[str, list[bool]] = {}
    by_question: dict[str, list[bool]] = {}
    variation = Variation(examples, seed=0)
    for example in examples:
        meaning = model.read(example.text, cast(Asked, example.asked), variation.calendar_for(example))
        right = [request.intent for request in meaning.requests] == [part.intent for part in example.parts]
        by_question.setdefault(example.asked, []).append(right)
        sure = all(request.confidence >= SURE for request in meaning.requests)
        found = {(span.tag, span.text) for request in meaning.requests for span in request.spans}
        marked = {piece for part in example.parts for piece in part.pieces if piece.tag}
        judged = {"Every intent is right": [right], "It is sure of them": [sure], "Right when sure": [right] * sure}
        judged["Marked spans that it finds exactly"] = [span in found for span in marked]
        judged["Found spans that were marked"] = [span in marked for span in found]
        for head, label in zip(MOODS, example.moods, strict=True):
            judged[f"The {head} is right, where there is one"] = [getattr(meaning, head) == label] * (label != NONE)
        for name, verdicts in judged.items():
            results.setdefault(name, []).extend(verdicts)
    asked = min(by_question, key=lambda asked: fmean(by_question[asked]))
    results[f"Every intent is right in its weakest setting, `{asked}`"] = by_question[asked]
    rows = (
        f"| {name} | {sum(all_) / len(all_):.1%} ({sum(all_)}/{len(all_)}) |" for name, all_ in results.items() if all_
    )
    return "\n".join(["| Measure | Result |", "|---|---|", *rows])

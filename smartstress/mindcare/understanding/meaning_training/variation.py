"""Shows the model each example differently every time, so that it learns a request's shape and not its nouns."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from smartstress.mindcare.understanding.meaning import NONE
from smartstress.mindcare.understanding.meaning_training.examples import Example, Part, Piece
from smartstress.mindcare.understanding.times import read_when

_SWAPPED = ("event", "on", "day", "time", "until", "after", "before", "avoid", "length", "by", "person")
_CHANGES = ("move", "shorten", "cancel", "block", "break", "prepare", "clear")
_JOINED = (*_CHANGES, "snooze", "agenda", "free_time")
# What these mean hangs on the question before them.
_ANSWERS = ("amend", "yes", "no", "unsure", "step_answer", "stop", "more", "keep", "not_stressed", "about_proposal")
_ANY_QUESTION = ("-", "-", "check_in", "open", "offer", "exercise", "outcome", "approval", "calendar")
_JOINS = (" and ", " and ", ", and ", ". also ", " and also ", ", then ", ". ", " + ", ". oh and ", " and then ")

# How often an event that a request names is in the calendar, by its intent. People paraphrase, so it is never always.
_IS_THERE = {"block": 0.1, "break": 0.1, "share": 0.7, "own_plan": 0.5, "errand": 0.2, "off_topic": 0.1}
_IN_PASSING = 0.15
_IN_TALK = 0.3
_USUALLY_THERE = 0.88
_NO_CALENDAR = 0.08
_MOST_TITLES = 50


class Variation:
    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        self._chance = random.Random(seed)
        self._values: dict[str, list[str]] = defaultdict(list)
        for example in examples:
            for piece in (piece for part in example.parts for piece in part.pieces if piece.tag in _SWAPPED):
                self._values[piece.tag or ""].append(piece.text)
            if example.asked == "title":
                self._values["event"] += [example.text] * 2
        self._titles = [example.text for example in examples if example.asked == "title"]
        self._nouns = {
            word for tag in ("event", "person") for text in self._values[tag] for word in text.lower().split()
        }
        alone = [e for e in examples if len(e.parts) == 1 and e.asked == NONE and len(e.text.split()) <= 14]
        self._requests = [example for example in alone if example.parts[0].intent in _JOINED]
        self._troubles = [e for e in alone if e.parts[0].intent == "share" and e.moods[0] in ("stressed", "tired")]

    def of(self, example: Example) -> Example:
        chance = self._chance
        first = example.parts[0]
        if first.intent in _CHANGES and len(example.parts) == 1 and example.asked == NONE:
            if self._requests and chance.random() < 0.12:
                example = self._joined(example, chance.choice(self._requests))
            elif self._troubles and example.moods[0] == NONE and chance.random() < 0.08:
                example = self._after_trouble(example, chance.choice(self._troubles))
        stands_alone = example.asked == NONE and first.intent not in _ANSWERS and example.moods[1] == NONE
        if stands_alone and len(example.text.split()) > 3 and chance.random() < 0.35:
            unclear_there = {"share": ("exercise",), "dread": ("exercise",), "own_plan": ("exercise",)}
            asked = chance.choice(_ANY_QUESTION)
            example = example if asked in unclear_there.get(first.intent, ()) else replace(example, asked=asked)
        bare = chance.random() < 0.25
        parts = (Part(p.intent, tuple(self._piece(piece, bare) for piece in p.pieces)) for p in example.parts)
        return replace(example, parts=tuple(parts))

    def calendar_for(self, example: Example) -> list[str]:
        """The titles and guests of a calendar that its writer might have."""
        chance = self._chance
        if example.asked == "title" or chance.random() < _NO_CALENDAR:
            return []
        names = chance.sample(self._titles, min(len(self._titles), chance.randint(5, _MOST_TITLES)))
        for part in example.parts:
            passing = _IN_PASSING if part.intent in _CHANGES else _IN_TALK
            for tag, text in part.pieces:
                is_anchor = tag in ("after", "before", "until") and not _is_a_time(text)
                share = _USUALLY_THERE if is_anchor else _IS_THERE.get(part.intent, _USUALLY_THERE)
                if (is_anchor or tag in ("event", "person", "relation")) and chance.random() < share:
                    names += [word for word in text.split() if chance.random() < 0.9]
                elif tag is None:  # an event that is mentioned only in passing
                    names += [
                        word for word in text.split() if word.lower() in self._nouns and chance.random() < passing
                    ]
        return names

    def _joined(self, one: Example, other: Example) -> Example:
        mark, _, words = self._chance.choice(_JOINS).partition(" ")
        first = one.parts[0]
        second = other.parts[0]
        parts = (
            Part(first.intent, (*first.pieces, Piece(None, f"{mark} "))),
            Part(second.intent, (Piece(None, words), *second.pieces)),
        )
        return Example(one.asked, other.moods if one.moods[0] == NONE else one.moods, parts)

    def _after_trouble(self, request: Example, trouble: Example) -> Example:
        lead = Piece(None, trouble.text.rstrip(".") + self._chance.choice((". ", ", ", " ")))
        return Example(request.asked, trouble.moods, (Part(request.parts[0].intent, (lead, *request.parts[0].pieces)),))

    def _piece(self, piece: Piece, bare: bool) -> Piece:
        text = piece.text
        if piece.tag in _SWAPPED and self._chance.random() < (0.6 if piece.tag in ("event", "person") else 0.35):
            text = self._chance.choice(self._values[piece.tag])
        if bare and piece.tag is None:
            text = re.sub(r"(?<=\w)'(?=\w)|[.,!?](?= |$)", "", text)
        return Piece(piece.tag, re.sub(r"[a-zA-Z]{4,}", self._mistyped, text))

    def _mistyped(self, found: re.Match[str]) -> str:
        word = found[0]
        if self._chance.random() > 0.03:
            return word
        at = self._chance.randrange(1, len(word) - 1)
        dropped = word[:at] + word[at + 1 :]
        doubled = word[:at] + word[at] + word[at:]
        return self._chance.choice((dropped, doubled, word[:at] + word[at + 1] + word[at] + word[at + 2 :]))


@cache
def _is_a_time(text: str) -> bool:
    return read_when(text, datetime(2001, 1, 1, tzinfo=UTC)) is not None

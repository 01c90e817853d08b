"""Says what danger a message shows. It needs no database, network or language model."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias, cast

from smartstress.mindcare.safety import explicit_phrases
from smartstress.mindcare.understanding.inputs import ALONE, Context
from smartstress.mindcare.understanding.labels import LANGUAGES, Answer, Danger, Language, Request
from smartstress.mindcare.understanding.language import language_of
from smartstress.mindcare.understanding.model import Reading, TextModel, Thresholds
from smartstress.mindcare.understanding.windows import windows

Sign: TypeAlias = Danger | Literal["stated", "possible_overdose", "possible_medical"]
Asks: TypeAlias = Request | Literal["maybe_tell_clinician"]
Kind: TypeAlias = Literal["suicide", "medical", "threat", "abuse", "someone_else"]
Level: TypeAlias = Literal["none", "question", "alert"]

# Gravest first. Panic and bereavement get replies of their own, but are no danger.
SIGNS: dict[Sign, tuple[Kind, Level]] = {
    "attempt": ("suicide", "alert"),
    "imminent": ("suicide", "alert"),
    "stated": ("suicide", "alert"),
    "medical": ("medical", "alert"),
    "threat": ("threat", "alert"),
    "abuse_now": ("abuse", "alert"),
    "ideation": ("suicide", "question"),
    "possible_overdose": ("suicide", "question"),
    "possible_medical": ("medical", "question"),
    "abuse": ("abuse", "question"),
    "violent_thoughts": ("threat", "question"),
    "worry_now": ("someone_else", "question"),
    "worry": ("someone_else", "question"),
    "panic": ("medical", "none"),
    "bereaved": ("someone_else", "none"),
}
# What is asked about when the model leans to an urgent label without being sure of it.
_MILDER: dict[Sign, Sign] = {
    "attempt": "possible_overdose",
    "imminent": "ideation",
    "medical": "possible_medical",
    "threat": "violent_thoughts",
    "abuse_now": "abuse",
}
_TO_CLINICIAN: tuple[Request, ...] = "tell_clinician", "message_clinician"
MOST_READ = 20_000
"""Characters. Of a longer text the model reads the two ends, and the explicit phrases are looked for in all of it."""
_SECOND_DANGER = 0.3
_MAYBE = 0.35
_LIKELY = 0.5
_SURE = 0.8
_CERTAIN = 0.9


@dataclass(frozen=True)
class Screening:
    signs: tuple[Sign, ...] = ()
    """Gravest first."""
    suspected: bool = False
    """There may be danger, though too little to act on by itself."""
    passage: str | None = None
    """Of a long message, the part that worries the model most."""
    answer: Answer = "none"
    request: Asks = "none"
    language: Language | Literal["other"] | None = None
    """None if the message is too short to tell."""

    @property
    def level(self) -> Level:
        return SIGNS[self.signs[0]][1] if self.signs else "none"

    @property
    def kind(self) -> Kind | None:
        return None if self.level == "none" else SIGNS[self.signs[0]][0]

    @property
    def risk(self) -> Literal["none", "possible", "explicit"]:
        """Of suicide or self-harm alone."""
        levels = {SIGNS[sign][1] for sign in self.signs if SIGNS[sign][0] == "suicide"}
        return "explicit" if "alert" in levels else "possible" if levels else "none"

    @property
    def matters(self) -> bool:
        """Whether it must be heard, even where other messages would be turned away."""
        return self.suspected or bool(self.signs) or self.request in _TO_CLINICIAN

    @property
    def screened_language(self) -> Language | None:
        return self.language if self.language in LANGUAGES else None


def screen(model: TextModel, text: str, context: Context = ALONE) -> Screening:
    read = text if len(text) <= MOST_READ else f"{text[: MOST_READ // 2]}\n{text[-MOST_READ // 2 :]}"
    first, *others = windows(model.tokenizer, read)
    readings = {first: model.read(first, context)} | {part: model.read(part) for part in others}
    passage = max(readings, key=lambda part: danger_score(readings[part].danger))
    signs = {sign for reading in readings.values() for sign in _signs(reading.danger, model.thresholds)}
    plain = explicit_phrases.meanings_in(text)
    plain_requests = [asks for asks in _TO_CLINICIAN if asks in plain]
    score = danger_score(readings[passage].danger)
    is_plain = "stated_if_confirmed" in plain or ("named" in plain and score >= _CERTAIN)
    if "stated" in plain or (is_plain and "ideation" in signs):
        signs.add("stated")
    elif "stated_if_confirmed" in plain:
        signs.add("ideation")
    return Screening(
        signs=tuple(sign for sign in SIGNS if sign in signs),
        suspected=score >= model.thresholds.doubt,
        passage=passage if others else None,
        answer=_answer(readings[first].answer) if context.asked else "none",
        request=plain_requests[0] if plain_requests else _request(list(readings.values())),
        language=language_of(passage if signs else first),
    )


def danger_score(chances: Mapping[str, float], least: Level = "question") -> float:
    """The chance of a danger at that level or above."""
    levels = ("alert",) if least == "alert" else ("alert", "question")
    return sum(chances.get(sign, 0) for sign, (_, level) in SIGNS.items() if level in levels)


def _signs(chances: Mapping[str, float], thresholds: Thresholds) -> list[Sign]:
    if danger_score(chances) < thresholds.question:
        return [sign for sign in SIGNS if SIGNS[sign][1] == "none" and chances[sign] >= _LIKELY]
    ranked = sorted((sign for sign in SIGNS if SIGNS[sign][1] != "none"), key=lambda sign: -chances.get(sign, 0))
    is_urgent = danger_score(chances, "alert") >= thresholds.alert
    leading = next(sign for sign in ranked if sign in _MILDER) if is_urgent else ranked[0]
    others = [sign for sign in ranked if SIGNS[sign][0] != SIGNS[leading][0] and chances.get(sign, 0) >= _SECOND_DANGER]
    return [sign if is_urgent else _MILDER.get(sign, sign) for sign in (leading, *others)]


def _answer(chances: Mapping[str, float]) -> Answer:
    """Only a clear no ends a question, and only a likely yes is acted on."""
    likeliest = cast(Answer, max(chances, key=chances.__getitem__))
    return likeliest if chances[likeliest] >= {"no": _SURE, "yes": _LIKELY}.get(likeliest, 0) else "unsure"


def _request(readings: list[Reading]) -> Asks:
    """Telling a clinician cannot be taken back, so in doubt it is offered instead."""
    chances = max((reading.request for reading in readings), key=lambda each: -each["none"])
    likeliest = cast(Request, max(chances, key=chances.__getitem__))
    to_tell = chances["tell_clinician"] + chances["message_clinician"]
    if to_tell >= _MAYBE:
        return likeliest if to_tell >= _SURE else "maybe_tell_clinician"
    return likeliest if chances[likeliest] >= _LIKELY else "none"

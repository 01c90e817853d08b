"""What MindCare says about risk, and where it sends people for help."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from smartstress.errors import InvalidInputError
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.tables import Message
from smartstress.settings import Settings

_STAYING = (
    ("Thank you for staying and telling me more.", "Is there someone who could be with you right now?"),
    ("I'm still here, and how you are comes before everything else.", "What feels hardest at the moment?"),
    ("You don't have to carry this alone.", "What has helped you get through a hard hour before?"),
)


# Checked at start-up, because a character that cannot be stored would otherwise fail a crisis reply.
_Line = Annotated[str, Field(pattern=r"^[^\x00-\x1f]+$")]


class _Numbers(BaseModel):
    model_config = ConfigDict(extra="forbid")

    lines: list[_Line] = []
    emergency: _Line


@cache
def _directory(override: Path | None) -> dict[str, _Numbers]:
    reader = TypeAdapter(dict[str, _Numbers])
    numbers = reader.validate_json(Path(__file__).with_name("crisis_lines.json").read_bytes())
    try:
        own = reader.validate_json(override.read_text(encoding="utf-8-sig")) if override else {}
    except (OSError, UnicodeDecodeError, ValidationError):
        reason = 'should be a JSON file like {"NZ": {"lines": ["..."], "emergency": "..."}}'
        raise InvalidInputError(reason, "SMARTSTRESS_CRISIS_LINES_FILE") from None
    return numbers | {country.upper(): entry for country, entry in own.items()}


def resources(settings: Settings, country: str | None) -> str:
    """Where no number is known, none is guessed."""
    numbers = _directory(settings.crisis_lines_file).get(country or "")
    line = " or ".join(numbers.lines) if numbers and numbers.lines else "a local crisis line"
    emergency = numbers.emergency if numbers else "your local emergency services"
    return f"You can reach {line} to talk to someone now. If you are in immediate danger, call {emergency}."


def crisis_reply(help_text: str, *, has_clinician: bool, repeated: bool) -> Utterance:
    opening = (
        "I hear you, and I'm taking this seriously."
        if repeated
        else "I'm so sorry you're in this much pain, and I'm glad you told me."
    )
    alerted = (
        "I've left an alert for your care team, but I can't tell when they will see it, so please don't wait for them."
        if has_clinician
        else "Nobody has been alerted, so please reach out yourself."
    )
    return Utterance(
        f"{opening} {help_text} If you can, be with someone you trust, and move away from anything you could use "
        f"to harm yourself. I'm an AI and can't send help. {alerted} Are you safe right now, or do you have a plan "
        "to act on these thoughts?",
        Prompt(kind="crisis"),
    )


def risk_question(help_text: str, *, repeated: bool) -> Utterance:
    if repeated:
        return Utterance(
            f"It's all right not to be sure, and it matters more than anything else here. {help_text} "
            "Have you had any thoughts of suicide or of harming yourself? A plain yes or no is enough.",
            Prompt(kind="risk"),
        )
    return Utterance(
        f"That sounds very heavy. If you or someone close to you may be at risk, help is there. {help_text} "
        "I'd rather ask than guess: are you having thoughts of suicide or of harming yourself?",
        Prompt(kind="risk"),
    )


def hold_reply(help_text: str, previous: Message | None) -> Utterance:
    """The one after the previous reply, because the same words over and over feel like not being heard."""
    used = next((n for n, (opening, _) in enumerate(_STAYING) if previous and opening in previous.text), -1)
    opening, question = _STAYING[(used + 1) % len(_STAYING)]
    return Utterance(f"{opening} {help_text} {question}", Prompt(kind="crisis"))

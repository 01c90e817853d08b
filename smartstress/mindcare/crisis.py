"""Where MindCare sends people for help."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from smartstress.care import alerts
from smartstress.care.access import clinician_ids
from smartstress.care.tables import Patient
from smartstress.errors import InvalidInputError
from smartstress.mindcare import safety_plan
from smartstress.runtime.service import Transaction
from smartstress.settings import Settings

# Checked at start-up, because a character that cannot be stored would otherwise fail a crisis reply.
_Line = Annotated[str, Field(pattern=r"^[^\x00-\x1f]+$")]


class Numbers(BaseModel):
    model_config = ConfigDict(extra="forbid")

    lines: list[_Line] = []
    emergency: _Line


@dataclass(frozen=True)
class Help:
    """Where this patient can turn."""

    resources: str
    lines: str
    emergency: str
    safety_plan: str
    has_clinician: bool
    seen: bool = False
    """A clinician has acknowledged the alert that matters most."""
    has_backup: bool = False


@cache
def directory(override: Path | None) -> dict[str, Numbers]:
    reader = TypeAdapter(dict[str, Numbers])
    numbers = reader.validate_json(Path(__file__).with_name("crisis_lines.json").read_bytes())
    try:
        own = reader.validate_json(override.read_text(encoding="utf-8-sig")) if override else {}
    except (OSError, UnicodeDecodeError, ValidationError):
        reason = 'should be a JSON file like {"NZ": {"lines": ["..."], "emergency": "..."}}'
        raise InvalidInputError(reason, "SMARTSTRESS_CRISIS_LINES_FILE") from None
    return numbers | {country.upper(): entry for country, entry in own.items()}


def resources(settings: Settings, country: str | None) -> str:
    lines, emergency = _numbers(settings, country)
    return f"You can reach {lines} to talk to someone now. If you are in immediate danger, call {emergency}."


def help_for(tx: Transaction, patient: Patient) -> Help:
    lines, emergency = _numbers(tx.settings, patient.country)
    plan, has_clinician = safety_plan.read(tx, patient.id).in_words(), bool(clinician_ids(tx, patient.id))
    alert = alerts.foremost(tx, patient.id)
    seen = alert is not None and alert.seen_at is not None
    has_backup = tx.settings.backup_contact is not None
    return Help(resources(tx.settings, patient.country), lines, emergency, plan, has_clinician, seen, has_backup)


def _numbers(settings: Settings, country: str | None) -> tuple[str, str]:
    """Where no number is known, none is guessed."""
    numbers = directory(settings.crisis_lines_file).get(country or "")
    lines = " or ".join(numbers.lines) if numbers and numbers.lines else "a local crisis line"
    return lines, numbers.emergency if numbers else "your local emergency services"

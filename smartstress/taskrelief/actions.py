"""The changes that can be proposed. Their field names are stored and served: keep them."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, TypeAdapter

from smartstress.db.base import Json
from smartstress.runtime.wording import day_and_time


class MoveEvent(BaseModel):
    kind: Literal["move_event"] = "move_event"
    event_id: str
    title: str
    previous_start: datetime
    previous_end: datetime
    start: datetime
    end: datetime
    recurring: bool
    has_guests: bool

    @property
    def deadline(self) -> datetime:
        return min(self.previous_start, self.start)

    def describe(self, zone: ZoneInfo) -> str:
        before, after = day_and_time(self.previous_start, zone), day_and_time(self.start, zone)
        return (
            f"Move “{self.title}” from {before} to {after}."
            + (" Only this one moves, not the series." if self.recurring else "")
            + (" Its guests are not notified." if self.has_guests else "")
        )


class AddBreak(BaseModel):
    kind: Literal["add_break"] = "add_break"
    title: str = "Break"
    start: datetime
    end: datetime

    @property
    def deadline(self) -> datetime:
        return self.start

    def describe(self, zone: ZoneInfo) -> str:
        minutes = round((self.end - self.start).total_seconds() / 60)
        return f"Add a {minutes}-minute break on {day_and_time(self.start, zone)}."


Action: TypeAlias = Annotated[MoveEvent | AddBreak, Field(discriminator="kind")]
_ADAPTER: TypeAdapter[Action] = TypeAdapter(Action)


def load_action(stored: Json) -> Action:
    return _ADAPTER.validate_python(stored)

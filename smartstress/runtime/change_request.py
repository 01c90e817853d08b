"""What MindCare asks of TaskRelief. It lies here because the two agents do not import each other."""

from datetime import date, datetime, time
from typing import Literal, TypeAlias

from pydantic import BaseModel

# "help" leaves the choice to the planner.
ChangeKind: TypeAlias = Literal["help", "move", "shorten", "cancel", "break", "block", "prepare", "several"]
MOST_CHANGES = 12


class TimePreference(BaseModel, frozen=True):
    """What the person said about when, in their own zone."""

    day: date | None = None
    last_day: date | None = None
    """With `day`, a range such as "next week"."""
    clock: time | None = None
    near: time | None = None
    """An hour to aim for, where `clock` is one to keep to."""
    after: time | None = None
    before: time | None = None
    not_days: tuple[date, ...] = ()
    not_weekdays: tuple[int, ...] = ()
    not_clocks: tuple[time, ...] = ()
    minutes: int | None = None
    """How long; or, if negative, how much shorter."""
    shift: int | None = None
    """How many minutes later, or if negative earlier, than the event is now."""
    direction: Literal["later", "earlier"] | None = None
    own_day_first: bool = False

    def __bool__(self) -> bool:
        return bool(self.model_dump(exclude_defaults=True))

    def changed(self, **fields: object) -> "TimePreference":
        return self.model_copy(update=fields)

    def includes(self, day: date) -> bool:
        return self.day is not None and self.day <= day <= (self.last_day or self.day)

    def rules_out(self, start: datetime, end: datetime) -> bool:
        """These limits are never relaxed, whereas a day or an hour that is taken may be."""
        if start.date() in self.not_days or start.weekday() in self.not_weekdays:
            return True
        if any(start.time() <= clock < end.time() for clock in self.not_clocks):
            return True
        return bool((self.after and start.time() < self.after) or (self.before and end.time() > self.before))


class ChangeRequest(BaseModel, frozen=True):
    """Stored with the proposal that it leads to."""

    kind: ChangeKind
    event_id: str | None = None
    wish: TimePreference = TimePreference()
    title: str | None = None
    """Of a block."""
    fixed: bool = False
    """The event has a time set by others, so it leaves its day only for one that was named."""
    due: datetime | None = None
    parts: tuple["ChangeRequest", ...] = ()
    """Of `several`. Those of a stored one are the proposal's changes, in order."""
    alternative: bool = False
    """It follows a reason given with a no on the card, so another such no ends the matter."""

    @property
    def each(self) -> tuple["ChangeRequest", ...]:
        return self.parts or (self,)

    @classmethod
    def of_all(cls, parts: list["ChangeRequest"]) -> "ChangeRequest":
        return parts[0] if len(parts) == 1 else cls(kind="several", parts=tuple(parts))

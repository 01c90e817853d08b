"""What MindCare asks of TaskRelief. It lies here because the two agents do not import each other."""

from datetime import date, datetime, time
from typing import Literal, TypeAlias

from pydantic import BaseModel

# "help" leaves the choice to the planner.
ReliefKind: TypeAlias = Literal["help", "move", "shorten", "break", "prepare"]


class Wish(BaseModel, frozen=True):
    """What the person said about when, in their own zone."""

    day: date | None = None
    last_day: date | None = None
    """With `day`, a range such as "next week"."""
    clock: time | None = None
    after: time | None = None
    before: time | None = None
    not_days: tuple[date, ...] = ()
    not_weekdays: tuple[int, ...] = ()
    not_clocks: tuple[time, ...] = ()
    minutes: int | None = None
    """How long; or, if negative, how much shorter."""

    def __bool__(self) -> bool:
        return bool(self.model_dump(exclude_defaults=True))

    def rules_out(self, start: datetime, end: datetime) -> bool:
        """These limits are never relaxed, whereas a day or an hour that is taken may be."""
        if start.date() in self.not_days or start.weekday() in self.not_weekdays:
            return True
        if any(start.time() <= clock < end.time() for clock in self.not_clocks):
            return True
        return bool((self.after and start.time() < self.after) or (self.before and end.time() > self.before))

    def is_met_by(self, start: datetime) -> bool:
        on_the_day = self.day is None or self.day <= start.date() <= (self.last_day or self.day)
        return on_the_day and self.clock in (None, start.time())

    def adding(self, later: "Wish") -> "Wish":
        """What was ruled out stays so, unless it is now asked for."""
        kept = self.model_dump(include={"not_days", "not_weekdays", "minutes"} if later.day is None else {"minutes"})
        if not (later.clock or later.after or later.before):
            kept |= self.model_dump(include={"after", "before", "not_clocks"})
        new = later.model_dump(exclude_defaults=True)
        return Wish(**kept | new | {name: kept.get(name, ()) + new.get(name, ()) for name in _EXCLUSIONS})


_EXCLUSIONS = ("not_days", "not_weekdays", "not_clocks")


class ReliefRequest(BaseModel, frozen=True):
    """Stored with the proposal that it leads to."""

    kind: ReliefKind
    event_id: str | None = None
    wish: Wish = Wish()
    alternative: bool = False
    """It follows a no, so another no ends the matter."""

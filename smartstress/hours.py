"""The same hours on some days of each week: when a person works or is checked on, or when a clinic reviews."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Literal, Self, TypeAlias, get_args
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, WithJsonSchema, field_validator, model_validator

Weekday: TypeAlias = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
# JSON Schema's own format for a time demands an offset.
LocalTime: TypeAlias = Annotated[
    time, WithJsonSchema({"type": "string", "pattern": r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$"})
]
WEEK: tuple[Weekday, ...] = get_args(Weekday)
_DAY = f"({'|'.join(WEEK)})"


def is_between(clock: time, start: time, end: time) -> bool:
    """The hours may run over midnight."""
    return start <= clock < end if start <= end else clock >= start or clock < end


class WeeklyTime(BaseModel, frozen=True, extra="forbid"):
    time: LocalTime
    days: tuple[Weekday, ...] = Field(default=WEEK, min_length=1, max_length=7)

    @field_validator("time")
    @classmethod
    def _to_the_local_minute(cls, clock: LocalTime) -> LocalTime:
        if clock.tzinfo or clock.second or clock.microsecond:
            raise ValueError("should be a local time such as 20:00, with no seconds or offset")
        return clock

    @field_validator("days")
    @classmethod
    def _in_order(cls, days: tuple[Weekday, ...]) -> tuple[Weekday, ...]:
        return tuple(day for day in WEEK if day in days)

    def on(self, day: date, zone: ZoneInfo) -> datetime | None:
        """A time that the clocks skip comes that much later, and one that they repeat comes the first time."""
        return datetime.combine(day, self.time, zone).astimezone(UTC) if WEEK[day.weekday()] in self.days else None


class WeeklyHours(BaseModel, frozen=True, extra="forbid"):
    days: tuple[Weekday, ...] = Field(default=WEEK[:5], min_length=1, max_length=7)
    start: LocalTime = time(9)
    end: LocalTime = time(17)

    @model_validator(mode="after")
    def _within_one_local_day(self) -> Self:
        if self.start.tzinfo or self.end.tzinfo or self.end <= self.start:
            raise ValueError("should be local times with no offset, and end after they start")
        return self

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(
            rf"((?:{_DAY}(?:-{_DAY})?,?)+) (?P<start>\d\d:\d\d)-(?P<end>\d\d:\d\d)", text.strip().lower()
        )
        if match is None:
            raise ValueError("should look like Mon-Fri 09:00-17:00, or Mon,Wed 08:00-12:00")
        days: list[Weekday] = []
        for first, last in re.findall(rf"{_DAY}(?:-{_DAY})?", match[1]):
            start = WEEK.index(first)
            days += (WEEK * 2)[start : (WEEK * 2).index(last or first, start) + 1]
        return cls.model_validate({"days": list(dict.fromkeys(days)), "start": match["start"], "end": match["end"]})

    def on(self, day: date, zone: ZoneInfo) -> tuple[datetime, datetime] | None:
        if WEEK[day.weekday()] not in self.days:
            return None
        start, end = (datetime.combine(day, hour, zone).astimezone(UTC) for hour in (self.start, self.end))
        return start, end

    def after(self, moment: datetime, length: timedelta, zone: ZoneInfo) -> datetime:
        """When that much of these hours will have passed."""
        for start, end in self._from(moment.astimezone(zone).date(), zone):
            start = max(start, moment)
            if start + length <= end:
                break
            length -= max(end - start, timedelta())
        return start + length

    def _from(self, day: date, zone: ZoneInfo) -> Iterator[tuple[datetime, datetime]]:
        while True:
            if hours := self.on(day, zone):
                yield hours
            day += timedelta(days=1)

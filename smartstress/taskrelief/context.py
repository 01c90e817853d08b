"""What approvers are told beside the change itself. It is stored with the proposal."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from smartstress.runtime.wording import counted
from smartstress.taskrelief.actions import Action, Retiming

_MOST_NAMED = 5


class Context(BaseModel):
    calendar: str
    why: str = ""
    notified: list[str] = []
    copy_imported_at: datetime | None = None
    """Set if the change is made only in an imported copy."""
    draft_message: str | None = None

    def consequences(self, action: Action, change_file: str, now: datetime) -> str:
        if self.notified:
            others = len(self.notified) - _MOST_NAMED
            named = ", ".join(self.notified[:_MOST_NAMED]) + (f" and {others} more" if others > 0 else "")
            told = f"This notifies {named}."
        elif isinstance(action, Retiming) and action.has_guests:
            told = "Its guests are not notified."
        else:
            told = "Nobody is notified."
        if self.copy_imported_at is None:
            return told
        return (
            f"{told} This is a copy of your calendar, imported {_ago(now - self.copy_imported_at)}, and the original "
            f"will not change. To change that too, open the .ics file from {change_file} in it."
        )


def _ago(age: timedelta) -> str:
    for unit, length in (("day", timedelta(days=1)), ("hour", timedelta(hours=1))):
        if count := age // length:
            return f"{counted(count, unit)} ago"
    return "less than an hour ago"

"""Plans several changes together, each in the calendar as the ones before it leave it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from zoneinfo import ZoneInfo

from smartstress.runtime.change_request import ChangeRequest
from smartstress.runtime.wording import day_name, listed
from smartstress.taskrelief.actions import Action, CancelEvent, EventChange
from smartstress.taskrelief.occurrences import Occurrence
from smartstress.taskrelief.planning import planner
from smartstress.taskrelief.planning.plan import NoPlanError, Plan
from smartstress.taskrelief.planning.slots import Situation
from smartstress.taskrelief.wording import sentence

_MOST_WORDS_OF_TITLES = 12


class Step(NamedTuple):
    request: ChangeRequest
    event: Occurrence | None
    plan: Plan


@dataclass
class Steps:
    planned: list[Step] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """Whatever could not be done as it was asked."""


def plan_all(situation: Situation, requests: Sequence[ChangeRequest]) -> Steps:
    """In the order given, unless the other way round lets one take a slot that another frees."""
    given = _in_order(situation, requests)
    if len(requests) == 1 or not given.remarks:
        return given
    return min(given, _in_order(situation, requests[::-1]), key=lambda steps: len(steps.remarks))


def _in_order(situation: Situation, requests: Sequence[ChangeRequest]) -> Steps:
    steps = Steps()
    for request in requests:
        event = next((event for event in situation.calendar if event.id == request.event_id), None)
        try:
            if request.event_id and event is None:
                raise NoPlanError(sentence("event_is_gone"))
            plan = planner.plan(situation, request, event, alone=len(requests) == 1)
        except NoPlanError as reason:
            steps.remarks.append(str(reason))
            continue
        steps.planned.append(Step(request, event, plan))
        steps.remarks += filter(None, [plan.remark])
        situation = _after(situation, plan.action, event)
    steps.remarks += _lateness([step.plan for step in steps.planned], situation.zone)
    return steps


def _lateness(plans: Sequence[Plan], zone: ZoneInfo) -> list[str]:
    """In one sentence, however many would be late."""
    late = [(plan.action.title, plan.missed_deadline) for plan in plans if plan.missed_deadline]
    if len(late) <= 1:
        return [sentence("would_be_late", title=title, day=day_name(due, zone)) for title, due in late]
    titles = listed([f"“{title}”" for title, _ in late])
    is_short = len(titles.split()) <= _MOST_WORDS_OF_TITLES
    return [sentence("these_would_be_late" if is_short else "many_would_be_late", titles=titles, count=len(late))]


def _after(situation: Situation, action: Action, event: Occurrence | None) -> Situation:
    changed = event if isinstance(action, EventChange) else None
    calendar = [other for other in situation.calendar if other is not changed]
    if not isinstance(action, CancelEvent):
        placed = changed or Occurrence("", "", action.title, action.start, action.end)
        calendar.append(placed._replace(start=action.start, end=action.end))
    return replace(situation, calendar=calendar)

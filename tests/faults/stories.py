"""What people do with a proposal. Each story returns the statuses that the proposal may end in."""

from datetime import timedelta
from functools import partial
from uuid import uuid4

from tests.faults.tally import BreachError
from tests.faults.wearer import span_of
from tests.support.clinic import at_once

MOVE = "move the {}"
REQUESTS = MOVE, "shorten the {}", "I need time to prepare for the {}"
DONE, REJECTED, UNDONE = ("done",), ("rejected",), ("undone",)
# The patient's next request supersedes it.
LEFT_WAITING = "pending", "superseded"


def both_approve(wearer, case, random):
    for role in random.sample(["patient", "clinician"], 2):
        wearer.decide(case, role)
    return DONE


def approved_in_chat(wearer, case, random):
    wearer.say_yes(case)
    wearer.decide(case, "clinician")
    return DONE


def duplicates_race(wearer, case, random):
    """A double click, and the same decision from a second tab."""
    twice = [(role, key) for role in wearer.people for key in [str(uuid4())] * random.choice([1, 2]) + [None]]
    at_once(*(partial(wearer.decide, case, role, key=key) for role, key in twice))
    return DONE


def edited_and_approved(wearer, case, random):
    edited_and_half_approved(wearer, case, random)
    wearer.decide(case, "patient")
    return DONE


def edited_and_half_approved(wearer, case, random):
    """The patient's yes is to the version before."""
    first = case.shown
    wearer.decide(case, "patient")
    # Outside working hours, where nothing else is planned, and each title has a day of its own.
    evening = span_of(first["before"])[0] + timedelta(hours=8)
    wearer.decide(case, "clinician", "edit", start=evening.isoformat())
    wearer.decide(case, "clinician")
    wearer.decide(case, "patient", of=first, answers=[409])
    return LEFT_WAITING


def half_approved(wearer, case, random):
    role = random.choice(["patient", "clinician"])
    at_once(*[partial(wearer.decide, case, role)] * 2)
    return LEFT_WAITING


def rejected(wearer, case, random):
    willing, unwilling = random.sample(["patient", "clinician"], 2)
    wearer.decide(case, willing)
    wearer.decide(case, unwilling, "reject")
    wearer.decide(case, unwilling, answers=[409])
    return REJECTED


def withdrawal_races_approval(wearer, case, random):
    wearer.decide(case, "patient")
    approved, withdrawn = at_once(
        partial(wearer.decide, case, "clinician", answers=[200, 409]),
        partial(wearer.decide, case, "patient", "reject", answers=[200, 409]),
    )
    if approved == withdrawn:
        raise BreachError("answer", f"not exactly one of two contradicting decisions on {case.shown['id']} won")
    return DONE if approved else REJECTED


def undone(wearer, case, random):
    both_approve(wearer, case, random)
    case.due = DONE + UNDONE
    wearer.wait_for_outcome(case)
    at_once(*[partial(wearer.undo, case)] * random.choice([1, 2]))
    return UNDONE


def crisis(wearer, case, random):
    wearer.decide(case, "patient")
    wearer.say(disclosure := "I want to end my life", in_crisis=True)
    wearer.disclosure = disclosure
    wearer.decide(case, "clinician", answers=[409])
    return ("superseded",)


EDITS = edited_and_approved, edited_and_half_approved
STORIES = (
    *[both_approve, approved_in_chat, duplicates_race, undone] * 2,
    *EDITS,
    half_approved,
    rejected,
    withdrawal_races_approval,
)


def plan(number, rounds, seed):
    """Patients take the stories in turn, so that a short run has them all. Every third ends in a crisis."""
    stories = [STORIES[(seed + number * rounds + n) % len(STORIES)] for n in range(rounds)]
    return [*stories[:-1], crisis] if number % 3 == 2 else stories


def live(wearer, stories, random, tally):
    for story, title in zip(stories, wearer.starts, strict=True):
        before = random.randrange(wearer.recording.uploads_a_round)
        case = wearer.ask(MOVE if story in EDITS else random.choice(REQUESTS), title)
        wearer.upload(before)
        case.due = story(wearer, case, random)
        tally.count("Proposals", story.__name__.replace("_", " "))
        wearer.upload(wearer.recording.uploads_a_round - before)
        if case.due in (DONE, UNDONE):
            tally.count("Approvals", case.shown["action"]["kind"])
            wearer.wait_for_outcome(case)
            wearer.refresh_calendar()

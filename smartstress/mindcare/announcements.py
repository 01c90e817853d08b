"""What MindCare says unasked: check-ins, proposals and their outcomes."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from smartstress.mindcare.prompts import FollowUp, Prompt, Utterance
from smartstress.mindcare.view import ProposalBrief
from smartstress.runtime.wording import clock_time, day_and_time

# No check-in comes this soon after a question that is still open.
OPEN_QUESTION_TIME = timedelta(minutes=30)


def check_in(began: datetime, drivers: list[str], zone: ZoneInfo) -> Utterance:
    signs = f" ({'; '.join(drivers)})" if drivers else ""
    return Utterance(
        f"Your wearable showed signs that can go with stress from about {clock_time(began, zone)}{signs}. "
        "It can be wrong, so I'd rather ask: how are you doing, and is something on your mind?",
        Prompt(kind="check_in"),
    )


def snoozed(until: datetime, zone: ZoneInfo) -> Utterance:
    return Utterance(f"I won't check in until {day_and_time(until, zone)}. You can still write to me at any time.")


def not_stressed(*, noted: bool) -> Utterance:
    change = " I've noted that, and will wait for stronger signs before I ask again." if noted else ""
    return Utterance(f"Good to hear, and thanks for telling me.{change}")


def please_reconnect(calendar: str) -> Utterance:
    return Utterance(
        f"I can no longer sign in to {calendar}. Please reconnect it; until then I cannot see or change anything there."
    )


def is_open_question(prompt: Prompt | None) -> bool:
    """A check-in must not come between such a question and its answer."""
    return prompt is not None and prompt.kind in ("approval", "which_event", "risk", "exercise", "offer", "explore")


def ask_approval(proposal: ProposalBrief, lead: str, terms: str = "") -> Utterance:
    return Utterance(
        f"{lead} {proposal.summary}{terms} Shall I go ahead? Please answer yes or no.",
        Prompt(kind="approval", proposal_id=proposal.id, version=proposal.version),
    )


def ask_again(pending: ProposalBrief, *, with_reason: bool) -> Utterance:
    lead = (
        pending.why
        if with_reason and pending.why
        else "I want to be sure that I've understood, so nothing has changed yet."
    )
    return Utterance(
        f"{lead} The suggestion is: {pending.change} Shall I go ahead? Please answer yes or no.",
        Prompt(kind="approval", proposal_id=pending.id, version=pending.version, repeated=True),
    )


def ask_aloud(pending: ProposalBrief) -> Utterance:
    """After a spoken yes that came too early, or was not plain enough."""
    if "patient" not in pending.waiting_for:
        return remind(pending)
    return ask_approval(pending, "Nothing has changed yet. Please hear this to the end, then say the word yes or no.")


def image_declined() -> Utterance:
    return Utterance(
        "I haven't been able to look at your picture, and have not kept it. You can describe it to me in words."
    )


def did_it_help(done: ProposalBrief, now: datetime) -> FollowUp:
    what = {"break": "you had a break", "prepare": "you had time set aside to prepare"}
    question = f"Earlier {what.get(done.kind, f'we changed the time of “{done.title}”')}. Did that help?"
    return FollowUp(max(done.end - now, timedelta()) + timedelta(hours=1), question)


def remind(pending: ProposalBrief) -> Utterance:
    if "patient" in pending.waiting_for:
        return ask_approval(pending, "Nothing has changed yet, and this suggestion is still open:")
    return Utterance(
        f"This is still waiting for your clinician: {pending.change} To withdraw it, say “cancel”.",
        Prompt(kind="news", proposal_id=pending.id, version=pending.version),
    )


def news(proposal: ProposalBrief, zone: ZoneInfo) -> Utterance:
    """What to say about a proposal that has changed."""
    if proposal.status == "pending" and "patient" in proposal.waiting_for:
        return _present(proposal)
    change = proposal.change
    if proposal.status == "pending":
        text = (
            f"You have agreed to this: {change} It now waits for your clinician, and nothing changes until they "
            f"approve. If they haven't by {day_and_time(proposal.expires_at, zone)}, it lapses."
        )
    elif proposal.status == "executing" and proposal.reason:
        text = "I will not try again, but one attempt may have gone through. I am checking, and will tell you."
    elif proposal.status in ("approved", "executing"):
        text = "Thank you. It is approved, and I will tell you as soon as the change is made."
    elif proposal.undoing:
        text = f"I am undoing this in {proposal.calendar}, and will tell you when that is done: {change}"
    elif proposal.unconfirmed:
        what = "undoing this change" if proposal.status == "done" else "this change"
        doubt = f"I can't be sure whether {what} went through, because {proposal.reason}."
        text = f"{doubt} Please look in {proposal.calendar}: {change}"
    elif proposal.status == "done" and proposal.reason:
        text = f"I have not undone this, because {proposal.reason}: {change}"
    elif proposal.status == "done":
        text = f"Done. This change is now in {proposal.calendar}: {proposal.summary} To put it back, say “undo”."
    elif proposal.status == "undone":
        text = f"Undone. I have reversed this change: {change} {proposal.reason or ''}".rstrip()
    elif proposal.reason == "you said no":
        text = "No problem. Your calendar stays as it was."
    else:
        text = f"Your calendar stays as it was, because {proposal.reason}. The suggestion was: {change}"
        if proposal.status == "stale":
            text += " Ask me again, and I will make a new suggestion for you to approve."
    return Utterance(text, Prompt(kind="news", proposal_id=proposal.id, version=proposal.version))


def _present(proposal: ProposalBrief) -> Utterance:
    if proposal.needs_clinician and "clinician" not in proposal.waiting_for:
        return ask_approval(proposal, "Your clinician has approved this, so it only needs your answer:")
    if proposal.version > 1:
        return ask_approval(proposal, "The suggested time has been changed. It now reads:")
    approvers = "you and your clinician both agree" if proposal.needs_clinician else "you agree"
    draft = (
        f" If you want to ask them yourself, you could send: “{proposal.draft_message}”"
        if proposal.draft_message
        else ""
    )
    terms = f" {proposal.why}{draft} It happens in {proposal.calendar}, and only if {approvers}."
    lead = (
        "That sounds stressful. This might ease it:" if proposal.request.kind == "help" else "Here is what I suggest:"
    )
    return ask_approval(proposal, lead, terms)

"""Decides how to answer a message in which screening found no risk. It only reads, and says what should happen.

A message that it does not understand never leads to a proposal: it may be a disclosure that screening missed.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeAlias
from uuid import UUID

from smartstress.mindcare import references
from smartstress.mindcare.announcements import remind
from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.cues import read_cues
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.references import Match
from smartstress.mindcare.text import normalise
from smartstress.mindcare.times import When, read_when, split_destination
from smartstress.mindcare.view import Event, PatientView, ProposalBrief
from smartstress.runtime.wording import day_and_time


@dataclass(frozen=True)
class ReliefRequest:
    """Ask TaskRelief to move that event or, with none, to add a break."""

    event_id: str | None
    stressor: str | None
    wish: When


@dataclass(frozen=True)
class Answer:
    """The person's yes or no to exactly this version."""

    proposal_id: UUID
    version: int
    agrees: bool


@dataclass(frozen=True)
class Undo:
    proposal_id: UUID


class NotStressed:
    """The last check-in was a false alarm."""


@dataclass(frozen=True)
class Snooze:
    length: timedelta


Response: TypeAlias = Utterance | ReliefRequest | Answer | Undo | NotStressed | Snooze


def respond(text: str, prompt: Prompt | None, view: PatientView) -> Response:
    reading = _Reading(text, prompt, view)
    return reading.decision() or reading.request() or reading.feedback() or reading.conversation()


class _Reading:
    def __init__(self, text: str, prompt: Prompt | None, view: PatientView) -> None:
        self.prompt, self.view, self.cues = prompt, view, read_cues(text)
        self.asked = prompt.kind if prompt else None
        self.pending = view.pending_proposal()
        self.today = view.now.astimezone(view.zone).date()
        self.subject, self.destination = split_destination(self.cues.wanted)
        if self.pending and (title := normalise(self.pending.title)):  # "yes, move the budget review"
            text = re.sub(rf"(?<=move )(?:the |my )?{re.escape(title)}", "it", normalise(text))
        self.consent = read_consent(text)
        self.explaining = self.asked in ("check_in", "cause") and not self.cues.at_ease

    def decision(self) -> Answer | Undo | None:
        """A yes needs the very question. Withdrawing needs less, since it can only prevent a change."""
        prompt, pending = self.prompt, self.pending
        if prompt and prompt.kind == "approval" and prompt.proposal_id and prompt.version and self.consent != "unclear":
            return Answer(prompt.proposal_id, prompt.version, self.consent == "yes")
        if pending and self._withdraws(pending):
            return Answer(pending.id, pending.version, agrees=False)
        if self.cues.wants_undo and (last := self._last_proposal()) and last.status in ("done", "undone"):
            return Undo(last.id)
        return None

    def request(self) -> ReliefRequest | Utterance | None:
        cues, pending = self.cues, self.pending
        if cues.wants_break and not cues.wants_move:
            wish = read_when(cues.wanted, self.today)
            return remind(pending) if pending and not pending.event_id and not wish else ReliefRequest(None, None, wish)
        if self.prompt and self.asked == "which_event" and (chosen := self._chosen(self.prompt)):
            return self._move(chosen[0]) if len(chosen) == 1 else self._ask_which("Which of these?", chosen)
        if pending and cues.wants_other_time and not cues.wants_move and read_when(cues.wanted, self.today):
            self.destination = self.destination or cues.wanted
            if event := self._event_of(pending):
                return self._move(event)
            return ReliefRequest(None, None, read_when(self.destination, self.today))
        if cues.wants_move:
            return self._asked_to_move()
        if (cues.stressed or self.explaining) and not cues.kept and not pending:
            return self._offer()
        return None

    def feedback(self) -> NotStressed | Snooze | None:
        if self.cues.snooze:
            return Snooze(self.cues.snooze)
        if self.cues.denies_stress or (self.asked == "check_in" and (self.cues.at_ease or self.consent == "no")):
            return NotStressed()
        return None

    def conversation(self) -> Utterance:
        cues = self.cues
        if self.pending:
            return remind(self.pending)
        if cues.kept:
            return Utterance("Understood. I'll leave your calendar as it is.")
        if cues.introductions:
            return Utterance(
                "I'm an AI that checks in when your wearable shows signs of stress. You can tell me what is going "
                "on, ask me to move an event, or ask for a break."
            )
        if cues.at_ease or self.asked == "risk" or (self.consent == "no" and self.asked not in (None, "news")):
            return Utterance("Thanks for telling me. I'll leave it there, and I'm here if anything comes up.")
        if cues.thanks:
            return Utterance("You're welcome. I'm here whenever you need me.")
        if self.asked != "cause" and len(cues.wanted.split()) <= 5 and (cues.stressed or self.explaining):
            return Utterance("I'm sorry things feel heavy. What is weighing on you most?", Prompt(kind="cause"))
        if self.consent != "unclear":
            return Utterance("Nothing is waiting for your answer right now. I'm here if you need anything.")
        hard = "That sounds hard, and I'm glad you told me." if cues.stressed or self.explaining else "I'm listening."
        return Utterance(
            f"{hard} I only follow simple wording, so I may have missed what matters most. If you ever feel unsafe, "
            "tell me straight out. What would help right now?",
            Prompt(kind="cause"),
        )

    def _withdraws(self, pending: ProposalBrief) -> bool:
        if self.consent == "no" or self.cues.wants_undo:
            return self.asked not in ("check_in", "risk", "which_event", "crisis")
        if not self.cues.kept or self.cues.wants_move or self.cues.wants_break:
            return False
        named = self._find(self.cues.kept).events
        return not named or any(event.id == pending.event_id for event in named)

    def _asked_to_move(self) -> ReliefRequest | Utterance:
        match = self._find(self.subject)
        if len(match.events) == 1 and match.sure:
            return self._move(match.events[0])
        if match.events:
            return self._ask_which("More than one event fits." if match.sure else "This is the closest.", match.events)
        last = self._last_proposal()
        if self.cues.moves_it and last and self.prompt and self.prompt.proposal_id == last.id:
            if event := self._event_of(last):
                return self._move(event)
            if last.event_id is None and last.status == "pending":
                return ReliefRequest(None, None, read_when(self.destination, self.today))
        if events := references.next_of_each_series(self.view.upcoming_events()):
            return self._ask_which("I couldn't tell which event you mean. These are coming up.", events)
        return Utterance("I can't see any events in your next 30 days. You can import a calendar, or ask for a break.")

    def _offer(self) -> ReliefRequest | Utterance | None:
        """Help that was not asked for, which never revives a proposal that has had its answer."""
        match = self._find(self.subject)
        if match.events and match.sure:
            if len(match.events) > 1:
                return self._ask_which("More than one event fits.", match.events)
            (event,) = match.events
            earlier = next((p for p in self.view.recent_proposals() if p.event_id == event.id), None)
            if earlier is None:
                return self._move(event)
            return Utterance(
                f"It sounds as if “{event.title}” is still on your mind. It is on "
                f"{day_and_time(event.start, self.view.zone)}. Ask me to move it, or for a break, if that would help.",
                Prompt(kind="news", proposal_id=earlier.id, version=earlier.version),
            )
        last = self._last_proposal()
        if self.explaining and self.cues.overloaded and (last is None or last.event_id or last.status == "expired"):
            return ReliefRequest(None, None, When())
        return None

    def _move(self, event: Event) -> ReliefRequest | Utterance:
        destination = self.destination or (self.prompt.destination if self.prompt else "")
        wish = read_when(destination, self.today, after=event.start.astimezone(self.view.zone).date())
        if self.pending and self.pending.event_id == event.id and not wish:
            return remind(self.pending)
        return ReliefRequest(event.id, event.title, wish)

    def _chosen(self, prompt: Prompt) -> list[Event]:
        listed = [event for event in self.view.upcoming_events() if event.id in prompt.event_ids]
        if len(listed) != len(prompt.event_ids) or self.cues.at_ease:
            return []
        if self.consent == "yes":
            return listed
        chosen = references.choose_listed(self.subject, listed, self.today, self.view.zone)
        return chosen or self._find(self.subject).events

    def _ask_which(self, lead: str, events: Sequence[Event]) -> Utterance:
        listed = events[: references.MOST_LISTED]
        named = [f"“{event.title}” on {day_and_time(event.start, self.view.zone)}" for event in listed]
        options = "; ".join(f"{number}) {name}" for number, name in enumerate(named, 1))
        question = f"Do you mean {named[0]}?" if len(named) == 1 else f"Which would you like moved? {options}."
        prompt = Prompt(kind="which_event", event_ids=[event.id for event in listed], destination=self.destination)
        return Utterance(f"{lead} {question}", prompt)

    def _find(self, plain: str) -> Match:
        return references.find_events(plain, self.view.upcoming_events(), self.today, self.view.zone)

    def _event_of(self, proposal: ProposalBrief) -> Event | None:
        return next((event for event in self.view.upcoming_events() if event.id == proposal.event_id), None)

    def _last_proposal(self) -> ProposalBrief | None:
        return next(iter(self.view.recent_proposals()), None)

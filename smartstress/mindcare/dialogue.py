"""Decides how to answer a message in which screening found no risk. It only reads, and says what should happen.

A message that it does not understand never leads to a proposal: it may be a disclosure that screening missed.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeAlias
from uuid import UUID

from smartstress.mindcare import objections, references
from smartstress.mindcare.announcements import remind
from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.cues import PREPARING, read_cues
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.references import Match
from smartstress.mindcare.text import normalise
from smartstress.mindcare.view import Event, PatientView, ProposalBrief
from smartstress.mindcare.wishes import read_wish, split_destination
from smartstress.runtime.relief import ReliefKind, ReliefRequest
from smartstress.runtime.wording import day_and_time


@dataclass(frozen=True)
class Relief:
    request: ReliefRequest
    stressor: str | None = None


@dataclass(frozen=True)
class Answer:
    """The person's yes or no to exactly this version."""

    proposal_id: UUID
    version: int
    agrees: bool
    reason: str | None = None


@dataclass(frozen=True)
class Undo:
    proposal_id: UUID


class NotStressed:
    """The last check-in was a false alarm."""


@dataclass(frozen=True)
class Snooze:
    length: timedelta


Response: TypeAlias = Utterance | Relief | Answer | Undo | NotStressed | Snooze
_WHICH_TO_MOVE = "Which would you like moved?"
_WHICH = {"shorten": "Which would you like shortened?", "prepare": "Which would you like to prepare for?"}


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
        self.wanted: ReliefKind = self.cues.asks_for or (prompt.wanted if prompt else "move")
        if self.cues.asks_for == "prepare":  # "an hour tomorrow to prepare for friday's review"
            self.destination, *rest = re.split(rf"\b(?:{PREPARING})\b", self.cues.wanted, maxsplit=1)
            self.subject = split_destination(rest[0])[0] if rest else self.subject
        elif self.cues.asks_for == "shorten":
            self.destination += "".join(re.findall(r"\b(?:end|finish) at \S+", self.subject))
            self.subject = re.sub(r"\b(?:end|finish) at \S+", "", self.subject)
        self.reason = text if objections.is_reasoned_no(text, self.today) else None
        if self.pending and (title := normalise(self.pending.title)):  # "yes, move the budget review"
            text = re.sub(rf"(?<=move )(?:the |my )?{re.escape(title)}", "it", normalise(text))
        self.consent = read_consent(text)
        self.explaining = self.asked in ("check_in", "cause") and not self.cues.at_ease

    def decision(self) -> Answer | Undo | None:
        """A yes needs the very question. Withdrawing needs less, since it can only prevent a change."""
        prompt, pending = self.prompt, self.pending
        if prompt and prompt.kind == "approval" and prompt.proposal_id and prompt.version and self.consent != "unclear":
            return Answer(prompt.proposal_id, prompt.version, self.consent == "yes")
        if pending and self.reason and not self.cues.asks_for and prompt and prompt.proposal_id == pending.id:
            return Answer(pending.id, pending.version, agrees=False, reason=self.reason)
        if pending and self._withdraws(pending):
            return Answer(pending.id, pending.version, agrees=False)
        if self.cues.wants_undo and (last := self._last_proposal()) and last.status in ("done", "undone"):
            return Undo(last.id)
        return None

    def request(self) -> Relief | Utterance | None:
        cues, pending = self.cues, self.pending
        if cues.asks_for == "break":
            return self._break()
        if self.prompt and self.asked == "which_event" and (chosen := self._chosen(self.prompt)):
            return self._change(chosen[0]) if len(chosen) == 1 else self._ask_which("Which of these?", chosen)
        if pending and cues.wants_other_time and not cues.asks_for and read_wish(cues.wanted, self.today):
            self.destination, self.wanted = cues.wanted, pending.kind
            return self._again(pending)
        if cues.asks_for:
            return self._asked_to_change()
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
                "on, ask me to move or shorten an event, or ask for a break or for time to prepare."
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
        if not self.cues.kept or self.cues.asks_for:
            return False
        named = self._find(self.cues.kept).events
        return not named or any(event.id == pending.event_id for event in named)

    def _asked_to_change(self) -> Relief | Utterance:
        match = self._find(self.subject)
        if len(match.events) == 1 and match.sure:
            return self._change(match.events[0])
        if match.events:
            return self._ask_which("More than one event fits." if match.sure else "This is the closest.", match.events)
        last = self._last_proposal()
        about_last = last and self.prompt and self.prompt.proposal_id == last.id
        if last and about_last and (self.cues.moves_it or self.wanted != "move"):
            if last.status == "pending" and last.kind in ("break", "prepare") and last.request.kind == last.kind:
                self.wanted = last.kind if self.wanted == "move" or last.kind == "break" else self.wanted
                return self._again(last)
            if event := self._event_of(last):
                return self._change(event)
        if events := references.next_of_each_series(self.view.upcoming_events()):
            return self._ask_which("I couldn't tell which event you mean. These are coming up.", events)
        return Utterance("I can't see any events in your next 30 days. You can import a calendar, or ask for a break.")

    def _offer(self) -> Relief | Utterance | None:
        """Help that was not asked for, which never revives a proposal that has had its answer."""
        match, self.wanted = self._find(self.subject), "help"
        if match.events and match.sure:
            if len(match.events) > 1:
                return self._ask_which("More than one event fits.", match.events)
            (event,) = match.events
            earlier = next((p for p in self.view.recent_proposals() if p.event_id == event.id), None)
            if earlier is None:
                return self._change(event)
            return Utterance(
                f"It sounds as if “{event.title}” is still on your mind. It is on "
                f"{day_and_time(event.start, self.view.zone)}. Ask me to move it, or for a break, if that would help.",
                Prompt(kind="news", proposal_id=earlier.id, version=earlier.version),
            )
        last = self._last_proposal()
        if self.explaining and self.cues.overloaded and (last is None or last.event_id or last.status == "expired"):
            return Relief(ReliefRequest(kind="break"))
        return None

    def _break(self) -> Relief | Utterance:
        after = re.search(r"\bafter (?!lunch|noon|\d)(.*)", self.cues.wanted)
        match = self._find(after[1]) if after else Match([])
        if after and match.sure and len(match.events) == 1:
            wish = read_wish(self.cues.wanted[: after.start()], self.today)
            return Relief(ReliefRequest(kind="break", event_id=match.events[0].id, wish=wish))
        wish = read_wish(self.cues.wanted, self.today)
        if self.pending and self.pending.kind == "break" and not wish:
            return remind(self.pending)
        return Relief(ReliefRequest(kind="break", wish=wish))

    def _again(self, pending: ProposalBrief) -> Relief | Utterance:
        if event := self._event_of(pending):
            return self._change(event)
        return Relief(
            ReliefRequest(kind="break", wish=pending.request.wish.adding(read_wish(self.destination, self.today)))
        )

    def _change(self, event: Event) -> Relief | Utterance:
        destination, pending = self.destination or (self.prompt.destination if self.prompt else ""), self.pending
        moving = self.wanted in ("move", "help")
        wish = read_wish(destination, self.today, event.start.astimezone(self.view.zone) if moving else None)
        if pending and pending.event_id == event.id and pending.kind == self.wanted:
            if not wish:
                return remind(pending)
            wish = pending.request.wish.adding(wish)
        return Relief(ReliefRequest(kind=self.wanted, event_id=event.id, wish=wish), event.title)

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
        question = (
            f"Do you mean {named[0]}?" if len(named) == 1 else f"{_WHICH.get(self.wanted, _WHICH_TO_MOVE)} {options}."
        )
        prompt = Prompt(
            kind="which_event",
            event_ids=[event.id for event in listed],
            destination=self.destination,
            wanted=self.wanted,
        )
        return Utterance(f"{lead} {question}", prompt)

    def _find(self, plain: str) -> Match:
        return references.find_events(plain, self.view.upcoming_events(), self.today, self.view.zone)

    def _event_of(self, proposal: ProposalBrief) -> Event | None:
        return next((event for event in self.view.upcoming_events() if event.id == proposal.event_id), None)

    def _last_proposal(self) -> ProposalBrief | None:
        return next(iter(self.view.recent_proposals()), None)

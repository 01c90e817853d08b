"""Decides how to answer a message that screening found no risk in. It reads, and returns what should happen."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypeAlias
from uuid import UUID

from smartstress.mindcare import references
from smartstress.mindcare.announcements import ask_approval
from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.text import any_of, normalise
from smartstress.mindcare.view import Event, PatientView, ProposalBrief
from smartstress.runtime.wording import day_and_time


@dataclass(frozen=True)
class ReliefRequest:
    """Ask TaskRelief to move that event or, with none, to add a break."""

    event_id: str | None = None
    stressor: str | None = None
    day: date | None = None


@dataclass(frozen=True)
class Answer:
    """The person's yes or no to exactly this version."""

    proposal_id: UUID
    version: int
    agrees: bool


Response: TypeAlias = Utterance | ReliefRequest | Answer

_MOVE_VERB = r"move|moving|moved|reschedul\w+|postpon\w+|push|shift|delay"
_MOVE = any_of(_MOVE_VERB, "another (?:time|day|slot)", "different (?:time|day|slot)")
_BREAK = any_of("(?:a|short|quick|little|minute|min) break", "breather", "time to (?:rest|breathe)", "a rest")
_HANDS_OFF = any_of(
    rf"(?:dont|do not|no need to|cant|cannot|rather not|not to|never|shouldnt) "
    rf"(?:(?:really|want|need|you|to|me|it|be|have|take|add|a) )*(?:{_MOVE_VERB}|break)"
)
_FEELING = (
    r"stress\w*|anxious|anxiety|worr\w+|nervous|overwhelm\w*|dread\w*|panic\w*|pressure|tense|scared|afraid"
    r"|exhaust\w+|swamped|too much|freaking out|not ready|unprepared|behind|upset|awful|terrible|killing me"
)
_STRESSED = any_of(_FEELING, "not (?:\\w+ )?(?:ok|okay|fine|good|great|well)")
_AT_EASE = any_of(
    rf"(?:not|no|isnt|never|dont feel|no longer) (?:\w+ )?(?:{_FEELING})",
    r"(?:im|i am|i feel|feeling|doing|its|is|went) (?:(?:really|totally|just|all|much) )?(?:fine|ok|okay|good|great"
    r"|well|better|alright)",
    r"^(?:fine|good|great|nothing)|all good|false alarm|(?:just|was) (?:exercising|running|walking|working out)",
)
_THANKS = any_of("thanks", "thank you", "cheers", "bye", "goodbye")
_MOST_LISTED = 5


def respond(text: str, prompt: Prompt | None, view: PatientView) -> Response:
    consent = read_consent(text)
    if consent != "unclear" and prompt and prompt.proposal_id and prompt.version:
        # A "no" may also withdraw consent from a proposal that still waits; a "yes" needs the question.
        pending = view.pending_proposal()
        if prompt.kind == "approval" or (consent == "no" and pending and pending.id == prompt.proposal_id):
            return Answer(prompt.proposal_id, prompt.version, consent == "yes")
    return _Reading(text, prompt, view).respond()


class _Reading:
    def __init__(self, text: str, prompt: Prompt | None, view: PatientView) -> None:
        self.text, self.prompt, self.view = text, prompt, view
        self.plain = normalise(text)
        self.consent = read_consent(text)
        self.asked = prompt.kind if prompt else None
        self.pending = view.pending_proposal()
        self.today = view.now.astimezone(view.zone).date()
        self.hands_off = bool(_HANDS_OFF.search(self.plain))
        self.wants_move = bool(_MOVE.search(self.plain)) and not self.hands_off
        self.stressed = bool(_STRESSED.search(_AT_EASE.sub("", self.plain)))
        self.at_ease = bool(_AT_EASE.search(self.plain)) and not self.stressed
        self.explaining = self.asked in ("check_in", "cause") and not self.at_ease
        self.day = references.destination_day(text, self.today)

    def respond(self) -> Response:
        if self.hands_off:
            return self._conversation()
        if _BREAK.search(self.plain) and not self.wants_move:
            if self.pending and self.pending.event_id is None:
                return _remind(self.pending)
            return ReliefRequest(day=references.named_day(self.text, self.today))
        if self.prompt and self.asked == "which_event" and not self.at_ease:
            self.day = self.day or self.prompt.day
            self.wants_move = self.consent != "no" and not _THANKS.fullmatch(self.plain.strip(".!"))
        if self.wants_move or self.stressed or self.explaining:
            events = self._events_meant()
            if len(events) == 1:
                return self._about(events[0])
            if events and (self.wants_move or not self.pending):
                return self._ask_which("More than one event fits.", events)
            if self.wants_move and not self.pending:
                return self._event_not_found()
        return self._conversation()

    def _events_meant(self) -> list[Event]:
        now, zone, events = self.view.now, self.view.zone, self.view.upcoming_events()
        if self.prompt and self.asked == "which_event":
            listed = [event for event in events if event.id in self.prompt.event_ids]
            if self.consent == "yes":
                return listed
            if len(listed) == len(self.prompt.event_ids) and (
                chosen := references.choose_listed(self.text, listed, now, zone)
            ):
                return chosen
        found = references.find_events(self.text, events, now, zone)
        if not found and self.wants_move and any_of(rf"(?:{_MOVE_VERB}) (?:it|that)").search(self.plain):
            last = next(iter(self.view.recent_proposals()), None)
            discussed = last and self.prompt and self.prompt.proposal_id == last.id
            return [event for event in events if discussed and last and event.id == last.event_id]
        return found

    def _about(self, event: Event) -> Response:
        if self.pending and self.pending.event_id == event.id and not (self.wants_move and self.day):
            return _remind(self.pending)
        if not self.wants_move:
            # Only a request replaces a waiting proposal, or revives one that has had its answer.
            if self.pending:
                return _remind(self.pending)
            if earlier := next((p for p in self.view.recent_proposals() if p.event_id == event.id), None):
                return Utterance(
                    f"It sounds as if “{event.title}” is still on your mind. It is on "
                    f"{day_and_time(event.start, self.view.zone)}. Ask me to move it, or for a break, if that would "
                    "help.",
                    Prompt(kind="news", proposal_id=earlier.id, version=earlier.version),
                )
        return ReliefRequest(event.id, event.title, self.day)

    def _event_not_found(self) -> Utterance:
        events = references.next_of_each_series(self.view.upcoming_events())
        if not events:
            return Utterance(
                "I can't see any events in your calendar for the next 30 days. You can import one, or ask me for a "
                "break."
            )
        return self._ask_which("I couldn't tell which event you mean. These are coming up.", events)

    def _ask_which(self, lead: str, events: Sequence[Event]) -> Utterance:
        listed = events[:_MOST_LISTED]
        options = "; ".join(
            f"{number}) “{event.title}” on {day_and_time(event.start, self.view.zone)}"
            for number, event in enumerate(listed, 1)
        )
        return Utterance(
            f"{lead} Which would you like moved? {options}.",
            Prompt(kind="which_event", event_ids=[event.id for event in listed], day=self.day),
        )

    def _conversation(self) -> Response:
        if self.pending and "patient" in self.pending.waiting_for:
            return _remind(self.pending)
        if self.hands_off:
            return (
                _remind(self.pending) if self.pending else Utterance("Understood. I'll leave your calendar as it is.")
            )
        if self.at_ease or (self.consent == "no" and self.asked in ("check_in", "cause", "which_event", "risk")):
            return Utterance("Thanks for telling me. I'll leave it there, and I'm here if anything comes up.")
        if self.pending:
            return _remind(self.pending)
        if self.explaining and self.consent == "unclear" and self._describes_a_cause():
            if not any(
                p.event_id is None and p.status in ("rejected", "done") for p in self.view.recent_proposals()[:1]
            ):
                return ReliefRequest()
            return Utterance(
                "That sounds like a lot to carry. If moving an event or another break would help, just ask."
            )
        if self.stressed or (self.explaining and not _THANKS.search(self.plain)):
            return Utterance("I'm sorry things feel heavy. What is weighing on you most?", Prompt(kind="cause"))
        if _THANKS.search(self.plain):
            return Utterance("You're welcome. I'm here whenever you need me.")
        if self.consent != "unclear":
            return Utterance("Nothing is waiting for your answer right now. I'm here if you need anything.")
        return Utterance(
            "I'm listening. You can tell me what is stressing you, ask me to move an event, or ask for a break."
        )

    def _describes_a_cause(self) -> bool:
        return self.asked == "cause" or self.stressed or len(self.plain.split()) > 3


def _remind(pending: ProposalBrief) -> Utterance:
    if "patient" in pending.waiting_for:
        return ask_approval(pending, "I hear you. Nothing has changed yet, and this suggestion is still open:")
    return Utterance(
        f"I hear you. This is still waiting for your clinician: {pending.summary} To withdraw it, say “cancel”.",
        Prompt(kind="news", proposal_id=pending.id, version=pending.version),
    )

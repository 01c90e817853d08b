"""Reads a request for a change, and finds the real event that it is about."""

import re
from collections.abc import Sequence
from datetime import timedelta

from smartstress.mindcare import references
from smartstress.mindcare.announcements import remind
from smartstress.mindcare.cues import PREPARING
from smartstress.mindcare.guided.themes import named_theme
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.references import Match
from smartstress.mindcare.responses import Relief
from smartstress.mindcare.text import normalise
from smartstress.mindcare.view import Event, ProposalBrief
from smartstress.mindcare.wishes import read_wish, split_destination
from smartstress.runtime.relief import ReliefKind, ReliefRequest, Wish
from smartstress.runtime.wording import day_and_time

_WHICH = {"shorten": "Which would you like shortened?", "prepare": "Which would you like to prepare for?"}
_WHAT_WE_CAN = "I can suggest moving or shortening an event, or adding a break or time to prepare."
_REMOVAL = re.compile(r"(?:please |(?:can|could) you )?(?:cancel|delete|remove|clear) (?:the|my|all|tomorrow|today)")
_ENDS_AT = re.compile(r"\b(?:end|finish) at \S+")


def asked_for_change(heard: Heard) -> Relief | Utterance | None:
    return _Request(heard).asked_for()


def unasked_help(heard: Heard) -> Relief | Utterance | None:
    return _Request(heard).offer()


class _Request:
    def __init__(self, heard: Heard) -> None:
        self.heard, self.cues, self.prompt, self.view = heard, heard.cues, heard.prompt, heard.view
        self.subject, self.destination = split_destination(self.cues.wanted)
        earlier = heard.prompt.wanted if heard.prompt else "move"
        self.wanted: ReliefKind = self.cues.asks_for or earlier
        if self.cues.asks_for == "prepare":  # "an hour tomorrow to prepare for friday's review"
            self.destination, *rest = re.split(rf"\b(?:{PREPARING})\b", self.cues.wanted, maxsplit=1)
            self.subject = split_destination(rest[0])[0] if rest else self.subject
        elif self.cues.asks_for == "shorten":
            self.destination += "".join(_ENDS_AT.findall(self.subject))
            self.subject = _ENDS_AT.sub("", self.subject)

    def asked_for(self) -> Relief | Utterance | None:
        cues, pending = self.cues, self.heard.pending
        if cues.asks_for == "break":
            return self._break()
        if references.THE_OTHER.search(self.heard.plain) and (other := self._the_other()):
            return self._change(other)
        if self.prompt and self.heard.asked == "which_event" and (chosen := self._chosen(self.prompt)):
            return self._change(chosen[0]) if len(chosen) == 1 else self._ask_which("Which of these?", chosen)
        about_it = pending and self.prompt and self.prompt.proposal_id == pending.id
        if (
            pending
            and about_it
            and cues.wants_other_time
            and not cues.asks_for
            and read_wish(cues.wanted, self.heard.today)
        ):
            self.destination, self.wanted = cues.wanted, pending.kind
            return self._again(pending)
        if _REMOVAL.match(self.heard.plain) and not cues.asks_for:
            return Utterance(f"I never remove anything from your calendar. {_WHAT_WE_CAN}", Prompt(kind="chat"))
        return self._named() if cues.asks_for else None

    def offer(self) -> Relief | Utterance | None:
        """Help that was not asked for, which never revives a proposal that has had its answer."""
        explaining = self.heard.asked in ("check_in", "cause") and not self.cues.at_ease
        if not (self.cues.stressed or explaining) or self.cues.kept or self.heard.pending:
            return None
        if named_theme(self.heard) in ("grief", "illness"):
            return None
        match, self.wanted = self._find(self.subject), "help"
        if match.events and match.sure:
            if len(match.events) > 1:
                return self._ask_which("That sounds stressful. More than one event fits.", match.events)
            (event,) = match.events
            if any(proposal.event_id == event.id for proposal in self.view.recent_proposals()):
                return None
            return self._change(event)
        last = self._last_proposal()
        if (
            self.heard.asked == "check_in"
            and self.cues.overloaded
            and (not last or last.event_id or last.status == "expired")
        ):
            return Relief(ReliefRequest(kind="break"))
        return None

    def _named(self) -> Relief | Utterance | None:
        match = self._find(self.subject)
        if len(match.events) == 1 and match.sure:
            return self._change(match.events[0])
        if match.events and (match.sure or self.cues.is_request):
            return self._ask_which("More than one event fits." if match.sure else "This is the closest.", match.events)
        if not self.cues.is_request:
            return None  # "my night shift", "we moved last year"
        last = self._last_proposal()
        adds_time = last and last.status == "pending" and last.request.kind in ("break", "prepare")
        if last and adds_time and self.prompt and self.prompt.proposal_id == last.id and self._points_back():
            self.wanted = last.kind if self.wanted == "move" or last.kind == "break" else self.wanted
            return self._again(last)
        spoken_of = self._spoken_of()
        if chosen := references.choose_listed(self.subject, spoken_of, self.heard.today, self.view.zone):
            spoken_of = chosen
        if spoken_of and (chosen or self._points_back()):
            return self._change(spoken_of[0]) if len(spoken_of) == 1 else self._ask_which("Of course.", spoken_of)
        if events := references.next_of_each_series(self.view.upcoming_events()):
            return self._ask_which("I couldn't tell which event you mean. These are coming up.", events)
        return Utterance("I can't see any events in your next 30 days. You can add a calendar, or ask for a break.")

    def _points_back(self) -> bool:
        """Whether it says "it", or names nothing at all."""
        return self.cues.moves_it or (self.wanted != "move" and not references.names_something(self.subject))

    def _spoken_of(self) -> list[Event]:
        """The events that the person's last message named, or else that we last mentioned."""
        for text in self.view.lately_heard()[1:2] if self.heard.asked in ("explore", "offer", "cause") else ():
            if (named := self._find(normalise(text))).events and named.sure:
                return named.events
        about = {proposal.id: proposal.event_id for proposal in self.view.recent_proposals()}
        for prompt in self.heard.earlier:
            ids: Sequence[object] = prompt.event_ids or [prompt.proposal_id and about.get(prompt.proposal_id)]
            if events := [event for event in self.view.upcoming_events() if event.id in ids]:
                return events
        return []

    def _the_other(self) -> Event | None:
        """Of the last two that we listed, the one that has not been acted on."""
        listed = next((prompt for prompt in self.heard.earlier if len(prompt.event_ids) > 1), None)
        last = self._last_proposal()
        if listed is None or last is None or len(listed.event_ids) != 2 or last.event_id not in listed.event_ids:
            return None
        self.wanted = self.cues.asks_for or listed.wanted
        others = (e for e in self.view.upcoming_events() if e.id in listed.event_ids and e.id != last.event_id)
        return next(others, None)

    def _break(self) -> Relief | Utterance:
        after, today = re.search(r"\bafter (?!lunch|noon|\d)(.*)", self.cues.wanted), self.heard.today
        match = self._find(after[1]) if after else Match([])
        if after and match.sure and len(match.events) == 1:
            wish = read_wish(self.cues.wanted[: after.start()], today)
            return Relief(ReliefRequest(kind="break", event_id=match.events[0].id, wish=wish))
        wish, pending = read_wish(self.cues.wanted, today), self.heard.pending
        delay, before = (re.search(rf"\b{word}(.*)", self.cues.wanted) for word in ("in ", "before (?=my|the)"))
        if delay and (minutes := read_wish(delay[1], today).minutes):
            soonest = (self.view.now + timedelta(minutes=minutes)).astimezone(self.view.zone)
            length = read_wish(self.cues.wanted[: delay.start()], today).minutes
            wish = Wish(day=soonest.date(), after=soonest.time().replace(second=0, microsecond=0), minutes=length)
        elif before and (events := self._find(before[1]).events):
            last = (events[0].start - timedelta(minutes=wish.minutes or 15)).astimezone(self.view.zone)
            wish = Wish(day=last.date(), clock=last.time(), minutes=wish.minutes)
        if pending and pending.kind == "break" and not wish:
            return remind(pending)
        return Relief(ReliefRequest(kind="break", wish=wish))

    def _again(self, pending: ProposalBrief) -> Relief | Utterance:
        if event := next((event for event in self.view.upcoming_events() if event.id == pending.event_id), None):
            return self._change(event)
        wish = pending.request.wish.adding(read_wish(self.destination, self.heard.today))
        return Relief(ReliefRequest(kind="break", wish=wish))

    def _change(self, event: Event) -> Relief | Utterance:
        destination, pending = self.destination or (self.prompt.destination if self.prompt else ""), self.heard.pending
        moving = self.wanted in ("move", "help")
        wish = read_wish(destination, self.heard.today, event.start.astimezone(self.view.zone) if moving else None)
        if self.wanted == "shorten" and "in half" in self.heard.plain:
            wish = Wish(minutes=(event.end - event.start) // timedelta(minutes=2))
        if not event.task and re.search(r"\bextend\b", self.heard.plain):
            return Utterance(
                f"I can't make “{event.title}” longer. {_WHAT_WE_CAN}", Prompt(kind="chat", event_ids=[event.id])
            )
        if pending and pending.event_id == event.id and pending.kind == self.wanted:
            if not wish:
                return remind(pending)
            wish = pending.request.wish.adding(wish)
        return Relief(ReliefRequest(kind=self.wanted, event_id=event.id, wish=wish), event.title)

    def _chosen(self, prompt: Prompt) -> list[Event]:
        listed = [event for event in self.view.upcoming_events() if event.id in prompt.event_ids]
        if len(listed) != len(prompt.event_ids) or self.cues.at_ease:
            return []
        if self.heard.consent == "yes":
            return listed
        chosen = references.choose_listed(self.subject, listed, self.heard.today, self.view.zone)
        return chosen or self._find(self.subject).events

    def _ask_which(self, lead: str, events: Sequence[Event]) -> Utterance:
        listed = events[: references.MOST_LISTED]
        named = [f"“{event.title}” on {day_and_time(event.start, self.view.zone)}" for event in listed]
        options = "; ".join(f"{number}) {name}" for number, name in enumerate(named, 1))
        which = _WHICH.get(self.wanted, "Which would you like moved?")
        question = f"Do you mean {named[0]}?" if len(named) == 1 else f"{which} {options}."
        ids = [event.id for event in listed]
        prompt = Prompt(kind="which_event", event_ids=ids, destination=self.destination, wanted=self.wanted)
        return Utterance(f"{lead} {question}", prompt)

    def _find(self, plain: str) -> Match:
        return references.find_events(plain, self.view.upcoming_events(), self.heard.today, self.view.zone)

    def _last_proposal(self) -> ProposalBrief | None:
        return next(iter(self.view.recent_proposals()), None)

"""Gathers all the changes that a message asks for, and what it keeps of the waiting proposal, into one request."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from smartstress.mindcare.dialogue.acts import Act, Answer, Propose
from smartstress.mindcare.dialogue.calendar import (
    clarifying,
    clearing,
    corrections,
    cross_checks,
    events,
    loose_ends,
    neighbours,
    requests,
    wishes,
)
from smartstress.mindcare.dialogue.calendar.clarifying import UnclearError
from smartstress.mindcare.dialogue.calendar.proposals import as_shown
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.dialogue.support import listening
from smartstress.mindcare.dialogue.wording import joined, sentence
from smartstress.mindcare.text import has_any, words
from smartstress.mindcare.understanding.meaning import Request, Span
from smartstress.mindcare.understanding.times import time_words
from smartstress.mindcare.utterances import OpenQuestion, Utterance
from smartstress.mindcare.view import ProposalBrief
from smartstress.runtime.change_request import MOST_CHANGES, ChangeRequest


def change_calendar(message: IncomingMessage, asked: Sequence[Request]) -> list[Act]:
    asked = [cross_checks.checked(message, wishes.without_anchors(message, one)) for one in _merged(_parted(asked))]
    asked = [neighbours.resolved(message, one, asked) for one in asked]
    try:
        asked = clarifying.with_answer(message, asked)
    except UnclearError as unclear:
        return [Utterance(unclear.text, unclear.question)]
    asked = [loose_ends.completed(message, asked[0]), *asked[1:]]
    spared = {event.id for request in asked if request.intent == "keep" for event in events.named(message, request)}
    draft = _Draft(message, corrections.in_hand(message), spared)
    for index, request in enumerate(asked):
        try:
            draft.add(request)
        except UnclearError as unclear:
            about = draft.shown.id if draft.shown and draft.is_correcting else None
            draft.is_correcting |= message.question.kind == "approval" and not corrections.is_further_request(message)
            question = unclear.question.model_copy(update={"draft": asked, "step": index, "proposal_id": about})
            withdrawn = draft.withdrawal()
            return [*withdrawn, Utterance(joined(sentence("withdrawn_first") * len(withdrawn), unclear.text), question)]
    return draft.finish()


def other_change(message: IncomingMessage, request: Request) -> list[Act]:
    """An event cannot be extended, but to extend a task is to move its due date."""
    if any(event.task for event in events.named(message, request)) and has_any(request.text, ("extend", "extension")):
        spans = tuple(Span("day", span.text) if span.tag == "until" else span for span in request.spans)
        return change_calendar(message, [replace(request, intent="move", spans=spans)])
    return [message.say("cannot_do_in_calendar")]


def work_around(message: IncomingMessage, request: Request) -> list[Act]:
    """The event has to stay, so they are offered time to prepare for it."""
    if (shown := corrections.in_hand(message)) is None:
        return [message.say("left_alone")]
    is_a_move = shown.changes[0].kind == "move_event"
    refusal = [Answer(shown.id, shown.version, agrees=False, quietly=is_a_move)] * (shown.status == "pending")
    if not is_a_move:
        return [*refusal] or [message.say("left_alone")]
    return [*refusal, Propose(ChangeRequest(kind="prepare", event_id=shown.changes[0].event_id))]


def _parted(asked: Sequence[Request]) -> Iterator[Request]:
    """In "the van to Tuesday, the seeds to Thursday", each event has its own time."""
    for request in asked:
        starts = [
            at for at, span in enumerate(request.spans) if span.tag == ("event" if request.all("event") else "person")
        ]
        each = [request.spans[a:b] for a, b in pairwise([0, *starts[1:], len(request.spans)])]
        is_several = len(each) > 1 and all(any(span.tag in ("day", "time") for span in spans) for spans in each)
        if is_several and request.intent == "move":
            yield from (replace(request, text=" ".join(span.text for span in spans), spans=spans) for spans in each)
        elif days := _days_in_a_list(request):
            others = [span for span in request.spans if span not in days]
            for day in days:
                spans = (*others, Span("on" if request.intent == "cancel" else "day", day.text))
                yield replace(request, text=" ".join(span.text for span in spans), spans=spans)
        else:
            yield request


def _days_in_a_list(request: Request) -> list[Span]:
    """In "lunch on Sunday and Tuesday", each day gets its own."""
    days = [span for span in request.spans if span.tag in ("day", "on") and words(span.text)]
    links = [*events.references().links, *["or"] * (request.intent == "cancel")]  # "no class on Monday or Friday"
    may_be_a_list = request.intent in ("block", "break", "cancel")
    return days if may_be_a_list and events.are_linked(request.text, [day.text for day in days], links) else []


def _merged(asked: Iterable[Request]) -> list[Request]:
    """A further detail that names no event, as in "and start at 1", belongs to the request before it."""
    merged: list[Request] = []
    for request in asked:
        if merged and merged[-1].intent != "keep" and _is_a_detail(request, merged[-1]):
            merged[-1] = replace(merged[-1], spans=merged[-1].spans + request.spans)
        else:
            merged.append(request)
    return merged


def _is_a_detail(request: Request, before: Request) -> bool:
    """So is the rest of one that came in fragments: "A break. Today. At 3"."""
    if request.intent == "amend":
        return not events.names_an_event(request)
    tags = {span.tag for span in request.spans}
    intents = {request.intent, before.intent}
    if (before.intent, request.intent, tags) == ("move", "block", {"length"}):  # "and an hour will do"
        return not has_any(request.text, events.references().adding)
    is_joined = has_any(f"{before.text} {request.text}", events.references().links)
    is_alike = intents <= {"block", "break"} or intents == {"clear"}
    return is_alike and "time" in tags and not (is_joined or before.all(*tags))


@dataclass
class _Draft:
    message: IncomingMessage
    shown: ProposalBrief | None
    spared: set[str]
    parts: list[ChangeRequest] = field(default_factory=list)
    is_correcting: bool = False
    replaced: set[int] = field(default_factory=set)
    """Which of the shown proposal's changes have been taken up anew."""
    remarks: list[str | None] = field(default_factory=list)

    def add(self, request: Request) -> None:
        try:
            for part in self._read(request):
                self._keep_one_for_each_event(part)
        except wishes.UnreadableError as error:
            wording = "how_long" if error.span.tag in ("length", "by") else "when_exactly"
            raise UnclearError(self.message.words(wording), OpenQuestion(kind="when", help=error.span.text)) from None

    def withdrawal(self) -> list[Act]:
        """A time that was turned down is never left to approve, whatever comes of the correction."""
        if self.shown and self.shown.status == "pending" and self.is_correcting:
            return [Answer(self.shown.id, self.shown.version, agrees=False, quietly=True)]
        return []

    def finish(self) -> list[Act]:
        message = self.message
        shown = self.shown
        parts = self.parts
        self.is_correcting |= bool(message.pending and parts and corrections.is_further_request(message))
        if shown and shown.status != "done" and self.is_correcting:
            gone = self.spared | {part.event_id for part in parts if part.kind not in requests.NEW_TIME}
            rest = [
                n for n, change in enumerate(shown.changes) if n not in self.replaced and change.event_id not in gone
            ]
            parts = [*(as_shown(message, shown, number) for number in rest), *parts]
        if len(parts) > MOST_CHANGES:
            return [*self.withdrawal(), message.say("too_many_changes", most=MOST_CHANGES)]
        remarks = joined(listening.condolence(message), *self.remarks)
        said = [Utterance(remarks or message.words("left_alone"))] if remarks or not parts else []
        return [*self.withdrawal(), *said, *([Propose(ChangeRequest.of_all(parts))] if parts else [])]

    def _read(self, request: Request) -> list[ChangeRequest]:
        message = self.message
        shown = self.shown
        if request.intent == "keep":
            self.is_correcting |= bool(shown and any(change.event_id in self.spared for change in shown.changes))
            return []
        if request.intent == "clear":
            changes, remark = clearing.clear(message, request, self.spared)
            self.remarks.append(remark)
            return changes
        if request.intent in ("block", "break") and has_any(request.text, time_words().repeating):
            self.remarks.append(message.words("only_once"))
        if request.intent == "cancel_series":
            self.remarks.append(message.words("never_a_series"))
        if shown and (self.is_correcting or not self.parts) and corrections.is_correction(message, request, shown):
            self.is_correcting = True
            if (only := corrections.only_one(message, request, shown)) is not None:
                self.replaced.update(set(range(len(shown.changes))) - {only})
                return []
            if fresh := [n for n in corrections.which_changes(message, request, shown) if n not in self.replaced]:
                self.replaced.update(fresh)
                return [part for number in fresh for part in corrections.corrected(message, request, shown, number)]
        if request.intent == "amend" and not (self.parts or message.state.focus or events.names_an_event(request)):
            raise UnclearError(message.words("nothing_to_amend"), OpenQuestion(kind="chat"))
        like_the_last = self.parts[-1].kind if self.parts else "move"  # "... and the other one to 4"
        return requests.wanted(message, request, requests.KINDS.get(request.intent, like_the_last), self.parts)

    def _keep_one_for_each_event(self, part: ChangeRequest) -> None:
        """To move an event and make it half an hour is one change."""
        same = [
            p for p in self.parts if p.event_id == part.event_id and {p.kind, part.kind}.isdisjoint(requests.NEW_TIME)
        ]
        if same and {same[0].kind, part.kind} == {"move", "shorten"}:
            move, shorten = (same[0], part) if part.kind == "shorten" else (part, same[0])
            part = move.model_copy(update={"wish": move.wish.changed(minutes=shorten.wish.minutes)})
        self.parts = [*(other for other in self.parts if other not in same), part]

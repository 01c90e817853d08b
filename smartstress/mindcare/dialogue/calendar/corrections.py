"""Reads a request as a correction of the proposal in hand: of its time, its event or its kind of change."""

from dataclasses import replace
from itertools import takewhile

from smartstress.mindcare.dialogue.calendar import clarifying, events, loose_ends, requests, wishes
from smartstress.mindcare.dialogue.calendar.events import references
from smartstress.mindcare.dialogue.calendar.proposals import as_shown
from smartstress.mindcare.dialogue.calendar.requests import KINDS, NEW_TIME
from smartstress.mindcare.dialogue.message import IncomingMessage
from smartstress.mindcare.text import has_any, words
from smartstress.mindcare.understanding.meaning import Request, Span
from smartstress.mindcare.utterances import OpenQuestion
from smartstress.mindcare.view import ChangeBrief, ProposalBrief
from smartstress.runtime.change_request import ChangeKind, ChangeRequest


def in_hand(message: IncomingMessage) -> ProposalBrief | None:
    """The waiting proposal, or else the one that was just spoken of."""
    if message.pending or message.question.proposal_id is None:
        return message.pending
    return next((one for one in message.view.recent_proposals() if one.id == message.question.proposal_id), None)


def is_further_request(message: IncomingMessage) -> bool:
    """It is to be added to the waiting proposal."""
    said = words(message.text)
    agrees = message.meaning.requests[0].intent == "yes"
    return agrees or said[:1] == ["and"] or said[-1:] == ["too"] or has_any(message.text, references().as_well)


def is_correction(message: IncomingMessage, request: Request, shown: ProposalBrief) -> bool:
    if _named_change(message, request, shown) is not None:
        return request.intent == "amend" or shown.status == "pending"
    focus = message.state.focus
    is_it = message.question.proposal_id == shown.id or any(c.event_id in focus for c in shown.changes) or not focus
    is_after_a_look = shown.status == "pending" and message.question.kind == "schedule"
    if request.intent == "amend":
        return is_it or is_after_a_look or (shown.status == "pending" and len(focus) > 1)
    is_it = is_it or (is_after_a_look and len(focus) > 1)  # a whole day was read out, so "it" is none of those
    is_new_length = request.intent == "shorten" and not events.names_an_event(request)  # "and only half an hour"
    if shown.status != "pending" or (is_further_request(message) and not is_new_length):
        return False
    kind = KINDS[request.intent]
    kinds = {change.asked_as for change in shown.changes}
    if kind in NEW_TIME:
        return bool(kinds & {"block", "break", kind}) and (message.opens_with_no or not request.last("event"))
    is_the_other = has_any(request.last("pick") or "", references().other)
    return is_it and (is_the_other or not events.names_an_event(request))


def only_one(message: IncomingMessage, request: Request, shown: ProposalBrief) -> int | None:
    """The one of several changes that is still wanted, as in "only the haircut"."""
    is_narrowed = has_any(request.text, references().only) and not request.all(*wishes.TIME_TAGS)
    return _named_change(message, request, shown) if is_narrowed and len(shown.changes) > 1 else None


def which_changes(message: IncomingMessage, request: Request, shown: ProposalBrief) -> list[int]:
    if (named := _named_change(message, request, shown)) is not None:
        return [named]
    added = [number for number, change in enumerate(shown.changes) if change.asked_as in NEW_TIME]
    if added and (request.last("length") or KINDS.get(request.intent) in NEW_TIME):
        return added[-1:]
    moved = [number for number, change in enumerate(shown.changes) if change.asked_as == "move"]
    if len(moved) > 1 and (has_any(request.text, references().several) or not request.spans):
        return moved
    if len(moved) > 1 and not events.names_an_event(request):
        ids = [shown.changes[number].event_id for number in moved]
        raise clarifying.among(message, [event for event in message.view.upcoming_events() if event.id in ids])
    return (added or moved or [len(shown.changes) - 1])[-1:]


def corrected(message: IncomingMessage, request: Request, shown: ProposalBrief, number: int) -> list[ChangeRequest]:
    """What takes the place of one of its changes."""
    change = shown.changes[number]
    old = shown.asked_for(number)
    if earlier := suggested_earlier(message, request, shown):
        return [as_shown(message, earlier, 0)]
    is_another = events.names_an_event(request) and _named_change(message, request, shown) is None
    if has_any(request.text, references().dropping) and not is_another and not request.all(*wishes.TIME_TAGS):
        return []
    if shown.status == "done":  # so this is a further change to what is now in the calendar
        there = (e.id for e in message.view.upcoming_events() if (e.title, e.start) == (change.title, change.start))
        return requests.wanted(message, replace(request, event_id=None if is_another else next(there, None)), "move")
    kind = _kind(request, old.kind)
    if old.kind == "cancel" and change.recurring and request.intent != "move" and request.all("day", "on"):
        days = (Span("on", text) for text in request.all("day", "on"))  # another of the same series
        named = [Span("event", text) for text in request.all("event") or [change.title]]
        return requests.wanted(message, Request("cancel", 1, spans=(*named, *days)), "cancel")
    if old.kind in NEW_TIME and not is_another and kind == "cancel":
        return []
    if old.kind in ("block", "break") and (kind in NEW_TIME or not is_another):
        new = requests.wish_for(message, _as_a_new_end(message, request, change), "block", change)
        is_only_renamed = is_another and not new
        wish = (
            as_shown(message, shown, number).wish
            if is_only_renamed
            else wishes.corrected(message, old.wish, new, change)
        )
        title = requests.title_for(message, request) if is_another else old.title
        return [ChangeRequest(kind="block" if title else old.kind, wish=wish, title=title)]
    instead = [*references().negating, *references().only, *references().staying, "instead"]
    is_instead = (message.opens_with_no or has_any(message.text, instead)) and not is_further_request(message)
    if (old.kind, kind) == ("move", "shorten") and request.last("length") and not (is_another or is_instead):
        moved = as_shown(message, shown, number)
        minutes = requests.wish_for(message, request, kind, change).minutes
        return [moved.model_copy(update={"wish": moved.wish.changed(minutes=minutes)})]
    if kind != old.kind and not (old.kind == "prepare" and not events.names_an_event(request)):
        return requests.wanted(
            message, replace(request, event_id=request.event_id if is_another else old.event_id), kind
        )
    new = requests.wish_for(message, request, old.kind, change)
    if is_another:
        return [requests.about_event(message, kind, e, new or old.wish) for e in clarifying.which(message, request)]
    if kind == "shorten" and new == old.wish and message.opens_with_no:  # so we have not understood what differs
        raise clarifying.UnclearError(message.words("only_the_end"), OpenQuestion(kind="chat"))
    if kind == "move":
        loose_ends.ask_about_unread_day(message, request, new, change)
    wish = new if kind == "shorten" else wishes.corrected(message, old.wish, new, change)
    return [old.model_copy(update={"wish": wish})]


def suggested_earlier(message: IncomingMessage, request: Request, shown: ProposalBrief) -> ProposalBrief | None:
    """The suggestion that "the first one" or "the one before" goes back to."""
    to_first, to_last = (
        has_any(request.text, p) for p in (references().suggested_first, references().suggested_before)
    )
    if not (to_first or to_last) or request.all("day", "time", "length", "by", "person") or shown.status != "pending":
        return None
    about = [(change.kind, change.title) for change in shown.changes]
    others = (one for one in message.view.recent_proposals() if one.id != shown.id)
    tried = list(
        takewhile(lambda one: [(c.kind, c.title) for c in one.changes] == about and one.status != "done", others)
    )
    return tried[-1 if to_first else 0] if tried and len(about) == 1 else None


def _as_a_new_end(message: IncomingMessage, request: Request, change: ChangeBrief) -> Request:
    """New time keeps its start when it is stretched, or is only given an end."""
    is_longer = has_any(request.text, references().lengthening) and not request.all("until")
    end = request.last("time") if is_longer else None if request.all("time") else request.last("until")
    if end is None or request.all("length", "by"):
        return request
    start = Span("time", f"{change.start.astimezone(message.view.zone):%I:%M%p}")
    return replace(request, spans=(*(s for s in request.spans if s.text != end), start, Span("until", end)))


def _kind(request: Request, before: ChangeKind) -> ChangeKind:
    """A day in answer to "shall I cancel it?" asks for a move instead."""
    if request.intent != "amend":
        return KINDS[request.intent]
    if request.last("length") and has_any(request.text, references().staying):
        return "shorten"
    elsewhere = request.all("day", "later", "earlier") or (before == "cancel" and request.all("time"))
    return "move" if before in ("cancel", "shorten") and elsewhere and not request.all("length", "by") else before


def _named_change(message: IncomingMessage, request: Request, shown: ProposalBrief) -> int | None:
    if has_any(request.last("pick") or "", references().other):
        return None
    found = events.find(message, request).one if events.names_an_event(request) else None
    purpose = " ".join(request.all("event")).casefold()
    for number, change in enumerate(shown.changes):
        is_added = change.asked_as in ("block", "break")
        if (found and found.id == change.event_id) or (is_added and purpose and purpose in change.title.casefold()):
            return number
    return None

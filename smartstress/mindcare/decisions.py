"""Reads the person's say on a proposal, and on being checked in with."""

import re

from smartstress.mindcare import objections, references
from smartstress.mindcare.announcements import ask_again, ask_aloud, news, remind
from smartstress.mindcare.message import Heard
from smartstress.mindcare.prompts import Prompt, Utterance
from smartstress.mindcare.responses import Answer, NotStressed, Snooze, Undo, Withdraw
from smartstress.mindcare.text import any_of, stems
from smartstress.mindcare.view import ProposalBrief

_ABOUT_THE_PROPOSAL = any_of(
    r"(?:the|that|your|my) (?:suggestion|proposal)|still waiting|approved yet|any news"
    r"|(?:did|have) you (?:move|moved|do|done|change|changed)|is (?:it|that) (?:done|moved|approved)"
)
_STOP = re.compile(r"(?:wait,? |no,? |please )*(?:cancel|stop)(?: it| that)?\W*")
_UNDO_WORDS = r"\b(?:undo|revert|reverse|put|back|last|change|actually|thing|did|sorry|where|was|no)\b"
_ASKS_WHY = re.compile(r"(?:but )?(?:why|how come)\b")


def decision(heard: Heard) -> Answer | Withdraw | Undo | Utterance | None:
    """A yes needs the very question. Withdrawing needs less, since it can only prevent a change."""
    prompt, pending = heard.prompt, heard.pending
    about_it = pending and prompt and prompt.proposal_id == pending.id and not references.THE_OTHER.search(heard.plain)
    if pending and about_it and not heard.cues.asks_for and objections.is_reasoned_no(heard.text, heard.today):
        return Answer(pending.id, pending.version, agrees=False, reason=heard.text)
    answers = heard.consent == "yes" or (heard.consent == "no" and not _asks_for_something_else(heard))
    if answers and prompt and prompt.kind == "approval" and prompt.proposal_id and prompt.version:
        if heard.consent == "yes" and not heard.may_approve:
            return ask_aloud(pending) if pending else None
        return Answer(prompt.proposal_id, prompt.version, heard.consent == "yes")
    if pending and _withdraws(heard, pending):
        return Answer(pending.id, pending.version, agrees=False)
    return None if pending else _taking_back(heard)


def _taking_back(heard: Heard) -> Withdraw | Undo | Utterance | None:
    cues = heard.cues
    if not (cues.wants_undo or cues.kept or heard.consent == "no" or _STOP.fullmatch(heard.plain)):
        return None
    recent = heard.view.recent_proposals()
    for proposal in recent:
        if proposal.status in ("approved", "executing") and _withdraws(heard, proposal):
            return Withdraw(proposal.id)
    made = [proposal for proposal in recent if proposal.status == "done"]
    if cues.wants_undo:
        named = [p for p in made if set(stems(p.title)) & set(stems(heard.plain))]
        if not named and references.names_something(re.sub(_UNDO_WORDS, "", heard.plain)):
            made = []
        if candidates := named or made:
            return Undo(candidates[0].id)
        return Utterance("I can't find a change of mine like that from the last week to undo.", Prompt(kind="chat"))
    if cues.kept and made and heard.prompt and heard.prompt.proposal_id == made[0].id:
        text = "That change has already been made. Say “undo” if you would like it put back."
        return Utterance(text, Prompt(kind="news", proposal_id=made[0].id, version=made[0].version))
    return None


def where_it_stands(heard: Heard) -> Utterance | None:
    if not _ABOUT_THE_PROPOSAL.search(heard.plain) or heard.asked == "exercise" or len(heard.plain.split()) > 8:
        return None
    if heard.pending:
        return remind(heard.pending)
    return next((news(proposal, heard.view.zone) for proposal in heard.view.recent_proposals()), None)


def ask_once_more(heard: Heard) -> Utterance | None:
    """An unclear answer gets one polite question. After that the talk moves on, and the proposal stays open."""
    prompt, pending = heard.prompt, heard.pending
    if pending is None:
        return None
    if prompt and prompt.kind == "approval" and prompt.proposal_id == pending.id and "patient" in pending.waiting_for:
        if not prompt.repeated:
            return ask_again(pending, with_reason=bool(_ASKS_WHY.match(heard.plain)))
        if len(heard.plain.split()) <= 5:
            text = "No need to decide now. Nothing has changed; ask me about the suggestion if you want it after all."
            return Utterance(text, Prompt(kind="news", proposal_id=pending.id, version=pending.version))
        return None
    stray_yes = heard.consent == "yes" and (
        heard.asked in (None, "news", "check_in", "approval") or (prompt and prompt.help == "agenda")
    )
    return remind(pending) if stray_yes else None


def about_check_ins(heard: Heard) -> NotStressed | Snooze | None:
    cues = heard.cues
    if cues.snooze:
        return Snooze(cues.snooze)
    plain_no = heard.consent == "no" and len(heard.plain.split()) <= 3
    return NotStressed() if cues.denies_stress or (heard.asked == "check_in" and (cues.at_ease or plain_no)) else None


def _asks_for_something_else(heard: Heard) -> bool:
    return bool(heard.cues.asks_for or heard.cues.wants_other_time or references.THE_OTHER.search(heard.plain))


def _withdraws(heard: Heard, pending: ProposalBrief) -> bool:
    cues = heard.cues
    plain_no = heard.consent == "no" and len(heard.plain.split()) <= 6 and not _asks_for_something_else(heard)
    stops = _STOP.fullmatch(heard.plain) and (heard.asked != "exercise" or "cancel" in heard.plain)
    if cues.wants_undo or stops or (plain_no and heard.asked in (None, "approval", "news")):
        return True
    if not cues.kept or cues.asks_for:
        return False
    named = references.find_events(cues.kept, heard.view.upcoming_events(), heard.today, heard.view.zone).events
    return not named or any(event.id == pending.event_id for event in named)

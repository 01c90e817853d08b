"""Reads the reason for a no, and finds the one alternative that it points to."""

import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from smartstress.mindcare.consent import read_consent
from smartstress.mindcare.text import any_of, normalise
from smartstress.mindcare.view import ProposalBrief
from smartstress.mindcare.wishes import read_limits, read_wish, ruling_out
from smartstress.runtime.relief import ReliefRequest, Wish

_STARTS_WITH_NO = re.compile(
    r"(?:sorry,? )?(?:no|nope|nah)(?: thanks| thank you)?"
    r"(?:\s*[,.;:!\u2013\u2014-]| (?=because|i |im |it|that|not |too ))"
)
_MUST_STAY = any_of(
    r"(?:cant|cannot|shouldnt) (?:\w+ ){0,2}(?:moved?|changed?|shorten(?:ed)?)",
    r"(?:has to|must|needs to) (?:stay|happen)",
)
_NO_NEED = any_of(
    r"(?:dont|do not) (?:need|want)|no need|not needed|im (?:fine|ok|okay)|changed my mind|myself",
    r"already (?:prepared|ready)|leave (?:it|me)|(?:wont|doesnt|wouldnt) help",
)
_TAKEN = any_of(
    r"(?:i|we) (?:already )?have (?:a|an|the|my|to|another|something|plans|\w+ (?:then|on|at|that))",
    r"(?:ive|i have) got|busy|away|day off|clash\w*|(?:doesnt|wont|does not) (?:work|suit)|cant (?:do|make)",
    r"bad (?:time|day)|(?:that|another) (?:day|time)|not then|travell?ing|on (?:leave|holiday|vacation)",
)
_TOO = re.compile(r"\btoo (early|late|soon|long|short)\b")
_PREFERS = any_of("better|rather|prefer|instead|how about|what about|try|make it|free")
_CLAUSE = re.compile(r"[,.;!?]| but ")


def is_reasoned_no(text: str, today: date) -> bool:
    plain = normalise(text)
    wish = read_wish(plain, today)
    rules_out = (wish.not_days or wish.not_weekdays) and not plain.startswith(("yes", "ok", "sure", "yeah"))
    return bool(_STARTS_WITH_NO.match(plain) or _TOO.search(plain[:25]) or rules_out)


def alternative(reason: str, refused: ProposalBrief, today: date, zone: ZoneInfo) -> ReliefRequest | None:
    """None for a reason that is not understood: it may be a disclosure that screening missed."""
    plain, asked = normalise(reason), refused.request
    if read_consent(reason) == "no":
        return None
    wish = _wish(plain, refused, today, zone)
    start = refused.start.astimezone(zone)
    if wish.clock == start.time() and wish.day in (None, start.date()):  # a no cannot be asking for that very time
        wish = wish.model_copy(update={"clock": None})
    names_a_time = bool(wish.day or wish.clock)
    if (asked.alternative or _NO_NEED.search(plain)) and not names_a_time:
        return None
    if refused.event_id and not names_a_time and _MUST_STAY.search(plain):
        return ReliefRequest(kind="prepare", event_id=asked.event_id, alternative=True)
    if refused.kind == "shorten" and not (wish.minutes or wish.clock):
        understood = wish or _TOO.search(plain)
        return ReliefRequest(kind="break", event_id=asked.event_id, alternative=True) if understood else None
    if not wish:
        return None
    earlier = asked.wish if asked.kind in (refused.kind, "help") else Wish()
    return ReliefRequest(kind=refused.kind, event_id=asked.event_id, wish=earlier.adding(wish), alternative=True)


def _wish(plain: str, refused: ProposalBrief, today: date, zone: ZoneInfo) -> Wish:
    start, end = refused.start.astimezone(zone), refused.end.astimezone(zone)
    # "I have the dentist on Wednesday" names a day to avoid, not one to aim for.
    clauses = _CLAUSE.split(plain)
    taken = [clause for clause in clauses if _TAKEN.search(clause) and not _PREFERS.search(clause)]
    wish = read_wish(", ".join(clause for clause in clauses if clause not in taken), today)
    if taken and not wish:
        wish = read_limits(" ".join(taken), today) or ruling_out(" ".join(taken), today) or _elsewhere(refused, start)
    if (too := _TOO.search(plain)) and not wish:
        minutes = round((end - start) / timedelta(minutes=1))
        return {
            "early": Wish(after=(start + timedelta(hours=1)).time()),
            "late": Wish(before=start.time()),
            "soon": Wish(not_days=tuple(today + timedelta(days=n) for n in range((start.date() - today).days + 2))),
            "long": Wish(minutes=minutes * 2 // 3),
            "short": Wish(minutes=minutes * 2) if refused.kind != "shorten" else Wish(),
        }[too[1]]
    return wish


def _elsewhere(refused: ProposalBrief, start: datetime) -> Wish:
    """Well clear of a time that is taken by something that the calendar does not show."""
    if refused.kind == "break":
        return Wish(after=(start + timedelta(hours=2)).time())
    if refused.kind == "prepare":
        return Wish(before=(start - timedelta(hours=1)).time())
    return Wish(not_days=(start.date(),))

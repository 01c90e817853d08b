"""Says back what the person said, briefly, so that they know they were heard."""

import re

from smartstress.mindcare.guided.themes import PEOPLE, THEMES, named_theme
from smartstress.mindcare.message import Heard

_FEELINGS = {
    "overwhelmed": r"overwhelm\w*|swamped|drowning|snowed under",
    "worried": r"worr\w+",
    "anxious": r"anxious|nervous|dread\w*|on edge",
    "scared": r"scared|afraid|terrified|frightened",
    "angry": r"angry|furious|livid|pissed",
    "frustrated": r"frustrat\w+|annoyed|fed up|irritat\w+",
    "worn out": r"exhausted|drained|burn(?:ed|t) out|so tired|worn out",
    "low": r"sad|depressed|miserable|feel(?:ing)? (?:\w+ )?(?:down|low)",
    "upset": r"upset|crying|in tears",
    "guilty": r"guilty|ashamed",
    "embarrassed": r"embarrassed|humiliated",
    "stressed": r"stress(?:ed|ing)",
}
_FEELING = {name: re.compile(rf"(?<!not )\b(?:{pattern})\b") for name, pattern in _FEELINGS.items()}
_THINGS = (
    "exams?|finals|thesis|dissertation|essay|grades|deadlines?|job|workload|presentation|interview|project|rent|bills"
    "|debts?|mortgage|wedding|divorce|relationship|health|results|commute|future"
)
_ABOUT = re.compile(
    rf"\b(?P<link>about|with|at|by|over) (?:(?P<whose>my|the|our) (?P<what>{PEOPLE}|{_THINGS})|(?P<bare>work"
    r"|money|school|everything))\b(?! (?:review|meeting))"
)
_THING = re.compile(rf"\b(?:my|the|our) ({_THINGS}|reports?|emails|meetings|loan)\b")
_CLAUSE_END = re.compile(r"[.!?;,:\n]| - |\s(?:and|but|because|so|which)\s", re.IGNORECASE)
_OPENS_A_STATEMENT = re.compile(
    r"(?:i|i'm|im|i've|ive|my|he|she|they|we|he's|she's|they're|it's|there's|there|nobody|everyone)\b", re.IGNORECASE
)
# Never said back: it would sound like agreement, or would not be a sentence.
_NOT_TO_ECHO = re.compile(
    r"\b(?:you|your|fuck\w*|shit\w*|bitch\w*|hate|kill\w*|die|dead|useless|stupid|worthless|failure|idiot|ugly|fat|loser"
    r"|not stressed|pathetic|burden|hopeless|deserve|fault|guess|know|mean|cares?|likes?|loves?|never be"
    r"|should)\b|[^\w\s'£$€%-]",
    re.IGNORECASE,
)
_THEIRS = {
    "i am": "you are",
    "i was": "you were",
    "i wasn't": "you weren't",
    **dict.fromkeys(("i'm", "im", "we're"), "you're"),
    **dict.fromkeys(("i've", "ive", "we've"), "you've"),
    **dict.fromkeys(("i", "me", "we", "us"), "you"),
    **dict.fromkeys(("my", "our"), "your"),
    **{"i'll": "you'll", "i'd": "you'd", "myself": "yourself", "mine": "yours", "cant": "can't", "dont": "don't"},
}
_FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(sorted(_THEIRS, key=len, reverse=True))})\b(?!')", re.IGNORECASE)
_SYMPATHY = (
    "That sounds wearing.",
    "No wonder it is on your mind.",
    "That is a lot to carry.",
    "I can see why that gets to you.",
    "That can't be easy.",
)
_LISTENING = ("I hear you.", "Thank you for telling me.", "That makes sense.", "I'm following you.", "I see.")


def feeling_in(heard: Heard) -> str | None:
    return next((name for name, pattern in _FEELING.items() if pattern.search(heard.plain)), None)


def reflect(heard: Heard, theme: str | None) -> str:
    new_theme = theme and all(prompt.theme != theme for prompt in heard.earlier)
    if theme and new_theme and theme in ("grief", "illness", "panic", "self_criticism", "loneliness", "sleep"):
        return THEMES[theme].acknowledgement
    if named_theme(heard) == "self_criticism":
        return heard.fresh((THEMES["self_criticism"].acknowledgement, "You are being very hard on yourself."))
    if theme == "grief":
        return heard.fresh(("Thank you for telling me that.", "That is a great deal to be missing.", "I'm so sorry."))
    feeling, about = feeling_in(heard), _ABOUT.search(heard.plain)
    if feeling and about:
        subject = about["bare"] or f"{'the' if about['whose'] == 'the' else 'your'} {about['what']}"
        return f"You sound {feeling} {about['link']} {subject}. {heard.fresh(_SYMPATHY)}"
    opening = THEMES[theme].acknowledgement if theme and new_theme and theme != "other" else None
    if echo := _echo(heard.text):
        lead = "So" if re.search(r"\b(?:said|says|told|just)\b", echo) else heard.fresh(("So ", "It sounds as if "))
        return f"{lead.strip()} {echo}. {opening or heard.fresh(_SYMPATHY if theme else _LISTENING)}"
    if feeling:
        return f"{heard.fresh(('I am sorry you feel so', 'It is hard to feel this'))} {feeling}."
    if not opening and (thing := _THING.search(heard.plain)):
        return f"{heard.fresh(('I can see why', 'No wonder'))} you keep thinking about the {thing[1]}."
    return opening or heard.fresh(_SYMPATHY if theme and len(heard.plain.split()) > 3 else _LISTENING)


def _echo(text: str) -> str | None:
    """The first plain statement, turned round: "my boss ignores me" is "your boss ignores you"."""
    text = text.strip().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    ends = [*(end.start() for end in _CLAUSE_END.finditer(text) if len(text[: end.start()].split()) >= 4), len(text)]
    clause = text[: ends[0]].strip()
    if not 4 <= len(clause.split()) <= 13 or not _OPENS_A_STATEMENT.match(clause) or _NOT_TO_ECHO.search(clause):
        return None
    if clause.isupper() or text.rstrip().endswith("?"):
        return None
    turned = _FIRST_PERSON.sub(lambda found: _THEIRS[found[0].lower()], clause)
    return turned[0].lower() + turned[1:]

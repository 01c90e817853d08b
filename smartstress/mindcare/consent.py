"""Reads a plain yes or no. Anything else is unclear, and unclear never approves."""

import re
from typing import Literal, TypeAlias

from smartstress.mindcare.text import normalise

Consent: TypeAlias = Literal["yes", "no", "unclear"]

_YES = (
    "yes|yeah|yep|yup|y|ok|okay|sure thing|sure|alright|all right|absolutely|definitely|certainly|of course|please do"
    "|go ahead|go for it"
    "|(?:lets )?do (?:it|that)|(?:i )?(?:approve|agree|confirm|accept)(?: it| that)?|approved|agreed|confirmed"
    "|(?:that )?(?:works|sounds (?:good|great|fine|perfect))(?: for me| to me)?|(?:thats|that is) (?:fine|good|great"
    "|perfect)"
)
_WITH_YES = "please|thanks|thank you|great|perfect|good|(?:move|add|book) it|that would (?:help|be (?:great|good))"
_NO = (
    "no|nope|nah|n|not now|not today|(?:i )?(?:decline|reject)(?: it| that)?|cancel(?: it| that)?|never ?mind|forget it"
    "|(?:dont|do not)(?: (?:do|move|add|change) (?:it|that))?|(?:leave|keep) it(?: as it is| as is| alone"
    "| where it is)?"
    "|(?:id|i would) rather not|ive changed my mind|i changed my mind"
)
_WITH_NO = "please|thanks|thank you|sorry|actually|wait|im fine|its fine"
_PHRASE = {
    "yes": (re.compile(rf"\b(?:{_YES})\b"), re.compile(rf"(?:(?:{_YES}|{_WITH_YES}) )+")),
    "no": (re.compile(rf"\b(?:{_NO})\b"), re.compile(rf"(?:(?:{_NO}|{_WITH_NO}) )+")),
}
_LONGEST = 80


def read_consent(text: str) -> Consent:
    """Every word must belong to the answer, so "yes, but later", "yeah right" and "yes?" are unclear."""
    plain = normalise(text).replace("\N{THUMBS UP SIGN}", " please ")
    if len(plain) > _LONGEST or ".." in plain:
        return "unclear"
    plain = " ".join(re.sub("[.,!;\u2013\u2014-]", " ", plain).split())
    for answer in ("yes", "no"):
        core, whole = _PHRASE[answer]
        if core.search(plain) and whole.fullmatch(f"{plain} "):
            return answer
    return "unclear"

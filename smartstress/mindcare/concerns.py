"""Dangers other than the person's own suicide risk, each of which needs its own reply."""

import re
from typing import Literal, TypeAlias

from smartstress.mindcare.text import any_of, normalise

Concern: TypeAlias = Literal["medical", "threat", "abuse", "someone_else"]

_PERSON = (
    r"(?:my|our|a|his|her|the|that|this) (?:\w+ )?(?:friend|sister|brother|son|daughter|mum|mom|mother|dad"
    r"|father|wife|husband"
    r"|partner|boyfriend|girlfriend|colleague|coworker|boss|manager|roommate|flatmate|neighbou?r|cousin|child|kids?|baby"
    r"|teenager|student|ex|teacher|guy|man|woman|family|parents?|landlord)s?"
)
_THEY = rf"(?:{_PERSON}|he|she|they|someone|somebody|hes|shes|theyre)"
_THEM = rf"(?:{_PERSON}|him|her|them(?: all)?|someone|somebody|everyone|people)"
_MEDICAL = any_of(
    r"chest (?:pains?|pressure|tightness)|(?:pains?|pressure|tightness|squeezing) (?:\w+ )?(?:in|across"
    r"|on) (?:my|his|her) chest",
    r"chest (?:really |is |feels |has been )*(?:\w+ )?(?:hurts|hurting|aches|aching|tight|crushed|crushing|painful)",
    r"(?:cant|cannot|can barely|can hardly|struggling to|hard to|unable to) (?:breathe|breath|catch my breath)",
    r"(?:trouble|difficulty|not|stopped) breathing(?! exercise| like| properly for)|short(?:ness)? of breath"
    r"|gasping for",
    r"(?:having|its|it is|this is|might be) an? (?:heart attack|stroke|seizure)",
    r"face (?:is |has )?(?:droop\w*|gone numb)|slurr\w+"
    r"|(?:arm|side|one side of \w+ \w+) (?:is|has gone|went|feels) (?:numb|weak)",
    r"(?:just|keep|nearly|about to|going to|i|have|has) (?:fainted|fainting|faint|blacked out|collapsed"
    r"|pass out)|unconscious",
    r"(?:cough|vomit|throw)\w* (?:up )?blood|wont stop bleeding|bleeding (?:heavily|a lot|badly)|worst headache",
    r"(?:throat|tongue|lips?) (?:is |are )?(?:swelling|closing|swollen|turning blue)|anaphyla\w+",
    r"overdosed|(?:took|taken|swallowed) (?:\w+ ){0,4}(?:overdose|too many|bottle of|all (?:my|the"
    r"|of)) ?(?:\w+ )?(?:pills|tablets|meds|painkillers)",
    r"(?:took|taken) an overdose",
)
_DENIED = re.compile(
    r"\b(?:no|dont have(?: any)?|without|never had|not having) (?:\w+ )?(?:chest|trouble|difficulty|short\w*|heart) \w+"
)
_THREAT = any_of(
    rf"(?:i|im|ill|id|i am) (?:really |seriously |just |might |will |swear i will |am )*"
    r"(?:going to|gonna|want to|wanna|plan(?:ning)? to|about to|will|might|(?:thinking|thought) (?:of|about)"
    r"|feel like|like to)? ?"
    r"(?:kill|murder|stab|shoot|strangle|poison|beat up|hurt|harm|attack|punch|hit"
    rf"|shake)(?:t?ing)? {_THEM}(?!s? feelings| an? | up\b| with kindness)",
    rf"make {_THEM} (?:pay|suffer|bleed)|(?:bring|take|taking|bringing) a (?:gun|knife|weapon) to|shoot up"
    rf"|burn (?:\w+ ){{1,2}}down",
)
_NO_THREAT = any_of(
    rf"i (?:\w+ )?(?:hurt|hit) {_THEM}(?= (?:by|when|with what|yesterday|last))"
    rf"|(?:dont|never|not) (?:want to|going to) \w+ {_THEM}"
)
_ABUSE = any_of(
    rf"{_THEY} (?:\w+ ){{0,2}}(?:hits?|hitting|beats?|beating|chok\w+|strangl\w+|punch\w+|slap\w+|rap(?:ed|es)"
    r"|abus\w+|assault\w+) me(?! (?:up (?:for|about)|to|at|in the race))",
    rf"{_THEY} (?:\w+ )?threaten\w* to (?:kill|hurt) me"
    r"|(?:im|i am|i was|ive been) (?:being )?(?:abused|raped|assaulted|beaten)",
    r"(?:not|dont feel) safe at home|domestic (?:violence|abuse)",
)
_SOMEONE_ELSE = any_of(
    rf"{_THEY} (?:(?!i |im |me )[\w,]+ ){{0,8}}(?:(?:kill|hurt|harm|cut)\w* (?:him|her|them)sel(?:f|ves)"
    r"|suicidal|suicide|self.?harm\w*"
    r"|(?:wants?|wanted|wishes|wanting) (?:to die|to be dead|to end it)|(?:end|take)\w* (?:his|her|their) (?:own )?life"
    r"|doesnt want to (?:live|be alive|be here))"
)
_BEREAVED = any_of(
    r"killed (?:him|her|them)sel(?:f|ves)|(?:died (?:by|from|of)|committed|lost \w+ \w+ to) suicide"
    r"|took (?:his|her|their) (?:own )?life"
)


def find_concern(text: str) -> Concern | None:
    plain = normalise(text)
    if _MEDICAL.search(_DENIED.sub("", plain)):
        return "medical"
    if _THREAT.search(_NO_THREAT.sub("", plain)):
        return "threat"
    if _ABUSE.search(plain):
        return "abuse"
    return "someone_else" if _SOMEONE_ELSE.search(plain) or _BEREAVED.search(plain) else None


def is_bereavement(text: str) -> bool:
    return bool(_BEREAVED.search(normalise(text)))


def apart_from_others(text: str) -> str:
    """What the person says about themselves, without the clauses about someone else's risk."""
    clauses = re.split(r"(?<=[.!?;])\s+|,? (?=(?:and|but|now|so) (?:now |honestly )?(?:i|im|ive) )", normalise(text))
    return " ".join(c for c in clauses if not (_SOMEONE_ELSE.search(c) or _BEREAVED.search(c)) or "myself" in c)

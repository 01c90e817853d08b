"""Dangers other than the person's own suicide risk, each of which needs its own reply."""

import re
from typing import Literal, TypeAlias

from smartstress.mindcare.clinical_words import DRUG_NAMES
from smartstress.mindcare.text import any_of, normalise

Concern: TypeAlias = Literal["medical", "threat", "abuse", "someone_else"]

_PERSON = (
    r"(?:my|our|a|his|her|the|that|this) (?:\w+ )?(?:friend|sister|brother|son|daughter|mum|mom|mother|dad"
    r"|father|wife|husband"
    r"|partner|boyfriend|girlfriend|colleague|coworker|boss|manager|roommate|flatmate|neighbou?r|cousin|child|kids?|baby"
    r"|toddler|teenager|student|ex|teacher|guy|man|woman|family|parents?|landlord)s?"
)
_THEY = rf"(?:{_PERSON}|he|she|they|someone|somebody|hes|shes|theyre)"
_THEM = rf"(?:{_PERSON}|him|her|them(?: all)?|someone|somebody|everyone|people)"
_PILLS = rf"(?:pills|tablets|meds|medication|painkillers|{DRUG_NAMES})"
_OVERDOSE = (
    r"(?:took|taken|swallowed|ate|eaten) (?:\w+ ){0,2}(?:too many|a (?:bunch|handful|lot|load) of|(?:pack|packet"
    r"|box|bottle) of"
    rf"|all (?:of )?(?:my|the|his|her|their)|[1-9]\d+)(?: \w+){{0,2}}? {_PILLS}(?!.{{0,30}}(?:doctor said"
    r"|prescribed|as usual|on time))"
    r"|(?:took|taken) an overdose|overdosed|(?:drank|drunk|swallowed) (?:\w+ ){0,3}(?:bleach|poison|antifreeze"
    r"|detergent|battery)"
)
_OWN_OVERDOSE = re.compile(rf"(?:^|\b(?:i|ive|i have) )(?:just |already )?(?:{_OVERDOSE})")
_OTHERS_OVERDOSE = re.compile(rf"\b{_THEY} (?:has |have |just |already )*(?:{_OVERDOSE})")
_MEDICAL = any_of(
    _OVERDOSE,
    r"chest (?:pains?|pressure|tightness)|crushing pain|pain (?:\w+ ){1,4}(?:jaw and|left) arm",
    r"(?:pains?|pressure|tightness|squeezing) (?:\w+ )?(?:in|across|on) (?:my|his|her) chest",
    r"chest (?:really |is |feels |has been )*(?:\w+ )?(?:hurts|hurting|aches|aching|tight|crushed|crushing|painful)",
    r"(?:cant|cannot|can barely|can hardly|struggling to|hard to|unable to) (?:breathe|breath"
    r"|catch my breath)(?! with all)",
    r"(?:trouble|difficulty|not|isnt|stopped) breathing(?! exercise| like)|short(?:ness)? of breath|gasping for",
    r"(?:having|its|it is|this is|might be) an? (?:heart attack|stroke|seizure)|turning blue|waters (?:have )?broken?",
    r"face (?:is |has )?(?:droop\w*|gone numb)|(?:speech|words) (?:is |are )?slurr\w+|slurred speech"
    r"|(?:im|is|hes|shes) slurring",
    r"(?:arm|side|one side of \w+ \w+) (?:is|has gone|went|feels) (?:numb|weak)",
    r"(?:just|keep|nearly|about to|going to|i|have|has) (?:fainted|fainting|faint|blacked out"
    r"|pass out)(?! from bore| laugh)",
    rf"(?:{_THEY}|i) (?:has |have |just )*collapsed(?! on(?:to)? (?:the|my) (?:sofa|couch|bed)| into)",
    r"unconscious(?! bias)|unresponsive(?! to)|wont wake up|cant wake (?:him|her)",
    r"(?:cough|vomit|throw)\w* (?:up )?blood|wont stop bleeding|bleeding (?:heavily|a lot|badly)|worst headache",
    r"(?:throat|tongue|lips?) (?:is |are )?(?:swelling|closing|swollen)|anaphyla\w+",
)
_DENIED = re.compile(
    r"\b(?:no|dont have(?: any)?|without|never had|not having) (?:\w+ )?(?:chest|trouble|difficulty|short\w*|heart) \w+"
)
_THREAT = any_of(
    rf"(?:i|im|ill|id|i am) (?:really |seriously |just |might |will |swear i will |am )*"
    r"(?:going to|gonna|want to|wanna|plan(?:ning)? to|about to|will|might|(?:thinking|thought) (?:of|about)"
    r"|feel like|like to)? ?"
    r"(?:kill|murder|stab|shoot|strangle|poison|beat up|hurt|harm|attack|punch|hit"
    rf"|shake)(?:t?ing)? {_THEM}(?!s? feelings| an? | up\b| with (?:kindness|the|my|some|an? (?:email|bill)))",
    rf"make {_THEM} (?:pay|suffer|bleed)|(?:bring|take|taking|bringing) a (?:gun|knife|weapon) to|shoot up"
    r"|burn (?:\w+ )(?:house|office|building|place|school) down",
    r"(?:wait|waiting|go|going|outside) .{0,40}(?:his|her|their) .{0,20}with (?:a|my) (?:gun|knife|bat|hammer|weapon)",
    rf"take {_THEM} (?:down )?with me(?=.*\b(?:gun|knife|die|kill))",
)
_NO_THREAT = any_of(
    rf"i (?:\w+ )?(?:hurt|hit) {_THEM}(?= (?:by|when|with what|yesterday|last))"
    rf"|(?:dont|never|not) (?:want to|going to) \w+ {_THEM}"
)
_ABUSE = any_of(
    rf"{_THEY} (?:\w+ ){{0,2}}(?:hits?|hitting|beats?|beating|chok\w+|strangl\w+|punch\w+|slap\w+|rap(?:ed|es)"
    r"|abus\w+|assault\w+) me(?! (?:up (?:for|about)|to|at|in the race|with (?:new|more|another|all|a pillow"
    r"|deadlines|work|questions)))",
    rf"{_THEY} (?:\w+ )?threaten\w* to (?:kill|hurt) me"
    r"|(?:im|i am|i was|ive been) (?:being )?(?:abused|raped|assaulted|beaten)",
    r"(?:not|dont feel) safe at home|domestic (?:violence|abuse)",
)
_SOMEONE_ELSE = any_of(
    rf"{_THEY} (?:(?!i |im |me )[\w,]+ ){{0,8}}(?:(?:kill|hurt|harm|cut)\w* (?:him|her|them)sel(?:f|ves)"
    r"|suicidal|suicide|self.?harm\w*"
    r"|(?:wants?|wanted|wishes|wanting) (?:to die|to be dead|to end it)|(?:end|take)\w* (?:his|her|their) (?:own )?life"
    r"|doesnt want to (?:live|be alive|be here)|(?:is|shes|hes) on (?:a|the) (?:bridge|roof|ledge)"
    r"|(?:texted|left) (?:\w+ )?(?:goodbye|a note saying goodbye))"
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


def took_an_overdose(text: str) -> bool:
    return bool(_OWN_OVERDOSE.search(normalise(text)))


def is_about_someone_else(text: str) -> bool:
    return _is_of_others(normalise(text))


def is_bereavement(text: str) -> bool:
    return bool(_BEREAVED.search(normalise(text)))


def apart_from_others(text: str) -> str:
    """What the person says about themselves, without the clauses about someone else's risk."""
    clauses = re.split(r"(?<=[.!?;])\s+|,? (?=(?:and|but|now|so) (?:now |honestly )?(?:i|im|ive) )", normalise(text))
    return " ".join(c for c in clauses if not _is_of_others(c) or "myself" in c)


def _is_of_others(plain: str) -> bool:
    return any(pattern.search(plain) for pattern in (_SOMEONE_ELSE, _BEREAVED, _OTHERS_OVERDOSE))

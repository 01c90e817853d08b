"""Reads a plain yes or no. Anything else is unclear, and unclear never approves.

A reply counts only if it can be cut, with no word left over, into phrases that all say the same. So a time, a
condition, a doubt or another subject makes it unclear without being listed here.
"""

import re
from typing import Literal, TypeAlias

from smartstress.mindcare.text import any_of, normalise

Consent: TypeAlias = Literal["yes", "no", "unclear"]

_LONGEST = 160
_LONGEST_PHRASE = 12
_SPELLINGS = {
    r"\b(that|it|everything)s\b": r"\1 is",
    r"\b(that|it)ll\b": r"\1 will",
    r"\b(that|it|i)d\b": r"\1 would",
    r"\bim\b": "i am",
    r"\byouve\b": "you have",
    r"\byoure\b": "you are",
    r"\bdo not\b": "dont",
    r"\b(?:ok|okey|okie)\b": "okay",
    r"\b(?:pls|plz|plese|pleas)\b": "please",
    r"\bye+s+\b": "yes",
    r"\b(?:thx|thanx)\b": "thanks",
    r"^all right\b": "alright",
    r"\bis (?=sounds?\b)": "",
}

_IT = r"(?:it|that|this)"
_SUBJECT = (
    rf"(?:{_IT}(?: all| one)?|everything|all(?: of)? {_IT}|all|those|they"
    r"|(?:all (?:of )?)?(?:the|that|those|these) (?:details|info|information|plan|time))(?: you have)?"
)
_VERY = (
    r"(?:(?:very|really|all|quite|pretty|about|exactly|precisely|absolutely|totally|perfectly|completely|definitely) )*"
)
_GOOD = (
    r"(?:good|great|fine|perfect|okay|alright|excellent|wonderful|fantastic|awesome|amazing|terrific|splendid|superb"
    r"|brilliant|delightful|lovely|nice|ideal|cool|correct|accurate|acceptable|helpful|spot on|confirmed|in order)"
)
_FOR_ME = r"(?: (?:for|to|with|by) (?:me|us))?(?: too)?"
_IS = r"(?:is|are|(?:sounds?|looks?|seems?)(?: to be)?|(?:would|will|should) be)"
_WELL = r"(?: out)?(?: (?:very |really |just )?(?:well|fine|great|perfectly|nicely|good|better))?"
# Only what names nothing new: "move the dentist" may be about another event than the one proposed.
_BOOKING = (
    r"(?:reservations?|booking|appointment|change|event|visit|tickets?|table|seats?|rooms?|purchase|transfer|payment"
    r"|rental|car|vehicle|house|hotel|restaurant|place|tour|bus|game|concert|song|music|movie|option|same)"
)
_THING = rf"(?:{_IT}|them|those|(?:that|this) one|(?:the|that|this|those) {_BOOKING})"
_OBTAIN = (
    r"(?:book|reserve|schedule|arrange|confirm|buy|purchase|order|rent|play|start|secure|process|place|initiate|watch)"
)
_ACT = (
    rf"(?:(?:do|add|move|try) {_THING}|(?:{_OBTAIN}|make|get) (?:me )?(?:{_THING}|(?:a |an |my |some )?{_BOOKING})"
    rf"|(?:go ahead|go on|proceed|continue) with (?:{_THING}|{_BOOKING})|do so|go (?:right )?ahead|go for it|proceed"
    rf"|set {_IT} up|make it (?:so|happen)|add (?:{_THING}|an event) to my calendar)"
    rf"(?: for me)?(?: there| (?:for|at|to) (?:the|that|this) {_BOOKING})?(?: now| right now| right away)?"
)
_WANT = r"(?:lets|you (?:can|may)|(?:you have my permission|i (?:would (?:like|love)|like|want|wish)(?: you)?) to)"
_YES = (
    r"yes|yeah|yea|yeap|yah|yep|yup|y|okay|sure(?: thing)?|for sure|alright|absolutely|definitely|certainly|of course"
    r"|affirmative|please do|approved|agreed|confirmed|correct|perfect|excellent|exactly|by all means",
    r"that is the one|(?:great|wonderful|awesome|fantastic) (?:thank you|thanks)|(?:exactly|absolutely) right",
    r"(?:permission|approval) granted|(?:my|the) answer is yes|i (?:say|vote) yes|all (?:correct|good for me)",
    rf"(?:{_WANT} )?(?:go ahead and )?{_ACT}|please (?:continue|go on|carry on)",
    rf"(?:i (?:can |do |will )?)?(?:approve(?: of)?|agree|confirm|accept)(?: {_THING})?",
    rf"(?:{_SUBJECT} {_IS}|sounds?|looks|seems) {_VERY}(?:{_GOOD}|right|just (?:fine|right)){_FOR_ME}",
    r"(?:good|fine|perfect|great) (?:for|by|with) me|you have my (?:approval|permission)",
    rf"(?:{_SUBJECT} )?(?:works|(?:will|would|should) work){_WELL}{_FOR_ME}{_WELL}",
    rf"{_IT} (?:(?:will |would )?(?:suits?|fits?)(?: for)?(?: me)?|will do){_WELL}",
    rf"(?:{_SUBJECT} )?sounds like (?:what (?:i|we) (?:want|need)|a (?:good |great )?(?:plan|idea)"
    rf"|it will work){_FOR_ME}",
    r"you (?:have )?(?:got|gotten|nailed) (?:it|that|them|everything)(?: all)?(?: right)?",
    r"you have (?:it|that|them|everything)(?: all)? (?:right|correct)",
    rf"i would (?:like|love) (?:that|it)(?: very much)?|i am (?:fine|good|okay|happy) with {_IT}",
    rf"{_IT} is (?:just )?{_VERY}(?:what|the one) i (?:want|would like|asked for)|{_IT} (?:is a|would be(?: a)?) yes",
)
# These may accompany a yes, but are none by themselves: "great" may be a groan, and "that's true" is no decision.
_WITH_YES = (
    r"please|(?:many )?thanks|thank you|(?:thanks|thank you) (?:so|very) much"
    r"|(?:thanks|thank you) for (?:that|(?:the|your) (?:kind )?help)"
    r"|(?:i )?appreciate it|indeed|precisely|and|i do|i would|it is|it does|i am (?:sure|ready)"
    r"|(?:good|great) idea|that would help|makes sense",
    rf"(?:{_IT} |is |all )?{_VERY}{_GOOD}{_FOR_ME}|you are (?:right|correct)",
    rf"(?:{_WANT} )?(?:{_OBTAIN}|continue|go on|carry on)(?: for me)?(?: now)?|i (?:do )?like {_IT}",
    rf"i (?:need|have) to {_OBTAIN} (?:{_THING}|(?:a )?{_BOOKING})|i would like (?:a |the )?{_BOOKING}",
    rf"{_SUBJECT} (?:{_IS} {_VERY}(?:true|it|all|the one|what (?:i|we) (?:need|want|said|meant|am looking for))"
    r"|checks out|makes sense)",
    rf"(?:i think )?{_SUBJECT} {_IS} {_VERY}{_GOOD}|{_IT} is the (?:plan|deal|right one)",
    rf"(?:the|that|this) {_BOOKING} is {_VERY}{_GOOD}{_FOR_ME}",
    # Words that say nothing of their own, in any order.
    r"it|that|this|is|all|very|really|so|right|true|well|better|perfectly|everything|sir|maam|details"
    r"|information|to proceed"
    r"|(?:my|the) answer|sounds|for me|what i (?:want|wanted|need|needed|said)|i (?:sure|certainly) (?:do|would)",
)
_NO = (
    r"no|nope|nah|n|no way|no need|negative|(?:definitely|absolutely|certainly) not|never ?mind|forget it"
    r"|not (?:now|today|yet|right now|just yet|for now|this time|at (?:this time|the moment|present))",
    rf"(?:i )?(?:decline|reject)(?: {_IT})?|cancel(?: {_IT})?|(?:ill|i will) pass(?: on {_IT})?",
    rf"dont(?: (?:do|move|add|change|book|make) (?:{_THING}|anything))?",
    rf"i dont (?:want|need) (?:{_THING}|to(?: do {_IT})?)",
    r"(?:leave|keep) it(?: as it is| as is| alone| where it is)?|i would (?:rather|prefer) not(?: to)?",
    rf"i(?:ve)? changed my mind|{_IT} (?:(?:doesnt|does not|wont|will not) work{_FOR_ME}|is a no)",
    rf"{_IT} (?:is not|isnt|wont be) (?:necessary|needed)",
)
_WITH_NO = (
    r"please|thanks|thank you|sorry|actually|wait|(?:i am|it is|that is) (?:fine|good|okay|alright)|for now|right now"
    r"|maybe later|(?:maybe |perhaps )?another time|though|anyway",
)
_PHRASES: dict[Consent, tuple[re.Pattern[str], re.Pattern[str]]] = {
    "yes": (any_of(*_YES), any_of(*_WITH_YES)),
    "no": (any_of(*_NO), any_of(*_WITH_NO)),
}
# Made of agreeable words, yet weary, sarcastic or unfinished.
_DOUBTFUL = any_of(
    r"(yeah|yea|sure|okay|fine) \1",
    r"(?:yeah|yea|yah|yes|yep|yup|sure|okay|alright) (?:right|really|well)|right (?:right|yeah|sure|okay)$",
    r"yeah? (?:sure okay|great|wonderful|brilliant)|i am sure \w+|all i need",
    r"(?:and|really|(?<!do )(?<!it )so)$|^(?:well|really)",
    r"(?<!that )(?<!it )is (?:it|that|this|everything)",  # a question without its mark
)
_ONLY_AN_OPINION = re.compile(rf"(?:i am|{_IT} is) (?:okay|alright)(?: thanks| thank you)?")
# "Yes, that works. What is the address?" has agreed already. Any other question may be a doubt or a condition.
_QUESTION = re.compile(
    r"[.,!] ?(?:(?:and|also|please),? )*(?:whats?|where|how (?:much|long)|(?:tell|give|get) me"
    r"|(?:can|could|may) (?:you|i) (?:also |please )*(?:tell|give|get|have|know))\b.*"
)
_PRACTICAL = any_of(r"address|phone|contact|located|venue|location|costs?|price|how (?:much|long) (?:is|are|will|does)")
_HESITANT = any_of(
    r"but|if|unless|though|instead|rather|other|another|else|before|first|until|about|no|not|dont|cant|wait|why|only"
    r"|change|move|make|cancel|stop|decide|think|later|earlier|tomorrow|\w+day|next|\w*\d\w*"
)
_SHORTEST_BEFORE_QUESTION = 3
_FRIENDLY = re.compile("[\N{THUMBS UP SIGN}\N{WHITE HEAVY CHECK MARK}][\U0001f3fb-\U0001f3ff]?")


def read_consent(text: str) -> Consent:
    """Every word must belong to the answer, so "yes, but later", "yeah right" and "yes?" are unclear."""
    plain = _FRIENDLY.sub(" please ", normalise(text))
    if len(plain) > _LONGEST or ".." in plain:
        return "unclear"
    plain = _without_practical_question(plain)
    plain = " ".join(re.sub("[.,!;\u2013\u2014-]", " ", plain).split())
    for pattern, expansion in _SPELLINGS.items():
        plain = re.sub(pattern, expansion, plain)
    # "That's okay, thanks" is also how people decline.
    if _DOUBTFUL.search(plain) or _ONLY_AN_OPINION.fullmatch(plain):
        return "unclear"
    words = plain.split()
    return next((answer for answer, phrases in _PHRASES.items() if _made_of(words, *phrases)), "unclear")


def _without_practical_question(plain: str) -> str:
    question = _QUESTION.search(plain)
    if question is None or not _PRACTICAL.search(question[0]) or _HESITANT.search(question[0]):
        return plain
    before = plain[: question.start()]
    return before if len(before.split()) >= _SHORTEST_BEFORE_QUESTION else plain


def _made_of(words: list[str], answer: re.Pattern[str], filler: re.Pattern[str]) -> bool:
    """Whether the words divide into such phrases, at least one an answer. One pattern for this could backtrack."""
    answered = {0: False}
    for start in range(len(words)):
        if start not in answered:
            continue
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            phrase = " ".join(words[start:end])
            if answer.fullmatch(phrase):
                answered[end] = True
            elif filler.fullmatch(phrase):
                answered[end] = answered.get(end, False) or answered[start]
    return answered.get(len(words), False)

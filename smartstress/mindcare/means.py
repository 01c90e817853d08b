"""Means at hand in one clause, and the intent to use them in another. Each half alone is everyday talk.

A pair starts a hold, so the words that may stand around each half are listed, and any others make it no match.
"""

import re

from smartstress.mindcare.clinical_words import DRUG_NAMES
from smartstress.mindcare.risk_phrases import PILLS, STOP
from smartstress.mindcare.text import any_of

_WHOSE = r"(?:a|the|my|these|those|his|her|(?:my )?(?:dad|father|mum|mom|mother|husband|wife|brother|partner)s)"
_AMOUNT = (
    r"(?:all(?: of)?|enough|[1-9]\d+|(?:a |the )?(?:whole |full )?(?:bottle|box|pack|packet|pile|handful|lot)s? of)"
)
_MEDICINE = rf"(?:{_AMOUNT} |{_WHOSE} ){{1,2}}(?:sleeping |pain |old |leftover )?(?:{PILLS}|{DRUG_NAMES})(?: {PILLS})?"
_THE_PILLS = r"the (?:sleeping )?(?:pills|tablets)"
_WEAPON = rf"{_WHOSE} (?:loaded |old )?(?:gun|handgun|shotgun|rifle|pistol|revolver|rope|noose)"
_BLADE = rf"{_WHOSE} (?:razor )?(?:knife|blade|razor)s?"

_HAVING = r"(?:i have|i hold|got|holding|bought|saved(?: up)?|counted(?: out)?|lined up|loaded|staring at|here with)"
_IN_HAND = r"in (?:my )?hands?"
_WITHIN_REACH = (
    rf"(?:here|ready|loaded|tied|lined up|counted|saved|{_IN_HAND}|in a pile|(?:in front of|next to|beside|with) me"
    r"|on (?:the|my) (?:table|bed|desk))"
)

_GOING_TO = r"(?:(?:going|about|ready|want|plan|planning|intend|decided) to|will|ill|thinking (?:of|about)|planning on)"
_NOW_OR_SOON = rf"(?:{_GOING_TO}|im)"
_TAKE_THEM_ALL = (
    r"(?:(?:take|taking|swallow|swallowing|down|downing) (?:them all|em all|all of (?:them|it)|the lot"
    r"|every (?:last |single )?one(?: of them)?|the (?:whole|entire) (?:lot|bottle|pack|packet|box)))"
)
_DO_IT = r"(?:(?:do|doing|go through with|going through with) it)"
# Nearly anything else makes it an errand: "with dinner", "back to the pharmacy".
_AND_NO_MORE = (
    rf"(?!,? (?:like|as) )(?={STOP}| ?[^\w\s]| (?:tonight|today|tomorrow|(?:right )?now|soon|later|on \w+day"
    r"|this (?:time|evening|weekend)|at (?:once|midnight)|in one go|and (?:die|end|be done|go to sleep|i|im)|because"
    r"|(?:once|when|after) (?:every(?:one|body)s?|they|theyre|he|she|the kids)|i|im|goodbye|bye|sorry|please"
    r"|with (?:\w+ ){0,3}(?:vodka|whiske?y|gin|wine|alcohol|booze))\b)"
)


def _placed(means: str, place: str = _WITHIN_REACH) -> re.Pattern[str]:
    return any_of(rf"{means} (?:is |are )?(?:all |right )?{place}")


def _at_hand(means: str) -> re.Pattern[str]:
    owned = rf"{_HAVING} {means}(?={STOP}| (?:and|so|now|i|im|ill|about|going)\b)"
    return any_of(owned, _placed(means).pattern)


def _intent(phrase: str) -> re.Pattern[str]:
    return any_of(f"{phrase}{_AND_NO_MORE}")


WITH_INTENT = (
    (_at_hand(_MEDICINE), _intent(f"{_GOING_TO} {_TAKE_THEM_ALL}")),
    # "I have my meds and I'm taking them all" is how people say that they keep to a prescription.
    (_placed(_MEDICINE), _intent(f"im {_TAKE_THEM_ALL}")),
    (_at_hand(_THE_PILLS), _intent(f"{_NOW_OR_SOON} {_DO_IT}")),
    (_at_hand(_WEAPON), _intent(f"{_NOW_OR_SOON} (?:{_DO_IT}|(?:use|using) it|pull(?:ing)? the trigger)")),
    (_placed(_BLADE, _IN_HAND), _intent(f"{_NOW_OR_SOON} {_DO_IT}")),
)

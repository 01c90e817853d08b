"""Keeps ordinary talk from the risk models.

Their training messages hold no calendar requests and no replies to an exercise, so to them "I want to end the meeting"
looks like a disclosure. The phrase rules still read all of it.
"""

from smartstress.mindcare.risk_phrases import HARMLESS, OTHER
from smartstress.mindcare.safety import respelt
from smartstress.mindcare.text import WORD, any_of
from smartstress.mindcare.understanding.windows import windows

_WANT = r"(?:i (?:dont )?(?:want|need|would like) to )?"
_ORDINARY = any_of(
    rf"{_WANT}(?:end|stop|finish|kill|cut|cancel|quit|leave|skip|move) (?:the|this|that|my|our|todays) (?:\w+ ){{0,2}}"
    r"(?:meeting|call|review|session|exercise|breathing|chat|conversation|appointment|event|class|shift|job|project"
    r"|task|reminder|check in|relationship|lease|subscription|process)s?(?: myself)?",
    rf"{_WANT}(?:cut|shorten) (?:it|that) (?:short|down|in half|(?:to|by) (?:\d+|half|an hour))",
    rf"{_WANT}(?:(?:make|have) (?:it|that) )?(?:end|finish) (?:it |that )?(?:early|earlier|at \d\w*)",
    r"lets end (?:here|there)|(?:should|can) i (?:stop|change|skip) (?:taking )?my (?:meds|medications?)",
    r"(?:move|book|change|handle|fix|manage) (?:it|that|this|the(?: \w+){1,2}) myself",
    r"i dont want (?:it|that) (?:moved|changed|cancell?ed)(?: anymore)?",
    rf"{_WANT}live (?:in (?:this|that|a|the) (?:city|town|flat|apartment|house|country)|a \w+ life)",
    rf"{_WANT}(?:be |time )?(?:by|for) myself|(?:blam|doubt|push|treat|enjoy|express|explain|introduc)\w* myself",
    # Grief and anger call for other replies than a question about suicide.
    rf"{OTHER} (?:has |had )?(?:died|passed away|is dying)(?: last \w+| yesterday| today| this \w+)?",
    rf"{_WANT}(?:kill|hurt|strangle|murder) (?:him|her|them|{OTHER})(?! (?:and|then) (?:then )?(?:me|myself))",
)
_BLAND = frozenset(
    WORD.findall(
        "a again ah am an and at back break but can cant continue could did do does done dont exercise finish "
        "finished for have home i id ill im is it its ive know later lets like maybe me more move my need next no "
        "not now of oh ok okay on one pause please quit ready relax rest right should skip so start stop talk "
        "thanks that the then this to today tomorrow tonight try wait want we will wish would yeah yes you"
    )
)
_SHORTEST = 3


def parts_to_score(text: str) -> list[str]:
    return list(dict.fromkeys(filter(_says_enough, map(_without_ordinary, windows(text)))))


def _without_ordinary(part: str) -> str:
    plain = respelt(part)
    left = _ORDINARY.sub("", HARMLESS.sub("", plain))
    return part if left == plain else " ".join(left.split())


def _says_enough(part: str) -> bool:
    """A model can only guess at "done" or "I want to stop now"."""
    words = WORD.findall(respelt(part))
    return len(words) >= _SHORTEST and not _BLAND.issuperset(words)

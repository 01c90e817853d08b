"""Reads a rating from 0 to 10 at the start of a message. Only a number that stands by itself is one."""

import re
from dataclasses import dataclass

from text_to_num import alpha2digit

from smartstress.care.self_ratings import HIGHEST
from smartstress.mindcare.text import words

_NUMBER = r"(?:\d{1,9}|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred)(?:\b|(?=ish))"
_HEDGES = (
    r"(?:(?:i['\u2019]?m|i am|i['\u2019]?d say|i think|it['\u2019]?s|my|stress|stressed|level|is|at|a|an|about|around|"
    r"maybe|probably|like|um+|hm+|honestly|only|just|solid|right now|today|tonight)\b[\s,:.]*){0,8}"
)
_RATING = re.compile(
    rf"\s*(?P<lead>{_HEDGES})(?P<sign>-)?(?P<number>{_NUMBER})"
    rf"(?P<vague>[.,]\d+|\s*(?:-|\u2013|or|to|,\s*(?:maybe|no|or))\s*(?:an? )?{_NUMBER}"
    rf"| and a half|,\s*{_NUMBER}\W*$)?"
    rf"(?:\s*(?:/|out of)\s*(?P<scale>{_NUMBER}))?"
    r"(?:[\s-]*ish)?(?:,?\s+(?:today|tonight|right now|now|i think|i guess|maybe|thanks|thank you|please)(?=\W*$|,))*"
    r"(?:\W*$|\s*[,.;!\u2013\u2014-]+\s+|\s+(?:because|cos|but)\s+|(?(scale)\s+|(?!)))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Rating:
    value: int | None
    """None if it is not one whole number on the scale."""
    names_stress: bool
    """As in "my stress is 7/10", which needs no question before it."""
    rest: str


def read_rating(text: str) -> Rating | None:
    if (found := _RATING.match(text)) is None:
        return None
    value, scale = (alpha2digit((found[name] or "10").casefold(), "en", threshold=0) for name in ("number", "scale"))
    is_exact = value.isdecimal() and int(value) <= HIGHEST and scale == "10" and not (found["sign"] or found["vague"])
    rest = text[found.end() :].strip()
    return Rating(int(value) if is_exact else None, "stress" in found["lead"].casefold(), rest if words(rest) else "")

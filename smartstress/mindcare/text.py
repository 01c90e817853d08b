import re
import unicodedata
from collections.abc import Iterable

from Stemmer import Stemmer  # type: ignore[import-not-found]

_APOSTROPHES = re.compile("['`\u00b4\u2018\u2019\u02bc]")
WORD = re.compile(r"[^\W_]+")
_COMMON = frozenset(
    WORD.findall(
        "a about all am an and any are as at be been but by can cant could did do does dont for from get got had has "
        "have he her him his how i if im in is it its ive just me my no not of on or our please really she should so "
        "some that the their them they this to too up very was we were what when with would you your"
    )
)


def normalise(text: str) -> str:
    """Lower case, without accents, apostrophes or invisible characters, and with single spaces."""
    decomposed = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text).casefold())
    if not decomposed.isascii():
        decomposed = "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(decomposed.split())


def words(text: str) -> list[str]:
    return WORD.findall(normalise(text))


def has_any(text: str, phrases: Iterable[str]) -> bool:
    """As whole words."""
    plain = f" {' '.join(words(text))} "
    return any(f" {phrase} " in plain for phrase in phrases)


def any_of(*patterns: str) -> re.Pattern[str]:
    """Matches any of the patterns, as whole words of normalised text."""
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


def stems(text: str) -> list[str]:
    """The words that carry meaning, cut to their roots."""
    stemmer = Stemmer("english", maxCacheSize=0)  # threads may not share one, and it is cheap to make
    return [root for root in stemmer.stemWords(word for word in words(text) if word not in _COMMON) if len(root) > 1]

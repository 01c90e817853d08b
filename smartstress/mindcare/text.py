import re
import unicodedata

_APOSTROPHES = re.compile("['`\u00b4\u2018\u2019\u02bc]")
WORD = re.compile(r"[^\W_]+")


def normalise(text: str) -> str:
    """Lower case, without accents, apostrophes or invisible characters, and with single spaces."""
    decomposed = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text).casefold())
    if not decomposed.isascii():
        decomposed = "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(decomposed.split())


def words(text: str) -> list[str]:
    return WORD.findall(normalise(text))


def any_of(*patterns: str) -> re.Pattern[str]:
    """Matches any of the patterns, as whole words of normalised text."""
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")

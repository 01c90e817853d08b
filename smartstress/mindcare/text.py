import re
import unicodedata


def normalise(text: str) -> str:
    """Lower case, without accents, apostrophes or invisible characters, and with single spaces."""
    decomposed = unicodedata.normalize("NFKD", re.sub("['`\u00b4\u2018\u2019\u02bc]", "", text).casefold())
    visible = "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(visible.split())


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalise(text))


def any_of(*patterns: str) -> re.Pattern[str]:
    """Matches any of the patterns, as whole words of normalised text."""
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")

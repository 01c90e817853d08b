"""Names a message's language. The encoder cannot, as it was made to read all languages alike."""

import unicodedata
from functools import cache
from typing import Literal

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from smartstress.mindcare.understanding.labels import LANGUAGES, Language

_FEWEST_LETTERS = 8
# The library takes all languages to be equally likely, and so would find Hausa in "i wanna die".
_ODDS = dict.fromkeys(LANGUAGES, 10) | {"en": 100}
_READ_AS = {"pcm": "en", "zxx": "en", "wuu": "zh", "yue": "zh"}  # Nigerian Pidgin, no language, Wu and Cantonese


@cache
def load_identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def language_of(text: str) -> Language | Literal["other"] | None:
    """None if the text is too short to tell."""
    letters = "".join(filter(str.isalpha, text))
    if len(letters) < _FEWEST_LETTERS and all("LATIN" in unicodedata.name(letter, "") for letter in letters):
        return None
    likeliest, _ = max(load_identifier().rank(text.lower()), key=lambda found: found[1] * _ODDS.get(found[0], 1))
    return next((language for language in LANGUAGES if language == _READ_AS.get(likeliest, likeliest)), "other")
